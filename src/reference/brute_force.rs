// Counts tours by trying every walk, with no pruning.

type Cell = (usize, usize);

pub fn count(rows: usize, cols: usize, start: Cell, finish: Cell, blocked: &[Cell]) -> u64 {
    let board = (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col)));
    let mut unseen: Vec<Cell> =
        board.filter(|cell| *cell != start && !blocked.contains(cell)).collect();
    walks(start, finish, &mut unseen)
}

pub fn touch(a: Cell, b: Cell) -> bool {
    a.0.abs_diff(b.0) + a.1.abs_diff(b.1) == 1
}

fn walks(here: Cell, finish: Cell, unseen: &mut [Cell]) -> u64 {
    let mut total = u64::from(unseen.is_empty() && here == finish);
    for index in 0..unseen.len() {
        let next = unseen[index];
        if touch(here, next) {
            unseen.swap(0, index);
            total += walks(next, finish, &mut unseen[1..]);
            unseen.swap(0, index);
        }
    }
    total
}
