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
 * Where cargo builds, which its `target-dir` setting or the environment may have moved.
 * @returns {string}
 */
export function cargoTargetDir() {
  const args = ["metadata", "--no-deps", "--format-version", "1"];
  return JSON.parse(execFileSync("cargo", args, { cwd: root, encoding: "utf8" })).target_directory;
}
