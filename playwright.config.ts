import { defineConfig } from "@playwright/test";
import { findChromium } from "./scripts/browsers.mjs";

export default defineConfig({
  testDir: "www/tests",
  timeout: 90_000,
  expect: { timeout: 20_000 },
  workers: 2,
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: {
    viewport: { width: 1280, height: 800 },
    actionTimeout: 20_000,
    serviceWorkers: "block",
    permissions: ["clipboard-read", "clipboard-write"],
    launchOptions: { executablePath: findChromium() },
  },
});
