import { App, cli, expect, house, jump, linkTo, open, test } from "./app.js";

const names = (page) =>
  page.getByLabel("Name of the draft").evaluateAll((fields) => fields.map((field) => field.value));

test("a link becomes a draft at its first edit, and survives a reload", async ({ app, page }) => {
  await app.open(jump(open(3, 3)));
  expect(await app.storedDrafts()).toEqual([]);
  await app.click(1, 1);
  await expect.poll(() => app.storedDrafts()).toMatchObject([{ version: 1, kind: "jump" }]);
  await page.reload();
  await app.settled();
  await app.click(2, 1);
  await app.hasGrid(".../.#./.#.");
  expect(await app.storedDrafts()).toHaveLength(1);
});

test("a slow reload keeps a puzzle that the address did not hold yet", async ({ app, page }) => {
  await app.open(jump(open(3, 3)));
  await app.click(1, 1);
  // The address changes while the answer is on its way.
  await page.route(app.url, (route) => setTimeout(() => route.continue(), 1000));
  await app.chooseRules("Rooms");
  await page.reload();
  await expect(page.getByText("Rules: Rooms")).toBeVisible();
  await app.holds({ kind: "rooms" });
  await app.paste(JSON.stringify({ ...house, title: "Pasted" }));
  await page.waitForFunction(() => document.title.includes("Pasted"));
  await page.reload();
  await expect(page.getByLabel("Title")).toHaveValue("Pasted");
});

test("a reload keeps an edit that had not reached its draft", async ({ app, page }) => {
  await app.open(jump(open(3, 3)));
  await app.click(1, 1);
  await expect.poll(() => app.storedDrafts()).toHaveLength(1);
  await page.evaluate(() => {
    IDBObjectStore.prototype.get = () => ({});
  });
  await app.type("Title", "Late");
  await page.reload();
  await expect(page.getByLabel("Title")).toHaveValue("Late");
  await expect.poll(() => app.storedDrafts()).toMatchObject([{ title: "Late" }]);
  await app.hasGrid(".../.#./...");
});

test("drafts are named, copied, deleted, brought back and opened", async ({ app, page }) => {
  await app.open(jump(open(1, 8)));
  await page.getByLabel("Title").pressSequentially("Corridor");
  await app.menu("New room map");
  await app.menu("Your drafts");
  await app.type("Name of the draft", "Long one");
  await app.button("Copy Long one").click();
  await expect.poll(() => names(page)).toEqual(["Long one (copy)", "Long one"]);
  await app.button("Delete Long one").click();
  await expect.poll(() => names(page)).toEqual(["Long one (copy)"]);
  await app.button("Bring it back").click();
  await app.button("Open Long one").click();
  await app.says(7);
  await app.isTitled("Long one");
  await app.holds({ title: "Long one" });
  await app.button("Undo").click();
  await app.isTitled("Corridor");
});

for (const [what, puzzle] of Object.entries({
  puzzle: jump(open(1, 8)),
  set: { version: 2, kind: "set", puzzles: [jump(open(1, 8)), jump(open(1, 3))] },
})) {
  test(`the name of a ${what} in Your drafts is the title in its link`, async ({ app, page }) => {
    await app.visit();
    await app.paste(JSON.stringify(puzzle));
    await app.says(7);
    await app.button("Play").click();
    await app.says("best possible");
    await app.keys("ArrowRight");
    await app.menu("Your drafts");
    await app.type("Name of the draft", "On the board");
    await app.keys("Escape");
    await app.holds({ title: "On the board" });
    await expect(page.getByText("Your moves: 1")).toBeVisible();

    await app.open(jump(open(2, 2)));
    await app.menu("Your drafts");
    await page.getByLabel("Name of the draft").fill("Only stored");
    await page.getByRole("dialog").getByRole("button", { name: /^Open/ }).click();
    await app.holds({ title: "Only stored" });
    expect(await app.draftNames()).toEqual(["Only stored"]);
  });
}

test("a draft opens in the editor again after its own play link", async ({ app, page }) => {
  await app.visit();
  await app.import(jump(open(1, 8), { title: "Mine" }));
  const [play, edit] = [await app.share("Play link"), await app.share("Edit link")];
  const fromDrafts = async () => {
    await app.menu("Your drafts");
    await app.button("Open Mine").click();
  };
  for (const reopen of [fromDrafts, () => page.goBack(), () => page.goto(edit)]) {
    await page.goto(play);
    await app.says("best possible is 7");
    await reopen();
    await app.isTitled("Mine");
    await app.holds({ title: "Mine" });
    await expect(page).toHaveURL(edit);
  }
});

test("opening a link and going back destroys no draft", async ({ app, page }) => {
  await app.open(jump(open(3, 3)));
  await app.click(1, 1);
  await app.visit(linkTo(jump(open(3, 3), { exit: [0, 1] })));
  await app.says(1);
  await app.click(2, 2);
  await app.hasGrid(".../.../..#");
  await page.goBack();
  await app.says(4);
  await app.hasGrid(".../.#./...");
  await page.goForward();
  await app.says(1);
  expect(await app.storedDrafts()).toHaveLength(2);
});

test("Back leads from a gallery puzzle to the draft", async ({ app, page }) => {
  await app.open(jump(open(3, 3)));
  await app.click(1, 1);
  await app.button("Gallery").click();
  await app.button("Walking").click();
  await app.says("best possible");
  await page.goBack();
  await app.says("worst exit is 4");
  await app.hasGrid(".../.#./...");
});

test("what is still being typed is saved too", async ({ app, page }) => {
  await app.open(house);
  await page.getByLabel("Room name").fill("Zed");
  const { bytes } = await app.download(() => app.keys("ControlOrMeta+s"));
  expect(bytes.toString()).toContain('"Zed"');
});

test("two tabs that edit one draft each keep their version", async ({ app, context }) => {
  await app.open(jump(open(3, 3)));
  await app.click(1, 1);
  await expect.poll(() => app.storedDrafts()).toHaveLength(1);
  const second = await new App(await context.newPage(), app.url).visit();
  second.shown = app.shown;
  await second.click(0, 2);
  await second.hasGrid("..#/.#./...");
  await app.page.bringToFront();
  await app.click(2, 0);
  await expect(app.page.getByText("both versions are in your drafts")).toBeVisible();
  for (const [tab, rows] of [
    [app, ".../.#./#.."],
    [second, "..#/.#./..."],
  ]) {
    await tab.page.reload();
    await tab.settled();
    await tab.hasGrid(rows);
  }
  expect(await app.storedDrafts()).toHaveLength(2);
});

for (const [fault, method, name] of [
  ["full", "IDBObjectStore.put", "QuotaExceededError"],
  ["blocked", "IDBFactory.open", "SecurityError"],
]) {
  test(`a ${fault} store is reported, and the page still works`, async ({ app, page }) => {
    await page.addInitScript(
      ([[owner, method], name]) => {
        window[owner].prototype[method] = () => {
          throw new DOMException("", name);
        };
      },
      [method.split("."), name],
    );
    await app.open(jump(open(3, 3), { exit: [0, 2] }));
    await app.click(0, 1);
    await expect(app.alert).toContainText(`storage is ${fault}`);
    await app.says(4);
    await app.hasGrid(".#./.../...");
  });
}

test("the page saves the same file and pictures as the command line", async ({ app, page }) => {
  for (const puzzle of [jump("..#/...", { title: "A <b> & c" }), house]) {
    await app.open(puzzle);
    const file = await app.download(() => app.keys("ControlOrMeta+s"));
    expect(file.bytes.toString()).toBe(cli(["convert", "-", "--to", "json"], puzzle));
    const pngs = [];
    for (const flags of [[], ["--solved"]]) {
      const save = async (format) => {
        await app.menu("Save a picture");
        await page.getByLabel("With the solution").setChecked(flags.length > 0);
        return (await app.download(() => app.button(format).click())).bytes;
      };
      expect((await save("SVG picture")).toString()).toBe(
        cli(["convert", "-", "--to", "svg", ...flags], puzzle),
      );
      pngs.push(await save("PNG picture"));
    }
    expect(pngs.map((png) => png.subarray(1, 4).toString())).toEqual(["PNG", "PNG"]);
    expect(pngs[0].equals(pngs[1])).toBe(false);
  }
});
