//! The files and their modules, compiled by bare rustc as a judge or a template would.

use crate::support::{assert_contains, project_file, success, text, Scratch};
use std::process::Output;

const EDITIONS: [&str; 4] = ["2015", "2018", "2021", "2024"];

/// A template's own imports, with names that the pasted code uses too.
const TEMPLATE: &str = "#[allow(unused_imports)]
use std::{cell::Cell, collections::*, io::{self, *}, mem::swap};\n";

fn compile(source: &str, flags: &[&str]) -> Scratch {
    let folder = Scratch::new();
    folder.write("main.rs", source);
    let mut rustc = folder.command("rustc");
    success(rustc.args(["-D", "warnings", "main.rs"]).args(flags).output().unwrap());
    folder
}

fn run(source: &str, flags: &[&str]) -> Output {
    let folder = compile(source, flags);
    folder.command(folder.0.join("main")).output().unwrap()
}

/// Cuts out a top-level module, from its doc comment to its closing brace.
fn module(file: &str, name: &str) -> String {
    let source = project_file(file);
    let opening = source.find(&format!("\npub mod {} {{", name)).unwrap();
    let start = source[..opening].rfind("\n\n").unwrap();
    let end = opening + source[opening..].find("\n}\n").unwrap() + 3;
    source[start..end].to_string()
}

/// The README's Rust block that contains `marker`.
fn readme_example(marker: &str) -> String {
    let readme = project_file("README.md");
    let mut blocks = readme.split("```").filter_map(|block| block.strip_prefix("rust\n"));
    blocks.find(|block| block.contains(marker)).unwrap().to_string()
}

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
    let leetcode = module("src/bin/betsy.rs", "tours") + &readme_example("unique_paths");
    assert_eq!(success(run(&leetcode, &[])), "2\n4\n0\n");
    let larger = project_file("src/reference/plug_dp.rs") + &readme_example("let side");
    assert_eq!(success(run(&larger, &[])), "1013346943033\n");
}
