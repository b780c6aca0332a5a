//! The one test target. It includes the submitted files themselves, so it tests what is submitted.

// The compiler floor binds the programs and plug_dp.rs, not their tests.
#![allow(clippy::incompatible_msrv)]

#[allow(dead_code)] // its I/O is tested through the binary
#[path = "../bin/betsy.rs"]
mod betsy;
#[allow(dead_code)] // likewise
#[path = "../bin/gridfill.rs"]
mod gridfill;

#[path = "../reference/brute_force.rs"]
mod brute_force;
#[path = "../reference/padded_grid.rs"]
mod padded_grid;
#[path = "../reference/permutations.rs"]
mod permutations;
#[path = "../reference/plug_dp.rs"]
mod plug_dp;

mod compare;
mod cost;
mod cycles;
mod editing;
mod fillings;
mod input;
mod output;
mod pasting;
mod readme;
mod sandbox;
mod scores;
mod search_recipes;
mod source;
mod support;
mod tours;
mod variants;
mod walks;

#[cfg(unix)]
mod makefile;
#[cfg(unix)]
mod project;
#[cfg(unix)]
mod report;
#[cfg(unix)]
mod testdata;
#[cfg(unix)]
mod unix_io;
