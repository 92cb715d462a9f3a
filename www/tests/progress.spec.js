// Wins and games under way outlast other tabs, Back, the editor and slips.
import { App, expect, jump, linkTo, test } from "./app.js";

const corridor = (length) =>
  jump(".".repeat(length + 1), { title: `${length} long`, exit: [0, length] });
const course = { version: 2, kind: "set", title: "Course", puzzles: [2, 3, 4].map(corridor) };

const hasMoved = (app, moves) => expect(app.page.getByText(`Your moves: ${moves}`)).toBeVisible();
const star = (app, number) => app.button(`Puzzle ${number}, solved by a shortest way`);
const anotherTab = async (app) => new App(await app.page.context().newPage(), app.url);

async function walk(app, moves) {
  await app.board.focus();
  await app.keys(...Array(moves).fill("ArrowRight"));
}

async function winCorridor(app, length) {
  await app.says(`best possible is ${length}`);
  await walk(app, length);
  await app.says("which is the best possible");
}

test("a tab that was left open erases no win of another", async ({ app, page }) => {
  await page.goto(app.url);
  await app.button("Make").waitFor();
  const other = await (await anotherTab(app)).open(course, "--play");
  for (const length of [2, 3, 4]) {
    await winCorridor(other, length);
    if (length < 4) await other.button("Next puzzle").click();
  }
  await page.goto(app.url + linkTo(course, "--play"));
  await hasMoved(app, 0);
  await walk(app, 1);
  await hasMoved(app, 1);
  await page.reload();
  for (const tab of [app, other])
    for (const number of [1, 2, 3]) await expect(star(tab, number)).toBeVisible();
});

test("moves and wins show in the other tabs, and a worse win takes no star", async ({ app }) => {
  await app.open(course, "--play");
  const other = await (await anotherTab(app)).open(course, "--play");
  await walk(other, 1);
  await hasMoved(app, 1);
  await walk(other, 1);
  await expect(star(app, 1)).toBeVisible();
  await app.board.focus();
  await app.keys("ArrowLeft", "ArrowRight", "ArrowRight");
  await app.says("Won in 4");
  await other.page.reload();
  await expect(star(other, 1)).toBeVisible();
});

for (const [what, puzzle] of Object.entries({
  "a set": { ...course, puzzles: [5, 6].map(corridor) },
  "a lone puzzle": corridor(5),
})) {
  test(`Back, and Edit and then Play, keep the game of ${what}`, async ({ app, page }) => {
    await app.open(puzzle, "--play");
    await walk(app, 1);
    await app.menu("New room map");
    await app.paste(app.url + linkTo(puzzle, "--play"));
    await hasMoved(app, 1);
    await walk(app, 2);
    await page.goBack();
    await expect(app.button("Play")).toBeVisible();
    await page.goBack();
    await hasMoved(app, 3);
    await app.button("Edit").click();
    await app.button("Open the editor").click();
    await app.button("Play").click();
    await hasMoved(app, 3);

    await app.button("Edit").click();
    await app.type("Title", "Another");
    await app.button("Play").click();
    await hasMoved(app, 0);
  });
}
