//! How the betsy process reads N, from betsy.in and from standard input.

use crate::support::{
    assert_contains, clean_error, encodings, success, text, Random, Scratch, BETSY,
};
use std::fs;
use std::io::Write;
use std::process::{Output, Stdio};
use std::thread::sleep;
use std::time::Duration;

/// betsy's answer, or its error line.
type Outcome = Result<String, String>;

fn outcome(output: Output) -> Outcome {
    if output.status.success() {
        Ok(success(output))
    } else {
        Err(clean_error(output))
    }
}

fn through_files(input: &[u8]) -> Outcome {
    let folder = Scratch::new();
    folder.write("betsy.in", input);
    folder.write("betsy.out", "an earlier answer\n");
    let outcome = outcome(folder.command(BETSY).output().unwrap());
    assert_eq!(folder.read("betsy.in").unwrap(), input);
    match outcome {
        Ok(printed) => {
            assert_eq!(printed, "");
            Ok(text(&folder.read("betsy.out").unwrap()))
        }
        Err(line) => {
            assert_eq!(folder.read("betsy.out"), None);
            assert_contains(&line, "betsy: betsy.in: ");
            Err(line)
        }
    }
}

fn through_stdio(input: &[u8]) -> Outcome {
    let folder = Scratch::new();
    let output = folder.command(BETSY).stdin(folder.typed(input)).output().unwrap();
    assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 1, "a file was created");
    outcome(output).inspect_err(|line| assert_contains(line, "standard input (betsy.in: NotFound)"))
}

/// Sends the pieces one by one, and keeps standard input open until betsy exits.
fn through_open_pipe<'a>(pieces: impl IntoIterator<Item = &'a [u8]>) -> Outcome {
    let folder = Scratch::new();
    let mut command = folder.command(BETSY);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut pipe = child.stdin.take().unwrap();
    for piece in pieces {
        // betsy may have answered and left already.
        let _ = pipe.write_all(piece);
        sleep(Duration::from_millis(2));
    }
    // Turns a hang into a failure. This is no measure of speed.
    for _ in 0..6000 {
        if child.try_wait().unwrap().is_some() {
            break;
        }
        sleep(Duration::from_millis(10));
    }
    child.kill().unwrap();
    outcome(child.wait_with_output().unwrap())
}

fn in_both_modes(input: &[u8]) -> [Outcome; 2] {
    [through_files(input), through_stdio(input)]
}

#[test]
fn every_ordinary_form_of_three_gives_two() {
    let endings = ["3", "3\n", "3\r\n", "3\r", "\n 3 \t\n\n", "3\r\n\x1A", "3\x1A"];
    let spellings = ["+3\n", "03\n", " \u{A0}3\u{200B}\n", "３\n", "３", "\n\u{3000}＋３\r\n"];
    for input in endings.iter().chain(&spellings).flat_map(|form| encodings(form)) {
        for outcome in in_both_modes(&input) {
            assert_eq!(outcome.as_deref(), Ok("2\n"), "{:?}", input);
        }
    }
}

#[test]
fn bad_input_names_what_was_found_and_what_is_expected() {
    let cases = [
        ("", "found no N"),
        (" \r\n\t\n", "found no N"),
        ("0\n", "\"0\", out of range"),
        ("-1\n", "\"-1\", out of range"),
        ("9\n", "\"9\", which needs src/reference/plug_dp.rs"),
        ("17\n", "\"17\", out of range"),
        ("99999999999999999999999", "\"9999999999\"..., out of range"),
        ("abc", "\"abc\", not a whole number"),
        ("3.5\n", "\"3.5\", not a whole number"),
        ("3x\n", "\"3x\", not a whole number"),
        ("-\n", "\"-\", not a whole number"),
        ("\x1B[2J", "\"\\u{1b}[2J\", not a whole number"),
        ("3 4\n", "\"3 4\", but one number expected"),
    ];
    for (form, found) in cases {
        for outcome in encodings(form).iter().flat_map(|input| in_both_modes(input)) {
            let line = outcome.unwrap_err();
            assert_contains(&line, found);
            assert_contains(&line, "N must be 1 to 8");
        }
    }
}

#[test]
fn broken_encodings_are_not_guessed() {
    for input in [&b"3\xFF"[..], b"\xFF\xFE3\x004", b"\xFF\xFE3\x00\x00\xD8"] {
        for outcome in in_both_modes(input) {
            assert_contains(&outcome.unwrap_err(), "not a whole number");
        }
    }
}

#[test]
fn a_second_line_counts_only_in_the_file() {
    assert_contains(&through_files(b"3\n4\n").unwrap_err(), "one number expected");
    assert_eq!(through_stdio(b"3\n4\n").unwrap(), "2\n");
}

#[test]
fn enter_is_enough_even_byte_by_byte() {
    for input in ["\n3\n", "3\r", " ３\r\n"].iter().flat_map(|form| encodings(form)) {
        assert_eq!(through_open_pipe(input.chunks(1)).as_deref(), Ok("2\n"), "{:?}", input);
    }
}

#[test]
fn the_limit_is_exactly_64_kib() {
    for ending in ["3", "3\n"] {
        let padded = |size: usize| "\n".repeat(size - ending.len()) + ending;
        for outcome in in_both_modes(padded(65536).as_bytes()) {
            assert_eq!(outcome.unwrap(), "2\n");
        }
        for outcome in in_both_modes(padded(65537).as_bytes()) {
            assert_contains(&outcome.unwrap_err(), "too large");
        }
    }
}

#[test]
fn endless_input_is_refused() {
    for byte in [b'\n', b'3', 0] {
        assert_contains(&through_open_pipe([&[byte; 70_000][..]]).unwrap_err(), "too large");
    }
}

#[test]
fn random_bytes_give_an_answer_or_a_clean_error() {
    let mut random = Random(3);
    let mut answers = 0;
    for round in 0..1000 {
        let length = random.below(if round % 2 == 0 { 5 } else { 40 });
        let byte = |_| match round % 4 {
            3 => random.below(256) as u8,
            _ => random.pick(b"01233459 \n\r\0+-\x1A\xFF\xFE\xEF\xBC\x93"),
        };
        let input: Vec<u8> = (0..length).map(byte).collect();
        for answer in in_both_modes(&input).iter().flatten() {
            assert!(["1\n", "2\n", "8\n", "86\n"].contains(&answer.as_str()), "{:?}", input);
            answers += 1;
        }
    }
    assert!(answers > 50, "{}", answers);
}
