//! Edits that count other things, each made as it is worded, against known counts and brute force.

use crate::compare::{check, check_cases, closed, compare, compare_tours, small_cases};
use crate::source::{
    code_after, edited, in_module, plug_dp_module, run, textbook, tours_module, try_compile,
    with_field, with_field_hashed, with_width, Edits, SKIP,
};
use crate::support::{assert_contains, project_file, text, Cell};
use crate::walks::{self, Walk};

const LOOPS: Edits = &[
    ("emit(rest, OPEN, CLOSE);", "emit(rest, LONE, LONE);"),
    (
        "if rest.plugs == 0 {
                        emit(Frontier { complete: true, ..rest }, NONE, NONE);
                    }",
        "emit(rest, NONE, NONE)",
    ),
    ("plugs: 0, complete: true", "plugs: 0, complete: false"),
];
const WALLS: Edits = &[
    (
        "is_free(row + 1, col);",
        "is_free(row + 1, col) && !board.walls.contains(&((row, col), (row + 1, col)));",
    ),
    (
        "is_free(row, col + 1);",
        "is_free(row, col + 1) && !board.walls.contains(&((row, col), (row, col + 1)));",
    ),
];
/// As in ZOJ 3213. A cell then emits more often than the table first has room for.
const ANY_CELL_IS_AN_END: Edits = &[
    ("(OPEN, CLOSE) | (LONE, LONE) =>", "(OPEN, CLOSE) => {} (LONE, LONE) =>"),
    ("let degree = board.degree(row, col);", ""),
    ("frontier.cross(col, degree,", "for degree in 0..=2 { frontier.cross(col, degree,"),
    ("});\n            }", "}); } }"),
];

/// Plug DP's row "end anywhere". It takes `count`'s arguments, and ignores the finish.
const END_ANYWHERE: &str = "
    type Cell = (usize, usize);
    pub fn anywhere(rows: usize, cols: usize, start: Cell, _: Cell, blocked: &[Cell]) -> u128 {
        let cells = (0..rows * cols).map(|index| (index / cols, index % cols));
        let free = cells.filter(|cell| !blocked.contains(cell));
        free.map(|finish| plug_dp::count(rows, cols, start, finish, blocked)).sum()
    }";

/// The textbook sweep, with a new field of `Board`.
fn with_board_field(name: &str, kind: &str, value: &str) -> String {
    let declared = format!("degrees: Vec<i8>, {}: {},", name, kind);
    let filled = format!("Board {{ rows, cols, degrees, {}: {} }}", name, value);
    edited(
        &textbook(),
        &[("degrees: Vec<i8>,", &declared), ("Board { rows, cols, degrees }", &filled)],
    )
}

/// Plug DP's `code`, counting modulo `modulus`.
fn modulo(code: &str, modulus: &str) -> String {
    let declared = format!("pub mod plug_dp {{ const M: u128 = {};", modulus);
    let reduced = ("entry.1.saturating_add(ways)", "(entry.1 + ways) % M");
    edited(code, &[("pub mod plug_dp {", &declared), reduced])
}

/// The cells on either side of a wall, in reading order.
type Wall = (Cell, Cell);

/// The textbook sweep, with `walls` in a new field of `Board`.
fn textbook_with(walls: &[Wall]) -> String {
    let set = format!("{:?}.into()", walls);
    with_board_field("walls", "std::collections::HashSet<(Cell, Cell)>", &set)
}

fn crosses(walk: &Walk, wall: Wall) -> bool {
    walk.windows(2).any(|step| step == [wall.0, wall.1] || step == [wall.1, wall.0])
}

#[test]
fn marking_a_cell_twice_in_the_search_is_harmless() {
    let wall = "for i in 1..=6 { search.mark((6, i), true); search.mark((i, 6), true); }
        search.tours_from(padded(start))";
    let marked_twice = ("search.tours_from(padded(start))", wall);
    check(&tours_module(), &[marked_twice], &["tours::count(6, 6, (0, 0), (4, 0), &[])"], &[86]);
}

#[test]
fn skipping_cells_in_plug_dp_matches_oeis_a007764_and_a140517() {
    let across = |n: usize| format!("plug_dp::count({0}, {0}, (0, 0), ({1}, {1}), &[])", n, n - 1);
    check(&textbook(), SKIP, &[&across(3), &across(4), &across(6)], &[12, 184, 1262816]);
    check(&textbook(), SKIP, &[&closed(3, 3), &closed(4, 4), &closed(5, 5)], &[13, 213, 9349]);
}

#[test]
fn any_number_of_loops_matches_hdu_1693_and_covers_no_cell_once() {
    let hdu_1693 = ["plug_dp::cycles(6, 3, &[(1, 1), (4, 1)])", &closed(2, 4)];
    for code in [textbook(), plug_dp_module()] {
        check(&code, LOOPS, &hdu_1693, &[3, 2]);
        check(&code, LOOPS, &["plug_dp::cycles(1, 1, &[(0, 0)])"], &[1]);
    }
}

#[test]
fn a_wall_stands_in_the_callers_rows_and_columns() {
    check(&textbook_with(&[((0, 1), (1, 1))]), WALLS, &[&closed(4, 6)], &[27]);
    // Below a blocked row, one of the two tours of 3x3 uses the edge down from the centre.
    let no_edge = ("let may_go_down =", "let may_go_down = (row, col) != (2, 1) &&");
    let lowered = "plug_dp::count(4, 3, (1, 0), (3, 0), &[(0, 0), (0, 1), (0, 2)])";
    check(&textbook(), &[no_edge], &[lowered], &[1]);
}

#[test]
fn a_modulus_gives_the_known_remainder() {
    check(&modulo(&plug_dp_module(), "1_000_000_007"), &[], &[&closed(12, 12)], &[72017539]);
}

#[test]
fn the_least_modulus_agrees_with_brute_force() {
    compare(&modulo(&plug_dp_module(), "2"), &[], "plug_dp::count", |[start, finish], free| {
        let walks = walks::between(start, finish, free);
        walks.iter().filter(|walk| walk.len() == free.len()).count() % 2
    });
}

#[test]
fn the_greatest_modulus_overflows_nothing() {
    let greatest = code_after(&project_file("README.md"), "`u128` from 2 to");
    assert_eq!(code_after(&plug_dp_module(), "`u128` from 2 to"), greatest);
    // The whole count has 130 bits. It comes from a row-by-row count with big integers.
    let remainder = 73376601822400818081054501416157194374_u128;
    check(&modulo(&plug_dp_module(), &greatest), &[], &[&closed(54, 6)], &[remainder]);
}

#[test]
fn another_difference_between_digits_gives_the_known_count() {
    let padded_grid = project_file("src/reference/padded_grid.rs");
    let difference_of_2 = ("abs_diff(number) != 1", "abs_diff(number) != 2");
    check(&padded_grid, &[difference_of_2], &["count(3, 4, &[(0, 0), (2, 3)])"], &[4624]);
}

#[test]
fn the_textbook_sweep_stands_alone_and_names_its_limit() {
    compare_tours(&textbook(), &[], |tours| tours.len() as u128);
    let main = "fn main() { plug_dp::count(2, 18, (0, 0), (1, 0), &[]); }";
    let raised = with_width(&textbook(), 17);
    assert_contains(&text(&run(&(raised + main), &[]).stderr), "over 17 columns");
}

#[test]
fn skipping_cells_in_plug_dp_agrees_with_brute_force() {
    let open =
        |ends: [Cell; 2], free: &[Cell]| walks::between(ends[0], ends[1], free).len() as u128;
    compare(&textbook(), SKIP, "plug_dp::count", open);
    compare(&textbook(), SKIP, "plug_dp::cycles", |_, free| walks::all_loops(free).len() as u128);
}

#[test]
fn ending_anywhere_in_plug_dp_agrees_with_brute_force_and_the_known_counts() {
    let copy = |name: &str, code: String| in_module(name, &(code + END_ANYWHERE));
    let copies = [
        copy("unedited", plug_dp_module()),
        copy("textbook", textbook()),
        copy("skip", edited(&textbook(), SKIP)),
    ];
    let every_walk = |[start, _]: [Cell; 2], free: &[Cell]| walks::from(start, free).len() as u128;
    let whole_walks = |[start, _]: [Cell; 2], free: &[Cell]| {
        walks::from(start, free).iter().filter(|walk| walk.len() == free.len()).count() as u128
    };
    let at_7x7 = |function: &str| format!("{}(7, 7, (0, 0), (6, 0), &[])", function);
    // The first is in OEIS A145157, and the second is the seventh term of A271507.
    // The third comes from betsy's search, which needs minutes.
    let known = vec![
        (at_7x7("unedited::anywhere"), 1510446),
        (at_7x7("skip::plug_dp::count"), 550254085),
        (at_7x7("skip::anywhere"), 19012099005),
    ];
    let cases = [
        small_cases("unedited::anywhere", whole_walks),
        small_cases("textbook::anywhere", whole_walks),
        small_cases("skip::anywhere", every_walk),
        known,
    ];
    check_cases(&copies.concat(), &[], &cases.concat());
}

#[test]
fn walls_agree_with_brute_force() {
    // One wall below a cell, one to its right, and one of each.
    let (below, right) = (((1, 2), (2, 2)), ((1, 1), (1, 2)));
    for walls in [vec![below], vec![right], vec![below, ((3, 1), (3, 2))]] {
        let is_clear = |tour: &&Walk| !walls.iter().any(|&wall| crosses(tour, wall));
        compare_tours(&textbook_with(&walls), WALLS, |tours| {
            tours.iter().filter(is_clear).count() as u128
        });
    }
}

#[test]
fn a_new_field_of_the_board_may_hold_floats() {
    let code = with_board_field("costs", "Vec<f64>", "vec![0.5; rows * cols]");
    let never_read = ("costs: Vec<f64>", "#[allow(dead_code)] costs: Vec<f64>");
    check(&code, &[never_read], &[&closed(4, 4)], &[6]);
}

#[test]
fn any_number_of_loops_agrees_with_brute_force() {
    compare(&textbook(), LOOPS, "plug_dp::cycles", |_, free| walks::loop_covers(free, &[]));
    compare(&textbook(), LOOPS, "plug_dp::count", |[start, finish], free| {
        let walks = walks::between(start, finish, free);
        walks.iter().map(|walk| walks::loop_covers(free, walk)).sum::<u128>()
    });
}

#[test]
fn letting_any_cell_be_an_end_outgrows_the_table_and_agrees_with_brute_force() {
    let code = edited(&textbook(), SKIP);
    compare(&code, ANY_CELL_IS_AN_END, "plug_dp::cycles", |_, free| {
        let walks = free.iter().flat_map(|&start| walks::from(start, free));
        // The sweep meets each walk once, whichever end it is drawn from.
        walks.filter(|walk| walk.first() <= walk.last()).count() as u128
    });
}

#[test]
fn a_new_field_of_the_frontier_stops_the_compiler_at_the_hash() {
    let (_, output) = try_compile(&with_field(&textbook(), 0), &["--crate-type", "lib"]);
    assert!(!output.status.success());
    assert_contains(&text(&output.stderr), "pattern does not mention field `field`");
}

#[test]
fn a_new_field_of_the_frontier_agrees_with_brute_force() {
    let code = with_field_hashed(&edited(&with_field(&textbook(), 2), SKIP));
    let vertical_steps =
        |walk: &Walk| walk.windows(2).filter(|step| step[0].0 != step[1].0).count();
    compare(&code, &[], "plug_dp::count", |[start, finish], free| {
        let walks = walks::between(start, finish, free);
        walks.iter().filter(|walk| vertical_steps(walk) == 2).count() as u128
    });
}
