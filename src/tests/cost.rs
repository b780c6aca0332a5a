//! Ceilings on callgrind's instruction counts, which repeat where times do not. They catch a
//! saving that is lost while every count stays right. `--nocapture` shows the figures.

use crate::source::{
    self, compile, edit, edited, printing, textbook, with_field, with_field_hashed, with_width,
    NO_RULE_1, NO_RULE_2, NO_TABLE, SKIP,
};
use crate::support::{cells, project_file, text, Cell, Scratch};

/// Optimises and runs `source`, with `7` on standard input. It must print `expected`.
fn instructions(label: &str, source: &str, expected: &str) -> u64 {
    let folder = compile(source, &["-O"]);
    callgrind(label, &folder, &["./main"], "7\n", expected)
}

fn callgrind(label: &str, folder: &Scratch, command: &[&str], typed: &str, expected: &str) -> u64 {
    let mut valgrind = folder.command("valgrind");
    valgrind.arg("--tool=callgrind").args(command).stdin(folder.typed(typed));
    let output = valgrind.output().expect("valgrind is missing");
    assert_eq!(text(&output.stdout).trim_end(), expected, "{:?}", output);
    let report = text(&output.stderr);
    let count = report.split("Collected :").nth(1).unwrap().split_whitespace().next().unwrap();
    println!("{}: {} instructions", label, count);
    count.parse().unwrap()
}

#[test]
#[ignore = "needs valgrind"]
fn betsy_stays_under_a_ceiling_that_takes_both_rules_and_the_table() {
    const CEILING: u64 = 22_000_000;
    assert!(instructions("betsy, N=7", &source::betsy(), "88418") <= CEILING);
    let switches = [("no rule 1", NO_RULE_1), ("no rule 2", NO_RULE_2), ("no table", NO_TABLE)];
    for (label, (old, new)) in switches {
        assert!(instructions(label, &edit(&source::betsy(), old, new), "88418") > CEILING);
    }
}

#[test]
#[ignore = "needs valgrind"]
fn input_that_arrives_a_byte_at_a_time_costs_linear_time() {
    for blank in [r#"b" ""#, r#"b"\n""#, r#"b"\n\0""#] {
        let cost = |repeats: usize| {
            let bytes = format!(
                "[{0}.repeat({1}), b\"1\\0\"[..{0}.len()].to_vec()].concat()",
                blank, repeats
            );
            let drip = format!("read_text(super::Drip({}.into_iter()), true)", bytes);
            let source = edit(&source::betsy(), "read_text(io::stdin(), true)", &drip) + DRIP;
            instructions(&format!("{} x {}", repeats, blank), &source, "1")
        };
        // Four times the input: about 4 times the cost if linear, 16 times if quadratic.
        assert!(cost(8000) < 5 * cost(2000));
    }
}

#[test]
#[ignore = "needs valgrind and mawk"]
fn an_expected_file_costs_linear_time_even_in_mawk() {
    let folder = Scratch::new();
    folder.write("visible.awk", project_file("src/scripts/visible.awk"));
    let mawk = ["mawk", "-v", "forgiving=1", "-f", "visible.awk"];
    for (byte, shown) in [(b'7', "7"), (b' ', " "), (b'\r', "\\n")] {
        let cost = |repeats: usize| {
            let bytes = format!("56\n{}54\n", format!("{}\n", byte).repeat(repeats));
            let label = format!("{} x {:?}", repeats, shown);
            callgrind(&label, &folder, &mawk, &bytes, &format!("8{}6", shown.repeat(repeats)))
        };
        assert!(cost(40_000) < 5 * cost(10_000));
    }
}

#[test]
#[ignore = "needs valgrind and mawk"]
fn a_long_line_of_trace_costs_linear_time_even_in_mawk() {
    let folder = Scratch::new();
    folder.write("excerpt.awk", project_file("src/scripts/excerpt.awk"));
    let mawk = ["mawk", "-v", "label=standard error", "-f", "excerpt.awk", "trace", "trace"];
    // It opens as a panic does, which a pattern with `.*` would follow to the end each time.
    let step = "thread '1'";
    let shown = format!("standard error:\n  {0} [cut] {0}", step.repeat(12));
    let cost = |repeats: usize| {
        folder.write("trace", step.repeat(repeats));
        callgrind(&format!("{} steps", repeats), &folder, &mawk, "", &shown)
    };
    assert!(cost(4000) < 5 * cost(1000));
}

fn call_cost(code: &str, call: &str, expected: &str) -> u64 {
    let label = call.split(", &").next().unwrap();
    instructions(label, &printing(code, call), expected)
}

fn plug_dp_call_cost(call: &str, expected: &str) -> u64 {
    call_cost(&project_file("src/reference/plug_dp.rs"), call, expected)
}

fn plug_dp_cost(arguments: &str, expected: &str) -> u64 {
    plug_dp_call_cost(&format!("count({}, &[])", arguments), expected)
}

#[test]
#[ignore = "needs valgrind"]
fn plug_dp_is_cheap_on_a_small_board_and_when_the_colours_allow_no_tour() {
    assert!(plug_dp_cost("7, 7, (0, 0), (6, 0)", "88418") <= 1_000_000);
    assert!(plug_dp_cost("13, 13, (1, 1), (1, 10)", "0") <= 1_000_000);
}

#[test]
#[ignore = "needs valgrind"]
fn plug_dp_is_cheap_when_the_start_is_also_the_finish() {
    // The colours balance here, so they cannot stop the sweep.
    assert!(plug_dp_cost("15, 15, (7, 7), (7, 7)", "0") <= 1_000_000);
}

#[test]
#[ignore = "needs valgrind"]
fn the_hash_mixes_the_far_right_slots() {
    // The textbook sweep leaves a room where it is.
    let code = with_width(&textbook(), 31);
    let costs = [0, 21].map(|left| {
        let mut walls = cells(10, 31);
        walls.retain(|(_, col)| !(left..left + 10).contains(col));
        let call = format!("plug_dp::cycles(10, 31, &{:?})", walls);
        call_cost(&code, &call, "467260456608") // OEIS A003763
    });
    assert!(costs[1] < costs[0] + costs[0] / 2, "{:?}", costs);
}

#[test]
#[ignore = "needs valgrind"]
fn a_new_field_is_much_cheaper_when_hashed_as_the_comment_says() {
    let code = with_field(&edited(&textbook(), SKIP), 1);
    let ignored = edit(&code, "complete: _ }", "complete: _, .. }");
    // With one step down, a walk is fixed by the column in which it takes that step.
    let cost = |code: &str| call_cost(code, "plug_dp::count(8, 8, (0, 0), (1, 0), &[])", "8");
    let hashed = cost(&with_field_hashed(&code));
    assert!(hashed + hashed / 2 < cost(&ignored));
}

#[test]
#[ignore = "needs valgrind"]
fn plug_dp_costs_the_same_whichever_side_the_ends_are_on() {
    let sides = ["(0, 0), (9, 0)", "(0, 9), (0, 0)", "(0, 9), (9, 9)", "(9, 0), (9, 9)"];
    let costs = sides.map(|ends| plug_dp_cost(&format!("10, 10, {}", ends), "1013346943033"));
    assert!(costs.iter().all(|cost| cost.abs_diff(costs[0]) < costs[0] / 20), "{:?}", costs);
}

#[test]
#[ignore = "needs valgrind"]
fn plug_dp_costs_what_the_free_cells_cost_on_any_side_of_a_blocked_box() {
    let tours = "1327017689122289"; // from an independent DP over edges
    let alone = plug_dp_cost("16, 8, (4, 3), (11, 3)", tours);
    for (left, turned) in [(0, false), (8, false), (0, true), (8, true)] {
        let place = |(row, col): Cell| if turned { (col + left, row) } else { (row, col + left) };
        let mut blocked = cells(16, 16);
        blocked.retain(|&cell| !cells(16, 8).into_iter().any(|free| place(free) == cell));
        let call =
            format!("count(16, 16, {:?}, {:?}, &{:?})", place((4, 3)), place((11, 3)), blocked);
        assert!(plug_dp_call_cost(&call, tours) <= alone + alone / 10);
    }
}

#[test]
#[ignore = "needs valgrind"]
fn plug_dp_finds_the_cheap_view_of_a_notched_board_however_it_is_turned() {
    // Swept from the open side, this board costs about four times the ceiling.
    let mut notch: Vec<Cell> = cells(9, 2).into_iter().map(|(row, col)| (row, col + 3)).collect();
    let tours = "75303789552"; // from an independent DP over edges
    for _ in 0..4 {
        assert!(plug_dp_call_cost(&format!("cycles(12, 12, &{:?})", notch), tours) <= 6_000_000);
        notch.iter_mut().for_each(|cell| *cell = (cell.1, 11 - cell.0));
    }
}

#[test]
#[ignore = "needs valgrind"]
fn cycles_stop_early_where_there_can_be_none() {
    let wall: Vec<Cell> = cells(14, 16).split_off(12 * 16);
    for board in ["15, 15, &[]", "16, 16, &[(0, 1), (8, 8)]", &format!("16, 16, &{:?}", wall)] {
        assert!(plug_dp_call_cost(&format!("cycles({})", board), "0") <= 2_000_000);
    }
}

#[test]
#[ignore = "needs valgrind"]
fn cycles_cost_linear_time_in_the_blocked_cells() {
    let cost = |rows: usize| {
        let top_half = format!("(0..{}).map(|i| (i / 2, i % 2)).collect::<Vec<_>>()", rows);
        plug_dp_call_cost(&format!("cycles({}, 2, &{})", rows, top_half), "1")
    };
    assert!(cost(8000) < 5 * cost(2000));
}

const DRIP: &str = "
struct Drip(std::vec::IntoIter<u8>);
impl io::Read for Drip {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        Ok(self.0.next().map_or(0, |byte| { buffer[0] = byte; 1 }))
    }
}";
