import { execFileSync, spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/**
 * Runs a command in the project's root, and says whether it succeeded.
 * @param {string} command
 * @param {string[]} args
 */
export function attempt(command, ...args) {
  // npm and npx are batch files on Windows, which only a shell can start.
  const shell = process.platform === "win32";
  return spawnSync(command, args, { cwd: root, stdio: "inherit", shell }).status === 0;
}

/**
 * Runs a command in the project's root, and ends the script if it fails.
 * @param {string} command
 * @param {string[]} args
 */
export function run(command, ...args) {
  if (attempt(command, ...args)) return;
  console.error(`Failed: ${command} ${args.join(" ")}`);
  process.exit(1);
}

/**
 * What a command prints, when it is run in the project's root.
 * @param {string[]} words
 */
export function outputOf(...words) {
  const [command = "", ...args] = words;
  return execFileSync(command, args, { cwd: root, encoding: "utf8", maxBuffer: 2 ** 28 });
}

/**
 * Where cargo builds, which its `target-dir` setting or the environment may have moved.
 * @returns {string}
 */
export function cargoTargetDir() {
  return JSON.parse(outputOf("cargo", "metadata", "--no-deps", "--format-version", "1"))
    .target_directory;
}
