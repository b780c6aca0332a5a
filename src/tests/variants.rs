//! The README's table of edits, each made as it is worded, against known counts and brute force.

use crate::source::{edit, plug_dp_module, run, tours_module, with_width};
use crate::support::{assert_contains, cells, project_file, success, text, Cell, Random};
use crate::walks::{self, Walk};

type Edits<'a> = &'a [(&'a str, &'a str)];

const NO_RULES: (&str, &str) =
    ("let mut moves = neighbours;", "return neighbours; let mut moves = neighbours;");
const ANY_END: Edits = &[("if here == self.finish {", "if self.free == bit(here) {"), NO_RULES];
const NOT_EVERY_CELL: Edits = &[("return (self.free == bit(here)) as u64;", "return 1;"), NO_RULES];

const SKIP: Edits = &[(
    "// To let the tour skip cells, add `emit(rest, NONE, NONE);` here.",
    "emit(rest, NONE, NONE);",
)];
const LOOPS: Edits = &[
    (
        "if rest.plugs == 0 {
                        emit(Frontier { complete: true, ..rest }, NONE, NONE);
                    }",
        "emit(rest, NONE, NONE)",
    ),
    ("plugs: 0, complete: true", "plugs: 0, complete: false"),
];
const WALLS: Edits = &[
    ("is_free(row + 1, col);", "is_free(row + 1, col) && board.edges[row][col][0] == 0;"),
    ("is_free(row, col + 1);", "is_free(row, col + 1) && board.edges[row][col][1] == 0;"),
];
const COSTS: Edits = &[
    ("complete: false }, 1)", "complete: false }, 0)"),
    (
        "right), ways);",
        "right), ways + if down != NONE { board.edges[row][col][0] } else { 0 }
            + if right != NONE { board.edges[row][col][1] } else { 0 });",
    ),
    ("entry.1.saturating_add(ways)", "entry.1.min(ways)"),
    ("(board).unwrap_or(0)", "(board).unwrap_or(!0)"),
    ("blocked)).unwrap_or(0)", "blocked)).unwrap_or(!0)"),
];

fn edited(code: &str, edits: Edits) -> String {
    edits.iter().fold(code.to_string(), |code, (old, new)| edit(&code, old, new))
}

/// Plug DP without the line that calls `shortcuts`, and without the code from that function on.
fn textbook() -> String {
    let code = plug_dp_module();
    let call = code.lines().find(|line| line.contains("= shortcuts(")).unwrap();
    let end = code[..code.find("fn shortcuts").unwrap()].rfind("\n\n").unwrap();
    edit(&code[..end], call, "") + "\n}\n"
}

/// A number for the edge down from each cell of a board, and for the edge right: a wall or a cost.
type Edges = Vec<Vec<[u128; 2]>>;

fn edges(mut value: impl FnMut(Cell, Cell) -> u128) -> Edges {
    let mut at = |row, col| [(row + 1, col), (row, col + 1)].map(|to| value((row, col), to));
    (0..12).map(|row| (0..12).map(|col| at(row, col)).collect()).collect()
}

fn total(edges: &Edges, walk: &Walk) -> u128 {
    let value = |from: Cell, to: Cell| edges[from.0][from.1][usize::from(from.0 == to.0)];
    walk.windows(2).map(|step| value(step[0].min(step[1]), step[0].max(step[1]))).sum()
}

/// The textbook sweep, with `edges` in a new field of `Board`.
fn textbook_with(edges: &Edges) -> String {
    let filled = format!("Board {{ rows, cols, degrees, edges: {:?} }}", edges);
    let field = ("degrees: Vec<i8>,", "degrees: Vec<i8>, edges: [[[u128; 2]; 12]; 12],");
    edited(&textbook(), &[field, ("Board { rows, cols, degrees }", &filled)])
}

#[track_caller]
fn check(code: &str, edits: Edits, calls: &[&str], expected: &[u128]) {
    let print = |call: &&str| format!("println!(\"{{}}\", {});", call);
    let main = format!("fn main() {{ {} }}", calls.iter().map(print).collect::<String>());
    // A quick edit may leave something unused.
    let printed = success(run(&(edited(code, edits) + &main), &["--cap-lints", "allow"]));
    assert_eq!(printed.lines().count(), expected.len());
    for ((call, expected), line) in calls.iter().zip(expected).zip(printed.lines()) {
        assert_eq!(line, expected.to_string(), "{} after {:?}", call, edits);
    }
}

/// Compares `function` with `by_brute_force(ends, free cells)` on 400 small boards.
#[track_caller]
fn compare(
    code: &str,
    edits: Edits,
    function: &str,
    by_brute_force: impl Fn([Cell; 2], &[Cell]) -> u128,
) {
    // Plug DP takes eight columns at a time, so it also gets boards that are wider.
    let wide = if function.starts_with("plug_dp") { 10 } else { 8 };
    let sizes = [(1, 1), (1, 5), (2, 2), (3, 3), (3, 4), (4, 3), (4, 4), (4, 5), (6, 3), (2, wide)];
    let mut random = Random(6);
    let (mut calls, mut expected) = (Vec::new(), Vec::new());
    for _ in 0..400 {
        let (rows, cols) = random.pick(&sizes);
        let mut free = cells(rows, cols);
        let obstacles = random.pick(&[0, 0, 1, 2, 4]).min(rows * cols - 1);
        let blocked: Vec<Cell> = (0..obstacles).map(|_| random.take(&mut free)).collect();
        let ends = [random.pick(&free), random.pick(&free)];
        let shown = if function.ends_with("cycles") {
            String::new()
        } else {
            format!("{:?}, {:?}, ", ends[0], ends[1])
        };
        calls.push(format!("{}({}, {}, {}&{:?})", function, rows, cols, shown, blocked));
        expected.push(by_brute_force(ends, &free));
    }
    // Agreement on boards with no tour would prove little.
    let with_tours = expected.iter().filter(|&&answer| answer != 0 && answer != !0).count();
    assert!(with_tours > 50, "{}", with_tours);
    check(code, edits, &calls.iter().map(String::as_str).collect::<Vec<_>>(), &expected);
}

/// Compares both of plug DP's functions with `answer(the tours that enter every cell)`.
#[track_caller]
fn compare_tours(code: &str, edits: Edits, answer: impl Fn(Vec<Walk>) -> u128) {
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

#[test]
fn the_obvious_edits_give_the_right_counts() {
    let tours = tours_module();
    let betsy = |n: usize| format!("tours::count({0}, {0}, (0, 0), ({1}, 0), &[])", n, n - 1);
    check(&tours, ANY_END, &[&betsy(3), &betsy(5)], &[8, 824]);
    check(&tours, NOT_EVERY_CELL, &[&betsy(3), &betsy(4)], &[11, 178]);
    let wall = "for i in 1..=6 { search.mark((6, i), true); search.mark((i, 6), true); }
        search.tours_from(padded(start))";
    let marked_twice = ("search.tours_from(padded(start))", wall);
    check(&tours, &[marked_twice], &["tours::count(6, 6, (0, 0), (4, 0), &[])"], &[86]);

    let across = |n: usize| format!("plug_dp::count({0}, {0}, (0, 0), ({1}, {1}), &[])", n, n - 1);
    let closed = |rows: usize, cols: usize| format!("plug_dp::cycles({}, {}, &[])", rows, cols);
    // OEIS A007764 and A140517
    check(&textbook(), SKIP, &[&across(3), &across(4), &across(6)], &[12, 184, 1262816]);
    check(&textbook(), SKIP, &[&closed(3, 3), &closed(4, 4), &closed(5, 5)], &[13, 213, 9349]);
    // HDU 1693's samples, and a board with no free cell
    let hdu_1693 = ["plug_dp::cycles(6, 3, &[(1, 1), (4, 1)])", &closed(2, 4)];
    for code in [textbook(), plug_dp_module()] {
        check(&code, LOOPS, &hdu_1693, &[3, 2]);
        check(&code, LOOPS, &["plug_dp::cycles(1, 1, &[(0, 0)])"], &[1]);
    }
    let one_wall = edges(|from, to| ((from, to) == ((0, 1), (1, 1))).into());
    check(&textbook_with(&one_wall), WALLS, &[&closed(4, 6)], &[27]);
    // Below a blocked row, one of the two tours of 3x3 uses the edge down from the centre.
    let no_edge = ("let may_go_down =", "let may_go_down = (row, col) != (2, 1) &&");
    let lowered = "plug_dp::count(4, 3, (1, 0), (3, 0), &[(0, 0), (0, 1), (0, 2)])";
    check(&textbook(), &[no_edge], &[lowered], &[1]);
    let one_dear = edges(|from, to| if (from, to) == ((0, 1), (0, 2)) { 9 } else { 1 });
    check(&textbook_with(&one_dear), COSTS, &[&closed(3, 4), &closed(3, 3)], &[12, !0]);
    let modulus = ("entry.1.saturating_add(ways)", "(entry.1 + ways) % 1_000_000_007");
    check(&plug_dp_module(), &[modulus], &[&closed(12, 12)], &[72017539]);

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
fn ending_anywhere_agrees_with_brute_force() {
    compare(&tours_module(), ANY_END, "tours::count", |[start, _], free| {
        walks::from(start, free).iter().filter(|walk| walk.len() == free.len()).count() as u128
    });
}

#[test]
fn skipping_cells_agrees_with_brute_force() {
    let open =
        |ends: [Cell; 2], free: &[Cell]| walks::between(ends[0], ends[1], free).len() as u128;
    compare(&tours_module(), NOT_EVERY_CELL, "tours::count", open);
    compare(&textbook(), SKIP, "plug_dp::count", open);
    compare(&textbook(), SKIP, "plug_dp::cycles", |_, free| {
        (0..free.len()).map(|first| walks::loops(&free[first..]).len() as u128).sum()
    });
}

#[test]
fn walls_agree_with_brute_force() {
    // One wall below a cell, and one to its right.
    for wall in [((1, 2), (2, 2)), ((1, 1), (1, 2))] {
        let walls = edges(|from, to| ((from, to) == wall).into());
        compare_tours(&textbook_with(&walls), WALLS, |tours| {
            tours.iter().filter(|tour| total(&walls, tour) == 0).count() as u128
        });
    }
}

#[test]
fn costs_on_edges_agree_with_brute_force() {
    let mut random = Random(8);
    let costs = edges(|_, _| random.below(10) as u128);
    compare_tours(&textbook_with(&costs), COSTS, |tours| {
        tours.iter().map(|tour| total(&costs, tour)).min().unwrap_or(!0)
    });
}

#[test]
fn any_number_of_loops_agrees_with_brute_force() {
    compare(&textbook(), LOOPS, "plug_dp::cycles", |_, free| walks::loop_covers(free, &[]));
    compare(&textbook(), LOOPS, "plug_dp::count", |[start, finish], free| {
        walks::between(start, finish, free).iter().map(|walk| walks::loop_covers(free, walk)).sum()
    });
}
