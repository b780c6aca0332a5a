//! Brute force for the variants: it lists walks, so that a test can filter, price or count them.

use crate::brute_force::touch;
use crate::support::Cell;

pub type Walk = Vec<Cell>;

/// Every walk from `start` that enters only `free` cells, and none twice.
pub fn from(start: Cell, free: &[Cell]) -> Vec<Walk> {
    let mut walks = vec![vec![start]];
    let mut extended = 0;
    while let Some(walk) = walks.get(extended).cloned() {
        let here = walk[walk.len() - 1];
        let steps = free.iter().filter(|&&next| touch(here, next) && !walk.contains(&next));
        walks.extend(steps.map(|&next| [&walk[..], &[next]].concat()));
        extended += 1;
    }
    walks
}

pub fn between(start: Cell, finish: Cell, free: &[Cell]) -> Vec<Walk> {
    from(start, free).into_iter().filter(|walk| walk.ends_with(&[finish])).collect()
}

/// Every loop through the first free cell, in one direction. That cell stands at both ends.
pub fn loops(free: &[Cell]) -> Vec<Walk> {
    let Some(&first) = free.first() else { return Vec::new() };
    let closes = |walk: &Walk| {
        let last = walk[walk.len() - 1];
        touch(last, first) && walk[1] < last
    };
    from(first, free).into_iter().filter(closes).map(|walk| [walk, vec![first]].concat()).collect()
}

/// Every loop among the free cells, in one direction.
pub fn all_loops(free: &[Cell]) -> Vec<Walk> {
    (0..free.len()).flat_map(|first| loops(&free[first..])).collect()
}

/// The ways to cover the free cells that `walk` leaves with any number of loops.
pub fn loop_covers(free: &[Cell], walk: &[Cell]) -> u128 {
    let left: Vec<Cell> = free.iter().copied().filter(|cell| !walk.contains(cell)).collect();
    let covers = loops(&left).into_iter().map(|first| loop_covers(&left, &first));
    covers.sum::<u128>() + u128::from(left.is_empty())
}
