//! The lines below a failing verdict of `make check`, which must show the failure's cause.

use crate::project::{
    make, make_as_typed, make_command, path_with_installed, project, real_project, GOOD,
};
use crate::source::{betsy, code_after, compile, edit};
use crate::support::{assert_contains, project_file, success_of_build, text, Scratch};
use std::process::Output;

/// The report on a program's first case: the verdict and the lines below it, less their indent.
/// Requires valid UTF-8, the indent and the limits on size.
#[track_caller]
fn report(check: &Output, program: &str, mode: &str) -> String {
    assert!(!check.status.success(), "{:?}", check);
    let printed = text(&check.stdout);
    let opening = format!("FAIL testdata/{}/1.in ({}): ", program, mode);
    let (_, rest) = printed.split_once(&opening).expect(&printed);
    // The next case must fail too, unless this is the last and the totals follow.
    let (report, _) = rest.split_once("\nFAIL ").or(rest.trim_end().rsplit_once('\n')).unwrap();
    let (_, below) = report.split_once('\n').expect(report);
    assert!(below.lines().count() < 60 && below.len() < 12_000, "{}", report);
    assert!(below.lines().all(|line| line.starts_with("     ")), "{}", report);
    report.replace("\n     ", "\n") + "\n"
}

/// betsy's reports in standard I/O and in file mode.
#[track_caller]
fn reports(check: Output) -> [String; 2] {
    ["stdio", "files"].map(|mode| report(&check, "betsy", mode))
}

/// A project in which `program` is built from `source`, once for all its checks.
fn project_with(program: &str, source: &str) -> Scratch {
    let folder = project(GOOD);
    folder.write(&format!("src/bin/{}.rs", program), compile(source, &[]).read("main").unwrap());
    folder
}

/// `source` with `code` at the start of its `main`.
fn starting_with(code: &str, source: &str) -> String {
    edit(source, "fn main() {\n", &format!("#[allow(unreachable_code)] fn main() {{\n{}\n", code))
}

/// The number of the line that `starting_with` adds.
fn added_line(source: &str) -> usize {
    source.lines().position(|line| line == "fn main() {").unwrap() + 2
}

fn betsy_with(code: &str) -> Scratch {
    project_with("betsy", &starting_with(code, &betsy()))
}

fn reports_with(code: &str) -> [String; 2] {
    reports(make(&betsy_with(code), &["check"]))
}

/// The reports on a betsy whose answer is `written`, where `expected` is right.
fn reports_on_answer(written: &str, expected: &str) -> [String; 2] {
    let folder = project(&GOOD.replace("echo 1", &format!("echo {}", written)));
    folder.write("testdata/betsy/1.out", expected);
    reports(make(&folder, &["check"]))
}

/// Requires the place of `code` and each of `parts`, in both modes and under every backtrace.
#[track_caller]
fn assert_panic_is_shown(code: &str, parts: &[&str]) {
    let folder = betsy_with(code);
    for backtrace in ["0", "1", "full"] {
        let check = make_command(&folder, &["check"]).env("RUST_BACKTRACE", backtrace).output();
        for report in reports(check.unwrap()) {
            assert!(report.starts_with("crash"), "{}", report);
            assert_contains(&report, &format!("panicked at main.rs:{}:", added_line(&betsy())));
            parts.iter().for_each(|part| assert_contains(&report, part));
        }
    }
}

#[test]
fn a_panic_shows_after_a_trace_on_standard_error() {
    let trace = r#"for i in 1..=13 { eprintln!("step {}", i); } panic!("my cause");"#;
    assert_panic_is_shown(trace, &["standard error:\n  [cut]\n", "step 13\n", "my cause\n"]);
    assert_panic_is_shown(r#"dbg!([[0; 3]; 3]); panic!("my cause");"#, &["my cause\n"]);
}

#[test]
fn a_panic_shows_after_a_trace_on_standard_output() {
    let trace = r#"for i in 1..=200 { println!("step {}", i); } panic!("my cause");"#;
    assert_panic_is_shown(trace, &["step 1", "my cause\n"]);
}

#[test]
fn a_trace_on_standard_output_hides_neither_its_end_nor_a_panic() {
    let gridfill = project_file("src/bin/gridfill.rs");
    let trace = r#"for i in 1..=200 { println!("step {}", i); }"#;
    let steps = |first: usize, last: usize| -> String {
        (first..=last).map(|step| format!("  step {}\n", step)).collect()
    };
    let ends = format!("\nstandard output:\n{}  [cut]\n{}", steps(1, 5), steps(197, 200));
    let place = format!("panicked at main.rs:{}:", added_line(&gridfill));
    let cases: [(&str, &str, &[&str]); 3] = [
        ("", "1580", &["wrong answer\n"]),
        (r#"println!("my last"); loop {}"#, "my last", &["time-out"]),
        (r#"println!("my last"); panic!("my cause");"#, "my last", &[&place, "my cause\n"]),
    ];
    for (then, last, parts) in cases {
        let folder = project_with("gridfill", &starting_with(&[trace, then].concat(), &gridfill));
        let report = report(&make(&folder, &["check", "TIME_LIMIT=3"]), "gridfill", "stdio");
        assert_contains(&report, &format!("{}  {}\n", ends, last));
        parts.iter().for_each(|part| assert_contains(&report, part));
    }
}

#[test]
fn a_long_panic_message_keeps_its_place_and_both_its_ends() {
    let tall =
        r#"eprint!("{}", "step\n".repeat(50)); panic!("first\n{}last", "row\n".repeat(50));"#;
    assert_panic_is_shown(tall, &["  first\n", "  row\n  [cut]\n  row\n", "  last\n"]);
    let wide = r#"eprint!("{:5000}", "step"); panic!("first {} last", "7".repeat(5000));"#;
    assert_panic_is_shown(wide, &["first 777", "7 [cut] 7", "777 last\n"]);
}

#[test]
fn a_threads_panic_shows_though_main_goes_on_to_trace_and_panic() {
    let code = r#"let _ = std::thread::spawn(|| panic!("my cause")).join();
        eprint!("{}", "step\n".repeat(50)); panic!("my last words");"#;
    assert_panic_is_shown(code, &["my cause\n", "my last words\n"]);
}

#[test]
fn the_readmes_overflow_checks_name_the_line_of_a_plain_addition_and_stay_optimised() {
    let folder = real_project();
    // Bare rustc turns debug assertions on only when it does not optimise.
    let overflow =
        r#"debug_assert!(false, "not optimised"); let _ = std::hint::black_box(255u8) + 1;"#;
    folder.write("src/bin/betsy.rs", starting_with(overflow, &betsy()));
    success_of_build(make(&folder, &["check", "RUSTC=rustc"]));
    let command = code_after(&project_file("README.md"), "Under");
    for report in reports(make_as_typed(&folder, &command)) {
        assert_contains(&report, &format!("src/bin/betsy.rs:{}:", added_line(&betsy())));
        assert_contains(&report, "attempt to add with overflow");
    }
}

#[test]
fn file_mode_gets_no_standard_input() {
    let folder = project("cat >&2");
    let check = make_command(&folder, &["check"]).stdin(folder.typed("typed at make\n")).output();
    let [stdio, files] = reports(check.unwrap());
    assert!(stdio.ends_with("\nstandard error:\n  1\n"), "{}", stdio);
    assert!(files.ends_with("(no file)\n"), "{}", files);
}

#[test]
fn stray_output_is_shown_with_its_stream() {
    let [stdio, files] = reports_with(r#"println!("my debug");"#);
    let diff = "--- expected\n+++ written\n@@ -1 +1 @@\n-1\n+my debug\\n1\n";
    assert_eq!(stdio, format!("wrong answer\n{}", diff));
    assert_eq!(files, "stray output\nstandard output:\n  my debug\n");
    for report in reports_with(r#"eprintln!("my debug");"#) {
        assert_eq!(report, "stray output\nstandard error:\n  my debug\n");
    }
}

#[test]
fn a_misnamed_output_file_is_named() {
    let misspelt = edit(&betsy(), r#"File::create("betsy.out")"#, r#"File::create("besty.out")"#);
    let printed = text(&make(&project_with("betsy", &misspelt), &["check"]).stdout);
    assert_contains(&printed, "1.in (files): wrong answer\n");
    assert_contains(&printed, "(no file)\n     files left behind:\n       besty.out\n");
}

#[test]
fn a_long_wrong_answer_shows_some_of_each_side() {
    let [stdio, files] = reports_on_answer(&"7".repeat(5000), &"8".repeat(5000));
    let side = |sign: &str, digit: &str| {
        format!("{}{}\n", sign, digit.repeat(100)).repeat(4) + sign + " [the rest is cut]\n"
    };
    assert!(files.ends_with(&(side("-", "8") + &side("+", "7"))), "{}", files);
    assert_eq!(stdio, format!("{0}standard output:\n  {1} [cut] {1}\n", files, "7".repeat(120)));
}

#[test]
fn an_answer_that_is_cut_or_not_read_to_its_end_is_marked_and_shows_its_end() {
    for length in [401, 5000] {
        let [stdio, files] = reports_on_answer(&("7".repeat(length - 1) + "9"), "1");
        assert!(files.ends_with("7\n+ [the rest is cut]\n"), "{}", files);
        assert!(stdio.starts_with(&files) && stdio.ends_with("779\n"), "{}", stdio);
    }
}

#[test]
fn an_answer_that_the_diff_does_not_cut_is_not_listed() {
    let long = "8".repeat(5000);
    let [stdio, files] = reports_on_answer(&"7".repeat(400), &long);
    assert!(stdio.ends_with(&format!("\n+{}\n", "7".repeat(100))), "{}", stdio);
    assert_eq!(stdio, files);
    for report in reports_on_answer(&format!("{}; echo oops >&2", long), &long) {
        assert_eq!(report, "stray output\nstandard error:\n  oops\n");
    }
}

#[test]
fn a_stream_is_whole_up_to_ten_lines_and_then_loses_its_middle() {
    let cases = [(10, "1 2 3 4 5 6 7 8 9 10"), (11, "1 2 3 4 5 [cut] 7 8 9 10 11")];
    for (lines, shown) in cases {
        let trace = format!(r#"for i in 1..={} {{ eprintln!("{{}}", i); }}"#, lines);
        let expected = format!("stray output\nstandard error:\n  {}\n", shown.replace(' ', "\n  "));
        assert_eq!(reports_with(&trace)[0], expected);
    }
}

/// Fills every source at once, in the way that gives the longest report, with `awk` as awk.
fn assert_no_source_crowds_out_another(awk: &str) {
    let script = r#"(if [ -f betsy.in ]; then exec >betsy.out; fi; cat "$SOURCES/answer")
        cat "$SOURCES/noise"; cat "$SOURCES/noise" >&2
        i=0; while [ $((i += 1)) -le 99 ]; do : >"log$i"; done; exit 101"#;
    let folder = project(script);
    // A backspace, a CR and an escape, around a NUL. Both cuts in this line fall inside a character.
    let wide = format!("\x08\r\0\x1B[2J{}.\n", "格".repeat(500)).repeat(20);
    let landmarks = ["FAIL\n", "thread 'main' panicked at here\n", "stack backtrace:\n"];
    folder.write("noise", landmarks.map(|line| line.to_string() + &wide).concat());
    // Lines that only one side has, each in a hunk of its own.
    let rows = |without: usize| -> String {
        (0..80).filter(|row| row % 4 != without).map(|row| format!("{:0100}", row)).collect()
    };
    folder.write("testdata/betsy/1.out", rows(2));
    folder.write("answer", rows(0) + "\n");
    let path = path_with_installed(&folder, "awk", awk);
    let check = make_command(&folder, &["check", &path]).env("SOURCES", &folder.0).output();
    let parts = [
        &format!("\n-{:0100}\n", 0),
        &format!("\n+{:0100}\n", 2),
        "\n- [the rest is cut]\n",
        "\n+ [the rest is cut]\n",
        "\n  FAIL\n  ????[2J格格",
        "格 [cut] 格",
        "\nstandard error:\n  [cut]\n",
        "panicked at here\n",
        "\nfiles left behind:\n  log1 log10 ",
        " log98 log99\n",
    ];
    let [stdio, files] = reports(check.unwrap());
    assert_contains(&stdio, &format!("\nstandard output:\n  {:0100}", 1));
    assert_contains(&files, "\nstandard output:\n  FAIL\n  ????[2J格格");
    for report in [stdio, files] {
        parts.iter().for_each(|part| assert_contains(&report, part));
        assert_eq!(report.lines().count(), 1 + 59, "this is no longer the longest report");
    }
}

#[test]
fn no_source_crowds_out_another() {
    assert_no_source_crowds_out_another("awk");
}

#[test]
#[ignore = "needs mawk and busybox"]
fn no_source_crowds_out_another_in_other_awks() {
    assert_no_source_crowds_out_another("mawk");
    assert_no_source_crowds_out_another("busybox awk");
}

#[test]
#[ignore = "needs mawk, busybox and a shell that can set `ulimit -v`"]
fn a_flood_of_lines_fits_in_12_mb_of_awk() {
    let folder = project(r#"cat "$FLOOD"; cat "$FLOOD" >&2"#);
    folder.write("flood", format!("first\n{}last\n", "x\n".repeat(250_000)));
    let ends = format!("  first\n{0}  [cut]\n{0}  last\n", "  x\n".repeat(4));
    for awk in ["mawk", "busybox awk"] {
        let capped = format!(r#"sh -c 'ulimit -v 12000 && exec "$@"' sh {}"#, awk);
        let path = path_with_installed(&folder, "awk", &capped);
        let mut check = make_command(&folder, &["check", &path]);
        for report in reports(check.env("FLOOD", folder.0.join("flood")).output().unwrap()) {
            assert_contains(&report, &format!("standard output:\n{0}standard error:\n{0}", ends));
        }
        // The cap must be one that keeping the lines would break.
        let mut hoarder = folder.command(folder.0.join("tools/awk"));
        hoarder.env("PATH", path.strip_prefix("PATH=").unwrap());
        let hoarded = hoarder.args(["{ line[NR] = $0 }", "flood"]).output().unwrap();
        assert_contains(&text(&hoarded.stderr), "out of memory");
    }
}
