//! What the processes leave behind, above all after a failure.

use crate::source::{self, compile, edit};
use crate::support::{assert_contains, clean_error, success, Scratch, BETSY, GRIDFILL};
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
fn a_missing_betsy_in_leaves_no_earlier_answer() {
    let folder = Scratch::new();
    folder.write("betsy.out", "88418\n");
    assert_contains(&clean_error(folder.command(BETSY).output().unwrap()), "found no N");
    assert_eq!(folder.read("betsy.out"), None);
}

#[test]
fn a_run_that_dies_in_the_search_leaves_no_earlier_answer() {
    let search = "search.tours_from(padded(start))";
    let dying = format!("if rows > 0 {{ ::std::process::exit(9) }} {}", search);
    let folder = compile(&edit(&source::betsy(), search, &dying), &[]);
    folder.write("betsy.in", "3\n");
    folder.write("betsy.out", "88418\n");
    assert_eq!(folder.command(folder.0.join("main")).status().unwrap().code(), Some(9));
    assert_eq!(folder.read("betsy.out").unwrap(), b"");
}

/// Makes betsy fail in one I/O mode or the other.
fn fail_in(folder: &Scratch, file_mode: bool) {
    if file_mode {
        folder.write("betsy.in", "");
    }
    assert_contains(&clean_error(folder.command(BETSY).output().unwrap()), "found no N");
}

#[test]
fn a_failure_keeps_a_write_protected_betsy_out() {
    for file_mode in [false, true] {
        let folder = Scratch::new();
        folder.write("betsy.out", "88418\n");
        let path = folder.0.join("betsy.out");
        let writable = fs::metadata(&path).unwrap().permissions();
        let mut permissions = writable.clone();
        permissions.set_readonly(true);
        fs::set_permissions(&path, permissions).unwrap();
        fail_in(&folder, file_mode);
        assert_eq!(folder.read("betsy.out").unwrap(), b"88418\n");
        // Windows would not remove the folder otherwise.
        fs::set_permissions(&path, writable).unwrap();
    }
}

#[test]
fn a_failure_removes_a_link_and_keeps_its_target() {
    for file_mode in [false, true] {
        let folder = Scratch::new();
        folder.write("target", "88418\n");
        fs::hard_link(folder.0.join("target"), folder.0.join("betsy.out")).unwrap();
        fail_in(&folder, file_mode);
        assert_eq!(folder.read("betsy.out"), None);
        assert_eq!(folder.read("target").unwrap(), b"88418\n");
    }
}
