// Drives WebKitGTK, Safari's engine, on a screen of its own. Playwright drives only its own patched
// build, which it cannot print from, so this speaks WebDriver.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { Builder, By, until } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { missingTools } from "../../scripts/browsers.mjs";
import { test as base, expect as baseExpect, linkTo } from "./app.js";

/** Reading a photo can take WebKit tens of seconds on a machine that is very busy. */
const PATIENCE = 60_000;
const expect = baseExpect.configure({ timeout: PATIENCE });
const execute = promisify(execFile);

class WebKit {
  constructor(driver, url, env) {
    Object.assign(this, { driver, url, env });
  }

  async open(puzzle) {
    await this.driver.get(this.url + (puzzle ? linkTo(puzzle) : ""));
  }

  /** Waits for an element, which may be hidden. */
  find(selector) {
    return this.driver.wait(until.elementLocated(By.css(selector)), PATIENCE, undefined, 50);
  }

  /** Clicks the button, tab or label in sight whose name starts with this, once there is one. */
  async click(name) {
    const named = (name) =>
      [...(document.querySelector("dialog") ?? document).querySelectorAll("button, label")].find(
        (control) =>
          control.checkVisibility() &&
          (control.ariaLabel ?? control.textContent).trim().startsWith(name),
      );
    const look = () => this.driver.executeScript(named, name);
    const control = await this.driver.wait(look, PATIENCE, `Nothing is named ${name}`, 50);
    await control.click();
  }

  async select(text) {
    const option = By.xpath(`//option[.="${text}"]`);
    await this.driver.wait(until.elementLocated(option), PATIENCE).click();
  }

  keys(...keys) {
    return this.driver
      .actions()
      .sendKeys(...keys)
      .perform();
  }

  async shows(selector, text) {
    const read = (selector) => document.querySelector(selector)?.textContent ?? "";
    await expect.poll(() => this.driver.executeScript(read, selector)).toContain(text);
  }

  says(text) {
    return this.shows("[role=status][aria-busy=false]", text);
  }

  /**
   * WebDriver shows no file dialog, and hands the file to an input in the document. That is also
   * the only kind of input that WebKit keeps for as long as its dialog is open.
   */
  async choose(path) {
    await this.find("input[type=file]").sendKeys(path);
  }

  /** The PDF that the browser's own Print makes. Under WebDriver, `print()` does nothing. */
  async print() {
    const inWindow = (title, input) =>
      execute(
        "xdotool",
        `search --sync --onlyvisible --name ${title} windowfocus --sync ${input}`.split(" "),
        { env: this.env, timeout: PATIENCE },
      );
    await inWindow("Mazewright", "key ctrl+p");
    // The list's only printer is Print to File.
    await inWindow("^Print$", "mousemove --window %1 100 85 click 1 key alt+p");
    const file = join(this.env.HOME, "output.pdf");
    await expect.poll(() => existsSync(file) && readFileSync(file).includes("%%EOF")).toBe(true);
    return readFileSync(file);
  }
}

/** GTK takes its paper from the locale: A4 if there is none. A machine may have none compiled. */
async function localeFor(paper, folder) {
  if (paper === "a4") return {};
  await execute("localedef", ["-i", "en_US", "-f", "ISO-8859-1", join(folder, "en_US")]);
  return { LOCPATH: folder, LC_PAPER: "en_US" };
}

/** Starts a program in a process group of its own, so that all that it starts ends with it. */
function start(program, args, options) {
  const child = spawn(program, args, { stdio: "ignore", detached: true, ...options });
  const closed = once(child, "close");
  const kill = () => child.exitCode === null && process.kill(-child.pid);
  process.once("exit", kill);
  const stop = () => {
    process.off("exit", kill);
    kill();
    return closed;
  };
  return { output: child.stdout, stop };
}

export const test = base.extend({
  /** What the printer holds. */
  paper: ["a4", { option: true }],
  display: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const args = ["-displayfd", "1", "-noreset", "-screen", "0", "1280x900x24"];
      const screen = start("Xvfb", args, { stdio: ["ignore", "pipe", "ignore"] });
      const [number] = await once(screen.output, "data");
      await use(`:${Number(number)}`);
      await screen.stop();
    },
    { scope: "worker" },
  ],
  /** A browser that has never seen the page. */
  webkit: async ({ host, display, paper }, use) => {
    const home = mkdtempSync(join(tmpdir(), "mazewright-webkit-"));
    const env = {
      PATH: process.env.PATH,
      HOME: home,
      DISPLAY: display,
      ...(await localeFor(paper, home)),
      GTK_PRINT_BACKENDS: "file",
      // Otherwise GTK starts a message bus, which outlives it.
      DBUS_SESSION_BUS_ADDRESS: "disabled:",
      // There is no graphics card, and imitating one is slow.
      WEBKIT_DISABLE_COMPOSITING_MODE: "1",
    };
    const port = await findFreePort("127.0.0.1");
    const server = start("WebKitWebDriver", [`--port=${port}`], { env, cwd: home });
    try {
      const address = `http://127.0.0.1:${port}`;
      await waitForServer(address, PATIENCE);
      const driver = await new Builder()
        .disableEnvironmentOverrides()
        .usingServer(address)
        .withCapabilities({ browserName: "MiniBrowser" })
        .build();
      await use(new WebKit(driver, host.url, env));
    } finally {
      await server.stop();
      rmSync(home, { recursive: true, maxRetries: 5 });
    }
  },
});

/** Skips a file's tests where their tools are missing. In CI they run, and fail. */
export function needTools() {
  const missing = missingTools();
  test.skip(missing.length > 0 && !process.env.CI, `Not installed: ${missing.join(", ")}`);
}
