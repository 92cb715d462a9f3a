import { writeFileSync } from "node:fs";
import { cli, expect, house, jump, linkTo, open, test } from "./app.js";

const LINES = "+--+--+\n|S    |\n+--+  +\n|E    |\n+--+--+\n";
const example = (number, rows, returns) =>
  `${number})\n{${rows}}\n0\n0\n{0, 1}\n{1, 0}\nReturns: ${returns}\n\n`;

async function drop(app, ...files) {
  const paths = files.map(([name, content]) => {
    writeFileSync(test.info().outputPath(name), content);
    return test.info().outputPath(name);
  });
  const cdp = await app.page.context().newCDPSession(app.page);
  const data = { items: [], files: paths, dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await cdp.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
}

const WAYS = {
  pasted: (app, text) => app.paste(text),
  dropped: (app, text) => drop(app, ["maze.txt", text]),
  opened: (app, text) => app.openFile("maze.txt", text),
  "typed into the dialog": async (app, text) => {
    await app.menu("Paste a maze");
    await app.page.getByLabel("Maze to open").fill(text);
    await app.button("Open").click();
  },
};

for (const [way, give] of Object.entries(WAYS)) {
  test(`a maze can be ${way}, and a bad one changes nothing`, async ({ app }) => {
    await app.visit();
    await give(app, LINES);
    await app.says(3);
    await give(app, "S..#.\n.#...\n.#.\n...#E\n");
    await expect(app.alert).toContainText(/Line 3, column \d+:\s*\.#\./);
    await app.says(3);
  });
}

const KNIGHT = jump("..#./..../.#..", {
  title: "Knight",
  exit: [2, 3],
  moves: [
    [1, 2],
    [1, 1],
  ],
});

async function solvePicture(app, name, buffer) {
  await app.menu("Solve a picture");
  const chooser = app.page.waitForEvent("filechooser");
  await app.button("Choose a picture").click();
  await (await chooser).setFiles({ name, mimeType: "application/octet-stream", buffer });
}

const WAYS_FOR_FILES = {
  opened: (app, name, bytes) => app.openFile(name, bytes),
  dropped: (app, name, bytes) => drop(app, [name, bytes]),
  "chosen as a picture to solve": solvePicture,
};

for (const [way, give] of Object.entries(WAYS_FOR_FILES)) {
  test(`a saved picture is the very puzzle when it is ${way}`, async ({ app }) => {
    for (const format of ["SVG picture", "PNG picture"]) {
      await app.open(KNIGHT);
      await app.menu("Save a picture");
      const { name, bytes } = await app.download(() => app.button(format).click());
      await app.open(house);
      await give(app, name, bytes);
      await app.holds({ grid: KNIGHT.grid, moves: KNIGHT.moves, exit: KNIGHT.exit });
    }
  });
}

test("a pasted SVG of ours is its puzzle, and a changed one is a question", async ({
  app,
  page,
}) => {
  await app.visit();
  await app.paste(cli(["convert", "-", "--to", "svg"], house));
  await app.holds({ kind: "rooms", start: 2 });
  const changed = cli(["convert", "-", "--to", "svg"], KNIGHT).replace("<path", "<g/><path");
  await app.openFile("changed.svg", changed);
  await expect(page.getByRole("dialog")).toContainText("has been changed");
});

test("anyone's SVG is read as a picture", async ({ app, page }) => {
  const walls = "M2 2V1H5V5M4 5H1V1M1 3H3V2H4M5 3H4V4H2";
  await app.visit();
  await app.openFile(
    "lines.svg",
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 6 6"><path d="${walls}" fill="none" stroke="#000" stroke-width=".1"/></svg>`,
  );
  await app.isTitled("lines");
  await expect(page.getByLabel("Show the picture")).toBeVisible();
});

test("a map and its scenario are dropped together, and laid out", async ({ app }) => {
  await app.visit();
  const map =
    '<map><room id="a" name="Attic" south="b"/><room id="b" name="Barn" north="a"><object name="Hay"/></room></map>';
  await drop(app, ["scenario.txt", "a\nHay\n"], ["map.xml", map]);
  await app.says(1);
  await app.holds({
    rooms: [
      { x: 0, y: 0 },
      { x: 0, y: 1 },
    ],
  });
});

test("a scenario may follow its map, whose draft has the file's name", async ({ app }) => {
  await app.visit();
  await app.openFile("house.json", JSON.stringify(house));
  await app.says(3);
  await app.openFile("errand.txt", "1\nKnife\n");
  await app.holds({ start: 1, collect: ["Knife"] });
  await app.paste("Nothing like a scenario");
  await expect(app.alert).toContainText("no maze");
  expect(await app.storedDrafts()).toMatchObject([{ title: "house" }]);
});

test("one pasted word changes nothing until the user asks", async ({ app }) => {
  await app.open(house);
  const before = await app.file();
  await app.paste("10");
  await expect(app.button("Open it as a maze")).toBeVisible();
  await app.paste("Kitchen\n");
  await expect(app.button("Start there, and collect nothing")).toBeVisible();
  expect(await app.file()).toEqual(before);
  await app.paste("Kitchen");
  await app.button("Start there, and collect nothing").click();
  await app.holds({ start: 3, collect: [] });
  await app.paste("S..E");
  await app.button("Open it as a maze").click();
  await app.hasGrid("....");
});

test("Paste a maze keeps its text until it has been opened", async ({ app, page }) => {
  const text = page.getByLabel("Maze to open");
  await app.visit();
  await app.menu("Paste a maze");
  await text.fill("{ broken");
  await app.button("Open").click();
  await expect(app.alert).toBeVisible();
  await app.menu("Paste a maze");
  await expect(text).toHaveValue("{ broken");
  await text.fill("S.\n.E");
  await app.button("Open").click();
  await app.hasGrid("../..");
  await app.menu("Paste a maze");
  await expect(text).toHaveValue("");
});

test("where a maze could be read two ways, the page shows both and asks", async ({ app, page }) => {
  await app.visit();
  await app.paste("#oooo\n@oooo\nx@#oo\n");
  await expect(page.getByRole("dialog").locator("img")).toHaveCount(2);
  await page.getByRole("dialog").getByRole("button", { name: /3/ }).click();
  await app.says("impossible");
  await app.holds({ obstacles: 3 });
});

test("TopCoder examples are stepped through, each held against its Returns", async ({
  app,
  page,
}) => {
  await app.visit();
  await app.paste(example(0, '"..", ".."', 2) + example(1, '"...."', 9));
  await app.says(2);
  await expect(app.button("Puzzle 1, agrees")).toBeVisible();
  await expect(app.button("Puzzle 2, does not agree")).toBeVisible();
  await app.button("Next in the set").click();
  await app.says(3);
  await expect(page.getByText("Returns 9, does not agree with our 3")).toBeVisible();
});

test("a set's link opens on its first puzzle, on arrival or typed later", async ({ app, page }) => {
  const set = (...rows) => ({ version: 2, kind: "set", puzzles: rows.map((row) => jump(row)) });
  await app.open(set("....", "......"));
  await app.says(3);
  await app.button("Next in the set").click();
  await app.says(5);
  await page.goto(app.url + linkTo(set("........", "..")));
  await app.says(7);
});

test("a damaged link says so, in the address or pasted", async ({ app, page }) => {
  const cut = linkTo(jump(open(5, 5))).slice(0, -3);
  await page.goto(app.url + cut);
  await expect(app.alert).toContainText("damaged");
  await app.button("Dismiss").click();
  await app.button("Make").click();
  await app.paste(`Try this: https://example.org/${cut}`);
  await expect(app.alert).toContainText("damaged");
});

test("what the page writes it reads back, and it says what a format cannot hold", async ({
  app,
  page,
}) => {
  for (const format of ["Plain text", "TopCoder example", "Bitmap, a pixel a cell"]) {
    await app.open(jump("..#./..../.##.", { title: "Lost", locked: [[1, 1]] }));
    await app.menu("Save a picture");
    const { name, bytes } = await app.download(() => app.button(format).click());
    await expect(page.getByRole("complementary")).toContainText(/lock|pin/i);
    await app.open(house);
    await app.openFile(name, bytes);
    await app.hasGrid("..#./..../.##.");
  }
  await app.open(house);
  await app.menu("Save a picture");
  const { bytes } = await app.download(() => app.button("Text-adventure commands").click());
  expect(bytes.toString()).toMatch(/^e\. take potted plant\. w\. w\. take knife/i);
});

test("an edited example is no longer said to agree", async ({ app, page }) => {
  await app.visit();
  await app.paste(example(0, '"..", ".."', 2) + example(1, '"...."', 3));
  await expect(page.getByText("2 of 2 stated answers agree")).toBeVisible();
  await app.type("Rows", 3);
  await expect(page.getByText("Returns 2, edited since")).toBeVisible();
  await expect(page.getByText("1 of 1 stated answers agree")).toBeVisible();
  await app.button("Next in the set").click();
  await app.button("Puzzle 1, edited since").click();
  await app.button("Undo").click();
  await expect(app.button("Puzzle 1, agrees")).toBeVisible();
});

test("a note about the start goes with an edit, or with its puzzle", async ({ app, page }) => {
  const note = page.getByText("No start is given");
  await app.visit();
  for (const [title, leave] of [
    ["Edited", () => app.click(0, 0).then(() => page.getByLabel("Start here").check())],
    ["Left", () => app.chooseRules("Walking")],
  ]) {
    await app.import({ ...house, title, start: undefined });
    await expect(note).toBeVisible();
    await leave();
    await expect(note).toBeHidden();
  }
});

test("a broken file that begins with a room's id is no scenario", async ({ app }) => {
  await app.open(house);
  await app.openFile("notes.txt", "1\nbuy milk\nring the plumber\n");
  await expect(app.alert).toBeVisible();
  expect(await app.file()).toMatchObject(house);
});

test("a scenario in UTF-16 is read, with its map or after it", async ({ app }) => {
  const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");
  await app.visit();
  await drop(app, ["house.json", JSON.stringify(house)], ["a.txt", utf16("1\r\nKnife\r\n")]);
  await app.holds({ start: 1, collect: ["Knife"] });
  await app.openFile("b.txt", utf16("3\r\nPotted Plant\r\n"));
  await app.holds({ start: 3, collect: ["Potted Plant"] });
});

test("a map offers the route to the objects that can be reached", async ({ app }) => {
  const cellar = { id: 5, name: "Cellar", objects: ["Wine"], x: 0, y: 1 };
  await app.open({ ...house, rooms: [...house.rooms, cellar] });
  await app.says("2 of");
  await app.button("Collect those 2").click();
  await app.says("shortest route takes 3");
  await app.holds({ collect: ["Knife", "Potted Plant"] });
});

test("a grid with a start and one gap has its exit there", async ({ app }) => {
  await app.visit();
  await app.paste("#####\n#S..#\n#.#.#\n#...#\n#.###\n");
  await app.says("The exit is 3");
  await app.holds({ exit: [4, 1] });
});

test("a doubt is a question, and its guess a button", async ({ app }) => {
  await app.visit();
  const rooms = [
    { id: 1, norht: 2 },
    { id: 2, objects: ["Rake"] },
  ];
  await app.paste(JSON.stringify({ rooms }));
  await app.button("It is a door to that room").click();
  await app.says("shortest route takes 1");
});

test("saving commands warns of one that fits two doors", async ({ app, page }) => {
  await app.open(house);
  await page.getByText("Doors (3)").click();
  await app.type("Direction to Kitchen", "east");
  await app.says(3);
  await app.menu("Save a picture");
  await app.download(() => app.button("Text-adventure commands").click());
  await expect(page.locator(".notice.warning")).toContainText("Kitchen");
});
