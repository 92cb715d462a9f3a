// `npm run bench:page -- [--only TEXT]`: the built page in Chromium, under real pointer events.
// It fails if a target is missed.
import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { gzipSync } from "node:zlib";
import { chromium, expect } from "@playwright/test";
import { preview } from "vite";
import { ensureChromium } from "../scripts/browsers.mjs";
import { root } from "../scripts/run.mjs";
import { timeFirstVisits } from "./first-visit.mjs";
import { installProbe } from "./probe.mjs";
import { fencedFile, gridFile, mapFile, random } from "./puzzles.mjs";
import { buildWasm } from "./wasm.mjs";

/** @typedef {import("@playwright/test").Page} Page */

const FRAME_MS = 1000 / 60;
const LONG_TASK_MS = 50;
const CLICKS = 21;
const CENTRE = { x: 470, y: 415 };

/** @type {(name: string, figure: number, most: number | undefined, unit: string) => void} */
function report(name, figure, most, unit) {
  const standing =
    most === undefined ? "" : `${figure <= most ? "within" : "MISSES"} ${Number(most.toFixed(2))}`;
  console.log(`${name.padEnd(62)} ${figure.toFixed(2).padStart(7)} ${unit.padEnd(6)} ${standing}`);
  if (most !== undefined && !(figure <= most)) process.exitCode = 1;
}

/** @param {number[]} values */
function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

/** @param {Page} page */
function settled(page) {
  return page.waitForSelector("[role=status][aria-busy=false]", { timeout: 120_000 });
}

/** @type {(page: Page, text: string) => Promise<void>} */
async function open(page, text) {
  const chooser = page.waitForEvent("filechooser");
  await page.waitForTimeout(300);
  const before = await page.getByRole("status").textContent();
  await page.keyboard.press("ControlOrMeta+o");
  await (await chooser).setFiles({
    name: "puzzle.json",
    mimeType: "text/plain",
    buffer: Buffer.from(text),
  });
  await page.getByText(before ?? "").waitFor({ state: "detached", timeout: 120_000 });
  await settled(page);
  await page.waitForTimeout(1000);
}

/** How many cells of each tiling fill a square whose side is 1. */
const CELLS_TO_A_SQUARE = {
  Round: 0.714,
  Hexagons: 1.155,
  Triangles: 1.733,
  Squares: 0.785,
  Organic: 1,
  Weave: 1,
};

/**
 * Generates a maze of about so many cells. Squares are cut to a circle, or they would be a grid.
 * @type {(page: Page, tiling: string, area: number) => Promise<void>}
 */
async function generateCells(page, tiling, area) {
  await page.getByRole("tab", { name: "Generate" }).click();
  await page.getByRole("radio", { name: "Maze", exact: true }).check();
  await page.getByRole("radio", { name: tiling, exact: true }).check();
  const isCircle = tiling === "Round" || tiling === "Squares";
  await page.getByLabel("Shape").selectOption(isCircle ? "Circle" : "Rectangle");
  for (const side of ["Height", "Width"]) {
    await page.getByLabel(side, { exact: true }).fill(String(Math.ceil(Math.sqrt(area))));
  }
  const [verdict, generate] = [
    page.getByRole("status"),
    page.getByRole("button", { name: "Generate" }),
  ];
  const before = await verdict.textContent();
  await generate.click();
  await expect(verdict).not.toHaveText(before ?? "", { timeout: 120_000 });
  await generate.waitFor({ timeout: 120_000 });
  await settled(page);
  await page.waitForTimeout(1000);
}

/** @param {Page} page */
async function clickAround(page) {
  const timings = [];
  for (let click = 0; click < CLICKS; click++) {
    await page.mouse.move(CENTRE.x + random() * 200, CENTRE.y - random() * 200);
    await page.waitForTimeout(150);
    await page.mouse.down();
    timings.push(await page.evaluate(() => window.probe.lastPress()));
    await page.mouse.up();
    // A maze that kept its edits would soon have no route left to find and to draw.
    if (Number.isFinite(timings.at(-1)?.answer)) await page.keyboard.press("ControlOrMeta+z");
    await page.waitForTimeout(100);
    await settled(page);
    await page.waitForTimeout(300);
  }
  return {
    answer: median(timings.map(({ answer }) => answer).filter(Number.isFinite)),
    frames: Math.max(...timings.map(({ frames }) => frames)),
  };
}

/** @type {(page: Page, buttons: ("left" | "right")[]) => Promise<number>} */
async function longestTaskWhileWorking(page, buttons) {
  // A probe that missed a long task would report a perfect result.
  await page.evaluate(() => {
    window.probe.longestTask();
    setTimeout(() => {
      for (const began = performance.now(); performance.now() - began < 80; );
    });
  });
  await page.waitForFunction(() => window.probe.longestTask() >= 80);
  for (const zoom of [0, -500, -500, -500, -500, 500]) {
    await page.mouse.move(CENTRE.x, CENTRE.y);
    if (zoom) await page.mouse.wheel(0, zoom);
    for (const button of buttons) {
      await page.mouse.down({ button });
      await page.mouse.move(CENTRE.x + random() * 200, CENTRE.y + random() * 200, { steps: 20 });
      await page.mouse.up({ button });
    }
    await settled(page);
    await page.waitForTimeout(500);
  }
  return page.evaluate(() => window.probe.longestTask());
}

/**
 * Loads `crates/bench` into the page.
 * @param {Page} page
 */
async function loadBench(page) {
  const benchWasm = buildWasm();
  const script = readFileSync(join(root, "target/bench-wasm/mazewright_bench.js"));
  await page.route("**/bench.js", (route) =>
    route.fulfill({ body: script, contentType: "text/javascript" }),
  );
  await page.route("**/bench.wasm", (route) =>
    route.fulfill({ body: benchWasm, contentType: "application/wasm" }),
  );
  return page.evaluateHandle(async (address) => {
    /** @type {typeof import("../target/bench-wasm/mazewright_bench.js")} */
    const bench = await import(address);
    await bench.default({ module_or_path: "/bench.wasm" });
    return bench;
  }, "/bench.js");
}

/** @typedef {Awaited<ReturnType<typeof loadBench>>} Bench */

/** @type {(bench: Bench, file: string) => Promise<number>} */
async function timeTextbook(bench, file) {
  const times = await bench.evaluate(
    ({ Textbook }, { file, count }) => {
      const textbook = new Textbook(file);
      return Array.from({ length: count }, () => {
        const began = performance.now();
        textbook.search();
        return performance.now() - began;
      });
    },
    { file, count: CLICKS },
  );
  return median(times);
}

/** @type {(page: Page, bench: Bench) => Promise<void>} */
async function measureLargest(page, bench) {
  const perfect = (/** @type {boolean} */ isFenced) =>
    bench.evaluate(({ perfectMaze }, isFenced) => perfectMaze(4096, isFenced), isFenced);
  /** @type {[string, number, () => Promise<string>][]} */
  const mazes = [
    ["25% walls, walk", 10, async () => gridFile(4096)],
    ["25% walls, knight", 10, async () => gridFile(4096, "knight")],
    ["perfect, blocks", 3, () => perfect(false)],
    ["perfect, fenced", 3, () => perfect(true)],
  ];
  for (const [name, timesFaster, make] of mazes) {
    await open(page, await make());
    const { answer, frames } = await clickAround(page);
    // Moving the start leaves no distance as it was.
    await page.keyboard.press("s");
    const afresh = (await clickAround(page)).answer;
    await page.keyboard.press(name.endsWith("fenced") ? "w" : "b");
    report(`4,096, ${name}: from a press to the solved picture`, answer, undefined, "ms");
    report(`4,096, ${name}: the same with a full solve`, afresh, undefined, "ms");
    report(`4,096, ${name}: the one over the other`, answer / afresh, 1 / timesFaster, "times");
    report(`4,096, ${name}: frames until the edit shows`, frames, 1, "");
    report(
      `4,096, ${name}: longest task while painting and panning`,
      await longestTaskWhileWorking(page, ["left", "right"]),
      LONG_TASK_MS,
      "ms",
    );
  }
}

/** @type {(page: Page, bench: Bench, kilobytes: () => number) => Promise<void>} */
async function measureGrids(page, bench, kilobytes) {
  await open(page, gridFile(256));
  report("With the module for files and design tools", kilobytes(), undefined, "KB");
  const small = await clickAround(page);
  report("256: from a press to the solved picture", small.answer, FRAME_MS, "ms");

  const file = gridFile(1024);
  const textbook = await timeTextbook(bench, file);
  await open(page, file);
  const medium = await clickAround(page);
  report("1,024: the textbook search alone", textbook, undefined, "ms");
  report("1,024: from a press to the solved picture", medium.answer, undefined, "ms");
  report("1,024: the one over the other", medium.answer / textbook, 2, "times");
  report(
    "256 and 1,024: frames until the edit shows",
    Math.max(small.frames, medium.frames),
    1,
    "",
  );

  await open(page, fencedFile(1024));
  report(
    "1,024 with fences: longest task while drawing, panning and zooming",
    await longestTaskWhileWorking(page, ["left", "right"]),
    LONG_TASK_MS,
    "ms",
  );
}

const { values } = parseArgs({ options: { only: { type: "string", default: "" } } });
const wants = (/** @type {string} */ part) => part.includes(values.only);
const server = await preview({ root, preview: { host: "127.0.0.1", port: 0 } });
const browser = await chromium.launch({ executablePath: ensureChromium() });
try {
  console.log(`Chromium ${browser.version()}, ${cpus().length} x ${cpus()[0]?.model}`);
  if (wants("First visit")) {
    const { firstScreen, link } = await timeFirstVisits(browser);
    report("At 10 Mbit/s and 40 ms: the first screen", median(firstScreen), 1000, "ms");
    report("At 10 Mbit/s and 40 ms: a link, solved", median(link), 2500, "ms");
  }
  const context = await browser.newContext({
    viewport: { width: 1280, height: 800 },
    serviceWorkers: "block",
  });
  const [page, fetched] = [
    await context.newPage(),
    new Set(["/sw.js", "/manifest.webmanifest", "/icon.svg"]),
  ];
  context.on("request", (request) => {
    const { protocol, pathname } = new URL(request.url());
    if (protocol !== "blob:" && !pathname.startsWith("/bench."))
      fetched.add(pathname.replace(/\/$/, "/index.html"));
  });
  const kilobytes = () =>
    [...fetched].reduce(
      (sum, file) => sum + gzipSync(readFileSync(join(root, "dist", file))).length,
      0,
    ) / 1000;
  await page.addInitScript(installProbe);
  await page.goto(server.resolvedUrls?.local[0] ?? "");
  await page.getByRole("button", { name: "Make", exact: true }).click();
  await settled(page);
  report("First load, gzipped", kilobytes(), undefined, "KB");

  if (wants("Grids")) await measureGrids(page, await loadBench(page), kilobytes);
  if (wants("Largest grids")) await measureLargest(page, await loadBench(page));
  for (const [tiling, density] of Object.entries(CELLS_TO_A_SQUARE)) {
    if (!wants(`Cells: ${tiling}`)) continue;
    await generateCells(page, tiling, 10_000 / density);
    const { answer } = await clickAround(page);
    report(`${tiling}, 10,000: from a press to the solved picture`, answer, FRAME_MS, "ms");
    await generateCells(page, tiling, 100_000 / density);
    report(
      `${tiling}, 100,000: longest task while panning and zooming`,
      await longestTaskWhileWorking(page, ["right"]),
      LONG_TASK_MS,
      "ms",
    );
  }

  if (wants("Rooms")) {
    await open(page, mapFile());
    report(
      "100,000 rooms: longest task while searching, panning and zooming",
      await longestTaskWhileWorking(page, ["right"]),
      undefined,
      "ms",
    );
  }
} finally {
  await browser.close();
  await server.close();
}
