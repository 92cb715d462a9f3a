// `npm run bench -- [--only TEXT] [FILES...]`: the grid solver and its peers, in Chromium.
// It fails if they disagree or a target is missed.
import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { basename, join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { build } from "vite";
import { ensureChromium } from "../scripts/browsers.mjs";
import { root } from "../scripts/run.mjs";
import { buildWasm } from "./wasm.mjs";

/** Nothing listens here: every request is answered from memory. */
const ORIGIN = "http://localhost";

async function bundlePage() {
  const outDir = join(root, "target/bench-page");
  await build({
    configFile: false,
    publicDir: false,
    logLevel: "error",
    build: {
      outDir,
      lib: { entry: join(root, "bench/page.mjs"), formats: ["es"], fileName: "page" },
    },
  });
  return readFileSync(join(outDir, "page.js"));
}

const { values, positionals: files } = parseArgs({
  options: { only: { type: "string", default: "" } },
  allowPositionals: true,
});

/** @type {Map<string, { body: Buffer | string, contentType?: string }>} */
const served = new Map();
for (const [index, file] of files.entries()) {
  // npm runs scripts from the project's root, and notes where it was called.
  served.set(`/file/${index}`, { body: readFileSync(resolve(process.env.INIT_CWD ?? "", file)) });
}
served.set("/", { body: "<!doctype html>", contentType: "text/html" });
served.set("/bench.wasm", { body: buildWasm(), contentType: "application/wasm" });
served.set("/page.js", { body: await bundlePage(), contentType: "text/javascript" });

const browser = await chromium.launch({ executablePath: ensureChromium() });
try {
  console.log(`Chromium ${browser.version()}, ${cpus().length} x ${cpus()[0]?.model}`);
  const page = await browser.newPage();
  page.on("console", (message) => console.log(message.text()));
  await page.route("**", (route) =>
    route.fulfill(served.get(new URL(route.request().url()).pathname) ?? { status: 204 }),
  );
  await page.goto(ORIGIN);
  const missed = await page.evaluate(
    async ({ script, only, names }) => {
      /** @type {typeof import("./page.mjs")} */
      const { measure } = await import(script);
      return measure(only, names);
    },
    { script: "/page.js", only: values.only, names: files.map((file) => basename(file)) },
  );
  process.exitCode = missed > 0 ? 1 : 0;
} finally {
  await browser.close();
}
