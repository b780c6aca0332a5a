//! The files and their modules, compiled by bare rustc as a judge or a template would.

use crate::source::{compile, module, readme_block, run};
use crate::support::{assert_contains, project_file, success, text};

const EDITIONS: [&str; 4] = ["2015", "2018", "2021", "2024"];

/// A template's own imports, with names that the pasted code uses too.
const TEMPLATE: &str = "#[allow(unused_imports)]
use std::{cell::Cell, collections::*, io::{self, *}, mem::swap};\n";

/// Pastes `code` into a template, which prints the example of its doc comment and then makes a
/// call with (5, 5) off the board. Optimised builds must refuse it too.
fn assert_pastes(code: &str, example: &str, expected: &str, bad_call: &str) {
    assert_contains(code, &format!("`{}` is {}", example, expected));
    let main = format!("fn main() {{ println!(\"{{}}\", {}); {}; }}", example, bad_call);
    for edition in EDITIONS {
        let output = run(&[TEMPLATE, code, &main].concat(), &["-O", "--edition", edition]);
        assert_eq!(text(&output.stdout).trim_end(), expected);
        assert_contains(&text(&output.stderr), "(5, 5) is off the board");
    }
}

#[test]
fn each_file_compiles_alone_in_every_edition() {
    let files = [("bin/betsy", "bin"), ("bin/gridfill", "bin"), ("reference/plug_dp", "lib")];
    for (file, kind) in files {
        let source = project_file(&format!("src/{}.rs", file));
        assert!(source.is_ascii(), "{} would break if saved in a legacy encoding", file);
        for edition in EDITIONS {
            compile(&source, &["-F", "unsafe_code", "--crate-type", kind, "--edition", edition]);
        }
    }
}

#[test]
fn each_program_compiles_below_a_templates_first_line() {
    for name in ["betsy", "gridfill"] {
        let source = project_file(&format!("src/bin/{}.rs", name));
        compile(
            &format!("pub const MODULUS: u64 = 998_244_353;\n{}", source),
            &["-A", "dead_code"],
        );
    }
}

#[test]
fn tours_pastes() {
    let code = module("src/bin/betsy.rs", "tours");
    let bad_call = "tours::count(3, 3, (5, 5), (2, 0), &[])";
    assert_pastes(&code, "tours::count(3, 3, (0, 0), (2, 0), &[])", "2", bad_call);
}

#[test]
fn fillings_pastes() {
    let code = module("src/bin/gridfill.rs", "fillings");
    assert_pastes(&code, "fillings::count(1, 4, &[])", "2", "fillings::count(1, 4, &[(5, 5)])");
}

#[test]
fn plug_dp_pastes() {
    let code = project_file("src/reference/plug_dp.rs");
    let bad_call = "count(3, 3, (5, 5), (2, 0), &[])";
    assert_pastes(&code, "count(10, 10, (0, 0), (9, 0), &[])", "1013346943033", bad_call);
}

#[test]
fn the_readme_examples_run() {
    let leetcode = module("src/bin/betsy.rs", "tours") + &readme_block("rust", "unique_paths");
    assert_eq!(success(run(&leetcode, &[])), "2\n4\n0\n");
    let larger = project_file("src/reference/plug_dp.rs") + &readme_block("rust", "let side");
    assert_eq!(success(run(&larger, &[])), "1013346943033\n");
}
