// No test can run on iOS, so Chromium is given each of its habits in turn.
import { expect, house, test } from "./app.js";

test.use({ hasTouch: true });

test("a tap outside the menu closes it, where the browser would not", async ({ app, page }) => {
  await app.open(house);
  const menu = page.getByRole("navigation");
  await page.locator("#menu").evaluate((element) => element.setAttribute("popover", "manual"));
  for (const outside of [app.verdict, app.button("Menu")]) {
    await app.button("Menu").tap();
    await expect(menu).toBeVisible();
    await outside.tap();
    await expect(menu).toBeHidden();
  }
});

test("what is being typed outlasts a reload without `beforeunload`", async ({ app, page }) => {
  await page.addInitScript(() =>
    addEventListener("beforeunload", (event) => event.stopImmediatePropagation()),
  );
  await app.open(house);
  await page.getByLabel("Room name").fill("Zed");
  await page.reload();
  await app.settled();
  expect((await app.file()).rooms.map(({ name }) => name)).toContain("Zed");
});
