//! What `make check` makes of test data as judges ship it.

use crate::project::{assert_fails, make, project, GOOD};
use crate::support::{assert_contains, encodings, success, text};
use std::process::Output;

/// Checks a good project, which has five cases, after running `script` in its testdata.
fn check_after(script: &str) -> Output {
    let folder = project(GOOD);
    let script = format!("cd testdata && {}", script);
    success(folder.command("sh").args(["-c", &script]).output().unwrap());
    make(&folder, &["check"])
}

/// Checks a gridfill that writes `written` against each expected file. Four more cases pass.
fn check_against(written: &str, expected_files: &[Vec<u8>]) -> Output {
    let folder = project(GOOD);
    folder.write("written", written);
    let program = format!("#!/bin/sh\ncat \"{}/written\"\n", folder.0.display());
    folder.write("src/bin/gridfill.rs", program);
    for (number, expected) in (1..).zip(expected_files) {
        folder.write(&format!("testdata/gridfill/{}.in", number), "");
        folder.write(&format!("testdata/gridfill/{}.out", number), expected);
    }
    make(&folder, &["check"])
}

fn in_every_encoding(forms: &[&str]) -> Vec<Vec<u8>> {
    forms.iter().flat_map(|form| encodings(form)).collect()
}

#[test]
fn an_expected_file_means_the_same_however_it_was_saved() {
    let endings = ["86", "86\n", "86\r\n", "86\r", "86\r\r\n", "86\r\n\x1A", "86\x1A\x1A"];
    let blanks = ["86 \n\n", "\r\n\t 86\t\x0C\n \n", " \u{A0}86\u{3000}\u{200B}"];
    let mut files = in_every_encoding(&[&endings[..], &blanks].concat());
    files.push(b"\xFF\xFE8\x006\x00\r\x00\n\x00\x1A".to_vec());
    let total = format!("\n{} passed, 0 failed\n", files.len() + 4);
    assert!(success(check_against("86\n", &files)).ends_with(&total));

    let two_lines = in_every_encoding(&["8 \u{E9}\r\n6", "8 \u{E9}\r6\r"]);
    assert_contains(&success(check_against("8 \u{E9}\n6\n", &two_lines)), "\n16 passed, 0 failed");
}

#[test]
fn a_different_answer_is_wrong_in_every_encoding() {
    let forms = ["8 6\n", "8\n6\n", "8\r6", "8\x1A6", "86\n86\n", "860\n", "086", "86\0", "86\\n"];
    let mut files = in_every_encoding(&forms);
    // The bytes of "86" as one UTF-16 character, and as a character and a half.
    files.extend([b"\xFF\xFE86".to_vec(), b"\xFF\xFE8\x006".to_vec()]);
    let printed = text(&check_against("86\n", &files).stdout);
    assert_eq!(printed.matches("wrong answer").count(), files.len(), "{}", printed);
}

#[test]
fn a_blank_file_is_no_expected_output() {
    let files = in_every_encoding(&["", " \r\n\t\n", "\x1A"]);
    let printed = text(&check_against("\n", &files).stdout);
    assert_eq!(printed.matches("no expected output").count(), files.len(), "{}", printed);
}

#[test]
fn the_program_is_not_forgiven_and_the_diff_shows_why() {
    let cases = [
        ("86", r"86\ (no final newline)"),
        ("86\r\n", r"86\r"),
        ("86 \n", r"86\x20"),
        (" 86\n", r"\x2086"),
        ("86\n\n", r"86\n"),
        ("86\n86\n", r"86\n86"),
        ("8\x006\n", r"8\x006"),
        ("\u{FEFF}86\n", r"\xEF\xBB\xBF86"),
        ("", r"\ (nothing)"),
    ];
    for (written, shown) in cases {
        // Even where the expected file has the same flaw.
        let expected =
            if written.trim().trim_start_matches('\u{FEFF}') == "86" { written } else { "86" };
        let diff = format!("     -86\n     +{}\n", shown);
        assert_fails(
            check_against(written, &[expected.into()]),
            &["wrong answer", &diff, " 1 failed"],
        );
    }
}

#[test]
fn a_difference_far_along_a_line_is_shown() {
    let long = "0".repeat(5000);
    let output = check_against(&format!("{}7\n", long), &[format!("{}8", long).into()]);
    assert_fails(output, &["wrong answer", "     -8\n     +7\n"]);
}

#[test]
fn ans_and_capitals_make_cases() {
    let pairs = [
        ("a.in", "a.ans"),
        ("B5.IN", "B5.OUT"),
        ("c.In", "c.ANS"),
        (".d.in", ".d.out"),
        ("readme.in", "readme.out"),
    ];
    let copy = |(input, answer)| format!("cp 1.in {} && cp 1.out {}", input, answer);
    let script = format!("cd betsy && {}", pairs.map(copy).join(" && "));
    assert_contains(&success(check_after(&script)), "\n15 passed, 0 failed\n");
    assert_fails(check_after(&(script + " && echo 2 >c.ANS")), &["c.In (files): wrong answer"]);
}

#[test]
fn notes_settings_and_litter_are_passed_over() {
    let files = "README.md readme.TXT LICENSE notes.txt statement.pdf 1.desc config.yaml init.yml \
        problem.conf config.json info Thumbs.db desktop.ini .DS_Store .gitkeep ._1.in ._1.out \
        1.in:Zone.Identifier __MACOSX/._1.in";
    let script = format!("for f in . betsy; do (cd $f && mkdir __MACOSX && touch {}); done", files);
    assert!(success(check_after(&script)).ends_with("\n5 passed, 0 failed\n"));
}

#[test]
fn what_might_be_a_case_fails_by_name() {
    let cases = [
        ("cp betsy/1.out betsy/1.ans", "testdata/betsy/1.out and testdata/betsy/1.ans"),
        ("touch betsy/a.ans", "a.ans: not part of"),
        ("touch betsy/A.IN", "A.IN: no expected output"),
        ("touch betsy/.a.in", ".a.in: no expected output"),
        ("touch betsy/input1.txt", "input1.txt: not part of"),
        ("touch betsy/tests.json", "tests.json: not part of"),
        ("touch betsy/data.zip", "data.zip: not part of"),
        ("touch betsy/betsy.in1", "betsy.in1: not part of"),
        ("mkdir betsy/notes", "notes: not part of"),
        ("mkdir betsy/.more", ".more: not part of"),
        ("mkdir betsy/a.in", "a.in: not part of"),
        ("ln -s gone betsy/a.in", "a.in: not part of"),
        ("touch 9.in", "9.in: belongs to neither program"),
        ("rm gridfill/* && touch gridfill/README.md", "gridfill: no cases"),
    ];
    for (damage, verdict) in cases {
        assert_fails(check_after(damage), &[verdict, " 1 failed"]);
    }
}

#[test]
fn check_refuses_broken_testdata() {
    let cases = [
        ("rm betsy/1.out", "1.in: no expected output"),
        (": >betsy/1.out", "1.in: no expected output"),
        ("rm betsy/1.in", "1.out: not part of"),
        ("mkdir betsy/more", "more: not part of"),
        ("rm gridfill/*", "no cases"),
        ("rm -r betsy", "no cases"),
        ("cp -R betsy besty", "belongs to neither program"),
        ("echo 1581 >gridfill/1.out", "wrong answer"),
    ];
    for (damage, verdict) in cases {
        assert_fails(check_after(damage), &[verdict, " 1 failed"]);
    }
}
