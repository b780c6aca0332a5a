// Counts fillings cell by cell, refusing a number as soon as it clashes with a neighbour.

/// `None` stands in the padding and in blocked or unfilled cells, so no rule can clash with them.
type Grid = [Vec<Option<usize>>];

pub fn count(rows: usize, cols: usize, blocked: &[(usize, usize)]) -> u64 {
    let mut unfilled = Vec::new();
    for row in 0..rows {
        let open = (0..cols).filter(|&col| !blocked.contains(&(row, col)));
        unfilled.extend(open.map(|col| (row + 1, col + 1)));
    }
    fill(&mut vec![vec![None; cols + 2]; rows + 2], &unfilled, &mut vec![false; unfilled.len()])
}

fn fill(grid: &mut Grid, unfilled: &[(usize, usize)], used: &mut [bool]) -> u64 {
    let Some(&(row, col)) = unfilled.first() else { return 1 };
    let mut total = 0;
    for number in 0..used.len() {
        let around = grid[row - 1..=row + 1].iter().flat_map(|line| &line[col - 1..=col + 1]);
        if !used[number] && around.flatten().all(|other| other.abs_diff(number) != 1) {
            used[number] = true;
            grid[row][col] = Some(number);
            total += fill(grid, &unfilled[1..], used);
            grid[row][col] = None;
            used[number] = false;
        }
    }
    total
}
