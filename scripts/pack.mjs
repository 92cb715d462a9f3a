// Makes the npm package of the solver, as a tarball in the project's root.
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { licencesOfPackage } from "./licences.mjs";
import { root, run } from "./run.mjs";

const STAGE = "target/npm";
const stage = join(root, STAGE);

rmSync(stage, { recursive: true, force: true });
run("cargo", "xtask", "wasm", "--features", "solver", "--out-dir", STAGE);
cpSync(join(root, "npm"), stage, { recursive: true });
for (const licence of ["LICENSE-MIT", "LICENSE-APACHE"])
  cpSync(join(root, licence), join(stage, licence));
writeFileSync(join(stage, "licences.txt"), licencesOfPackage());
// As text, the wasm needs neither a file system nor a bundler's plug-in to be found.
const wasm = readFileSync(join(stage, "mazewright_wasm_bg.wasm"), "base64");
writeFileSync(join(stage, "wasm-base64.js"), `export default "${wasm}";\n`);
run("npm", "pack", `./${STAGE}`, "--loglevel", "warn");
