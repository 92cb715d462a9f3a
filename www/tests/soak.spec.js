// Over a thousand seeded random actions. MAZEWRIGHT_SEED picks another run.
import { cli, expect, house, jump, sliding, test } from "./app.js";

const ROUNDS = 20;
const ACTIONS_A_ROUND = 60;
/** The later rounds have no reload, so that memory has time to grow if it is going to. */
const LAST_RELOAD = 9;
const IMPORTS = [jump("..#../...../.#..."), sliding("#..../...../..#..", 2), house].map((puzzle) =>
  JSON.stringify(puzzle),
);

/** The ids of the drafts that the test has deleted. */
const deleted = new Set();

let state = Number(process.env.MAZEWRIGHT_SEED ?? 1);
function below(bound) {
  state = (state * 48271) % 2147483647;
  return state % bound;
}
const pick = (list) => list[below(list.length)];

async function randomAction(app, board) {
  const { page } = app;
  const place = () => [
    board.x + 100 + below(board.width - 200),
    board.y + 60 + below(board.height - 120),
  ];
  const arrow = () =>
    pick(["", "", "Shift+", "Alt+"]) + pick(["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"]);
  if (below(20) === 0) return actAcrossDrafts(app, place);
  const roll = below(100);
  if (roll < 20) return page.mouse.click(...place());
  if (roll < 30) {
    await page.mouse.move(...place());
    await page.mouse.down();
    await page.mouse.move(...place(), { steps: 2 });
    if (below(8) === 0) await app.keys(pick(["Escape", "Control+z", "p", "i"]));
    return page.mouse.up();
  }
  if (roll < 50) return app.keys(arrow());
  if (roll < 65) return app.keys(pick(["Control+z", "Control+z", "Control+y"]));
  if (roll < 90) return app.keys(pick([..."blrfsekvdoi+-0./1q", "Delete", "Space"]));
  await app.keys("Escape");
  if (roll < 93) return app.keys("p");
  if (roll < 96) return app.paste(pick([...IMPORTS, "{ broken"]));
  await leaveGame(app);
  await app.tab("Puzzle");
  await app.chooseRules(pick(["Walking", "Leaps", "Obstacles", "Rooms"]));
  return app.board.focus();
}

async function actAcrossDrafts(app, place) {
  await app.keys("Escape");
  await leaveGame(app);
  const roll = below(10);
  if (roll === 0) return deleteDraft(app);
  await changesOnlyTheBoard(app, () => travel(app, place));
  return changesOnlyTheBoard(app, async () => {
    await leaveGame(app);
    await app.keys(pick(["Control+z", "Control+z", "Control+y", "Delete"]));
  });
}

/** Back or Forward, often with something half typed. */
async function travel(app, place) {
  const { page } = app;
  const roll = below(3);
  if (roll === 0) {
    await page.getByLabel(/^(Rows|Room name)$/).fill(String(2 + below(8)));
  } else if (roll === 1) {
    await page.mouse.dblclick(...place());
    await page.keyboard.type(String(below(9)));
  }
  // The first entry is the first screen, which has no board.
  const [back, forward] = await page.evaluate(() => [
    navigation.currentEntry.index > 1,
    navigation.canGoForward,
  ]);
  if (forward && below(2) === 0) await page.goForward();
  else if (back) await page.goBack();
}

/** The list waits for every save. */
async function listDrafts(app) {
  await app.menu("Your drafts");
  await expect(
    app.page
      .getByRole("dialog")
      .getByText(/none yet|, \d/)
      .first(),
  ).toBeVisible();
}

async function deleteDraft(app) {
  await listDrafts(app);
  const [buttons, bringsBack] = [app.button(/^Delete /), below(2) === 0];
  const ids = async () => (await app.storedDrafts()).map(({ id }) => id);
  const before = await ids();
  if (before.length > 0) {
    await buttons.and(app.page.locator("dialog *")).first().dblclick();
    await expect(app.button("Bring it back")).toHaveCount(1);
    const left = await ids();
    const gone = before.filter((id) => !left.includes(id));
    expect(gone).toHaveLength(1);
    if (bringsBack) {
      await app.button("Bring it back").click();
      await expect.poll(ids).toContain(gone[0]);
    } else {
      deleted.add(gone[0]);
    }
  }
  await app.keys("Escape");
  return app.board.focus();
}

/** The stored puzzles by id, once nothing is under way. */
async function snapshot(app) {
  await expect(app.page.getByText("Reading…")).toHaveCount(0);
  await listDrafts(app);
  const drafts = await app.storedDrafts();
  await app.keys("Escape");
  await app.board.focus();
  return new Map(drafts.map(({ id, puzzle }) => [id, String(puzzle)]));
}

/** No draft may change or go during `act`, except the one that is on the board when it begins. */
async function changesOnlyTheBoard(app, act) {
  const before = await snapshot(app);
  before.delete(await app.page.evaluate(() => history.state.draft));
  await act();
  const after = await snapshot(app);
  for (const [id, puzzle] of before) expect(after.get(id), `draft ${id}`).toBe(puzzle);
  await expect(app.page.getByText("another tab")).toHaveCount(0);
}

async function leaveGame(app) {
  // A paste that is still being read may end the game, and put Play where Edit was.
  await expect(app.page.getByText("Reading…")).toHaveCount(0);
  await app.board.focus();
  if (await app.button("Edit").isVisible()) await app.button("Edit").click();
}

async function memoryInUse(page) {
  const cdp = await page.context().newCDPSession(page);
  await cdp.send("HeapProfiler.collectGarbage");
  const { usedSize } = await cdp.send("Runtime.getHeapUsage");
  const { nodes } = await cdp.send("Memory.getDOMCounters");
  return {
    heap: usedSize,
    nodes,
    wasm: await page.evaluate(() => window.wasmMemory.buffer.byteLength),
  };
}

test("random use leaves no error, loses no draft, changes none that is off the board, leaks nothing, and ends on the right verdict", async ({
  app,
  page,
}) => {
  test.setTimeout(15 * 60_000);
  await page.addInitScript(() => {
    const instantiate = WebAssembly.instantiate;
    WebAssembly.instantiate = async (...args) => {
      const instance = await instantiate(...args);
      window.wasmMemory = instance.exports.memory;
      return instance;
    };
  });
  await app.visit();
  const board = await app.board.boundingBox();
  const puzzleFile = async () => (await app.download(() => app.keys("Control+s"))).bytes.toString();
  let [drafts, early] = [[], undefined];

  for (let round = 0; round < ROUNDS; round++) {
    for (let action = 0; action < ACTIONS_A_ROUND; action++) {
      if (action === ACTIONS_A_ROUND / 2 && round % 4 === 1)
        await pick(page.workers()).evaluate(() => self.close());
      await randomAction(app, board);
    }
    await app.keys("Escape");
    await leaveGame(app);
    // An edit, so that what is on the board must be in a draft.
    await page.getByLabel("Title").fill(`Round ${round}`);
    await app.board.focus();
    const file = await puzzleFile();
    await app.says(JSON.parse(cli(["solve", "-", "--json"], file)).steps ?? "impossible");
    await expect
      .poll(async () => (await app.storedDrafts()).map((draft) => draft.title))
      .toContain(`Round ${round}`);
    const ids = (await app.storedDrafts()).map((draft) => draft.id);
    expect(ids).toEqual(expect.arrayContaining(drafts.filter((id) => !deleted.has(id))));
    drafts = ids;
    if (round <= LAST_RELOAD) {
      await page.reload();
      await app.settled();
      expect(await puzzleFile()).toBe(file);
    }
    if (round === LAST_RELOAD + 3) early = await memoryInUse(page);
  }

  // The undo history and compiled code account for some growth.
  const late = await memoryInUse(page);
  console.log("memory", early, late);
  expect(late.heap - early.heap).toBeLessThan(3 * 2 ** 20);
  expect(late.wasm - early.wasm).toBeLessThan(2 * 2 ** 20);
  expect(late.nodes - early.nodes).toBeLessThan(1500);
  expect(page.workers().length).toBeLessThanOrEqual(6);
});
