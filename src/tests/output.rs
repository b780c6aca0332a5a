//! What the processes leave behind, above all after a failure.

use crate::source::{self, compile, edit, run_compiled};
use crate::support::{
    assert_contains, clean_error, failing, success, Scratch, BETSY, EARLIER, GRIDFILL,
};
use std::fs;

#[test]
fn gridfill_prints_its_count() {
    assert_eq!(success(Scratch::new().command(GRIDFILL).output().unwrap()), "1580\n");
}

#[test]
fn an_unwritable_betsy_out_is_reported() {
    let folder = Scratch::new();
    folder.write("betsy.in", "3\n");
    fs::create_dir(folder.0.join("betsy.out")).unwrap();
    let line = clean_error(folder.command(BETSY).output().unwrap());
    assert_contains(&line, "betsy.out: cannot write");
    assert_eq!(folder.read("betsy.in").unwrap(), b"3\n");
}

#[test]
fn a_failure_in_standard_io_keeps_betsy_out() {
    let folder = failing(false);
    assert_finds_no_n(&folder);
    assert_eq!(folder.read("betsy.out").unwrap(), EARLIER);
}

#[test]
fn a_run_that_dies_in_the_search_leaves_no_earlier_answer() {
    let search = "search.tours_from(padded(start))";
    let dying = format!("if rows > 0 {{ ::std::process::exit(9) }} {}", search);
    let folder = compile(&edit(&source::betsy(), search, &dying), &[]);
    folder.write("betsy.in", "3\n");
    folder.write("betsy.out", "88418\n");
    assert_eq!(run_compiled(&folder).status.code(), Some(9));
    assert_eq!(folder.read("betsy.out").unwrap(), b"");
}

fn assert_finds_no_n(folder: &Scratch) {
    assert_contains(&clean_error(folder.command(BETSY).output().unwrap()), "found no N");
}

#[test]
fn a_failure_keeps_a_write_protected_betsy_out() {
    let folder = failing(true);
    let path = folder.0.join("betsy.out");
    let writable = fs::metadata(&path).unwrap().permissions();
    let mut permissions = writable.clone();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    assert_finds_no_n(&folder);
    assert_eq!(folder.read("betsy.out").unwrap(), EARLIER);
    // Windows would not remove the folder otherwise.
    fs::set_permissions(&path, writable).unwrap();
}

#[test]
fn a_failure_removes_a_link_and_keeps_its_target() {
    let folder = failing(true);
    fs::hard_link(folder.0.join("betsy.out"), folder.0.join("target")).unwrap();
    assert_finds_no_n(&folder);
    assert_eq!(folder.read("betsy.out"), None);
    assert_eq!(folder.read("target").unwrap(), EARLIER);
}
