//! The README's diff for the cheapest tour, and the edits listed below it, each made as it is worded.

use crate::compare::{check, closed, compare, compare_tours};
use crate::source::{edit, edited, textbook, with_readme_diff, SKIP};
use crate::support::{Cell, Random};
use crate::walks::{self, Walk};

/// The cheapest tour, where `cost` is an expression in the cells `from` and `to`.
fn cheapest(cost: &str) -> String {
    let method =
        format!("impl Board {{ fn cost(&self, from: Cell, to: Cell) -> u128 {{ {} }}", cost);
    edit(&with_readme_diff(&textbook(), "board.cost"), "impl Board {", &method)
}

fn highest(code: &str) -> String {
    edit(code, ".min(ways)", ".max(ways)")
}

fn signed(code: &str) -> String {
    code.replace("u128", "i64")
}

/// The cheapest tour, where the edge from (0, 1) to (0, 2) has `cost` and the others cost 1.
fn with_one_edge_at(cost: i64) -> String {
    cheapest(&format!("if (from, to) == ((0, 1), (0, 2)) {{ {} }} else {{ 1 }}", cost))
}

/// A value for each cell of the largest board that `compare` draws.
fn table<T>(mut value: impl FnMut() -> T) -> [[T; 10]; 6] {
    [(); 6].map(|_| [(); 10].map(|_| value()))
}

#[test]
fn the_cheapest_tour_has_the_known_total() {
    check(&with_one_edge_at(9), &[], &[&closed(3, 4), &closed(3, 3)], &[Some(12), None]);
}

#[test]
fn the_dearest_tour_has_the_known_total() {
    let code = highest(&with_one_edge_at(9));
    check(&code, &[], &[&closed(3, 4)], &[Some(20)]);
    check(&signed(&code), &[], &[&closed(3, 4), &closed(3, 3)], &[Some(20), None]);
}

#[test]
fn negative_costs_give_the_known_totals() {
    for (cost, total) in [(-5, 6), (-20, -9)] {
        let code = signed(&with_one_edge_at(cost));
        check(&code, &[], &[&closed(3, 4), &closed(3, 3)], &[Some(total), None]);
    }
}

#[test]
fn costs_on_edges_agree_with_brute_force() {
    let mut random = Random(8);
    // The edge down from each cell, and the edge right.
    let costs = table(|| [random.below(10) as u128, random.below(10) as u128]);
    let code = cheapest(&format!("{:?}[from.0][from.1][(from.0 == to.0) as usize]", costs));
    let cost = |from: Cell, to: Cell| costs[from.0][from.1][usize::from(from.0 == to.0)];
    let total = |tour: &Walk| -> u128 {
        tour.windows(2).map(|step| cost(step[0].min(step[1]), step[0].max(step[1]))).sum()
    };
    compare_tours(&code, &[], |tours| tours.iter().map(total).min());
}

/// Turns the best total of the edges into that of the cells.
const ADD_ENDS_AND_HALVE: &str = "
    type Cell = (usize, usize);
    fn of_cells(total: Option<i64>, ends: &[Cell]) -> Option<i64> {
        Some((total? + ends.iter().map(|end| SCORES[end.0][end.1]).sum::<i64>()) / 2)
    }
    #[allow(dead_code)] // here and below, since a test calls only one of the two
    fn plug_dp_count(rows: usize, cols: usize, start: Cell, finish: Cell, blocked: &[Cell]) -> Option<i64> {
        of_cells(plug_dp::count(rows, cols, start, finish, blocked), &[start, finish])
    }
    #[allow(dead_code)]
    fn plug_dp_cycles(rows: usize, cols: usize, blocked: &[Cell]) -> Option<i64> {
        of_cells(plug_dp::cycles(rows, cols, blocked), &[])
    }";

/// The best sum of `scores` over a walk's cells: the lowest, unless `change` says otherwise.
fn on_cells(scores: [[i64; 10]; 6], change: fn(&str) -> String) -> String {
    let sweep = cheapest("super::SCORES[from.0][from.1] + super::SCORES[to.0][to.1]");
    let sweep = signed(&change(&edited(&sweep, SKIP)));
    format!("{}const SCORES: [[i64; 10]; 6] = {:?};{}", sweep, scores, ADD_ENDS_AND_HALVE)
}

#[test]
fn no_tour_does_not_look_like_the_highest_score() {
    let mut scores = table(|| 0);
    scores[0][..3].copy_from_slice(&[5, 1, 7]);
    let across = |blocked: &str| format!("plug_dp_count(1, 3, (0, 0), (0, 2), &[{}])", blocked);
    check(&on_cells(scores, highest), &[], &[&across("(0, 1)"), &across("")], &[None, Some(13)]);
}

/// Compares the cheapest tour, after `change`, with the `best` sum over the cells of any walk.
fn compare_signed_scores(change: fn(&str) -> String, best: fn(i64, i64) -> i64) {
    for seed in [1, 2] {
        let mut random = Random(seed);
        let scores = table(|| random.below(41) as i64 - 20);
        let code = on_cells(scores, change);

        let total = |cells: &[Cell]| cells.iter().map(|&(row, col)| scores[row][col]).sum();
        compare(&code, &[], "plug_dp_count", |[start, finish], free| {
            let walks = walks::between(start, finish, free);
            walks.iter().map(|walk| total(walk)).reduce(best)
        });
        compare(&code, &[], "plug_dp_cycles", |_, free| {
            // A loop lists its first cell twice.
            let loops = walks::all_loops(free);
            loops.iter().map(|walk| total(&walk[1..])).reduce(best)
        });
    }
}

#[test]
fn the_lowest_signed_score_on_cells_agrees_with_brute_force() {
    compare_signed_scores(str::to_string, i64::min);
}

#[test]
fn the_highest_signed_score_on_cells_agrees_with_brute_force() {
    compare_signed_scores(highest, i64::max);
}
