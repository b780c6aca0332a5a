//! betsy when system calls are refused, interrupted or fatal, as strace can make them even for root.

use crate::support::{assert_contains, failing, text, Scratch, BETSY, EARLIER};
use std::process::Output;

/// Runs betsy with `fault` injected into the calls on `file`. Returns its output and those calls.
fn traced(folder: &Scratch, file: &str, fault: &str, typed: &str) -> (Output, String) {
    let mut strace = folder.command("strace");
    strace.args(["-o", "trace", "--quiet=all", "-P", file, "-e", &format!("inject={}", fault)]);
    let output = strace.arg(BETSY).stdin(folder.typed(typed)).output().expect("strace is missing");
    (output, text(&folder.read("trace").unwrap()))
}

#[test]
#[ignore = "needs strace"]
fn the_error_is_printed_before_a_sandbox_kills_the_clean_up() {
    for calls in ["/unlink", "/open"] {
        let fault = format!("{}:signal=KILL", calls);
        let (output, trace) = traced(&failing(true), "betsy.out", &fault, "");
        assert_contains(&trace, "killed by SIGKILL");
        assert_contains(&text(&output.stderr), "found no N; N must be 1 to 8\n");
    }
}

#[test]
#[ignore = "needs strace"]
fn standard_io_makes_no_call_on_betsy_out() {
    for (typed, status) in [("3\n", 0), ("9\n", 1), ("", 1)] {
        let (output, trace) = traced(&failing(false), "betsy.out", "all:signal=KILL", typed);
        assert_eq!(output.status.code(), Some(status), "{}", trace);
        assert_eq!(trace, "");
    }
}

#[test]
#[ignore = "needs strace"]
fn an_absent_betsy_out_is_neither_opened_nor_removed() {
    let folder = Scratch::new();
    folder.write("betsy.in", "");
    let (output, trace) = traced(&folder, "betsy.out", "/unlink|open:signal=KILL", "");
    assert_eq!(output.status.code(), Some(1), "{}", trace);
}

#[test]
#[ignore = "needs strace"]
fn a_refused_clean_up_empties_betsy_out_only_if_writable() {
    for (calls, left) in [("/unlink", &b""[..]), ("/open", EARLIER)] {
        let folder = failing(true);
        let (output, trace) = traced(&folder, "betsy.out", &format!("{}:error=EACCES", calls), "");
        assert_contains(&trace, "INJECTED");
        assert_eq!(output.status.code(), Some(1));
        assert_eq!(folder.read("betsy.out").unwrap(), left, "{}", trace);
        assert_contains(&trace, "open");
    }
}

#[test]
#[ignore = "needs strace"]
fn an_interrupted_read_is_tried_again() {
    let folder = Scratch::new();
    let (output, trace) = traced(&folder, "typed", "read:error=EINTR:when=1", "3\n");
    assert_contains(&trace, "INJECTED");
    assert_eq!(output.stdout, b"2\n");

    folder.write("betsy.in", "3\n");
    assert_contains(&traced(&folder, "betsy.in", "read:error=EINTR:when=1", "").1, "INJECTED");
    assert_eq!(folder.read("betsy.out").unwrap(), b"2\n");
}
