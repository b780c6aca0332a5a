//! The code as a student reads and changes it: its drawings are true, and edits are safe.

use crate::brute_force::{self, touch};
use crate::source::{
    self, compile, edit, plug_dp_module, printing, run, tours_module, NO_RULE_1, NO_RULE_2,
};
use crate::support::{assert_contains, cells, success, text, Cell, Picture};

/// What `call` gives in an optimised program that holds `code`.
fn evaluate(code: &str, call: &str) -> String {
    success(run(&printing(code, call), &["-O"]))
}

/// The `index`-th board from the left, in the drawing under `title`.
fn drawing(title: &str, index: usize) -> Picture {
    let source = source::betsy();
    let lines = source[source.find(title).unwrap()..].lines().skip(2);
    let lines = lines.take_while(|line| !line.contains("```"));
    Picture::new(
        lines.map(|line| line.split_once("/// ").unwrap().1.split("    ").nth(index).unwrap()),
    )
}

/// Prints `question` in place of searching, with the path standing on `here`.
fn probe(code: &str, board: &Picture, here: Cell, finish: Cell, question: &str) -> String {
    let answer = format!(
        "if true {{ let here = padded(start); search.mark(here, true); print!(\"{{:?}} \", {}); 0 }}
         else {{ search.tours_from(padded(start)) }}",
        question
    );
    let arguments = (board.rows, board.cols, here, finish);
    let call = format!(
        "{{ let a = {:?}; tours::count(a.0, a.1, a.2, a.3, &{:?}) }}",
        arguments,
        board.find('#')
    );
    let printed = evaluate(&edit(code, "search.tours_from(padded(start))", &answer), &call);
    printed.strip_suffix(" 0").unwrap().to_string()
}

#[test]
fn each_rule_decides_the_move_in_its_drawing() {
    let rules = [("Rule 1, ", NO_RULE_1, 'x'), ("Rule 2, ", NO_RULE_2, 'p')];
    for (title, (old, new), symbol) in rules {
        let board = drawing(title, 0);
        let (here, finish) = (board.find('@')[0], board.find('F')[0]);
        assert!(brute_force::count(board.rows, board.cols, here, finish, &board.find('#')) > 0);

        let moves = "Members(search.moves(here)).map(|(r, c)| (r - 1, c - 1)).collect::<Vec<_>>()";
        let mut expected = board.find(symbol);
        expected.retain(|&cell| touch(cell, here));
        let expected = format!("{:?}", expected);
        assert_eq!(probe(&tours_module(), &board, here, finish, moves), expected, "{}", title);
        let without = probe(&edit(&tours_module(), old, new), &board, here, finish, moves);
        assert!(without.len() > expected.len(), "{}is not needed: {}", title, without);
    }
}

#[test]
fn the_door_test_matches_its_drawing() {
    for (index, expected) in ["true", "true", "false"].iter().enumerate() {
        let board = drawing("Whether the free sides of x", index);
        let x = board.find('x')[0];
        assert_eq!(probe(&tours_module(), &board, x, x, "search.looks_like_door(here)"), *expected);
    }
}

#[test]
fn one_filter_on_the_moves_solves_cses_1625() {
    let moves = "for next in Members(self.moves(here)) {";
    let filter = r#"
        let letter = b"??????R??????U??????????????????????????LD????D?"[48 - self.free.count_ones() as usize];
        let taken = [(next.0 < here.0, b'U'), (next.0 > here.0, b'D'), (next.1 < here.1, b'L'), (next.1 > here.1, b'R')];
        if letter != b'?' && !taken.contains(&(true, letter)) { continue; }"#;
    let code = edit(&tours_module(), moves, &[moves, filter].concat());
    assert_eq!(evaluate(&code, "tours::count(7, 7, (0, 0), (6, 0), &[])"), "201");
}

#[test]
fn the_tables_size_affects_only_speed() {
    let sizes = ["min(0)", "min(2)", "max(5).min(15)"].map(|slots| ("min(TABLE_BITS)", slots));
    for (old, new) in sizes.iter().chain(&[("u32 = 15", "u32 = 1"), ("u32 = 15", "u32 = 20")]) {
        let code = edit(&tours_module(), old, new);
        let small = "tours::count(5, 4, (1, 2), (0, 1), &[(0, 0), (1, 0), (2, 0)])";
        let both = format!("[{}, tours::count(7, 7, (0, 0), (6, 0), &[])]", small);
        assert_eq!(evaluate(&code, &format!("format!(\"{{:?}}\", {})", both)), "[4, 88418]");
    }
}

#[test]
fn a_larger_side_is_counted_right_or_refused() {
    let raised = edit(&tours_module(), "MAX_SIDE: usize = 8", "MAX_SIDE: usize = 10");
    let larger_array = |code: &str| code.replace("; 10]; 10]", "; 12]; 12]");
    let wider_cells = |code: &str| edit(code, "type Cells = u64", "type Cells = u128");
    // Project Euler 237's example, drawn both ways.
    let call =
        "tours::count(4, 10, (0, 0), (3, 0), &[]) * tours::count(10, 4, (0, 0), (0, 3), &[])";
    let main = format!("fn main() {{ {}; }}", call.replace(" * ", "; "));

    let (_, output) = source::try_compile(&(larger_array(&raised) + &main), &["-O"]);
    assert!(!output.status.success());
    assert_contains(&text(&output.stderr), "SPARE_BITS");
    assert_contains(&text(&run(&(wider_cells(&raised) + &main), &["-O"]).stderr), "out of bounds");
    assert_eq!(evaluate(&wider_cells(&larger_array(&raised)), call), (2329 * 2329).to_string());
}

fn plug_dp_of_width(width: usize) -> String {
    source::with_width(&plug_dp_module(), width)
}

#[test]
fn a_larger_width_is_counted_right_or_refused() {
    // The one-cell ring around a blocked square is one tour.
    let main = "fn main() {
        let side: usize = std::env::args().nth(1).unwrap().parse().unwrap();
        let inner: Vec<_> = (0..(side - 2).pow(2)).map(|i| (i / (side - 2) + 1, i % (side - 2) + 1)).collect();
        print!(\"{}\", plug_dp::cycles(side, side, &inner));
    }";
    for width in [17, 31] {
        let folder = compile(&(plug_dp_of_width(width) + main), &["-O", "-C", "overflow-checks"]);
        let ring =
            |side: usize| folder.command(folder.0.join("main")).arg(side.to_string()).output();
        assert_eq!(success(ring(width).unwrap()), "1");
        let refusal = text(&ring(width + 1).unwrap().stderr);
        assert_contains(&refusal, &format!("both sides are over {}\n", width));
    }
    let (_, output) = source::try_compile(&(plug_dp_of_width(32) + main), &["-O"]);
    assert!(!output.status.success());
    assert_contains(&text(&output.stderr), "SPARE_SLOTS");
}

#[test]
fn a_long_board_of_the_largest_width_overflows_nothing() {
    // The sweep starts at the dead end in the corner and stops, but `effort` tries the far end too.
    let main = "fn main() {
        print!(\"{}\", plug_dp::cycles(3000, 31, &[(0, 1), (0, 4)]));
    }";
    let output = run(&(plug_dp_of_width(31) + main), &["-O", "-C", "overflow-checks"]);
    assert_eq!(success(output), "0");
}

#[test]
fn every_drawing_of_a_board_is_swept_in_the_same_view() {
    let call = "shortcuts(&board)?;";
    let shown = format!("{} println!(\"{{}} {{:?}}\", board.cols, board.degrees);", call);
    let code = edit(&plug_dp_module(), call, &shown);
    // A blocked domino keeps the colours in balance. Many of these boards' views tie on effort.
    let mut calls = String::new();
    for (row, col) in cells(6, 5) {
        let mut domino = [(row, col), (row, col + 1)];
        for step in 0..8 {
            calls += &format!("plug_dp::cycles(6, 6, &{:?});", domino);
            domino = domino.map(|(r, c)| if step % 2 == 0 { (c, r) } else { (5 - r, c) });
        }
    }
    let main = format!("fn main() {{ {} }}", calls);
    let printed = success(run(&(code + &main), &[]));
    let views: Vec<&str> = printed.lines().collect();
    assert_eq!(views.len(), 30 * 8);
    for drawings in views.chunks(8) {
        assert!(drawings.iter().all(|view| *view == drawings[0]), "{:#?}", drawings);
    }
}
