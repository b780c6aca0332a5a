//! Counts fillings cell by cell, refusing a number as soon as it clashes with a neighbour.

/// Stands in the padding and in blocked or unfilled cells. No number is consecutive to it.
const EMPTY: i32 = -2;

pub fn count(rows: usize, cols: usize, blocked: &[(usize, usize)]) -> u64 {
    let mut unfilled = Vec::new();
    for row in 0..rows {
        let open = (0..cols).filter(|&col| !blocked.contains(&(row, col)));
        unfilled.extend(open.map(|col| (row + 1, col + 1)));
    }
    fill(&mut vec![vec![EMPTY; cols + 2]; rows + 2], &unfilled, &mut vec![false; unfilled.len()])
}

fn fill(grid: &mut [Vec<i32>], unfilled: &[(usize, usize)], used: &mut [bool]) -> u64 {
    let Some(&(row, col)) = unfilled.first() else { return 1 };
    let mut total = 0;
    for number in 0..used.len() {
        let mut around = grid[row - 1..=row + 1].iter().flat_map(|line| &line[col - 1..=col + 1]);
        if !used[number] && around.all(|other| (other - number as i32).abs() != 1) {
            used[number] = true;
            grid[row][col] = number as i32;
            total += fill(grid, &unfilled[1..], used);
            grid[row][col] = EMPTY;
            used[number] = false;
        }
    }
    total
}
