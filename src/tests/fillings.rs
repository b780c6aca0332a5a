//! The three filling methods, against each other and against published counts.

use crate::gridfill::fillings;
use crate::support::{assert_panics, cells, Cell, Random};
use crate::{padded_grid, permutations};

fn agreed(rows: usize, cols: usize, blocked: &[Cell]) -> u64 {
    let count = fillings::count(rows, cols, blocked);
    assert_eq!(count, padded_grid::count(rows, cols, blocked), "{:?}", (rows, cols, blocked));
    assert_eq!(count, permutations::count(rows, cols, blocked), "{:?}", (rows, cols, blocked));
    count
}

#[test]
fn the_contest_shape() {
    assert_eq!(agreed(3, 4, &[(0, 0), (2, 3)]), 1580);
    assert_eq!(agreed(3, 4, &[(2, 3), (0, 0), (2, 3)]), 1580);
}

#[test]
fn lines_match_oeis_a002464() {
    let published =
        [1, 0, 0, 2, 14, 90, 646, 5242, 47622, 479306, 5296790, 63779034, 831283558, 11661506218];
    for (length, expected) in (1..).zip(published) {
        assert_eq!(fillings::count(1, length, &[]), expected);
        assert_eq!(fillings::count(length, 1, &[]), expected);
    }
}

#[test]
fn three_methods_agree_on_random_shapes() {
    let mut random = Random(2);
    let mut fillable = 0;
    for _ in 0..400 {
        let (rows, cols) = (1 + random.below(5), 1 + random.below(5));
        let mut blocked = cells(rows, cols);
        for _ in 0..random.below(10).min(rows * cols) {
            random.take(&mut blocked);
        }
        fillable += usize::from(agreed(rows, cols, &blocked) > 1);
    }
    assert!(fillable > 100, "{}", fillable);
}

#[test]
fn twenty_cells_that_never_touch_take_every_order() {
    let mut blocked = cells(400, 500);
    blocked.retain(|(row, col)| row % 100 > 0 || col % 100 > 0);
    assert_eq!(fillings::count(400, 500, &blocked), (1..=20).product::<u64>());
}

#[test]
fn no_free_cell_has_one_filling() {
    assert_eq!(agreed(0, 0, &[]), 1);
    assert_eq!(agreed(1, 1, &[(0, 0)]), 1);
}

#[test]
fn calls_outside_the_limits_name_the_cause() {
    assert_panics("too large", || fillings::count(3, 7, &[]));
    assert_panics("too large", || fillings::count(usize::MAX, usize::MAX, &[]));
    assert_panics("(3, 0) is off the board", || fillings::count(3, 4, &[(3, 0)]));
    assert_panics("(0, 4) is off the board", || fillings::count(3, 4, &[(0, 4)]));
}
