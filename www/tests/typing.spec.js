// Text that was typed without Enter is seen by the next click, and that click still lands.
import { expect, house, jump, open, PHONE, test } from "./app.js";

const locked = {
  ...house,
  rooms: house.rooms
    .with(1, { ...house.rooms[1], west: { to: 3, needs: "Potted Plant" } })
    .with(2, { ...house.rooms[2], east: { to: 2, needs: "Potted Plant" } }),
};
const gated = jump("..A./a...", {
  exit: [0, 3],
  legend: { a: { object: "Red key" }, A: { needs: "Red key" } },
});

const WAYS = {
  "a mouse": { press: (control) => control.click({ delay: 30 }) },
  "a finger": { device: PHONE, press: (control) => control.tap() },
  "the keyboard": { press: (control) => control.press("Space") },
  "a button that takes no focus, as in Safari": {
    prepare: () =>
      addEventListener("mousedown", (event) => {
        if (event.target.closest("button, .check")) event.preventDefault();
      }),
    press: (control) => control.click({ delay: 30 }),
  },
};

for (const [way, { device, prepare, press }] of Object.entries(WAYS)) {
  test.describe(`with ${way}`, () => {
    test.use(device ?? {});
    test.beforeEach(({ page }) => prepare && page.addInitScript(prepare));

    test("Open reads a maze with the walls that were typed", async ({ app, page }) => {
      await app.visit();
      await app.menu("Paste a maze");
      await page.getByLabel("Maze to open").fill("1 1 1\n0 0 1\n1 1 1\n");
      await page.getByText("Say how to read it").click();
      await page.getByLabel("Characters that are walls").fill("0");
      await press(app.button("Open"));
      await app.hasGrid(".../##./...");
    });

    test("boxes and buttons of a map act on what was typed", async ({ app, page }) => {
      const dining = () => app.puzzle().rooms[1];
      await app.open(locked);
      await app.tab("Puzzle");
      await page.getByText("Doors (3)").click();
      await app.button("Lock of the door to Kitchen").click();
      await page.getByLabel("Uses up").fill("Coin");
      await press(page.getByLabel("Locked from both sides"));
      await expect.poll(() => app.puzzle().rooms[2].east).toBe(2);
      expect(dining().west).toEqual({ to: 3, needs: "Potted Plant", spends: "Coin" });

      await page.getByLabel("Needs", { exact: true }).fill("Torch");
      await press(app.button("No longer need Potted Plant"));
      await expect.poll(() => dining().west).toEqual({ to: 3, needs: "Torch", spends: "Coin" });

      // The new object pushes the button down.
      await page.getByLabel("Add an object").fill("Spoon");
      await press(app.button("None"));
      await app.holds({ collect: [], rooms: [{}, { objects: [{ name: "Spoon" }] }, {}, {}] });

      await app.button("Rename Knife").click();
      await page.getByLabel("New name of Knife").fill("Sword");
      await press(page.getByRole("checkbox", { name: "Knife" }));
      await app.holds({ collect: ["Sword"] });
    });
  });
}

test("a row, a tab and Play come after what was typed", async ({ app, page }) => {
  await app.open(house);
  await page.getByLabel("Room name").fill("Hall");
  await page.getByRole("row").nth(2).click({ delay: 30 });
  await expect(page.getByRole("row").nth(1)).toContainText("Hall");
  await expect(page.getByRole("row").nth(2)).toHaveAttribute("aria-current", "step");
  await page.getByText("Author and note").click();
  await page.getByLabel("Author").fill("Me");
  await page.getByLabel("Note for the player").fill("Two\nlines");
  await app.tab("Solution");
  await app.holds({ author: "Me", note: "Two\nlines" });
  await app.board.focus();
  await app.keys("F2");
  await page.getByLabel("New name of the room").fill("Lobby");
  await app.button("Play").click({ delay: 30 });
  await expect(app.button("Edit")).toBeVisible();
  expect((await app.file()).rooms[1].name).toBe("Lobby");
});

test("a press that is dragged off its button still applies the text", async ({ app, page }) => {
  await app.open(house);
  await page.getByLabel("Room name").fill("Hall");
  await app.button("Delete the room").hover();
  await page.mouse.down();
  await app.hover(1, 0);
  await page.mouse.up();
  await app.holds({ rooms: [{}, { name: "Hall" }, {}, {}] });
});

test("a key's chip and the board take the name that was typed", async ({ app, page }) => {
  const name = page.getByLabel("Name of this key and its gates");
  const count = async (thing) => {
    const { grid, legend } = await app.file();
    return [...grid.join("")].filter((symbol) => legend[symbol]?.needs === thing).length;
  };
  await app.open(gated);
  await app.button("Gate").click();
  await name.fill("Lamp");
  await page.getByRole("group", { name: "Keys" }).getByText("Red key").click({ delay: 30 });
  await expect(name).toHaveValue("Lamp");
  await name.fill("Torch");
  await app.click(1, 2);
  expect(await count("Torch")).toBe(2);
});

test("a size is applied before a button, and a click on a grid that it moves draws nothing", async ({
  app,
  page,
}) => {
  await app.open(jump(open(2, 2)));
  await page.getByLabel("Columns", { exact: true }).fill("3");
  await app.click(1, 1);
  await app.hasGrid(".../...");
  await page.getByLabel("Rows", { exact: true }).fill("3");
  await app.button("Invert").click({ delay: 30 });
  await app.hasGrid(".##/###/###");
});
