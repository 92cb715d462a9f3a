// Installs the npm packages, unless those of this very lock file are there already.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { attempt, root, run } from "./run.mjs";

if (!attempt("cargo", "--version")) {
  console.error("Mazewright needs Rust. Install it from https://rustup.rs and try again.");
  process.exit(1);
}

const lock = readFileSync(join(root, "package-lock.json"), "utf8");
const installedLock = join(root, "node_modules", ".installed-lock");
if (!existsSync(installedLock) || readFileSync(installedLock, "utf8") !== lock) {
  run("npm", "ci", "--no-audit", "--no-fund");
  writeFileSync(installedLock, lock);
}
