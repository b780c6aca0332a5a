//! Cutting, editing and compiling the source files with bare rustc, as a contestant does.

use crate::support::{denies_warnings, project_file, success_of_build, Scratch};
use std::process::Output;

pub fn betsy() -> String {
    project_file("src/bin/betsy.rs")
}

/// Cuts out a top-level module, from its doc comment to its closing brace.
fn module(file: &str, name: &str) -> String {
    let source = project_file(file);
    let opening = source.find(&format!("mod {} {{\n", name)).unwrap();
    let start = source[..opening].rfind("\n\n").unwrap_or(0);
    let end = opening + source[opening..].find("\n}\n").unwrap() + 3;
    source[start..end].to_string()
}

pub fn tours_module() -> String {
    module("src/bin/betsy.rs", "tours")
}

pub fn fillings_module() -> String {
    module("src/bin/gridfill.rs", "fillings")
}

pub fn plug_dp_module() -> String {
    module("src/reference/plug_dp.rs", "plug_dp")
}

/// Plug DP without the line that calls `shortcuts`, and without the code from that function on.
pub fn textbook() -> String {
    let code = plug_dp_module();
    let call = code.lines().find(|line| line.contains("= shortcuts(")).unwrap();
    let end = code[..code.find("fn shortcuts").unwrap()].rfind("\n\n").unwrap();
    edit(&code[..end], call, "") + "\n}\n"
}

/// The README's block in `language` that contains `marker`.
pub fn readme_block(language: &str, marker: &str) -> String {
    let (readme, opening) = (project_file("README.md"), format!("{}\n", language));
    let mut blocks = readme.split("```").filter_map(|block| block.strip_prefix(&opening));
    blocks.find(|block| block.contains(marker)).unwrap().to_string()
}

/// The piece of code that follows `words` in `advice`, which must have them exactly once.
#[track_caller]
pub fn code_after(advice: &str, words: &str) -> String {
    let opening = format!("{} `", words);
    assert_eq!(advice.matches(&opening).count(), 1, "occurrences of {:?}", opening);
    let (_, rest) = advice.split_once(&opening).unwrap();
    rest.split_once('`').unwrap().0.to_string()
}

/// Replaces `old`, which must stand exactly once, so that no edit can miss in silence.
#[track_caller]
pub fn edit(source: &str, old: &str, new: &str) -> String {
    assert_eq!(source.matches(old).count(), 1, "occurrences of {:?}", old);
    source.replace(old, new)
}

pub type Edits<'a> = &'a [(&'a str, &'a str)];

#[track_caller]
pub fn edited(code: &str, edits: Edits) -> String {
    edits.iter().fold(code.to_string(), |code, (old, new)| edit(&code, old, new))
}

/// Applies the README's diff that contains `marker`.
#[track_caller]
pub fn with_readme_diff(code: &str, marker: &str) -> String {
    let mut code = code.to_string();
    for hunk in readme_block("diff", marker).split("@@\n") {
        let without = |sign: char| -> String {
            let kept = hunk.lines().filter(|line| !line.starts_with(sign));
            kept.map(|line| format!("{}\n", &line[1..])).collect()
        };
        code = edit(&code, &without('+'), &without('-'));
    }
    code
}

/// Plug DP's `code`, with another `MAX_WIDTH`.
pub fn with_width(code: &str, width: usize) -> String {
    edit(code, "MAX_WIDTH: usize = 16", &format!("MAX_WIDTH: usize = {}", width))
}

/// Lets plug DP's tours skip cells.
pub const SKIP: Edits = &[(
    "// To let the tour skip cells, add `emit(rest, NONE, NONE);` here.",
    "emit(rest, NONE, NONE);",
)];

/// Gives `Frontier` a new field, the steps taken down or up, and asks for tours with `wanted`.
pub fn with_field(code: &str, wanted: usize) -> String {
    let goal = format!("plugs: 0, complete: true, field: {}", wanted);
    let step = "let rest = Frontier { field: rest.field + (down != NONE) as u32, ..rest };
        self.add(rest.";
    let edits = [
        ("complete: bool,", "complete: bool, field: u32,"),
        ("plugs: 0, complete: false", "plugs: 0, complete: false, field: 0"),
        ("plugs: 0, complete: true", &goal),
        ("self.add(rest.", step),
    ];
    edited(code, &edits)
}

/// Mixes that field into the hash, with the code that the comment there gives.
pub fn with_field_hashed(code: &str) -> String {
    let result = code_after(code, "Name it, and return");
    edited(code, &[("complete: _ }", "complete: _, field }"), ("mix(plugs) as usize", &result)])
}

/// Edits that each switch off one of betsy's savings.
pub const NO_RULE_1: (&str, &str) = ("if self.is_forced(next)", "if false && self.is_forced(next)");
pub const NO_RULE_2: (&str, &str) = ("if moves.count_ones() > 1", "if false");
pub const NO_TABLE: (&str, &str) = ("if self.table[slot].0 == state", "if false");

/// Puts `code` in a module, so that one compile serves many copies.
pub fn in_module(name: &str, code: &str) -> String {
    format!("mod {} {{\n{}}}\n", name, code)
}

/// A program that holds `code` and prints what `call` gives.
pub fn printing(code: &str, call: &str) -> String {
    format!("{}fn main() {{ print!(\"{{}}\", {}); }}", code, call)
}

/// Runs rustc on `source`. The program is `main` in the folder.
pub fn try_compile(source: &str, flags: &[&str]) -> (Scratch, Output) {
    let folder = Scratch::new();
    folder.write("main.rs", source);
    let mut rustc = folder.command("rustc");
    if denies_warnings() {
        rustc.args(["-D", "warnings", "-D", "deprecated_in_future"]);
    }
    let output = rustc.arg("main.rs").args(flags).output();
    (folder, output.unwrap())
}

#[track_caller]
pub fn compile(source: &str, flags: &[&str]) -> Scratch {
    let (folder, output) = try_compile(source, flags);
    success_of_build(output);
    folder
}

#[track_caller]
pub fn run(source: &str, flags: &[&str]) -> Output {
    run_compiled(&compile(source, flags))
}

pub fn run_compiled(folder: &Scratch) -> Output {
    folder.command(folder.0.join("main")).output().unwrap()
}
