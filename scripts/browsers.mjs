// Finds or installs the browsers that tests and benchmarks drive.
import { existsSync } from "node:fs";
import { delimiter, isAbsolute, join } from "node:path";
import { attempt, run } from "./run.mjs";

/** @param {string[]} names */
function onPath(...names) {
  const dirs = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => dirs.map((dir) => join(dir, name))).find(existsSync);
}

/** @param {string[]} names */
function installFromDebian(...names) {
  const packages = [...names, "fonts-dejavu-core"];
  return (
    process.getuid?.() === 0 &&
    onPath("apt-get") !== undefined &&
    attempt("apt-get", "update", "-qq") &&
    attempt("apt-get", "install", "-y", "-qq", "--no-install-recommends", ...packages)
  );
}

/** The path of Chromium, or undefined where Playwright's own is to be used. */
export function findChromium() {
  return process.env.CHROMIUM || onPath("chromium", "chromium-browser");
}

export function ensureChromium() {
  if (!findChromium() && !(installFromDebian("chromium") && findChromium())) {
    run("npx", "playwright", "install", "chromium");
  }
  return findChromium();
}

export function findFirefox() {
  return process.env.FIREFOX || onPath("firefox-esr", "firefox");
}

export function ensureFirefox() {
  if (!findFirefox()) installFromDebian("firefox-esr");
  return findFirefox();
}

/** Debian's packages for the tests in WebKit and on paper, each with a program or folder that it brings. */
const TOOLS = {
  "webkit2gtk-driver": "WebKitWebDriver",
  xvfb: "Xvfb",
  xdotool: "xdotool",
  locales: "/usr/share/i18n/charmaps",
  "poppler-utils": "pdftoppm",
};

/** Which of those packages this machine lacks. */
export function missingTools() {
  return Object.entries(TOOLS)
    .filter(([, sign]) => !(isAbsolute(sign) ? existsSync(sign) : onPath(sign)))
    .map(([name]) => name);
}

export function ensureWebKit() {
  const missing = missingTools();
  if (missing.length > 0 && !installFromDebian(...missing)) {
    console.warn(`The tests in WebKit and on paper need these packages: ${missing.join(" ")}`);
  }
}
