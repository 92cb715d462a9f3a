// The formatters, linters and type checks. tsc needs the bindings that `npm test` generates.
import { run } from "./run.mjs";

for (const manifest of ["Cargo.toml", "fuzz/Cargo.toml"]) {
  run("cargo", "fmt", "--all", "--check", "--manifest-path", manifest);
  const everything = ["--workspace", "--all-targets", "--all-features", "--locked"];
  run("cargo", "clippy", ...everything, "--manifest-path", manifest, "--", "-D", "warnings");
}
run("npx", "biome", "ci", "--error-on-warnings");
run("npx", "tsc");
run("npx", "tsc", "--project", "www/offline");
run("npx", "tsc", "--project", "bench");
