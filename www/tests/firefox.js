// Playwright drives only its own patched Firefox, so Puppeteer drives the one that users have.
import puppeteer from "puppeteer-core";
import { findFirefox } from "../../scripts/browsers.mjs";
import { test } from "./app.js";

/** Runs the body of a test with a Firefox that has never seen the page. */
export async function inFirefox(use) {
  test.skip(!findFirefox() && !process.env.CI, "Firefox is not on PATH or in $FIREFOX");
  test.slow();
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: findFirefox(),
    timeout: 120_000,
  });
  try {
    await use(browser);
  } finally {
    await browser.close();
  }
}
