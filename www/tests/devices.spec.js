// Mice, trackpads and keyboards other than the developer's own.
import { COLORS, expect, jump, open, sliding, test } from "./app.js";

/** A key as a keyboard of another layout sends it. The modifiers are 2 for Ctrl and 8 for Shift. */
async function press(page, key, code, modifiers = 0) {
  const cdp = await page.context().newCDPSession(page);
  for (const type of ["keyDown", "keyUp"])
    await cdp.send("Input.dispatchKeyEvent", { type, key, code, modifiers });
}

const oneWall = jump("...../...../..#../...../.....");

test("one slow notch of a Mac's wheel zooms", async ({ app, page }) => {
  await app.open(oneWall);
  const beside = [
    [2, 1.455],
    [2, 2.545],
    [1.455, 2],
    [2.545, 2],
  ];
  for (const place of beside) await app.lacks(COLORS.wall, place);
  await app.hover(2, 2);
  await page.mouse.wheel(0, -4.000244140625);
  for (const place of beside) await app.shows(COLORS.wall, place);
});

test("a trackpad pans straight down, however fast it gets", async ({ app }) => {
  await app.open(oneWall);
  // The protocol marks every wheel event as a notch, so these are made in the page.
  await app.board.evaluate((canvas) => {
    for (const deltaY of [1, 4, 20, 40, 75])
      canvas.dispatchEvent(new WheelEvent("wheel", { deltaY, wheelDeltaY: -3 * deltaY }));
  });
  await app.lacks(COLORS.wall, [2, 2]);
  // The wall has moved up by about a cell, and is as wide as before.
  await app.shows(COLORS.wall, [1, 2.5]);
  await app.lacks(COLORS.wall, [1, 2.56]);
});

test("panning with the right button keeps a repair's preview", async ({ app, page }) => {
  await app.open(sliding("#..../...../..#..", 3));
  await app.tab("Improve");
  await app.button("Find a repair").click();
  await app.says("With this repair");
  await app.click(1, 1, { button: "right" });
  await page.getByRole("button", { name: "Apply" }).click();
  await app.says("^The shortest crossing");
});

test("shortcuts work by their place on a keyboard without Latin letters", async ({ app, page }) => {
  await app.open(jump(open(2, 2)));
  await app.click(1, 1);
  await app.hasGrid("../.#");
  await press(page, "я", "KeyZ", 2);
  await app.hasGrid("../..");
  await press(page, "Я", "KeyZ", 10);
  await app.hasGrid("../.#");
  await press(page, "λ", "KeyL");
  await expect(app.button("Line")).toHaveAttribute("aria-pressed", "true");
  // Dvorak's F is where a US keyboard has Y, and its U is on the F.
  await press(page, "f", "KeyY");
  await expect(app.button("Fill")).toHaveAttribute("aria-pressed", "true");
  await press(page, "u", "KeyF");
  await app.hasGrid("../..");
  await press(page, "؟", "Slash", 8);
  await expect(page.getByRole("dialog")).toContainText("Help and shortcuts");

  await app.open(sliding(open(3, 3), 1, { start: [1, 1] }), "--play");
  await app.board.focus();
  // Hebrew has a slash for Q, and French an ampersand for 1.
  await press(page, "/", "KeyQ");
  await press(page, "&", "Digit1");
  await expect(page.getByText("Your moves: 2")).toBeVisible();
});

test("Shift and an arrow carry a pin, not a wall, under the Pin tool", async ({ app }) => {
  await app.open(jump("..../#..."));
  await app.board.focus();
  await app.keys("k", "ArrowDown", "Space", "Shift+ArrowRight");
  await expect(app.said).toContainText(/^Row 1, column 1: open,.* pinned/);
  await app.hasGrid("..../#...");
});

test("a shortcut works before a dialog has said that it is closed", async ({ app, page }) => {
  await page.addInitScript(() =>
    addEventListener("close", (event) => event.stopImmediatePropagation(), { capture: true }),
  );
  await app.visit();
  await app.share();
  expect(await app.file()).toMatchObject({ kind: "jump" });
});
