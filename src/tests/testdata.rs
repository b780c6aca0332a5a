//! What `make check` makes of test data as judges ship it.

use crate::project::{
    assert_fails, fresh_command, make, make_command, path_with_installed, project, GOOD,
};
use crate::support::{assert_contains, encodings, success, text, Scratch};
use std::os::unix::process::CommandExt;
use std::path::Path;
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
fn a_long_answer_is_compared_and_one_too_large_to_match_is_refused() {
    let listing = "(0, 0), (0, 1)\n".repeat(40_000);
    let files = [listing.clone().into(), encodings(&listing.replace('\n', "\r\n")).remove(0)];
    assert_contains(&success(check_against(&listing, &files)), "\n6 passed, 0 failed");
    for file in [vec![b'7'; (2 << 20) + 1], vec![0; (8 << 20) + 1]] {
        assert_fails(check_against("7\n", &[file]), &["1.out: too large", " 1 failed"]);
    }
}

#[test]
fn blanks_do_not_count_towards_an_answers_2_mib() {
    let padded = format!("7{}", " \t\r\n".repeat(1 << 19));
    assert!(padded.len() > 2 << 20);
    assert_contains(&success(check_against("7\n", &[padded.into()])), " 0 failed");
    // Counting any one of the five blanks would put this over the limit.
    let at_the_limit = "7".repeat(2 << 20) + " \t\r\n\0";
    assert_fails(check_against("7\n", &[at_the_limit.into()]), &["wrong answer", " 1 failed"]);
}

#[test]
fn every_form_of_name_makes_a_case_in_either_letter_case_at_any_depth() {
    let pairs = [
        ("a.in", "a.ans"),
        ("B5.IN", "B5.OUT"),
        ("c.In", "c.ANS"),
        (".d.in", ".d.out"),
        ("readme.in", "readme.out"),
        ("I.1", "O.1"),
        ("i.10", "O.10"),
        ("input1.txt", "output1.txt"),
        ("INPUT02.TXT", "Output02.txt"),
        ("input.txt", "output.txt"),
        ("betsy.in1", "betsy.ou1"),
        ("betsy.in2", "betsy.out2"),
        ("BETSY.IN11", "BETSY.OU11"),
        ("1.in1", "1.ans1"),
        ("1", "1.a"),
        ("01", "01.a"),
        ("10", "10.A"),
        ("BETSY.INP", "BETSY.OUT"),
        ("in3.txt", "ans3.txt"),
        ("in4.txt", "out4.txt"),
        ("betsy.in.1", "betsy.out.1"),
        ("betsy_input0.txt", "betsy_output0.txt"),
        ("a1.in.txt", "a1.out.txt"),
        ("In", "ANSWER"),
        ("1.in.a", "1.out.a"),
        // Not compressed, though they may look it.
        ("betsy.in.z", "betsy.out.z"),
        ("1.gz.in", "1.gz.out"),
        // One name in a fixed form, and one that only the rule takes.
        ("e.input", "e.out"),
        ("f.in", "f.Answer"),
        ("g.inp7", "g.out7"),
        ("INPUT5.TXT", "ANS5.TXT"),
        ("in6.txt", "output6.txt"),
        // Names that hold more than one of the words.
        ("input.in", "input.out"),
        ("output.in", "output.out"),
        ("no_answer.in.txt", "no_answer.out.txt"),
        ("IN8_NO_ANSWER.TXT", "OUT8_NO_ANSWER.TXT"),
        ("In_7.IN.TXT", "In_7.Out.txt"),
        ("in_9.in.txt", "in_9.out.txt"),
        ("out_9.in.txt", "out_9.out.txt"),
        // Each other word as the partner that picks a name's second word over its first.
        ("in_10.in.txt", "in_10.ans.txt"),
        ("in_11.in.txt", "in_11.output.txt"),
        ("in_12.in.txt", "in_12.answer.txt"),
        ("out_13.input.txt", "out_13.out.txt"),
        ("out_14.inp.txt", "out_14.out.txt"),
        ("inputs.txt", "outputs.txt"),
        ("-* [b] \\ in \u{E9}", "-* [b] \\ out \u{E9}"),
        ("* [a] and \\n\n.in", "* [a] and \\n\n.out"),
        ("in \"\u{E9}\".in.txt", "in \"\u{E9}\".out.txt"),
        ("sample/1.in", "sample/1.ans"),
        ("secret/group 1/1.in", "secret/group 1/1.ans"),
        ("secret/z.in/I.1", "secret/z.in/O.1"),
    ];
    let folder = project(GOOD);
    let write = |name: &str, text: &str| folder.write(&format!("testdata/betsy/{}", name), text);
    for (input, answer) in pairs {
        write(input, "1\n");
        write(answer, "1\n");
    }
    let total = format!("\n{} passed, 0 failed\n", 5 + 2 * pairs.len());
    assert_contains(&success(make(&folder, &["check"])), &total);
    assert_contains(&success(make(&folder, &["check", "QUOTING_STYLE=c"])), &total);

    // Each input must meet its own answer, and no other.
    for (number, (_, answer)) in (100..).zip(pairs) {
        write(answer, &number.to_string());
    }
    let printed = text(&make(&folder, &["check"]).stdout);
    for (number, (input, _)) in (100..).zip(pairs) {
        let (_, diff) = printed.split_once(&format!("/{} (files): wrong answer", input)).unwrap();
        assert_eq!(diff.lines().nth(4), Some(format!("     -{}", number).as_str()), "{}", input);
    }
}

#[test]
#[ignore = "needs strace"]
fn a_folder_is_read_no_more_often_when_it_holds_more_cases() {
    let reads = |cases: usize| {
        let folder = project(GOOD);
        for number in 0..cases {
            for ending in ["input", "answer", "no_answer.in.txt", "no_answer.out.txt"] {
                folder.write(&format!("testdata/betsy/case{}.{}", number, ending), "1\n");
            }
        }
        let mut strace = fresh_command(&folder, "strace");
        strace.args([
            "-f",
            "--quiet=all",
            "-o",
            "trace",
            "-e",
            "/getdents",
            "-P",
            "testdata/betsy",
        ]);
        strace.args(["sh", "src/scripts/check.sh", "sh", "compiler", "-O"]);
        success(strace.output().expect("strace is missing"));
        text(&folder.read("trace").unwrap()).matches("getdents64(").count()
    };
    let (few, many) = (reads(1), reads(5));
    assert!(few > 0 && many == few, "{} and {}", few, many);
}

#[test]
fn a_link_to_a_folder_is_followed_unless_it_leads_back() {
    let linked = "mv betsy ../kept && ln -s ../kept betsy && cp -R gridfill ../more \
        && ln -s ../../more gridfill/more";
    assert_contains(&success(check_after(linked)), "\n6 passed, 0 failed\n");
    let each_other = "cd betsy && mkdir a b && ln -s ../b a/to && ln -s ../a b/to";
    let verdicts = ["a/to/to: a link to a folder above it", "\n5 passed, 2 failed"];
    assert_fails(check_after(each_other), &verdicts);
}

#[test]
fn a_broken_link_is_called_one() {
    for (target, name) in [("gone", "1.in"), ("gone", "1.out"), ("gone", "more"), ("3.in", "3.in")]
    {
        let output = check_after(&format!("ln -sf {} betsy/{}", target, name));
        let verdict = format!("FAIL testdata/betsy/{}: not part of a case: a broken link\n", name);
        assert_fails(output, &[&verdict]);
    }
}

#[test]
fn notes_settings_and_litter_are_passed_over() {
    let files = "README.md readme.TXT LICENSE notes.txt statement.pdf 1.desc config.yaml init.yml \
        problem.conf config.json info Thumbs.db desktop.ini .DS_Store .gitkeep ._1.in ._1.out \
        1.in:Zone.Identifier __MACOSX/._1.in 1.png 2.JPG data.json 1.in~ I.1~ betsy.in1~ '#1.in#' \
        1.out.bak 1.in.orig .1.in.swp '~$notes.docx' '.#2.in' .more/1.in .ipynb_checkpoints/1.out \
        1.in.bak in1.txt~ input.png output.png in.md .a.inp .in1.txt readme.inp \
        license.in.1 .a .01 .01.a 01.a~ README.gz .1.in.gz";
    let litter = format!(
        "mkdir __MACOSX .more .empty .ipynb_checkpoints && touch {} && ln -s a@b.1 '.#1.in'",
        files
    );
    let folders = ". betsy betsy/pictures";
    let script =
        format!("mkdir betsy/pictures; for f in {}; do (cd $f && {}); done", folders, litter);
    assert!(success(check_after(&script)).ends_with("\n5 passed, 0 failed\n"));
}

#[test]
fn broken_testdata_fails_by_name() {
    let misnamed = [
        ("rm betsy/1.out", "1.in: no expected output"),
        (": >betsy/1.out", "1.in: no expected output"),
        ("touch betsy/A.IN", "A.IN: no expected output"),
        ("touch betsy/.a.in", ".a.in: no expected output"),
        ("touch betsy/I.1", "I.1: no expected output"),
        ("touch betsy/input1.txt", "input1.txt: no expected output"),
        ("touch betsy/betsy.in1", "betsy.in1: no expected output"),
        ("mkdir betsy/a && touch betsy/a/1.in", "a/1.in: no expected output"),
        ("touch betsy/betsy.in1x", "betsy.in1x: no expected output"),
        ("touch betsy/BETSY.INP", "BETSY.INP: no expected output"),
        ("touch betsy/in1.txt", "in1.txt: no expected output"),
        ("touch betsy/a1.in.txt", "a1.in.txt: no expected output"),
        ("touch betsy/01", "01: no expected output"),
        ("touch betsy/01.a", "01.a: not part of a case: no input"),
        ("touch betsy/1x.a", "1x.a: not part of a case\n"),
        ("touch betsy/x1", "x1: not part of a case\n"),
        ("touch betsy/betsy.out.1", "betsy.out.1: not part of"),
        ("touch betsy/betsy_output0.txt", "betsy_output0.txt: not part of"),
        ("touch betsy/main1.txt", "main1.txt: not part of"),
        ("touch betsy/1.outs", "1.outs: not part of"),
        ("cp betsy/1.out betsy/1.answer", "testdata/betsy/1.out and testdata/betsy/1.answer"),
        ("cd betsy && touch in1 ans1 out1", "testdata/betsy/out1 and testdata/betsy/ans1"),
        ("rm betsy/1.in", "1.out: not part of"),
        ("touch betsy/a.ans", "a.ans: not part of"),
        ("touch betsy/O.1", "O.1: not part of"),
        ("touch betsy/output1.txt", "output1.txt: not part of"),
        ("touch betsy/1.out1", "1.out1: not part of"),
        ("cp betsy/1.out betsy/1.ans", "testdata/betsy/1.out and testdata/betsy/1.ans"),
        ("cd betsy && touch b.in1 b.ou1 b.out1", "testdata/betsy/b.out1 and testdata/betsy/b.ou1"),
        ("touch betsy/.draft.in", ".draft.in: no expected output"),
        ("touch betsy/note.txt", "note.txt: not part of"),
        ("touch betsy/tests.json", "tests.json: not part of"),
        ("touch betsy/data.zip", "data.zip: not part of"),
        ("touch betsy/I.a", "I.a: not part of"),
        ("touch betsy/with", "with: not part of"),
        ("mkdir betsy/a && touch betsy/a/1.dat", "a/1.dat: not part of"),
        ("mkdir betsy/more", "more: not part of"),
        ("mkdir betsy/notes", "notes: not part of"),
        ("mkdir betsy/a.in", "a.in: not part of"),
        ("ln -s gone betsy/a.in", "a.in: not part of"),
        ("rm gridfill/*", "no cases"),
        ("rm gridfill/* && touch gridfill/README.md", "gridfill: no cases"),
        ("rm -r betsy", "no cases"),
    ];
    for (damage, verdict) in misnamed {
        assert_fails(check_after(damage), &[verdict, " 1 failed", "NAME.in with NAME.out"]);
    }
    // No row may rest on letter case alone, which the disks of macOS and Windows ignore.
    let halves = [
        ("in/a.in", "out/a.out"),
        ("a_in.txt", "b_out.txt"),
        ("in1.txt", "out1.dat"),
        ("01", "1.a"),
        ("01", "01.out"),
        ("1", "O.1"),
        ("I.1", "1.a"),
    ];
    for (input, answer) in halves {
        let script = format!(
            "cd betsy && for f in {} {}; do mkdir -p $(dirname $f) && echo 1 >$f; done",
            input, answer
        );
        let verdicts =
            [format!("{}: no expected output", input), format!("{}: not part of", answer)];
        assert_fails(
            check_after(&script),
            &[&verdicts[0], &verdicts[1], " 2 failed", "in one folder"],
        );
    }
    let two_inputs = check_after("cd betsy && echo 1 | tee input1.in.txt >input1.out.txt");
    let hint = ["input*.txt is always an input", "a.in1 with a.ou1", "01 with 01.a"];
    assert_fails(two_inputs, &[&hint[..], &["input1.out.txt: no expected", " 2 failed"]].concat());
    let packed = "gz GZ gzip bz2 xz Xz zst zstd br lz lz4 lzma lzo zip ZIP 7z rar tar tgz tbz2 txz";
    for kind in packed.split(' ') {
        let names = ["in", "out"].map(|word| format!("1.{}.{}", word, kind));
        let output = check_after(&format!("cd betsy && echo 1 | tee {} >{}", names[0], names[1]));
        let verdicts = names.map(|name| format!("{}: not part of a case: unpack it", name));
        assert_fails(output, &[&verdicts[0], &verdicts[1], "\n5 passed, 2 failed"]);
    }
    let others = [
        ("ln -s . betsy/here", "here: a link to a folder above it"),
        ("ln -s ../.. betsy/up", "up: a link to a folder above it"),
        ("touch 9.in", "9.in: belongs to neither program"),
        ("cp -R betsy besty", "belongs to neither program"),
        ("echo 1581 >gridfill/1.out", "wrong answer"),
    ];
    for (damage, verdict) in others {
        assert_fails(check_after(damage), &[verdict, " 1 failed"]);
    }
}

/// Root reads everything, so it hands a copy to this user, in a place that all can reach.
const NOBODY: u32 = 65534;

/// Takes rights from one path at a time, and checks as a plain user. `ls` runs in the place of ls.
fn assert_what_cannot_be_read_gets_one_verdict(ls: &str) {
    let mut folder = project(GOOD);
    folder.write("testdata/betsy/0/1.in", "1\n");
    folder.write("testdata/betsy/0/1.out", "1\n");
    let is_root = success(folder.command("id").arg("-u").output().unwrap()) == "0\n";
    if is_root {
        let copy = Scratch::inside(Path::new("/tmp"));
        success(folder.command("cp").args(["-R", "."]).arg(&copy.0).output().unwrap());
        folder = copy;
    }
    let tools = path_with_installed(&folder, "ls", ls);
    if is_root {
        success(folder.command("chown").args(["-R", &NOBODY.to_string(), "."]).output().unwrap());
    }
    let assert_one_verdict = |path: &str, mode: &str, passed: usize| {
        let chmod = |mode| success(folder.command("chmod").args([mode, path]).output().unwrap());
        let mut make = make_command(&folder, &["check", &tools]);
        if is_root {
            make.uid(NOBODY).gid(NOBODY);
        }
        chmod(mode);
        let output = make.output().unwrap();
        chmod("700");
        let verdict = format!("FAIL {}: cannot be read\n", path);
        assert_fails(output, &[&verdict, &format!("\n{} passed, 1 failed\n", passed)]);
    };
    assert_one_verdict("testdata/betsy/1.in", "0", 5);
    assert_one_verdict("testdata/betsy/1.out", "0", 5);
    let folder_modes = ["0", "100", "400", "644"];
    for mode in folder_modes {
        assert_one_verdict("testdata/betsy/0", mode, 5);
        assert_one_verdict("testdata/betsy", mode, 1);
        assert_one_verdict("testdata", mode, 0);
    }
    // At mode 100 the programs' folders still open, so only this case would go unseen.
    folder.write("testdata/extra/1.in", "1\n");
    folder.write("testdata/extra/1.out", "1\n");
    assert_one_verdict("testdata", "100", 0);
}

#[test]
#[ignore = "needs a plain user, or a root that can become one and run programs in /tmp"]
fn what_cannot_be_read_fails_by_name_and_the_run_goes_on() {
    assert_what_cannot_be_read_gets_one_verdict("ls");
}

#[test]
#[ignore = "needs busybox, and a plain user or a root that can become one"]
fn what_cannot_be_read_gets_the_same_verdict_with_busybox_ls() {
    assert_what_cannot_be_read_gets_one_verdict("busybox ls");
}
