import { cpSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "../../scripts/run.mjs";
import { App, expect, jump, linkTo, open, test } from "./app.js";
import { inFirefox } from "./firefox.js";
import { serve } from "./server.js";

const oneFile = pathToFileURL(join(root, "dist/mazewright.html")).href;
const detour = jump(open(3, 3), { start: [1, 0], exit: [1, 2] });

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });
  const controlled = (page) =>
    expect.poll(() => page.evaluate(() => Boolean(navigator.serviceWorker.controller))).toBe(true);

  test("after one visit the page works with its host gone, and asked no other", async ({
    page,
    context,
  }) => {
    const [host, asked] = [await serve(), []];
    context.on("request", (request) => asked.push(request.url()));
    const app = await new App(page, host.url).visit();
    await controlled(page);
    const cdp = await context.newCDPSession(page);
    const { installabilityErrors } = await cdp.send("Page.getInstallabilityErrors");
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
    host.close();
    await app.open(detour);
    await app.click(1, 1);
    await app.says(4);
    const isOwn = (url) => url.startsWith(host.url) || url.startsWith("blob:");
    expect(asked.filter((url) => !isOwn(url))).toEqual([]);
    expect(app.errors).toEqual([]);
  });

  for (const [kind, quirks, entry] of [
    ["answers 404 for the folder", { "": 404 }, "index.html"],
    ["redirects the folder to index.html", { "": "index.html" }, ""],
    ["redirects the folder to another page", { "": "icon.svg" }, "index.html"],
    ["redirects index.html to the folder", { "index.html": "./" }, "index.html"],
    ["answers 404 for index.html", { "index.html": 404 }, ""],
  ]) {
    test(`the page opens again, and offline, from a host that ${kind}`, async ({ page }) => {
      const host = await serve({ quirks });
      await new App(page, host.url + entry).visit();
      await controlled(page);
      host.close();
      for (const address of ["", "index.html?from=chat"])
        await (await new App(page, host.url + address).open(detour)).says(2);
    });
  }

  test("a new version is offered, and keeps the draft", async ({ page }) => {
    let isNew = false;
    const newer = {
      "sw.js": (text) => text.replace(/[\w+/]{43}=/, "second"),
      "index.html": (text) => text.replace('lang="en"', 'lang="en-GB"'),
    };
    const host = await serve({
      rewrite: (name, body) => (isNew && newer[name] ? newer[name](String(body)) : body),
    });
    const app = await new App(page, host.url).open(detour);
    await controlled(page);
    await app.click(1, 1);
    isNew = true;
    await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
    await app.button("Update").click();
    await expect(page.locator("html")).toHaveAttribute("lang", "en-GB");
    await app.says(4);
    expect(await app.storedDrafts()).toHaveLength(1);
    host.close();
  });

  test("an update in one tab leaves the others working, and their version goes with them", async ({
    page,
    context,
  }) => {
    let isNew = false;
    // The first version's module for files has another name, which the host then loses.
    const [FIRST, SECOND] = ["mazewright_wasm_first_bg", "mazewright_wasm_tools_bg"];
    const folder = test.info().outputPath("dist");
    cpSync(join(root, "dist"), folder, {
      recursive: true,
      filter: (it) => !it.endsWith("mazewright.html"),
    });
    const module = join(
      folder,
      "assets",
      readdirSync(join(folder, "assets")).find((it) => it.startsWith(SECOND)),
    );
    cpSync(module, module.replace(SECOND, FIRST));
    const asFirst = (text) => text.replaceAll(SECOND, FIRST).replace(/[\w+/]{43}=/, "first");
    const host = await serve({
      folder,
      rewrite: (name, body) =>
        !isNew && /^(sw|assets.index).*js$/.test(name) ? asFirst(String(body)) : body,
    });
    const old = await new App(page, host.url).open(detour);
    await controlled(page);
    const updating = await new App(await context.newPage(), host.url).open(detour);
    isNew = true;
    rmSync(module.replace(SECOND, FIRST));
    await updating.page.evaluate(async () => (await navigator.serviceWorker.ready).update());
    await Promise.all([updating.page.waitForEvent("load"), updating.button("Update").click()]);
    await updating.says(2);

    await old.paste("S..\n##.\nE..");
    await old.says(6);
    await page.close();
    await updating.page.reload();
    await expect.poll(() => updating.page.evaluate(() => caches.keys())).toHaveLength(1);
    host.close();
  });
});

test("an embed plays in a frame that may only run scripts", async ({ page, host }) => {
  const source = `${host.url}?embed${linkTo(detour, "--play")}`;
  await page.setContent(
    `<iframe sandbox="allow-scripts" width="480" height="600" src="${source}"></iframe>`,
  );
  const frame = page.frameLocator("iframe");
  await expect(frame.getByRole("status")).toContainText("best possible is 2");
  for (const _ of [1, 2]) await frame.getByLabel("Board", { exact: true }).press("ArrowRight");
  await expect(frame.getByRole("status")).toContainText("Won in 2 steps");
});

test("the page and the one file both lead to the licences of their parts", async ({
  page,
  host,
}) => {
  for (const url of [host.url, oneFile]) {
    await (await new App(page, url).visit()).menu("Help");
    const [opened] = await Promise.all([
      page.context().waitForEvent("page"),
      page.getByRole("link", { name: "Licences" }).click(),
    ]);
    for (const words of [
      /^preact \d/m,
      /^wasm-bindgen \d/m,
      /^image \d/m,
      /SIL OPEN FONT LICENSE/,
      /Jason Miller/,
    ])
      await expect(opened.locator("pre")).toContainText(words);
  }
});

/** What another program would get by pasting. */
async function clipboardText(context, host) {
  const page = await context.newPage();
  await page.goto(`${host.url}icon.svg`);
  const text = await page.evaluate(() => navigator.clipboard.readText());
  await page.close();
  return text;
}

test("a link is copied during the click, as Safari demands, and without the query", async ({
  page,
  context,
  host,
}) => {
  await page.addInitScript(() => {
    for (const name of navigator.clipboard ? ["write", "writeText"] : []) {
      const write = navigator.clipboard[name].bind(navigator.clipboard);
      navigator.clipboard[name] = (data) =>
        window.event?.type === "click" ? write(data) : Promise.reject(new Error("Not allowed"));
    }
  });
  const app = await new App(page, `${host.url}?fbclid=abc&utm_source=x`).open(detour);
  await app.button("Share").click();
  await expect(page.getByRole("dialog")).toContainText("play link is on your clipboard");
  expect(await clipboardText(context, host)).toBe(host.url + linkTo(detour, "--play"));
  await app.button("Copy the edit link").click();
  await expect(page.getByRole("dialog")).toContainText("edit link is on your clipboard");
  expect(await clipboardText(context, host)).toBe(host.url + linkTo(detour));
  expect(app.errors).toEqual([]);
});

test("on plain HTTP the page edits, keeps its draft and copies links", async ({
  page,
  context,
  host,
}) => {
  // Browsers trust 127.0.0.1 as they do HTTPS, so the test's host goes by another name.
  const url = "http://mazes.test/";
  await context.route(`${url}**`, async (route) =>
    route.fulfill({
      response: await route.fetch({ url: route.request().url().replace(url, host.url) }),
    }),
  );
  const app = await new App(page, url).open(detour);
  expect(await page.evaluate(() => navigator.clipboard)).toBeUndefined();
  await app.button("Share").click();
  await expect(page.getByRole("dialog")).toContainText("play link is on your clipboard");
  expect(await clipboardText(context, host)).toBe(url + linkTo(detour, "--play"));
  await app.button("Copy the edit link").click();
  await expect(app.button("Copy the edit link")).toBeFocused();
  expect(await clipboardText(context, host)).toBe(url + linkTo(detour));
  await app.keys("Escape");
  await app.click(1, 1);
  await app.hasGrid(".../.#./...");
  await (await app.visit()).says(4);
  expect(app.errors).toEqual([]);
});

test("the content security policy stops an injected script", async ({ page, host }) => {
  for (const url of [host.url, oneFile]) {
    await new App(page, url).visit();
    await expect(page.addScriptTag({ content: "window.injected = true" })).rejects.toThrow(
      /Content Security Policy/,
    );
  }
});

test("the one file works from disk", async ({ page }) => {
  const app = await new App(page, oneFile).open(detour);
  await app.click(1, 1);
  await app.says(4);
  await app.hasGrid(".../.#./...");
  await app.button("Share").click();
  await expect(page.getByRole("dialog")).toContainText("work only here");
  expect(app.errors).toEqual([]);
});

test("the source's index.html, opened from disk, says what to do", async ({ page }) => {
  await page.goto(pathToFileURL(join(root, "index.html")).href);
  await expect(page.getByText("npm start")).toBeVisible();
});

test("Firefox draws, solves, keeps and plays", async ({ host }) => {
  await inFirefox(async (browser) => {
    for (const url of [host.url, oneFile]) {
      const [page, errors] = [await browser.newPage(), []];
      page.on("pageerror", (error) => errors.push(String(error)));
      const says = (text) =>
        expect
          .poll(() => page.evaluate(() => document.querySelector("[role=status]")?.textContent))
          .toContain(text);
      await page.evaluateOnNewDocument(() => {
        if (!navigator.storage) return;
        navigator.storage.persist = async () => (window.timesAsked = (window.timesAsked ?? 0) + 1);
      });
      await page.setViewport({ width: 1280, height: 800 });
      await page.goto(url + linkTo(detour));
      await says("2 steps");
      await page.click("canvas");
      await says("4 steps");
      await expect.poll(() => page.evaluate(() => location.hash)).not.toBe(linkTo(detour));
      const timesAsked = () => page.evaluate(() => window.timesAsked ?? 0);
      expect(await timesAsked()).toBe(0);
      await page.locator("::-p-aria(Menu)").click();
      await page.locator("::-p-text(Your drafts)").click();
      await expect.poll(timesAsked).toBe(1);
      await page.reload();
      await says("4 steps");
      for (const key of ["p", "ArrowUp", "ArrowRight", "ArrowRight", "ArrowDown"])
        await page.keyboard.press(key);
      await says("Won in 4 steps");
      expect(errors).toEqual([]);
    }
  });
});
