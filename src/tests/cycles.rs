//! Plug DP's closed tours, against published counts and brute force.

use crate::brute_force::{self, touch};
use crate::plug_dp::cycles;
use crate::support::{assert_panics, cells, Cell};

/// The walks from one cell to any of its neighbours meet each cycle in both directions.
fn by_brute_force(rows: usize, cols: usize, blocked: &[Cell]) -> u64 {
    let mut free = cells(rows, cols);
    free.retain(|cell| !blocked.contains(cell));
    let closing = free.iter().filter(|&&last| free.len() > 2 && touch(last, free[0]));
    closing.map(|&last| brute_force::count(rows, cols, free[0], last, blocked)).sum::<u64>() / 2
}

#[test]
fn squares_match_oeis_a003763() {
    let published = [1, 6, 1072, 4638576, 467260456608, 1076226888605605706];
    for (half, expected) in (1..).zip(published) {
        assert_eq!(cycles(2 * half, 2 * half, &[]), expected);
    }
    assert_eq!(cycles(16, 16, &[]), 65882516522625836326159786165530572);
}

#[test]
fn ural_1519s_sample() {
    assert_eq!(cycles(4, 4, &[(0, 0), (0, 1)]), 2);
}

#[test]
fn brute_force_agrees_on_every_board_up_to_sixteen_cells() {
    let mut with_cycles = 0;
    for (rows, cols) in cells(17, 17).into_iter().filter(|(rows, cols)| rows * cols <= 16) {
        for pattern in 0..1 << (rows * cols) {
            let mut blocked = cells(rows, cols);
            blocked.retain(|(row, col)| (pattern >> (row * cols + col)) & 1 == 1);
            let expected = by_brute_force(rows, cols, &blocked);
            assert_eq!(
                cycles(rows, cols, &blocked),
                expected.into(),
                "{:?}",
                (rows, cols, &blocked)
            );
            with_cycles += usize::from(expected > 0);
        }
    }
    assert!(with_cycles > 500, "{}", with_cycles);
}

#[test]
fn no_free_cell_has_no_cycle_however_long_the_board() {
    assert_eq!((cycles(0, usize::MAX, &[]), cycles(usize::MAX, 0, &[])), (0, 0));
}

#[test]
fn many_sealed_rooms_overflow_nothing() {
    // 2x2 rooms, walled off from each other and from a corridor that keeps the frontier open.
    for rooms in [128, 300] {
        let mut walls = cells(3 * rooms, 5);
        walls.retain(|&(row, col)| col == 2 || (col > 2 && row % 3 == 2));
        assert_eq!(cycles(3 * rooms, 5, &walls), 0);
    }
}

#[test]
fn calls_outside_the_limits_name_the_cause_even_with_too_few_cells() {
    assert_panics("(1, 0) is off the board", || cycles(1, 2, &[(1, 0)]));
    assert_panics("(0, 9) is off the board", || cycles(4, 6, &[(0, 9)]));
    assert_panics("board too large", || cycles(17, 17, &cells(17, 17)));
    assert_panics("count too large", || cycles(3, 300, &[]));
}
