//! Thin bindings. `solver` is the npm package, whose functions are stable; `page` is internal.
#![allow(
    clippy::missing_errors_doc,
    clippy::needless_pass_by_value,
    reason = "JavaScript sees exceptions, and wasm-bindgen passes by value"
)]

#[cfg(feature = "page")]
mod page;
#[cfg(feature = "solver")]
mod solver;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(start, skip_typescript)]
fn start() {
    console_error_panic_hook::set_once();
}
