// Grid fill (Lanqiao Cup 2016): put the digits 0 to 9 in the ten free cells, each once, so
// that no two consecutive digits touch by a side or a corner. Prints the number of ways.
//
//     # . . .
//     . . . .
//     . . . #

use std::io::{self, Write};
use std::process;

/// Counts the ways to put 0, 1, 2 ... in the unblocked cells, each once, so that no two
/// consecutive numbers touch by a side or a corner. Cells are `(row, column)`, from 0.
///
/// Example: `fillings::count(1, 4, &[])` is 2, for 1 3 0 2 and 2 0 3 1.
/// Limits: at most 20 free cells, so that the count fits. No free cell gives 1.
/// Panics: on more free cells, or a blocked cell off the board.
/// Cost: for n free cells, n^2 * 2^n steps and 8n * 2^n bytes (8 MiB at 16, 160 MiB at 20).
pub mod fillings {
    pub type Cell = (usize, usize);
    /// A set of free cells: bit i stands for the i-th in reading order.
    type Cells = usize;

    const MAX_FREE: usize = 20;

    pub fn count(rows: usize, cols: usize, blocked: &[Cell]) -> u64 {
        let free = free_cells(rows, cols, blocked);
        let size = free.len();
        if size == 0 {
            return 1;
        }
        let apart: Vec<Cells> = free.iter().map(|&cell| apart_from(cell, &free)).collect();

        // Place the numbers in rising order. Where the next may go depends only on the filled
        // cells and the last of them, so ways[filled * size + last] counts such states once.
        let mut ways = vec![0; size << size];
        for first in 0..size {
            ways[(1 << first) * size + first] = 1;
        }
        for filled in 1..1 << size {
            for last in 0..size {
                let so_far = ways[filled * size + last];
                let mut choices = if so_far > 0 { apart[last] & !filled } else { 0 };
                while choices != 0 {
                    let next = choices.trailing_zeros() as usize;
                    ways[(filled | (1 << next)) * size + next] += so_far;
                    choices &= choices - 1;
                }
            }
        }
        ways[ways.len() - size..].iter().sum()
    }

    fn free_cells(rows: usize, cols: usize, blocked: &[Cell]) -> Vec<Cell> {
        for cell in blocked {
            assert!(cell.0 < rows && cell.1 < cols, "{:?} is off the board", cell);
        }
        let mut blocked = blocked.to_vec();
        blocked.sort();
        let board = (0..rows.saturating_mul(cols)).map(|index| (index / cols, index % cols));
        let unblocked = board.filter(|cell| blocked.binary_search(cell).is_err());
        let free: Vec<Cell> = unblocked.take(MAX_FREE + 1).collect();
        assert!(free.len() <= MAX_FREE, "shape too large: over 20 free cells");
        free
    }

    fn apart_from((row, col): Cell, free: &[Cell]) -> Cells {
        let far = |a: usize, b: usize| a > b + 1 || b > a + 1;
        let apart = (0..free.len()).filter(|&i| far(row, free[i].0) || far(col, free[i].1));
        apart.map(|i| 1 << i).sum()
    }
}

fn main() {
    let count = fillings::count(3, 4, &[(0, 0), (2, 3)]);
    // On old compilers, only the flush reports a failed write.
    if let Err(error) = writeln!(io::stdout(), "{}", count).and(io::stdout().flush()) {
        let _ = writeln!(io::stderr(), "gridfill: standard output: cannot write: {}", error);
        process::exit(1);
    }
}
