// Work belongs to one draft: its history, what is half typed, and its jobs and dialogs.
import { App, expect, house, jump, open, test } from "./app.js";

const one = { ...house, title: "One" };
const two = { ...house, title: "Two" };

/** Opens two puzzles of the user's own, and waits until both are drafts. */
async function openBoth(app, first, second) {
  await app.visit();
  for (const puzzle of [first, second]) await app.import(puzzle);
  await expect.poll(() => app.storedDrafts()).toHaveLength(2);
  return app.stored(first.title);
}

test("a room's name that is being typed at Back goes to its own map", async ({ app, page }) => {
  const before = await openBoth(app, one, two);
  await app.click(1, 1, { clickCount: 2 });
  await page.keyboard.type("Cellar");
  await page.goBack();
  await app.isTitled("One");
  await app.click(0, 0);
  await app.button("Fit to the window").click();
  expect(await app.file()).toMatchObject(one);
  expect(await app.stored("One")).toEqual(before);
  await page.goForward();
  await app.isTitled("Two");
  expect((await app.file()).rooms[0].name).toBe("Cellar");
});

test("half a size that is typed at Back cuts neither grid", async ({ app, page }) => {
  const [first, second] = ["One", "Two"].map((title) => jump(open(6, 6), { title }));
  await openBoth(app, first, second);
  const before = await app.storedDrafts();
  await page.getByLabel("Rows", { exact: true }).fill("4");
  await page.goBack();
  await app.isTitled("One");
  await app.button("Fit to the window").click();
  await expect(page.getByLabel("Rows", { exact: true })).toHaveValue("6");
  expect(await app.file()).toMatchObject(first);
  expect(await app.storedDrafts()).toEqual(before);
});

test("Undo and Redo stay in the draft that was edited", async ({ app, page }) => {
  await app.open(jump(open(3, 3), { title: "A" }));
  await app.click(1, 1);
  await app.import(jump(open(3, 3), { title: "B" }));
  await app.click(2, 2);
  await page.goBack();
  await app.isTitled("A");
  await app.click(0, 2);
  for (const rows of [".../.#./...", open(3, 3), open(3, 3), open(3, 3)]) {
    await app.keys("ControlOrMeta+z");
    expect(await app.file()).toMatchObject({ title: "A", grid: rows.split("/") });
  }
  await app.keys("ControlOrMeta+y");
  await page.goForward();
  await app.isTitled("B");
  await app.hasGrid(".../.../..#");
  await app.keys("ControlOrMeta+z", "ControlOrMeta+z");
  await app.holds({ title: "B", grid: ["...", "...", "..."] });
  await page.goBack();
  await app.hasGrid(".../.#./...");
  await expect(page.getByText("another tab")).toHaveCount(0);
  expect(await app.storedDrafts()).toHaveLength(2);
});

test("Back closes a question about the puzzle that it leaves", async ({ app, page }) => {
  await app.open(jump(open(3, 3), { title: "Mine" }));
  await app.button("Gallery").click();
  await app.button("Walking").click();
  await app.button("Edit").click();
  await expect(page.getByRole("dialog")).toContainText("shows the solution");
  await page.goBack();
  await app.isTitled("Mine");
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("Back leads from a generated puzzle to the drawing, and its layer is gone", async ({
  app,
  page,
}) => {
  await app.open(jump(open(3, 3)));
  await app.click(1, 1);
  await app.tab("Improve");
  await page.getByLabel("Show what flipping each cell would do").check();
  await app.tab("Generate");
  await app.button("Generate").click();
  await expect.poll(() => app.puzzle()?.grid.length).toBeGreaterThan(10);
  await app.tab("Improve");
  await expect(page.getByLabel("Show what each fence would do")).not.toBeChecked();
  await page.goBack();
  await app.says("worst exit is 4");
  expect((await app.file()).grid).toEqual(["...", ".#.", "..."]);
});

test("a title that is typed during hardening is kept", async ({ app, page }) => {
  await app.open(jump(open(25, 25), { exit: [24, 24] }));
  await app.tab("Improve");
  await app.button("Make it harder").click();
  await expect.poll(() => app.puzzle().grid.join("")).toContain("#");
  await page.getByLabel("Title").pressSequentially("Thicket", { delay: 100 });
  await app.button("Stop").click();
  await app.isTitled("Thicket");
  await expect.poll(() => app.storedDrafts()).toMatchObject([{ title: "Thicket" }]);
});

test.describe("the Text panel", () => {
  async function mistype(app) {
    await app.open(jump(".../...", { exit: [0, 2] }));
    await app.tab("Text");
    const area = app.page.getByLabel("Puzzle text");
    await expect(area).toHaveValue(/grid/);
    const text = await area.inputValue();
    await area.fill(text.replace('"..."', '".?."'));
    await expect(app.alert).toContainText("Line");
    return { area, mended: text.replace('"..."', '".#."') };
  }

  test("asks before mended text takes the place of a later drawing", async ({ app, page }) => {
    const { area, mended } = await mistype(app);
    await app.click(1, 0);
    await area.fill(mended);
    await expect(page.getByText("The board has changed since")).toBeVisible();
    await app.hasGrid(".../#..");
    await app.button("Use this text").click();
    await app.hasGrid(".#./...");
  });

  test("keeps a mistake with its own draft", async ({ app, page }) => {
    const { area } = await mistype(app);
    await app.import(two);
    await expect(area).toHaveValue(/Hallway/);
    await expect(app.alert).toBeHidden();
    await page.goBack();
    await expect(area).toHaveValue(/\.\?\./);
    await expect(app.alert).toContainText("Line");
  });

  test("follows the board again after Play", async ({ app }) => {
    const { area, mended } = await mistype(app);
    await area.fill(mended);
    await app.button("Play").click();
    await app.page.waitForTimeout(600);
    await app.button("Edit").click();
    await app.hasGrid(".#./...");
    await app.click(1, 0);
    await expect(area).toHaveValue(/"#\.\."/);
  });

  test("drops none of several puzzles", async ({ app }) => {
    const { area } = await mistype(app);
    await area.fill(JSON.stringify([jump(open(1, 6)), jump(open(1, 8))]));
    await app.button("Open them as a set").click();
    await app.says(5);
    await app.button("Next in the set").click();
    await app.says(7);
  });
});

test.describe("the list of drafts", () => {
  test("a double click deletes one, and each comes back as the one it was", async ({
    app,
    page,
  }) => {
    await openBoth(app, one, two);
    await app.menu("Your drafts");
    await app.button("Delete Two").dblclick({ delay: 60 });
    await expect(app.alert).toHaveText(["Deleted Two."]);
    await app.button("Delete One").click();
    await expect.poll(() => app.storedDrafts()).toEqual([]);
    for (const left of [1, 0]) {
      await app.button("Bring it back").first().click();
      await expect(app.button("Bring it back")).toHaveCount(left);
    }
    await expect(page.getByRole("listitem").filter({ has: app.button("Open Two") })).toContainText(
      "open now",
    );
    await app.keys("Escape");
    await app.type("Title", "Still two");
    await expect.poll(() => app.draftNames()).toEqual(["One", "Still two"]);
  });

  test("a draft comes back as another tab left it", async ({ app, context }) => {
    await openBoth(app, one, two);
    await app.menu("Your drafts");
    await expect(app.button("Delete Two")).toBeVisible();
    const other = await new App(await context.newPage(), app.url).visit();
    await other.type("Title", "Newer");
    await expect.poll(() => app.draftNames()).toEqual(["Newer", "One"]);
    await app.page.bringToFront();
    await app.button("Delete Two").click();
    await app.button("Bring it back").click();
    await app.button("Open Newer").click();
    await app.isTitled("Newer");
  });

  test("a double click on Open draws nothing", async ({ app }) => {
    await openBoth(app, jump(open(3, 3), { title: "One" }), jump(open(3, 3), { title: "Two" }));
    const all = await app.storedDrafts();
    await app.menu("Your drafts");
    await app.button("Open One").dblclick({ delay: 100 });
    await app.isTitled("One");
    expect((await app.file()).grid.join("")).not.toContain("#");
    expect(await app.storedDrafts()).toEqual(all);
  });

  test("a copy takes its new title, and a draft's own address opens that draft", async ({
    app,
    page,
    context,
  }) => {
    await app.visit();
    await app.import(one);
    await app.menu("Your drafts");
    await app.button("Copy One").click();
    await app.button("Open One (copy)").click();
    await expect(app.board).toBeFocused();
    await app.type("Title", "Variant");
    await app.holds({ title: "Variant" });
    await expect.poll(() => app.draftNames()).toEqual(["One", "Variant"]);
    const address = page.url();
    const visitAndEdit = async (name) => {
      const tab = await new App(await context.newPage(), address).visit();
      await tab.type("Room name", name);
      await expect.poll(() => tab.puzzle().rooms[1].name).toBe(name);
    };
    await visitAndEdit("Study");
    expect(await app.draftNames()).toEqual(["One", "Variant"]);
    // The address now holds an older version, which is told apart by its name.
    await visitAndEdit("Den");
    await expect.poll(() => app.draftNames()).toEqual(["One", "Variant", "Variant (2)"]);
  });

  test("start-up reads one draft, and the store is asked to persist", async ({ app, page }) => {
    await page.addInitScript(() => {
      window.read = new Set();
      for (const method of ["get", "getAll", "openCursor"]) {
        const original = IDBObjectStore.prototype[method];
        IDBObjectStore.prototype[method] = function (key) {
          if (this.name === "drafts" && key !== "") window.read.add(key ?? "all");
          return original.call(this, key);
        };
      }
      if (!isSecureContext) return;
      navigator.storage.persist = async () => {
        window.wasAskedToPersist = true;
      };
    });
    await openBoth(app, one, two);
    expect(await page.evaluate(() => window.wasAskedToPersist)).toBe(true);
    const { id } = await app.stored("Two");
    await page.goto("about:blank");
    await app.visit();
    await app.isTitled("Two");
    expect(await page.evaluate(() => [...window.read])).toEqual([id]);
  });
});

test.describe("the room panel", () => {
  const doorsOf = async (app) => (await app.file()).rooms[1];

  test("a double click removes one object, one door or one room", async ({ app, page }) => {
    await app.open({
      ...house,
      rooms: house.rooms.with(1, { ...house.rooms[1], objects: ["Cup", "Jug"] }),
    });
    await page.getByText("Doors (3)").click();
    for (const name of ["Remove Cup", "Remove the door to Hallway"])
      await app.button(name).dblclick({ delay: 60 });
    expect(await doorsOf(app)).toMatchObject({ objects: [{ name: "Jug" }], west: 3, east: 4 });
    await app.button("Delete the room").dblclick({ delay: 60 });
    expect((await app.file()).rooms).toHaveLength(3);
  });

  test("a click that applies a field still lands, though the panel shifts", async ({
    app,
    page,
  }) => {
    await app.open(house);
    await page.getByLabel("Add an object").fill("Spoon");
    await app.button("None").click({ delay: 100 });
    await app.holds({ collect: [], rooms: [{}, { objects: [{ name: "Spoon" }] }, {}, {}] });
  });

  test("renaming a door changes that door alone", async ({ app, page }) => {
    await app.open(house);
    await page.getByText("Doors (3)").click();
    await app.type("Direction to Kitchen", "north");
    expect(await doorsOf(app)).toMatchObject({ north: 3, east: 4, south: 1 });
    await page.getByLabel("Direction to Kitchen").fill("west");
    await app.button("Remove the door to Sun Room").click({ delay: 100 });
    const room = await doorsOf(app);
    expect([room.north, room.east, room.south, room.west]).toEqual([undefined, undefined, 1, 3]);
  });

  test("the doors that are not listed are counted", async ({ app, page }) => {
    const others = Array.from({ length: 201 }, (_, index) => ({
      id: index + 2,
      name: `R${index}`,
    }));
    const exits = Object.fromEntries(others.map(({ id }) => [`way ${id}`, id]));
    await app.open({ rooms: [{ id: 1, name: "Hub", exits }, ...others], start: 1 });
    await page.getByText("Doors (201)").click();
    await expect(page.getByText("And 1 more")).toBeVisible();
    await app.button("Play").click();
    await expect(page.locator(".rules")).toContainText("nothing to collect");
  });
});

test.describe("a puzzle too large for a link", () => {
  /** Random walls, which do not compress, with the top row open. */
  function dense(side) {
    const cell = () => (Math.random() < 0.5 ? "#" : ".");
    const row = (_, index) =>
      index === 0 ? ".".repeat(side) : Array.from({ length: side }, cell).join("");
    return jump(Array.from({ length: side }, row).join("/"), { exit: [0, side - 1] });
  }

  test("keeps an edit that a reload cuts off", async ({ app, page }) => {
    await app.visit();
    await app.openFile("dense.json", JSON.stringify(dense(4096)));
    await app.says(4095);
    await expect.poll(() => page.evaluate(() => history.state.draft)).toBeTruthy();
    await app.menu("Your drafts");
    await expect(app.button("Open dense")).toBeVisible();
    await app.keys("Escape");
    // The store takes the edit no further.
    await page.evaluate(() => {
      IDBObjectStore.prototype.get = () => ({});
    });
    await app.board.focus();
    await app.keys("ArrowRight", "Space");
    await page.reload();
    await app.settled();
    expect((await app.file()).grid[0].slice(0, 3)).toBe(".#.");
    await app.menu("Your drafts");
    await expect(page.getByLabel("Name of the draft")).toHaveCount(1);
  });

  for (const [way, begin] of Object.entries({
    "a file": async (app, puzzle) => {
      await app.visit();
      await app.openFile("large.json", JSON.stringify(puzzle));
      await app.says(300);
      await app.button("Play").click();
    },
    "a play link": (app, puzzle) => app.open(puzzle, "--play"),
  })) {
    test(`from ${way} keeps its game over a reload`, async ({ app, page }) => {
      await begin(app, dense(301));
      await expect(page.getByText("Your moves: 0")).toBeVisible();
      await app.keys("ArrowRight", "ArrowRight");
      for (const _ of [1, 2]) {
        await page.reload();
        await expect(page.getByText("Your moves: 2")).toBeVisible();
        await expect.poll(() => new URL(page.url()).hash).toBe("");
      }
    });
  }
});

test("Walking, Obstacles and Walking again adds no exit", async ({ app }) => {
  await app.open(jump(open(3, 3)));
  for (const name of ["Obstacles", "Walking"]) await app.chooseRules(name);
  await app.says("worst exit");
});
