//! The search, plug DP and brute force, against each other and against published counts.

use crate::betsy::tours;
use crate::support::{assert_panics, cells, Cell, Picture, Random};
use crate::{brute_force, plug_dp};

/// Requires the search and plug DP to agree, and returns their count.
fn agreed(rows: usize, cols: usize, start: Cell, finish: Cell, blocked: &[Cell]) -> u64 {
    let searched = tours::count(rows, cols, start, finish, blocked);
    let swept = plug_dp::count(rows, cols, start, finish, blocked);
    assert_eq!(u128::from(searched), swept, "{:?}", (rows, cols, start, finish, blocked));
    searched
}

/// Counts a board drawn as rows joined by `/`, with `S` start, `F` finish and `#` blocked.
fn drawn(picture: &str) -> u64 {
    let board = Picture::new(picture.split('/'));
    agreed(board.rows, board.cols, board.find('S')[0], board.find('F')[0], &board.find('#'))
}

#[test]
fn squares_match_oeis_a000532() {
    for (side, expected) in (1..).zip([1, 1, 2, 8, 86, 1770, 88418, 8934966]) {
        assert_eq!(agreed(side, side, (0, 0), (side - 1, 0), &[]), expected);
    }
    let larger =
        [2087813834, 1013346943033, 1111598871478668, 2568944901392936854, 13251059359839620127088];
    for (side, expected) in (9..).zip(larger) {
        assert_eq!(plug_dp::count(side, side, (0, 0), (side - 1, 0), &[]), expected);
    }
}

#[test]
fn rectangles_match_oeis_a271592() {
    let table = [
        [1, 1, 1, 1, 1, 1, 1, 1],
        [1, 0, 2, 0, 4, 0, 8, 0],
        [1, 1, 4, 8, 23, 55, 144, 360],
        [1, 0, 8, 0, 86, 0, 948, 0],
        [1, 1, 16, 47, 397, 1770, 11658, 59946],
        [1, 0, 32, 0, 1584, 0, 88418, 0],
        [1, 1, 64, 264, 6820, 52387, 909009, 8934966],
    ];
    for (rows, line) in (2..).zip(table) {
        for (cols, expected) in (1..).zip(line) {
            assert_eq!(agreed(rows, cols, (0, 0), (rows - 1, 0), &[]), expected);
        }
    }
}

#[test]
fn samples_of_other_judges() {
    let poj_1739 = [("../SF", 1), ("#../S.F", 1), ("..../..../S..F", 4)];
    let leetcode_980 = [("S.../..../..F#", 2), ("S.../..../...F", 4), (".S/F.", 0)];
    for &(picture, expected) in poj_1739.iter().chain(&leetcode_980) {
        assert_eq!(drawn(picture), expected, "{}", picture);
    }
    assert_eq!(plug_dp::count(4, 10, (0, 0), (3, 0), &[]), 2329, "Project Euler 237");
}

#[test]
fn islands_do_not_fool_the_split_rule() {
    for picture in ["F../.S./...", "S.../..#./F...", ".../.#./.../S.F"] {
        assert_eq!(drawn(picture), 2, "{}", picture);
    }
}

#[test]
fn the_table_tells_states_with_the_same_free_cells_apart() {
    let blocked = [(0, 0), (1, 0), (2, 0)];
    assert_eq!(brute_force::count(5, 4, (1, 2), (0, 1), &blocked), 4);
    assert_eq!(agreed(5, 4, (1, 2), (0, 1), &blocked), 4);
    // Here two such states share a slot, so a key without `here` gives 3.
    assert_eq!(brute_force::count(3, 3, (1, 1), (0, 2), &[]), 2);
    assert_eq!(agreed(3, 3, (1, 1), (0, 2), &[]), 2);
}

#[test]
fn three_methods_agree_on_every_board_up_to_twelve_cells() {
    let sizes = cells(8, 8).into_iter().map(|(row, col)| (row + 1, col + 1));
    for (rows, cols) in sizes.filter(|(rows, cols)| rows * cols <= 12) {
        for pattern in 0..1 << (rows * cols) {
            let is_blocked = |&(row, col): &Cell| (pattern >> (row * cols + col)) & 1 == 1;
            let (blocked, free): (Vec<_>, Vec<_>) =
                cells(rows, cols).into_iter().partition(is_blocked);
            for &start in &free {
                for &finish in &free {
                    let board = (rows, cols, start, finish, &blocked);
                    let expected = brute_force::count(rows, cols, start, finish, &blocked);
                    assert_eq!(
                        agreed(rows, cols, start, finish, &blocked),
                        expected,
                        "{:?}",
                        board
                    );
                }
            }
        }
    }
}

#[test]
fn search_and_plug_dp_agree_on_random_boards() {
    let mut random = Random(1);
    let (mut inner_starts, mut islands) = (0, 0);
    for _ in 0..4000 {
        let (rows, cols) = (3 + random.below(6), 3 + random.below(6));
        let mut free = cells(rows, cols);
        let (start, finish) = (random.take(&mut free), random.take(&mut free));
        // The largest boards get more blocked cells, to keep the test short.
        let obstacles = random.below(5) + (rows * cols).saturating_sub(49) / 2;
        let blocked: Vec<Cell> = (0..obstacles).map(|_| random.take(&mut free)).collect();
        if agreed(rows, cols, start, finish, &blocked) > 0 {
            let inner = |&(row, col): &Cell| row % (rows - 1) > 0 && col % (cols - 1) > 0;
            inner_starts += usize::from(inner(&start));
            islands += usize::from(blocked.iter().any(inner));
        }
    }
    // Agreement on boards with no tour would prove little.
    assert!(inner_starts > 100 && islands > 100, "{} and {}", inner_starts, islands);
}

#[test]
fn edge_cases() {
    assert_eq!(agreed(2, 2, (1, 1), (1, 1), &[(0, 0), (0, 1), (1, 0)]), 1);
    assert_eq!(agreed(2, 2, (1, 1), (1, 1), &[]), 0);
    assert_eq!(agreed(3, 4, (0, 0), (2, 2), &[(2, 3), (2, 3)]), 2);
}

#[test]
fn plug_dp_takes_its_full_width_either_way_round() {
    // Four open rows of a 16-wide board hold the same tours as a board of four rows.
    let blocked = &cells(17, 16)[4 * 16..];
    let turned: Vec<Cell> = blocked.iter().map(|&(row, col)| (col, row)).collect();
    let expected = plug_dp::count(4, 16, (0, 0), (3, 0), &[]);
    assert!(expected > 0);
    assert_eq!(plug_dp::count(17, 16, (0, 0), (3, 0), blocked), expected);
    assert_eq!(plug_dp::count(16, 17, (0, 0), (0, 3), &turned), expected);
    // Three open rows are 16 rows of three columns, turned: 2^14 tours (OEIS A271592).
    assert_eq!(plug_dp::count(17, 16, (0, 0), (0, 15), &cells(17, 16)[3 * 16..]), 1 << 14);
}

#[test]
fn plug_dp_counts_a_small_board_anywhere_in_a_wide_one() {
    let mut random = Random(4);
    let mut with_tours = 0;
    for _ in 0..600 {
        let (rows, cols) = (3 + random.below(4), 3 + random.below(4));
        let mut free = cells(rows, cols);
        let (start, finish) = (random.take(&mut free), random.take(&mut free));
        let blocked: Vec<Cell> = (0..random.below(3)).map(|_| random.take(&mut free)).collect();
        let expected = tours::count(rows, cols, start, finish, &blocked);

        let (height, width) = random.pick(&[(9, 9), (16, 16), (11, 17), (18, 16)]);
        let (top, left) = (random.below(height - rows + 1), random.below(width - cols + 1));
        let moved = |(row, col): Cell| (row + top, col + left);
        let open: Vec<Cell> = free.iter().chain(&[start, finish]).copied().map(moved).collect();
        let mut walls = cells(height, width);
        walls.retain(|cell| !open.contains(cell));
        let swept = plug_dp::count(height, width, moved(start), moved(finish), &walls);
        assert_eq!(swept, expected.into(), "{:?}", (height, width, &open));
        with_tours += usize::from(expected > 0);
    }
    assert!(with_tours > 100, "{}", with_tours);
}

#[test]
fn plug_dp_is_exact_or_panics() {
    // Three columns give 2^(rows - 2) tours (OEIS A271592).
    let three_columns = |rows: usize| plug_dp::count(rows, 3, (0, 0), (rows - 1, 0), &[]);
    assert_eq!(three_columns(129), 1 << 127);
    assert_panics("count too large", || three_columns(130));
    // Just as long, but the ends' colours allow no tour.
    assert_eq!(plug_dp::count(300, 3, (0, 0), (299, 1), &[]), 0);
    // Partial counts overflow here, but a wall keeps them from the total.
    assert_eq!(plug_dp::count(300, 3, (0, 0), (299, 0), &cells(152, 3)[150 * 3..]), 0);
}

#[test]
fn calls_outside_the_limits_name_the_cause() {
    let calls: [(&str, Cell, Cell, &[Cell]); 5] = [
        ("(3, 0) is off the board", (3, 0), (0, 0), &[]),
        ("(0, 4) is off the board", (0, 0), (0, 4), &[]),
        ("(9, 9) is off the board", (0, 0), (2, 0), &[(9, 9)]),
        ("start is blocked", (0, 0), (2, 0), &[(0, 0)]),
        ("finish is blocked", (0, 0), (2, 0), &[(2, 0)]),
    ];
    for (cause, start, finish, blocked) in calls {
        assert_panics(cause, || tours::count(3, 4, start, finish, blocked));
        assert_panics(cause, || plug_dp::count(3, 4, start, finish, blocked));
    }
    assert_panics("off the board", || tours::count(0, 0, (0, 0), (0, 0), &[]));
    assert_panics("too large", || tours::count(9, 1, (0, 0), (1, 0), &[]));
    assert_panics("too large", || tours::count(1, 9, (0, 0), (0, 1), &[]));
    assert_panics("too large", || plug_dp::count(17, 17, (0, 0), (1, 0), &[]));
}
