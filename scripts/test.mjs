// Sets everything up, then runs every test: Rust, the engine as wasm, and the page in browsers.
import { ensureChromium, ensureFirefox, ensureWebKit } from "./browsers.mjs";
import { run } from "./run.mjs";

run("npm", "run", "build");
run("npm", "run", "pack");
ensureChromium();
ensureFirefox();
ensureWebKit();
// The page's tests hold it against the command line, which this builds too.
run("cargo", "test", "--workspace", "--locked");
run("node", "--test", "bench/engine.test.mjs");
run("npx", "playwright", "test");
