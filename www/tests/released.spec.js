// Drafts exactly as released versions stored them. They must open whole for ever, so the files in
// released/ are added to and never changed.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "./app.js";

const folder = new URL("released/", import.meta.url);

for (const name of readdirSync(folder)) {
  test(`the stored draft ${name} opens whole`, async ({ app, page }) => {
    const { stored, puzzleFile } = JSON.parse(readFileSync(new URL(name, folder), "utf8"));
    await page.route("**/blank", (route) => route.fulfill({ contentType: "text/html", body: "" }));
    await page.goto(`${app.url}blank`);
    await page.evaluate(async (stored) => {
      const opening = indexedDB.open("mazewright", 1);
      opening.onupgradeneeded = () => {
        const draft = { ...stored, puzzle: Uint8Array.from(stored.puzzle) };
        opening.result.createObjectStore("drafts").put(draft, draft.id);
      };
      await new Promise((resolve) => opening.addEventListener("success", resolve));
      opening.result.close();
    }, stored);
    await app.visit();
    await app.menu("Your drafts");
    await app.button(`Open ${stored.name}`).click();
    await expect(app.board).toBeFocused();
    const { bytes } = await app.download(() => app.keys("ControlOrMeta+s"));
    expect(JSON.parse(bytes)).toMatchObject(puzzleFile);
  });
}
