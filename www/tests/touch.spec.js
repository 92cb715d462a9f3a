// Fingers on a phone, sent as real touches.
import { COLORS, expect, house, jump, open, PHONE, sliding, test } from "./app.js";

test.use(PHONE);

const SIDEWAYS = { width: 740, height: 340 };
const by = ({ x, y }, right, down = 0) => ({ x: x + right, y: y + down });

async function centreOf(element) {
  const { x, y, width, height } = await element.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** The first finger wanders for a while before the second lands, and again after it has lifted. */
async function slowPinch(app, first, second) {
  await app.touch("touchStart", first);
  await app.touch("touchMove", by(first, -25));
  await app.page.waitForTimeout(300);
  await app.touch("touchStart", by(first, -25), second);
  await app.touch("touchMove", by(first, -40), second);
  await app.touch("touchMove", by(first, -55), by(second, 5));
  await app.cdp.send("Input.dispatchTouchEvent", {
    type: "touchEnd",
    touchPoints: [{ ...by(second, 5), id: 1 }],
  });
  await app.touch("touchMove", by(first, -60, 30));
  // A finger that lifts while moving is a fling, and Chromium spends the next tap on stopping it.
  await app.page.waitForTimeout(200);
  await app.touch("touchEnd");
}

/** A tap that follows is the only edit. */
async function onlyATapEdits(app) {
  await expect(app.button("Undo")).toBeDisabled();
  await app.button("Fit to the window").click();
  await app.tap(1, 1);
  await app.hasGrid(open(9, 9).split("/").with(1, ".#.......").join("/"));
}

async function takePan(app) {
  for (const name of ["More tools", "Pan", "More tools"]) await app.button(name).tap();
}

test("a pinch whose second finger is beside the board zooms, and draws nothing", async ({
  app,
}) => {
  await app.open(jump(open(9, 9)));
  const before = await app.picture();
  await slowPinch(app, await app.at(5, 4), await centreOf(app.verdict));
  expect(await app.picture()).not.toBe(before);
  await onlyATapEdits(app);
});

test("a pinch whose first finger is beside the board draws nothing", async ({ app }) => {
  await app.open(jump(open(9, 9)));
  const beside = await centreOf(app.verdict);
  await app.touch("touchStart", beside);
  await app.touch("touchStart", beside, await app.at(5, 4));
  await app.touch("touchMove", beside, await app.at(3, 4));
  await app.touch("touchEnd");
  await onlyATapEdits(app);
});

test("a pinch makes no move in a game", async ({ app, page }) => {
  await app.open(jump(open(5, 5), { start: [2, 2], exit: [4, 4] }), "--play");
  await slowPinch(app, await app.at(2, 2), await centreOf(app.verdict));
  await app.button("step down").tap();
  await expect(page.getByText("Your moves: 1")).toBeVisible();
});

test("the board stays where it is after the first stroke on a new maze", async ({ app, page }) => {
  await app.visit();
  const [before, middle] = [await app.board.boundingBox(), await centreOf(app.board)];
  await page.touchscreen.tap(middle.x, middle.y + 10);
  await expect.poll(() => app.storedDrafts()).toHaveLength(1);
  expect(await app.board.boundingBox()).toEqual(before);
});

test("a hand that rests on the screen does not stop a pen", async ({ app }) => {
  await app.open(jump(open(3, 3)));
  const cdp = await app.page.context().newCDPSession(app.page);
  const pen = async (type, ...cell) =>
    cdp.send("Input.dispatchMouseEvent", {
      type,
      ...(await app.at(...cell)),
      pointerType: "pen",
      button: "left",
      clickCount: 1,
    });
  await pen("mousePressed", 1, 0);
  await app.touch("touchStart", await app.at(2, 2));
  await pen("mouseMoved", 1, 1);
  await pen("mouseReleased", 1, 1);
  await app.touch("touchMove", await app.at(2, 1));
  await app.touch("touchEnd");
  await app.hasGrid(".../##./...");
});

const cutOff = {
  ...house,
  rooms: house.rooms.map(({ east, west, ...room }) =>
    room.id > 2 ? room : { ...room, east, west },
  ),
};
for (const [kind, puzzle] of [
  ["grid", sliding("#..../...../..#..", 3)],
  ["map", cutOff],
]) {
  test(`a pinch neither applies nor discards the repair of a ${kind}`, async ({ app }) => {
    await app.open(puzzle);
    await app.tab("Improve");
    await app.button("Find a repair").tap();
    await app.says("With this repair");
    await expect(app.button("Stop")).toHaveCount(0);
    await slowPinch(app, await app.at(1, 1), await app.at(0, 2));
    await app.button("Fit to the window").tap();
    // One finger between rooms, or with the Pan tool, still pans as it moves.
    if (puzzle.grid) await takePan(app);
    const [fitted, corner] = [await app.picture(), by(await app.board.boundingBox(), 4, 4)];
    await app.touch("touchStart", corner);
    await app.touch("touchMove", by(corner, 40, 20));
    await expect.poll(() => app.picture()).not.toBe(fitted);
    await app.touch("touchStart", by(corner, 40, 20), by(corner, 90, 40));
    await app.touch("touchEnd");
    await app.button("Discard").tap();
    await app.says("mpossible");
    expect(await app.storedDrafts()).toEqual([]);
  });
}

test("a pinch lets hardening go on, and a finger alone ends it", async ({ app }) => {
  await app.open(jump(open(40, 40), { exit: [39, 39] }));
  await app.tab("Improve");
  await app.button("Make it harder").tap();
  await expect(app.verdict).not.toContainText(/\b78\b/);
  await slowPinch(app, await app.at(20, 20), await app.at(20, 35));
  const progress = app.page.getByRole("progressbar", { name: "Make it harder" });
  const share = () => progress.evaluate((bar) => bar.value);
  await expect.poll(share).toBeGreaterThan((await share()) + 0.03);
  const { x, y } = await centreOf(app.board);
  await app.page.touchscreen.tap(x, y);
  await expect(progress).toHaveCount(0, { timeout: 2000 });
});

test("a panned puzzle stays in sight when the board or the grid shrinks", async ({ app }) => {
  await app.open(jump(Array(9).fill("#.#.#.#.#").join("/"), { start: [0, 1] }));
  await takePan(app);
  const push = async (down) => {
    const from = await centreOf(app.board);
    for (const _ of [1, 2, 3, 4, 5]) {
      await app.touch("touchStart", from);
      await app.touch("touchMove", by(from, 0, down));
      await app.touch("touchEnd");
    }
  };
  await push(100);
  await app.tab("Puzzle");
  await app.page.waitForTimeout(200);
  await app.shows(COLORS.wall);
  await push(-100);
  await app.type("Rows", 2);
  await app.page.waitForTimeout(200);
  await app.shows(COLORS.wall);
});

for (const [way, viewport] of [
  ["upright", PHONE.viewport],
  ["sideways", SIDEWAYS],
  ["sideways on a large phone", { width: 932, height: 400 }],
]) {
  test.describe(way, () => {
    test.use({ viewport });

    test("the move pad's cells fit a finger, out to its corners", async ({ app }) => {
      await app.open(jump(open(9, 9)));
      await app.tab("Puzzle");
      for (const move of ["-4,-4", "4,4"]) {
        const cell = app.button(`Move ${move}`);
        await cell.tap();
        await expect(cell).toHaveAttribute("aria-pressed", "true");
        await expect(cell).toBeInViewport({ ratio: 0.95 });
        const { width, height } = await cell.boundingBox();
        expect(Math.min(width, height)).toBeGreaterThanOrEqual(40);
      }
    });

    const leaps = [-2, -1, 1, 2].flatMap((rows) => [-2, -1, 1, 2].map((cols) => [rows, cols]));
    for (const [kind, puzzle] of [
      ["steps", sliding("#../.../...", 1)],
      ["leaps", jump(open(9, 9), { moves: leaps, start: [4, 4], exit: [0, 0] })],
      ["rooms", house],
    ]) {
      test(`each hint is answered in sight, in a game of ${kind}`, async ({ app, page }) => {
        await app.open(puzzle, "--play");
        const answer = (text) => expect(page.getByText(text)).toBeInViewport({ ratio: 1 });
        await app.button("Can I still win?").tap();
        await answer("You can still win");
        if (kind === "steps") await expect(app.button("step right")).toBeInViewport({ ratio: 1 });
        await page.getByText("Your moves").scrollIntoViewIfNeeded();
        await app.button("Hint").tap();
        await answer("the shortest way to win takes");
        await app.button("Show the next move").tap();
        await answer("Next, the best move is");
      });
    }

    test("a refusal and the win are in sight", async ({ app }) => {
      await app.open(jump(".#/..", { exit: [1, 1] }), "--play");
      await app.button(/^step right/).tap();
      await expect(app.alert).toBeInViewport({ ratio: 1 });
      await app.button("step down").tap();
      await app.button("step right").tap();
      await expect(app.button("Play again")).toBeInViewport({ ratio: 1 });
    });
  });
}

test.describe("on a small phone", () => {
  test.use({ viewport: { width: 360, height: 640 } });

  test("the tools fit a finger, and the palette leaves the board its height", async ({ app }) => {
    const tools = app.page.getByRole("toolbar", { name: "Tools" }).getByRole("button");
    await app.visit();
    await app.button("Things").tap();
    await expect(app.button("Eraser")).toBeInViewport({ ratio: 0.9 });
    expect((await app.board.boundingBox()).height).toBeGreaterThan(280);
    await app.button("More tools").tap();
    await expect(tools).toHaveCount(14);
    for (const tool of await tools.all()) {
      const { x, width, height } = await tool.boundingBox();
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
      expect(x + width).toBeLessThanOrEqual(360);
    }
  });
});
