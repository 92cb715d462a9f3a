import { COLORS, expect, house, jump, open, sliding, test } from "./app.js";

test("the scrubber, the step buttons and the list move the same replay", async ({ app, page }) => {
  await app.open(jump(open(1, 6)));
  await app.tab("Solution");
  const [scrubber, current] = [page.getByRole("slider"), page.locator("[aria-current=step]")];
  await app.button("Go to step 2").click();
  await expect(scrubber).toHaveValue("2");
  await app.shows(COLORS.accent, [0.2, 2]);
  await app.lacks(COLORS.route, [0, 3.5]);
  await app.button("Step forward").click();
  await expect(current).toHaveText("3right0,3");
  await scrubber.press("Home");
  await expect(current).toContainText("start");
  await page.getByLabel("Speed").selectOption("16");
  await app.button("Replay").click();
  await app.says(5);
  await expect(scrubber).toHaveValue("5");
  await app.shows(COLORS.accent, [0.2, 5]);
});

test("a turn swings the obstacle through its corner", async ({ app, page }) => {
  await page.clock.install();
  await app.open(sliding("...#/..../####", 1, { start: [1, 1], exit: [1, 3] }));
  await app.tab("Solution");
  await expect(page.getByRole("row").filter({ hasText: "turn" })).toHaveCount(1);
  const turn = Number(
    await page.getByRole("row").filter({ hasText: "turn" }).getByRole("button").textContent(),
  );
  const [label, cell] = await page
    .getByRole("row")
    .nth(turn + 1)
    .getByRole("cell")
    .allTextContents()
    .then((cells) => cells.slice(1));
  const corner = [0.2, Number(cell.split(",")[1]) + (label.includes("counter") ? -0.8 : 0.8)];
  const obstacle = [0xa5, 0xba, 0xe3];
  await app.button(`Go to step ${turn - 1}`).click();
  await app.lacks(obstacle, corner);
  await page.clock.pauseAt(Date.now() + 60_000);
  await app.button("Replay").click();
  await page.clock.runFor(176);
  await app.button("Pause").click();
  await page.clock.resume();
  await app.shows(obstacle, corner);
});

test("the search's wave spreads a distance at a time", async ({ app, page }) => {
  const floor = [0xff, 0xfd, 0xf8];
  await app.open(jump(open(3, 6)));
  await app.tab("Solution");
  await page.getByRole("radio", { name: "How it was found" }).check();
  await page.getByRole("slider").fill("2");
  await app.shows(floor, [0.35, 3.35]);
  await app.lacks(floor, [0.35, 2.35]);
  await app.button("Step forward").click();
  await app.lacks(floor, [0.35, 3.35]);
});

test("an edit ends the replay, and is answered at once", async ({ app, page }) => {
  await app.open(house);
  await app.tab("Solution");
  await page.getByLabel("Speed").selectOption("0.5");
  await app.button("Replay").click();
  await app.button("Place the finish").click();
  await app.click(1, 1);
  await app.says(5);
  await expect(app.button("Pause")).toBeHidden();
});

test("with reduced motion the replay goes in whole steps", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.clock.install();
  await app.open(jump(open(1, 6)));
  await app.tab("Solution");
  await page.clock.pauseAt(Date.now() + 60_000);
  await app.button("Replay").click();
  await page.clock.runFor(500);
  await app.button("Pause").click();
  await page.clock.resume();
  await app.shows(COLORS.accent, [0.2, 1]);
  await app.lacks(COLORS.accent, [0.2, 1.5]);
});

test("the keyboard's cursor shows after a replay", async ({ app }) => {
  await app.open(jump(".../.../...", { exit: [0, 1] }));
  await app.tab("Solution");
  await app.board.focus();
  await app.keys("ArrowDown", "ArrowDown", ".", ".");
  await expect(app.page.getByRole("row").last()).toHaveAttribute("aria-current", "step");
  await app.shows(COLORS.accent, [2.49, 0]);
  await app.keys("ArrowRight");
  await app.shows(COLORS.accent, [2.49, 1]);
});
