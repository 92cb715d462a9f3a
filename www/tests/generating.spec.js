import { expect, house, jump, open, test } from "./app.js";

test("Generate names a bad value, and makes nothing until it is mended", async ({ app, page }) => {
  await app.open(jump(open(2, 2)));
  await app.tab("Improve");
  await app.type("Width", 9);
  for (const bad of ["", "0", "-3", "7.5", "1e1", "ten"]) {
    await app.type("Height", bad);
    await app.button(bad ? "Generate" : "Generate from another seed").click();
    await expect(app.alert).toHaveText("Height must be a whole number, 1 or more.");
    await expect(page.getByLabel("Height")).toHaveValue(bad);
  }
  await app.type("Height", 5000);
  await app.button("Generate").click();
  await expect(app.alert).toContainText("5,000 x 9, past the limit");
  await app.type("Height", 7);
  await app.type("Seed", 2 ** 32);
  await app.button("Generate").click();
  await expect(page.getByRole("tabpanel").getByRole("alert")).toHaveText("Seed is too large.");
  await expect(app.button("Undo")).toBeDisabled();
  await app.hasGrid("../..");

  await page.getByLabel("Seed", { exact: true }).fill("4294967295");
  await app.button("Generate").click();
  await app.holds({ title: "Maze 4294967295" });
  expect(app.puzzle().grid.map((row) => row.length)).toEqual(Array(7).fill(9));
  await expect(app.alert).toHaveCount(0);
});

test("the tools' settings outlast other panels, a game and another puzzle", async ({
  app,
  page,
}) => {
  await app.open(jump(open(3, 3), { exit: [2, 2] }));
  await app.tab("Improve");
  const typed = { Height: "21", Width: "31", Seed: "77" };
  for (const [label, text] of Object.entries(typed)) await app.type(label, text);
  const ticks = [...(await page.getByLabel("Tricky").all()), page.getByLabel("exit may move")];
  expect(ticks).toHaveLength(3);
  for (const tick of ticks) await tick.check();
  await app.tab("Solution");
  await app.button("Play").click();
  await app.button("Edit").click();
  await app.paste(JSON.stringify(house));
  await app.says(3);
  await app.menu("New jump maze");
  await app.tab("Improve");
  for (const [label, text] of Object.entries(typed))
    await expect(page.getByLabel(label, { exact: true })).toHaveValue(text);
  for (const tick of ticks) await expect(tick).toBeChecked();
});
