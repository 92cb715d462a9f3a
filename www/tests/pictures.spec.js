import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import AxeBuilder from "@axe-core/playwright";
import { COLORS, cli, expect, jump, open, PHONE, test } from "./app.js";

const pathOf = (name) => fileURLToPath(new URL(`pictures/${name}`, import.meta.url));

const PHOTO_FENCES = [
  "|.|_____._._.",
  "_J___|.|.J||.",
  "_|._|_J||.J|.",
  ".J||_.J||_|._",
  ".||.J_||J.J_.",
  "J|||._J_|._|.",
  ".J_||._|||||.",
  "|._J__J||_J|.",
  "||__.|.J|._J.",
  "....||...|...",
];
const PHOTO = { title: "photo", fences: PHOTO_FENCES, start: [0, 12], exit: [9, 1] };

async function solvePicture(app, file, button = "Choose a picture") {
  await app.menu("Solve a picture");
  const chooser = app.page.waitForEvent("filechooser");
  await app.button(button).click();
  await (await chooser).setFiles(file);
  return chooser;
}

/**
 * A picture of 600 x 480 pixels, with the photo's maze in cells of 40. It has no way in or out,
 * unless `isOpen`. Each of `broken` is a cell with two stubs of a wall below it. `letter` and
 * `stain` are the cells that have one.
 */
async function drawn(page, options = {}) {
  const url = await page.evaluate(
    ({ fences, type = "image/png", isOpen = false, broken = [], copies = 1, letter, stain }) => {
      const size = { width: 600 * copies, height: 480 };
      const context = Object.assign(document.createElement("canvas"), size).getContext("2d");
      context.fillStyle = "#fff";
      context.fillRect(0, 0, size.width, size.height);
      context.fillStyle = "#000";
      // In a drawing with hard edges, a lone mark is meant.
      if (stain) context.filter = "blur(1px)";
      for (let copy = 0; copy < copies; copy++) {
        for (const [row, line] of fences.entries()) {
          for (const [col, sign] of [...line].entries()) {
            const [x, y] = [40 + col * 40, 40 + row * 40];
            const isGap = (gap) => isOpen && col === gap;
            if (col === 0) context.fillRect(x - 1, y - 1, 3, 43);
            if (row === 0 && !isGap(12 - copy)) context.fillRect(x - 1, y - 1, 43, 3);
            if ("|J".includes(sign) || col === 12) context.fillRect(x + 39, y - 1, 3, 43);
            if ("_J".includes(sign) || (row === 9 && !isGap(1)))
              context.fillRect(x - 1, y + 39, 43, 3);
          }
        }
        for (const [row, col] of broken)
          for (const x of [39, 66]) context.fillRect(x + col * 40, 79 + row * 40, 16, 3);
        context.translate(600, 0);
      }
      context.resetTransform();
      context.font = "bold 22px sans-serif";
      if (letter) context.fillText("K", 52 + letter[1] * 40, 68 + letter[0] * 40);
      context.fillStyle = "#f90";
      if (stain) context.fillRect(52 + stain[1] * 40, 52 + stain[0] * 40, 16, 16);
      return context.canvas.toDataURL(type);
    },
    { fences: PHOTO_FENCES, ...options },
  );
  return Buffer.from(url.split(",")[1], "base64");
}

function stepsOf(ends) {
  const puzzle = { ...jump(open(10, 13), PHOTO), version: 2, ...ends };
  return JSON.parse(cli(["solve", "-", "--json"], puzzle)).steps;
}

/** Where a cell of a drawn picture is in the dialog. */
async function cellOnPicture(page, row, col) {
  const { x, y, width } = await original(page).boundingBox();
  return [x + (col + 1.5) * (width / 15), y + (row + 1.5) * (width / 15)];
}

async function hasNoAnswer(app) {
  await app.says("No answer yet");
  await app.lacks(COLORS.route);
  await expect.poll(() => app.puzzle()).toBeUndefined();
}

const question = (page) => page.getByRole("region", { name: "Question" });
const original = (page) => page.getByRole("img", { name: "The picture, with its reading" });

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function readAgain(page, change) {
  await change();
  await expect(page.getByRole("dialog").getByText("Reading…")).toBeHidden();
}

function dragCorner(page, corner, { x, y }) {
  return readAgain(page, async () => {
    await corner.hover();
    await page.mouse.down();
    await page.mouse.move(x, y, { steps: 3 });
    await page.mouse.up();
  });
}

async function keepsPhotos(page, count) {
  const countPhotos = async () => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    if (!(await indexedDB.databases()).some(({ name }) => name === "mazewright-photos")) return 0;
    const database = await done(indexedDB.open("mazewright-photos"));
    const found = await done(database.transaction("photos").objectStore("photos").count());
    database.close();
    return found;
  };
  await expect.poll(() => page.evaluate(countPhotos)).toBe(count);
}

/** How many pixels of a PNG have the route's colour. */
function routePixels(page, png) {
  return page.evaluate(
    async ({ base64, color }) => {
      const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
      const image = await createImageBitmap(new Blob([bytes]));
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context.drawImage(image, 0, 0);
      const { data } = context.getImageData(0, 0, image.width, image.height);
      let count = 0;
      for (let i = 0; i < data.length; i += 4) count += color.every((it, c) => data[i + c] === it);
      return count;
    },
    { base64: png.toString("base64"), color: COLORS.route },
  );
}

test("a photo is opened, a corner is corrected, and the result is played", async ({
  app,
  page,
}) => {
  test.slow();
  await app.visit();
  await solvePicture(app, pathOf("photo.jpg"));
  await app.holds(PHOTO);
  await app.shows(COLORS.route);

  await app.button("Adjust or save the picture").click();
  const corner = app.button("Bottom right corner");
  const [right, other] = [await middleOf(corner), await middleOf(app.button("Top left corner"))];
  const dragTo = (place) => dragCorner(page, corner, place);
  await dragTo({ x: other.x + 40, y: other.y + 40 });
  await expect(app.alert).toContainText("without crossing");
  await app.holds(PHOTO);
  await dragTo({ x: right.x - 70, y: right.y - 70 });
  await expect(page.getByText(/The picture shows no (start|exit)/)).toBeVisible();
  await dragTo({ x: right.x + 6, y: right.y + 6 });
  await expect(app.alert).toBeHidden();
  await readAgain(page, () => app.keys("ArrowLeft"));
  expect((await middleOf(corner)).x).toBeLessThan(right.x + 5);
  await app.holds(PHOTO);
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.map(({ id }) => id)).toEqual([]);

  const saved = await app.download(() => app.button("Save picture").click());
  expect(saved.name).toBe("photo-solved.png");
  expect(await routePixels(page, saved.bytes)).toBeGreaterThan(1000);

  await app.button("Done").click();
  const { path } = JSON.parse(cli(["solve", "-", "--json"], app.puzzle()));
  await app.button("Play").click();
  await app.says("best possible");
  const arrows = { "-1,0": "Up", "0,1": "Right", "1,0": "Down", "0,-1": "Left" };
  for (const [index, [row, col]] of path.slice(1).entries()) {
    await app.keys(`Arrow${arrows[[row - path[index][0], col - path[index][1]]]}`);
  }
  await app.says(`Won in ${path.length - 1} steps, which is the best possible`);
});

test("every format opens as a file, by dropping and by pasting", async ({ app, page }) => {
  await app.visit();
  await app.openFile("hedge.webp", readFileSync(pathOf("hedge.webp")));
  await app.holds({ title: "hedge", start: [0, 13], exit: [8, 4] });
  await app.openFile("chalk.bmp", readFileSync(pathOf("chalk.bmp")));
  await app.holds({ title: "chalk", start: [0, 8], exit: [15, 10] });

  const cdp = await page.context().newCDPSession(page);
  const data = { items: [], files: [pathOf("oblong-cells.gif")], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await cdp.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
  await app.holds({ title: "oblong-cells", start: [0, 9], exit: [11, 1] });

  await page.evaluate(
    (bytes) => {
      const png = new Blob([new Uint8Array(bytes)], { type: "image/png" });
      return navigator.clipboard.write([new ClipboardItem({ "image/png": png })]);
    },
    [...readFileSync(pathOf("hairline.png"))],
  );
  await app.board.focus();
  await app.keys("ControlOrMeta+V");
  await app.holds({ start: [0, 14], exit: [10, 5] });
});

test("plain blocks are a cell each, however they are opened, until asked to be thin", async ({
  app,
  page,
}) => {
  const rows = "#########/..#.....#/#.#.###.#/#...#...#/#.###.###/#...#..../#########".split("/");
  await app.open(jump(rows.join("/"), { start: [1, 0] }));
  await app.menu("Save a picture or other format");
  const own = await app.download(() => app.button(/pixel/i).click());
  await app.keys("Escape");
  await app.openFile("own.png", own.bytes);
  await app.holds({ title: "own", grid: rows });

  const url = await page.evaluate((rows) => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 90, height: 70 });
    const context = canvas.getContext("2d");
    for (const [row, line] of rows.entries()) {
      for (const [col, sign] of [...line].entries()) {
        context.fillStyle = sign === "#" ? "#000" : "#fff";
        context.fillRect(col * 10, row * 10, 10, 10);
      }
    }
    return canvas.toDataURL();
  }, rows);
  const buffer = Buffer.from(url.split(",")[1], "base64");
  await app.openFile("blocks.png", buffer);
  await app.holds({ title: "blocks", grid: rows });
  await solvePicture(app, { name: "again.png", mimeType: "image/png", buffer });
  await app.holds({ title: "again", grid: rows });

  const mended = rows.with(1, "........#");
  await app.button("Wall brush").click();
  await app.click(1, 2);
  await app.holds({ grid: mended });
  await app.button("Adjust or save the picture").click();
  await readAgain(page, () => page.getByLabel("Read the blocks as thin walls").check());
  await app.holds({ grid: open(3, 4).split("/"), fences: [".._.", ".J._", ".|.."] });
  await app.button("Done").click();
  await app.button("Undo").click();
  await app.holds({ grid: mended });
  await expect(page.getByLabel("Show the picture")).toBeChecked();
});

test("a picture without ends has no answer and is not handed on, even after a reload", async ({
  app,
  page,
}) => {
  await app.visit();
  await app.openFile("closed.png", await drawn(page));
  await expect(question(page)).toContainText("Tap where the maze starts");
  const saved = await app.download(() => app.button("Save picture").click());
  expect(saved.name).toBe("closed-marked.png");
  expect(await routePixels(page, saved.bytes)).toBe(0);
  await app.button("Later").click();
  await hasNoAnswer(app);
  await app.tab("Solution");
  await expect(page.getByRole("tabpanel")).toHaveText(/^This waits/);
  for (const action of ["Play", "Share", "Print"]) {
    await app.button(action).click();
    await expect(question(page)).toBeVisible();
    await app.button("Later").click();
  }

  await keepsPhotos(page, 1);
  await page.reload();
  await hasNoAnswer(app);
  await page.goto(app.url);
  await hasNoAnswer(app);
  await app.button("Play").click();
  // The start is put on the very cell that stood in for it.
  await expect(question(page)).toContainText("Tap where the maze starts");
  await page.mouse.click(...(await cellOnPicture(page, 0, 0)));
  await expect(question(page)).toContainText("Tap where the maze ends");
  await page.mouse.click(...(await cellOnPicture(page, 9, 1)));
  await app.button("Done").click();
  await app.says(stepsOf({ start: [0, 0] }));
  await app.button("Undo").click();
  await hasNoAnswer(app);
  await app.button("Redo").click();
  await app.holds({ start: [0, 0], exit: [9, 1] });
  await page.reload();
  await app.says(stepsOf({ start: [0, 0] }));
});

test("an unclear wall is asked about only when the answer depends on it", async ({ app, page }) => {
  await app.visit();
  // The first is on the route. The second shuts the top left corner off, and nothing else.
  const broken = [
    [8, 1],
    [0, 0],
  ];
  await app.openFile("worn.png", await drawn(page, { isOpen: true, broken }));
  await expect(page.getByRole("img", { name: "The unclear place" })).toBeVisible();
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.map(({ id }) => id)).toEqual([]);
  await app.button("No wall").click();
  await app.button("Done").click();
  await app.says(stepsOf());
  await expect(page.getByText("unclear")).toBeHidden();

  app.shown = { grid: open(10, 13).split("/") };
  await app.button("Place the start").click();
  await app.click(0, 0);
  await hasNoAnswer(app);
  await app.button("Answer it").click();
  await app.button("No wall").click();
  await app.button("Done").click();
  await app.says(stepsOf({ start: [0, 0] }));
  await app.shows(COLORS.route);
});

test("a photo and its answers are kept with the draft, and go when it is deleted", async ({
  app,
  page,
}) => {
  test.slow();
  await app.visit();
  await app.openFile("worn.png", await drawn(page, { isOpen: true, broken: [[8, 1]] }));
  await app.button("No wall").click();
  await app.button("Adjust the reading").click();
  await readAgain(page, () => app.button("Top left corner").press("ArrowLeft"));
  await expect(question(page)).toBeHidden();
  const corner = await app.button("Top left corner").getAttribute("style");
  await app.button("Done").click();
  await app.says(stepsOf());
  await expect
    .poll(() => app.stored("worn"))
    .toMatchObject({ doubt: undefined, photo: { settings: { corners: expect.any(Array) } } });
  await keepsPhotos(page, 1);

  await page.reload();
  await app.button("Adjust or save the picture").click();
  await expect(app.button("Top left corner")).toHaveAttribute("style", corner);
  await app.button("Done").click();
  await app.says(stepsOf());

  await app.menu("Your drafts");
  await app.button("Copy worn").click();
  await keepsPhotos(page, 2);
  await app.button("Delete worn").click();
  await keepsPhotos(page, 1);
  await app.button("Delete worn (copy)").click();
  await keepsPhotos(page, 0);
  await app.button("Bring it back").first().click();
  await keepsPhotos(page, 1);
  await app.button("Open worn (copy)").click();
  await expect(page.getByLabel("Show the picture")).toBeChecked();
  await app.says(stepsOf());
});

test("a full store gives up a photo to save a puzzle, whose question can still be settled", async ({
  app,
  page,
}) => {
  await app.visit();
  await app.openFile("worn.png", await drawn(page, { isOpen: true, broken: [[8, 1]] }));
  await app.button("Later").click();
  await keepsPhotos(page, 1);
  await page.evaluate(() => {
    const { put, delete: remove } = IDBObjectStore.prototype;
    let isFull = true;
    IDBObjectStore.prototype.put = function (...args) {
      if (isFull) throw new DOMException("", "QuotaExceededError");
      return put.apply(this, args);
    };
    IDBObjectStore.prototype.delete = function (key) {
      isFull &&= this.name !== "photos";
      return remove.call(this, key);
    };
  });
  await app.type("Title", "Saved all the same");
  await expect(page.getByText("the picture of “worn” is no longer kept")).toBeVisible();
  await expect.poll(() => app.draftNames()).toEqual(["Saved all the same"]);
  await keepsPhotos(page, 0);

  await page.reload();
  await hasNoAnswer(app);
  await app.button("Its walls and ends are right").click();
  await app.holds({ start: PHOTO.start, exit: PHOTO.exit });
  await expect(app.verdict).not.toContainText("No answer yet");
});

test("a format that only a browser decodes is opened, or else named", async ({ app, page }) => {
  await app.visit();
  await solvePicture(app, pathOf("photo.avif"));
  await app.holds(PHOTO);
  for (const [name, start] of [
    ["HEIC", "\0\0\0\x18ftypheic\0\0\0\0mif1heic"],
    ["TIFF", "II*\0\x08\0\0\0"],
  ]) {
    const advice = new RegExp(`This ${name} picture .* as a JPEG or a PNG`);
    await app.openFile("maze", start);
    await expect(page.getByText(advice)).toBeVisible();
    expect(() => cli(["solve", "-"], start)).toThrow(advice);
  }
});

test("a large photo is shrunk upright, and is refused if it is cut short", async ({
  app,
  page,
}) => {
  test.slow();
  await app.visit();
  const url = await page.evaluate(
    async (bytes) => {
      const photo = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const size = { width: 3700, height: 4800 };
      const context = Object.assign(document.createElement("canvas"), size).getContext("2d");
      context.setTransform(0, -1, 1, 0, 0, size.height);
      context.drawImage(photo, 0, 0, size.height, size.width);
      return context.canvas.toDataURL("image/jpeg");
    },
    [...readFileSync(pathOf("photo.jpg"))],
  );
  const onItsSide = Buffer.from(url.split(",")[1], "base64");
  const quarterTurn = "ffe100224578696600004d4d002a00000008000101120003000000010006000000000000";
  const file = Buffer.concat([
    onItsSide.subarray(0, 2),
    Buffer.from(quarterTurn, "hex"),
    onItsSide.subarray(2),
  ]);
  await app.openFile("photo.jpg", file.subarray(0, -5000));
  await expect(app.alert).toContainText("cut short");
  await app.openFile("photo.jpg", file);
  await app.holds(PHOTO);
});

test("of two mazes on a sheet, the one that is tapped is solved", async ({ app, page }) => {
  await app.visit();
  for (const [name, start] of [
    ["Maze 1", [0, 12]],
    ["Maze 2", [0, 11]],
  ]) {
    await app.openFile(`${name}.png`, await drawn(page, { isOpen: true, copies: 2 }));
    await expect(question(page)).toContainText("The picture shows 2 mazes");
    await app.button(name).click();
    await app.button("Done").click();
    await app.holds({ fences: PHOTO_FENCES, start, exit: PHOTO.exit });
    await app.says(stepsOf({ start }));
  }
});

test("a picture that is no maze, or too large, says so and changes nothing", async ({
  app,
  page,
}) => {
  await app.open(jump("..#/...", { title: "Mine" }));
  await app.openFile("blank.jpg", await drawn(page, { fences: [], type: "image/jpeg" }));
  await expect(app.alert).toContainText("No maze was found");
  await app.button("Show where the maze is").click();
  await readAgain(page, () => app.button("Top left corner").press("ArrowRight"));
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("No maze was found");
  await app.button("Done").click();

  const huge = readFileSync(pathOf("oblong-cells.gif"));
  huge.writeUInt16LE(30_000, 6);
  await app.openFile("huge.gif", huge);
  await expect(app.alert).toContainText("too large");
  await app.holds({ title: "Mine", grid: ["..#", "..."] });
});

test("a wall is mended over the photo, which stays with its draft", async ({ app, page }) => {
  await app.visit();
  await solvePicture(app, pathOf("photo.jpg"));
  await app.holds(PHOTO);
  app.shown = app.puzzle();
  await app.click(1, 0.5);
  await app.button("Fence pen").click();
  await app.click(0, 0.5);
  await app.holds({ fences: PHOTO_FENCES.with(0, "..|_____._._.") });
  const overPhoto = await app.pixels(COLORS.accent);
  await page.getByLabel("Show the picture").uncheck();
  await expect.poll(() => app.pixels(COLORS.accent)).toBeLessThan(overPhoto / 3);
  await page.getByLabel("Show the picture").check();

  await app.button("Adjust or save the picture").click();
  await readAgain(page, () => page.getByLabel("What counts as a wall").press("ArrowRight"));
  const mended = { ...PHOTO, fences: PHOTO_FENCES.with(0, "..|_____._._.") };
  await app.holds(mended);
  await app.button("Done").click();

  await app.button("Things").click();
  await app.click(9, 12);
  await expect.poll(() => app.puzzle().legend).toBeDefined();
  const withKey = app.puzzle();
  await app.button("Adjust or save the picture").click();
  const corner = app.button("Bottom right corner");
  const { x, y } = await middleOf(corner);
  await dragCorner(page, corner, { x: x - 70, y: y - 70 });
  await expect(page.getByText("no place on this reading")).toBeVisible();
  await dragCorner(page, corner, { x: x + 4, y: y + 4 });
  await app.button("Done").click();
  await expect.poll(() => app.puzzle()).toEqual(withKey);

  await app.menu("New maze");
  await expect(page.getByLabel("Show the picture")).toBeHidden();
  await page.goBack();
  await expect(page.getByLabel("Show the picture")).toBeChecked();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("what is drawn in a cell is put on the board before there is an answer", async ({
    app,
    page,
  }) => {
    await app.visit();
    await app.openFile("keys.png", await drawn(page, { isOpen: true, letter: [4, 6] }));
    await app.button("Put them on the board").tap();
    await app.says("put a thing in the ringed cell");
    await expect(page.getByRole("group", { name: "Palette" })).toBeInViewport();
    app.shown = { grid: open(10, 13).split("/") };
    await app.tap(4, 6);
    await expect(app.verdict).not.toContainText("No answer yet");
  });

  test("a guessed exit is still asked about once the start is given", async ({ app, page }) => {
    await app.visit();
    await app.openFile("stain.jpg", await drawn(page, { type: "image/jpeg", stain: [4, 6] }));
    await expect(question(page)).toContainText("Tap where the maze starts");
    await page.touchscreen.tap(...(await cellOnPicture(page, 2, 3)));
    await expect(question(page)).toContainText("The exit is only a guess");
    await page.touchscreen.tap(...(await cellOnPicture(page, 8, 11)));
    await app.holds({ start: [2, 3], exit: [8, 11] });
  });

  test("a photo without ends asks for them, and they outlast a new reading", async ({
    app,
    page,
  }) => {
    await app.visit();
    const file = { name: "closed.png", mimeType: "image/png", buffer: await drawn(page) };
    const chooser = await solvePicture(app, file, "Take a photo");
    expect(await chooser.element().getAttribute("capture")).toBe("environment");
    const tap = async (row, col) => page.touchscreen.tap(...(await cellOnPicture(page, row, col)));
    await expect(page.getByText("Tap where the maze starts")).toBeVisible();
    await tap(2, 3);
    await expect(page.getByText("Tap where the maze ends")).toBeVisible();
    await tap(8, 11);
    const read = { fences: PHOTO_FENCES, start: [2, 3], exit: [8, 11] };
    await app.holds(read);

    await app.button("Adjust the reading").tap();
    const corner = app.button("Top left corner");
    const { x, y } = await middleOf(corner);
    await readAgain(page, async () => {
      await app.touch("touchStart", { x, y });
      await app.touch("touchMove", { x: x + 30, y: y + 30 });
      await app.touch("touchMove", { x: x - 5, y: y - 5 });
      await app.touch("touchEnd");
    });
    expect((await middleOf(corner)).x).toBeCloseTo(x - 5, 0);
    await app.holds(read);
  });
});
