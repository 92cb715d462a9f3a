// Finds or installs the browsers that tests and benchmarks drive.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { attempt, run } from "./run.mjs";

/** @param {string[]} names */
function onPath(...names) {
  const dirs = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => dirs.map((dir) => join(dir, name))).find(existsSync);
}

/** @param {string} name */
function installFromDebian(name) {
  return (
    process.getuid?.() === 0 &&
    onPath("apt-get") !== undefined &&
    attempt("apt-get", "update", "-qq") &&
    attempt("apt-get", "install", "-y", "-qq", "--no-install-recommends", name, "fonts-dejavu-core")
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
