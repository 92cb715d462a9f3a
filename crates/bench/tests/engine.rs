//! `bench/engine.test.mjs` runs the same checks as WebAssembly.

use mazewright_bench::agreement;

#[test]
fn the_engine_equals_the_plain_search_around_tile_edges() -> Result<(), String> {
    agreement::check_tile_edges(1500)
}

#[test]
fn the_engine_equals_the_plain_search_on_large_grids() -> Result<(), String> {
    agreement::check_large_grids(40)
}

#[test]
fn distances_may_pass_65_535() -> Result<(), String> {
    agreement::check_long_ways(2)
}

#[test]
fn both_searches_equal_a_brute_force() -> Result<(), String> {
    agreement::check_brute_force(600)
}
