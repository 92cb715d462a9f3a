import { join } from "node:path";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { findFirefox } from "../../scripts/chromium.mjs";
import { root } from "../../scripts/run.mjs";
import { App, expect, jump, linkTo, open, test } from "./app.js";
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
    expect(asked.filter((url) => !url.startsWith(host.url))).toEqual([]);
    expect(app.errors).toEqual([]);
  });

  test("a new version is offered, and keeps the draft", async ({ page }) => {
    let isNew = false;
    const newer = {
      "sw.js": (text) => text.replace("mazewright ", "mazewright 2 "),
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
  test.skip(!findFirefox() && !process.env.CI, "Firefox is not on PATH or in $FIREFOX");
  test.slow();
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: findFirefox(),
    timeout: 120_000,
  });
  try {
    for (const url of [host.url, oneFile]) {
      const [page, errors] = [await browser.newPage(), []];
      page.on("pageerror", (error) => errors.push(String(error)));
      const says = (text) =>
        expect
          .poll(() => page.evaluate(() => document.querySelector("[role=status]")?.textContent))
          .toContain(text);
      await page.setViewport({ width: 1280, height: 800 });
      await page.goto(url + linkTo(detour));
      await says("2 jumps");
      await page.click("canvas");
      await says("4 jumps");
      await expect.poll(() => page.evaluate(() => location.hash)).not.toBe(linkTo(detour));
      await page.reload();
      await says("4 jumps");
      for (const key of ["p", "ArrowUp", "ArrowRight", "ArrowRight", "ArrowDown"])
        await page.keyboard.press(key);
      await says("Won in 4 jumps");
      expect(errors).toEqual([]);
    }
  } finally {
    await browser.close();
  }
});
