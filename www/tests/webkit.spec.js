// The main jobs in Safari's engine. Printing is in paper.spec.js.
import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { Key } from "selenium-webdriver";
import { cli, expect, jump, linkTo } from "./app.js";
import { needTools, test } from "./webkit.js";

needTools();

const photo = fileURLToPath(new URL("pictures/photo.jpg", import.meta.url));
const detour = jump(".../.../...", { start: [1, 0], exit: [1, 2] });

test("WebKit draws, keeps, shares and plays", async ({ webkit, host }) => {
  const drawn = { ...detour, grid: ["...", ".#.", "..."] };
  await webkit.open(detour);
  await webkit.says("2 steps");
  await webkit.find("canvas").click();
  await webkit.says("4 steps");
  await webkit.driver.navigate().refresh();
  await webkit.says("4 steps");

  await webkit.click("Share");
  await webkit.shows("dialog", "play link is on your clipboard");
  await webkit.click("Close");
  await webkit.click("Menu");
  await webkit.click("Paste a maze");
  const field = await webkit.find("dialog textarea");
  await field.sendKeys(Key.CONTROL, "v", Key.NULL);
  const link = host.url + linkTo(drawn, "--play");
  await expect.poll(() => field.getProperty("value")).toBe(link);

  await webkit.driver.get("about:blank");
  await webkit.driver.get(link);
  await webkit.says("best possible is 4");
  await webkit.keys(Key.ARROW_UP, Key.ARROW_RIGHT, Key.ARROW_RIGHT, Key.ARROW_DOWN);
  await webkit.says("Won in 4 steps");
});

test("WebKit opens a file, and takes a picture for a shape", async ({ webkit }, info) => {
  const file = info.outputPath("maze.txt");
  writeFileSync(file, "S#E\n.#.\n...\n");
  await webkit.open(detour);
  await webkit.click("Menu");
  await webkit.click("Open a file");
  await webkit.choose(file);
  await webkit.says("6 steps");

  await webkit.click("Generate");
  await webkit.select("The dark part of a picture");
  await webkit.click("Choose a picture");
  await webkit.choose(photo);
  await webkit.shows("aside", "photo.jpg");
});

test("WebKit solves a picture, and keeps it over a reload", async ({ webkit }) => {
  const { steps } = JSON.parse(cli(["solve", photo, "--json"]));
  await webkit.open();
  await webkit.click("Solve a picture");
  await webkit.click("Choose a picture");
  await webkit.choose(photo);
  await webkit.says(`${steps} steps`);
  await webkit.driver.navigate().refresh();
  await webkit.says(`${steps} steps`);
});
