import { COLORS, expect, house, jump, open, PHONE, test } from "./app.js";

test("a stroke leaves no gaps, its first cell decides, and it is one undo step", async ({
  app,
}) => {
  await app.open(jump("....../...#../......"));
  await app.drag([1, 0], [1, 5]);
  await app.hasGrid("....../######/......");
  await app.drag([1, 1], [1, 2], [2, 2], [2, 4], [1, 4]);
  await app.hasGrid("....../#..#.#/......");
  await app.keys("ControlOrMeta+z");
  await app.hasGrid("....../######/......");
  await app.keys("ControlOrMeta+z");
  await app.hasGrid("....../...#../......");
  await app.keys("ControlOrMeta+Shift+z");
  await app.hasGrid("....../######/......");
});

test("line, rectangle, fill, invert and clear", async ({ app }) => {
  await app.open(jump(open(4, 5)));
  await app.button("Line").click();
  await app.drag([0, 2], [3, 4], [3, 2]);
  await app.hasGrid("..#../..#../..#../..#..");
  await app.button("Fill").click();
  await app.click(1, 4);
  await app.hasGrid("..###/..###/..###/..###");
  await app.button("Rectangle").click();
  await app.drag([1, 2], [3, 4], [2, 3]);
  await app.hasGrid("..###/....#/....#/..###");
  await app.button("Invert").click();
  await app.hasGrid(".#.../####./####./##...");
  await app.button("Clear").click();
  await app.hasGrid(open(4, 5));
});

test("resizing, changing the kind and importing can all be undone", async ({ app, page }) => {
  await app.open(jump("..#/#..", { title: "First", moves: [[1, 1]] }));
  await page.getByText("Grow or trim a side").click();
  await app.button("Grow the top").click();
  await app.button("Trim the right").click();
  await app.holds({ grid: ["..", "..", "#."], start: [1, 0] });
  await app.type("Columns", 3);
  await app.type("Rows", 5000);
  await expect(app.alert).toContainText("4,096");
  await app.chooseRules("Obstacles");
  await app.holds({ kind: "sliding", grid: ["...", "..#", "#.."], title: "First" });
  await app.chooseRules("Leaps");
  await app.holds({ kind: "jump", moves: [[1, 1]] });
  await app.chooseRules("Rooms");
  await app.holds({ kind: "rooms" });
  await app.paste("S..\n..E\n");
  await app.says(3);
  for (let step = 0; step < 7; step++) await app.button("Undo").click();
  await app.holds({ kind: "jump", grid: ["..#", "#.."], title: "First" });
  await expect(app.button("Undo")).toBeDisabled();
});

test("the wheel zooms at the pointer, a trackpad and the keys pan, and 0 fits", async ({
  app,
  page,
}) => {
  await app.open(jump(open(20, 20)));
  await app.hover(3, 15);
  await page.mouse.wheel(0, -400);
  await app.click(3, 15);
  await app.click(3, 16);
  // The second click is a whole fitted cell away, which is now less than half a cell.
  await app.hasGrid(open(20, 20));
  await app.click(3, 15);
  await app.shows(COLORS.wall, [3, 15.8]);
  await page.mouse.wheel(30, 40);
  await page.mouse.wheel(30, 40);
  await app.lacks(COLORS.wall, [3, 15.8]);
  await app.keys("0");
  await app.shows(COLORS.wall, [3, 15]);
  await app.keys("ControlOrMeta+ArrowRight");
  await app.lacks(COLORS.wall, [3, 15]);
});

test("rooms are made by Shift and an arrow, renamed by F2, joined and moved by dragging", async ({
  app,
  page,
}) => {
  await app.open(house);
  await app.click(1, 1);
  await app.keys("Shift+ArrowLeft", "F2");
  await page.keyboard.type("Pantry\n");
  await app.keys("Shift+ArrowRight");
  await expect(app.said).toContainText(
    "Hallway. No objects. Doors: north to Dining Room and west to Pantry.",
  );
  await app.drag([1, 0], [0.5, 0], [0, 0]);
  await app.drag([0, 2], [0.5, 2], [1, 2]);
  const rooms = [
    { west: 5 },
    {},
    { south: 5 },
    { x: 2, y: 1 },
    { name: "Pantry", north: 3, east: 1, x: 0, y: 1 },
  ];
  await app.holds({ rooms });
  await app.keys("Delete");
  await app.says(1);
});

test("a door is made one-way, and removed, in the panel", async ({ app, page }) => {
  await app.open(house);
  await page.getByText("Doors (3)").click();
  await app.button("Both ways to Sun Room").click();
  await expect(page.getByRole("row").last()).toContainText("Potted Plant");
  await app.button("Remove the door to Kitchen").click();
  await app.says("impossible.*Knife");
  await page.getByLabel("Add a door to").fill("kit");
  await app.button("Kitchen (3)").click();
  await app.says(3);
});

test("a door is selected by a click, and Delete then removes only it", async ({ app }) => {
  await app.open(house);
  await app.click(0, 1.5);
  await expect(app.button("Remove the door to Sun Room")).toBeVisible();
  await app.keys("Delete");
  await app.says("impossible");
  await expect
    .poll(() => app.puzzle().rooms.map((room) => room.east ?? room.west))
    .toEqual([undefined, 3, 2, undefined]);
});

test("the tools are one stop for the Tab key", async ({ app }) => {
  await app.open(jump(open(3, 3)));
  await app.button("Share").focus();
  await app.keys("Tab", "ArrowRight", "Enter", "Tab");
  await expect(app.button("Fence pen")).toHaveAttribute("aria-pressed", "true");
  await expect(app.board).toBeFocused();
});

test("objects can be searched in a long list", async ({ app, page }) => {
  const objects = Array.from({ length: 300 }, (_, index) => ({ name: `Coin ${index}` }));
  await app.open({
    ...house,
    collect: [],
    rooms: house.rooms.map((room) => (room.id === 1 ? { ...room, objects } : room)),
  });
  await page.getByLabel("Search objects").fill("coin 287");
  await page.getByRole("list", { name: "Objects", exact: true }).getByRole("checkbox").check();
  await app.holds({ collect: ["Coin 287"] });
  await app.says(1);
});

test("Find puts the room with that id first", async ({ app, page }) => {
  const rooms = house.rooms.with(0, { ...house.rooms[0], name: "Flat 4" });
  await app.open({ ...house, rooms });
  await page.getByLabel("Find a room or an object").fill("4");
  const found = page.locator("search").getByRole("button");
  await expect(found).toHaveText(["Sun RoomID 4", "Flat 4"]);
  await found.first().click();
  await expect(page.getByLabel("Room name")).toHaveValue("Sun Room");
});

test("the text view follows the board, edits it, and shows a mistake in place", async ({
  app,
  page,
}) => {
  await app.open(jump(".../...", { exit: [0, 2] }));
  await app.tab("Text");
  const area = page.getByLabel("Puzzle text");
  await app.click(0, 1);
  await expect(area).toHaveValue(/"\.#\."/);
  const text = await area.inputValue();
  await area.fill(text.replace('".#."', '".#?"'));
  await expect(app.alert).toContainText(/Line \d+, column \d+/);
  await expect(page.locator(".editor mark")).toHaveText("?");
  await app.tab("Puzzle");
  await app.says(4);
  await app.tab("Text");
  await expect(area).toHaveValue(/\.#\?/);
  await area.fill(text.replace('".#."', '"..."'));
  await app.says(2);
  await expect(app.alert).toBeHidden();
});

test("the whole editor works from the keyboard, and the cursor is announced", async ({
  app,
  page,
}) => {
  await app.open(jump(open(3, 4)));
  while (!(await app.board.evaluate((board) => board === document.activeElement)))
    await app.keys("Tab");
  await expect(app.said).toContainText("Row 0, column 0: open, start");
  await app.keys("ArrowRight");
  await expect(app.said).toContainText("Row 0, column 1: open, 1 step away");
  await app.keys("Space", "Shift+ArrowDown");
  await expect(app.said).toContainText("Row 1, column 1: wall");
  await app.keys("ArrowRight", "l", "Enter", "ArrowRight", "Enter", "ArrowDown", "e", "Space");
  await app.holds({ grid: [".#..", ".###", "...."], exit: [2, 3] });
  await app.keys("?");
  await expect(page.getByRole("dialog")).toContainText("Ctrl+Z");
  await app.keys("Escape");
  await expect(app.board).toBeFocused();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a finger paints, and a second one cancels the stroke and pinches", async ({ app }) => {
    await app.open(jump(open(9, 9)));
    await app.touch("touchStart", await app.at(1, 1));
    await app.touch("touchMove", await app.at(1, 3));
    await app.touch("touchEnd");
    const painted = open(9, 9).split("/").with(1, ".###.....").join("/");
    await app.hasGrid(painted);

    await app.touch("touchStart", await app.at(4, 2));
    await app.touch("touchMove", await app.at(4, 3));
    await app.shows(COLORS.wall, [4, 3]);
    await app.touch("touchStart", await app.at(4, 3), await app.at(4, 5));
    await app.lacks(COLORS.wall, [4, 3]);
    await app.touch("touchMove", await app.at(4, 2), await app.at(4, 6));
    await app.touch("touchEnd");
    await app.lacks(COLORS.wall, [1, 2]);
    await app.button("Fit to the window").tap();
    await app.shows(COLORS.wall, [1, 2]);
    await app.button("Undo").tap();
    await app.hasGrid(open(9, 9));
  });

  test("the canvas has every device pixel, and nothing overflows or covers the board", async ({
    app,
    page,
  }) => {
    await app.visit();
    await page.getByRole("tab", { name: "Puzzle" }).tap();
    const ratio = () =>
      app.board.evaluate((canvas) => canvas.height / canvas.getBoundingClientRect().height);
    await expect.poll(ratio).toBeCloseTo(2, 1);
    const [board, panel] = [
      await app.board.boundingBox(),
      await page.getByRole("tabpanel").boundingBox(),
    ];
    expect(board.y + board.height).toBeLessThan(panel.y);
    for (const button of await page
      .getByRole("toolbar", { name: "Tools" })
      .getByRole("button")
      .all()) {
      await expect(button).toBeInViewport({ ratio: 1 });
    }
  });
});
