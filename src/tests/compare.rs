//! Runs edited code, and compares what it gives with known values or with brute force.

use crate::source::{edited, run, Edits};
use crate::support::{cells, success, Cell, Random};
use crate::walks::{self, Walk};
use std::fmt::Debug;

pub fn closed(rows: usize, cols: usize) -> String {
    format!("plug_dp::cycles({}, {}, &[])", rows, cols)
}

#[track_caller]
pub fn check(code: &str, edits: Edits, calls: &[&str], expected: &[impl Debug]) {
    let print = |call: &&str| format!("println!(\"{{:?}}\", {});", call);
    let main = format!("fn main() {{ {} }}", calls.iter().map(print).collect::<String>());
    let printed = success(run(&(edited(code, edits) + &main), &[]));
    assert_eq!(printed.lines().count(), expected.len());
    for ((call, expected), line) in calls.iter().zip(expected).zip(printed.lines()) {
        assert_eq!(line, format!("{:?}", expected), "{} after {:?}", call, edits);
    }
}

/// `check`, for calls that are paired with what they must give.
#[track_caller]
pub fn check_cases<T: Debug>(code: &str, edits: Edits, cases: &[(String, T)]) {
    let (calls, expected): (Vec<&str>, Vec<&T>) =
        cases.iter().map(|(call, answer)| (call.as_str(), answer)).unzip();
    check(code, edits, &calls, &expected);
}

#[derive(Debug)]
pub struct Board {
    pub rows: usize,
    pub cols: usize,
    pub ends: [Cell; 2],
    pub blocked: Vec<Cell>,
    pub free: Vec<Cell>,
}

/// 400 boards that brute force can finish, of which the widest have `wide` columns.
pub fn small_boards(wide: usize) -> Vec<Board> {
    let sizes = [(1, 1), (1, 5), (2, 2), (3, 3), (3, 4), (4, 3), (4, 4), (4, 5), (6, 3), (2, wide)];
    let mut random = Random(6);
    let draw = |_| {
        let (rows, cols) = random.pick(&sizes);
        let mut free = cells(rows, cols);
        let obstacles = random.pick(&[0, 0, 1, 2, 4]).min(rows * cols - 1);
        let blocked = (0..obstacles).map(|_| random.take(&mut free)).collect();
        let ends = [random.pick(&free), random.pick(&free)];
        Board { rows, cols, ends, blocked, free }
    };
    (0..400).map(draw).collect()
}

/// A call of plug DP's `function` on each small board, with `by_brute_force(ends, free cells)`.
#[track_caller]
pub fn small_cases<T: Debug>(
    function: &str,
    by_brute_force: impl Fn([Cell; 2], &[Cell]) -> T,
) -> Vec<(String, T)> {
    let mut cases = Vec::new();
    // Plug DP takes eight columns at a time, so it also gets boards that are wider.
    for Board { rows, cols, ends, blocked, free } in small_boards(10) {
        let shown = if function.ends_with("cycles") {
            String::new()
        } else {
            format!("{:?}, {:?}, ", ends[0], ends[1])
        };
        let call = format!("{}({}, {}, {}&{:?})", function, rows, cols, shown, blocked);
        cases.push((call, by_brute_force(ends, &free)));
    }
    // Agreement on boards with no tour would prove little.
    let shown = cases.iter().map(|(_, answer)| format!("{:?}", answer));
    let with_tours = shown.filter(|answer| answer != "0" && answer != "None").count();
    assert!(with_tours > 50, "{}", with_tours);
    cases
}

/// Compares plug DP's `function` with `by_brute_force(ends, free cells)` on the small boards.
#[track_caller]
pub fn compare<T: Debug>(
    code: &str,
    edits: Edits,
    function: &str,
    by_brute_force: impl Fn([Cell; 2], &[Cell]) -> T,
) {
    check_cases(code, edits, &small_cases(function, by_brute_force));
}

/// Compares both of plug DP's functions with `answer(the tours that enter every cell)`.
#[track_caller]
pub fn compare_tours<T: Debug>(code: &str, edits: Edits, answer: impl Fn(Vec<Walk>) -> T) {
    let of_length = |length: usize, walks: Vec<Walk>| {
        answer(walks.into_iter().filter(|walk| walk.len() == length).collect())
    };
    compare(code, edits, "plug_dp::count", |[start, finish], free| {
        of_length(free.len(), walks::between(start, finish, free))
    });
    compare(code, edits, "plug_dp::cycles", |_, free| {
        of_length(free.len() + 1, walks::loops(free))
    });
}
