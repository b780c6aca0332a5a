/// Counts open and closed tours by plug DP. Cells are `(row, column)`, from 0.
///
/// Limits: the shorter side is at most 16, and the count is below `u128::MAX`.
/// Panics: past either limit, on a cell off the board, or on a blocked start or finish.
/// Cost: memory grows about threefold with each cell of the shorter side, and time is that times
/// the area. Ends far apart in mid-board cost most. The worst found take 0.2 s and 15 MB on 12x12,
/// and 30 s and 880 MB on 16x16, where cycles, or two corners of one side, take 3 s and 55 MB.
#[allow(clippy::module_inception)] // for those who include this file as `mod plug_dp`
pub mod plug_dp {
    use std::collections::BTreeMap;
    use std::ops::Range;

    type Cell = (usize, usize);
    const MAX_WIDTH: usize = 16;

    /// Counts the walks from `start` to `finish` that enter every unblocked cell exactly once,
    /// moving up, down, left or right. `count(10, 10, (0, 0), (9, 0), &[])` is 1013346943033.
    pub fn count(rows: usize, cols: usize, start: Cell, finish: Cell, blocked: &[Cell]) -> u128 {
        check_board(rows, cols, &[blocked, &[start, finish]].concat());
        assert!(!blocked.contains(&start), "the start is blocked");
        assert!(!blocked.contains(&finish), "the finish is blocked");
        let degree = lay_out(rows, cols, [start, finish], blocked);
        if start == finish {
            return degree.iter().flatten().all(|&edges| edges < 2) as u128;
        }
        // Every edge joins the two colours of a chessboard, so their degrees must add up alike.
        let colour_total = |colour: usize| -> usize {
            let lines = degree.iter().enumerate();
            lines.flat_map(|(row, line)| line.iter().skip((row + colour) % 2).step_by(2)).sum()
        };
        if colour_total(0) != colour_total(1) {
            return 0;
        }
        sweep(&degree)
    }

    /// Counts the closed tours through every unblocked cell, each once whatever its start and
    /// direction. Fewer than four cells have none. `cycles(6, 6, &[])` is 1072.
    #[allow(dead_code)] // so that a program may use either function alone
    pub fn cycles(rows: usize, cols: usize, blocked: &[Cell]) -> u128 {
        check_board(rows, cols, blocked);
        let nth = |n: usize| if cols > rows { (n % rows, n / rows) } else { (n / cols, n % cols) };
        let board = (0..rows.saturating_mul(cols)).map(nth);
        // The first free cell is a corner, so every cycle is a walk from it plus one fixed edge.
        match board.filter(|cell| !blocked.contains(cell)).take(4).collect::<Vec<_>>()[..] {
            [(row, col), next, _, _] if next == (row, col + 1) || next == (row + 1, col) => {
                count(rows, cols, (row, col), next, blocked)
            }
            _ => 0,
        }
    }

    fn check_board(rows: usize, cols: usize, cells: &[Cell]) {
        assert!(rows.min(cols) <= MAX_WIDTH, "board too large: both sides are over 16");
        for cell in cells {
            assert!(cell.0 < rows && cell.1 < cols, "{:?} is off the board", cell);
        }
    }

    /// How many path edges meet at each cell; none in blocked cells and in a margin below and to
    /// the right. The board is flipped and turned so that its rows are short and the ends come
    /// last, because each end that the sweep has passed multiplies its patterns.
    fn lay_out(rows: usize, cols: usize, ends: [Cell; 2], blocked: &[Cell]) -> Vec<Vec<usize>> {
        let (height, width) = (rows.max(cols), rows.min(cols));
        let place = |view: u8, (row, col): Cell| {
            let row = if view & 1 == 0 { row } else { rows - 1 - row };
            let col = if view & 2 == 0 { col } else { cols - 1 - col };
            let turned = cols > rows || (cols == rows && view & 4 != 0);
            [(row, col), (col, row)][turned as usize]
        };
        let lateness = |&view: &u8| {
            let (a, b) = (place(view, ends[0]), place(view, ends[1]));
            (a.0 + b.0, a.min(b), a.max(b))
        };
        let view = (0..8).max_by_key(lateness).unwrap();
        let mut degree = vec![[vec![2; width], vec![0]].concat(); height];
        degree.push(vec![0; width + 1]);
        for &(cells, edges) in &[(blocked, 0), (&ends[..], 1)] {
            for (row, col) in cells.iter().map(|&cell| place(view, cell)) {
                degree[row][col] = edges;
            }
        }
        degree
    }

    /// The sweep decides one cell at a time, in reading order. A frontier runs between the decided
    /// cells and the rest, and a plug is a place where a piece of the path crosses it:
    ///
    /// ```text
    ///    S   o---o   o---o     Cell x is next. The frontier (=) has a slot in each column and
    ///    |   |   |   |   |     one to the left of x. From left to right they read  * ( ) . ( )
    ///    o   o   o   o   o
    ///    |   |   | +=(===)=    ( )  the two ends of one piece; pieces cannot cross, so they nest
    ///    o   o   o . x          *   the end of a piece that comes from the start or the finish
    ///   =*===(===)=+            .   no plug
    /// ```
    ///
    /// What can follow depends only on that pattern, so the sweep keeps one count for each.
    fn sweep(degree: &[Vec<usize>]) -> u128 {
        let width = degree[0].len() - 1;
        let (mut entries, mut tally) = (vec![(Frontier(0), 1)], Tally::default());
        for (line, below) in degree.iter().zip(&degree[1..]) {
            // These cells fill or empty no slot beyond them, so frontiers whose outlines differ
            // there never merge. A group at a time fits in the cache. The 8 affects only speed.
            for cols in (0..width).step_by(8).map(|first| first..width.min(first + 8)) {
                let mut groups: BTreeMap<u64, Entries> = BTreeMap::new();
                for entry in entries.drain(..) {
                    groups.entry(entry.0.outline_beyond(&cols)).or_default().push(entry);
                }
                for (_, mut group) in groups {
                    for col in cols.clone().filter(|&col| line[col] > 0) {
                        tally.advance(&mut group, col, line, below);
                    }
                    entries.extend(group);
                }
            }
            // The empty sideways slot moves from the end of this row to the start of the next.
            for entry in &mut entries {
                (entry.0).0 <<= 2;
            }
        }
        // No plug leaves the board and no loop was closed, so what is left is one whole path.
        let tours = entries.first().map_or(0, |entry| entry.1);
        assert!(tours < !0, "count too large: it does not fit in u128");
        tours
    }

    type Plug = u64;
    const NONE: Plug = 0;
    const OPEN: Plug = 1;
    const CLOSE: Plug = 2;
    const LONE: Plug = 3;

    /// The plugs from left to right, two bits a slot.
    #[derive(Clone, Copy, PartialEq)]
    struct Frontier(u64);
    /// Frontiers, each with the number of ways to reach it.
    type Entries = Vec<(Frontier, u128)>;

    impl Frontier {
        /// Calls `emit(other plugs, plug going down, plug going right)` for each way to draw the
        /// path in the cell at `col`. An end of the tour takes one edge, any other cell two.
        fn cross(self, col: usize, is_end: bool, mut emit: impl FnMut(Frontier, Plug, Plug)) {
            let (left, up) = (self.plug(col), self.plug(col + 1));
            let rest = self.with(col, NONE).with(col + 1, NONE);
            // An end of the tour acts as a cell that one lone plug has entered already.
            let (left, up) = match (left, up) {
                _ if !is_end => (left, up),
                (NONE, _) => (LONE, up),
                (_, NONE) => (left, LONE),
                _ => return,
            };
            match (left, up) {
                // Nothing comes in, so a new piece begins.
                (NONE, NONE) => emit(rest, OPEN, CLOSE),
                // One piece comes in and goes on.
                (plug, NONE) | (NONE, plug) => {
                    emit(rest, plug, NONE);
                    emit(rest, NONE, plug);
                }
                // A piece meets itself: a loop.
                (OPEN, CLOSE) => {}
                // Two pieces join, and their far ends are already marked right.
                (CLOSE, OPEN) | (LONE, LONE) => emit(rest, NONE, NONE),
                // Two pieces join, and the far end of one takes over the other's mark.
                (OPEN, OPEN) | (LONE, _) => {
                    emit(rest.with(self.partner(col + 1), left), NONE, NONE)
                }
                _ => emit(rest.with(self.partner(col), up), NONE, NONE),
            }
        }

        /// The slot of the bracket that matches the one in `slot`.
        fn partner(self, mut slot: usize) -> usize {
            let bracket = self.plug(slot);
            let mut depth = 1;
            while depth > 0 {
                slot = if bracket == OPEN { slot + 1 } else { slot - 1 };
                match self.plug(slot) {
                    NONE | LONE => {}
                    plug if plug == bracket => depth += 1,
                    _ => depth -= 1,
                }
            }
            slot
        }

        /// Which slots hold a plug, leaving out those that the cells in `cols` touch.
        fn outline_beyond(self, cols: &Range<usize>) -> u64 {
            let touched = (4 << (2 * cols.end)) - (1 << (2 * cols.start));
            (self.0 | (self.0 >> 1)) & 0x5555_5555_5555_5555 & !touched
        }

        fn plug(self, slot: usize) -> Plug {
            (self.0 >> (2 * slot)) & 3
        }

        fn with(self, slot: usize, plug: Plug) -> Frontier {
            Frontier((self.0 & !(3 << (2 * slot))) | (plug << (2 * slot)))
        }
    }

    /// Adds up the ways to reach equal frontiers, in a hash table with linear probing.
    #[derive(Default)]
    struct Tally {
        entries: Entries,
        /// Positions in `entries`, counted from 1. An empty bucket holds 0.
        buckets: Vec<u32>,
    }

    impl Tally {
        /// Moves `entries` past the cell at `col`, given the degrees in its line and the next.
        fn advance(&mut self, entries: &mut Entries, col: usize, line: &[usize], below: &[usize]) {
            // A frontier has at most two successors, so some bucket always stays empty.
            self.buckets.clear();
            self.buckets.resize((3 * entries.len()).next_power_of_two(), 0);
            let (may_go_down, may_go_right) = (below[col] > 0, line[col + 1] > 0);
            for (frontier, ways) in entries.drain(..) {
                frontier.cross(col, line[col] == 1, |rest, down, right| {
                    if (down == NONE || may_go_down) && (right == NONE || may_go_right) {
                        self.add(rest.with(col, down).with(col + 1, right), ways);
                    }
                });
            }
            ::std::mem::swap(entries, &mut self.entries);
        }

        fn add(&mut self, frontier: Frontier, ways: u128) {
            let mut bucket = (frontier.0.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 32) as usize;
            loop {
                bucket &= self.buckets.len() - 1;
                if self.buckets[bucket] == 0 {
                    self.entries.push((frontier, ways));
                    self.buckets[bucket] = self.entries.len() as u32;
                    return;
                }
                let entry = &mut self.entries[self.buckets[bucket] as usize - 1];
                if entry.0 == frontier {
                    // Saturating, so an overflow is fatal only if it reaches the final count.
                    entry.1 = entry.1.saturating_add(ways);
                    return;
                }
                bucket += 1;
            }
        }
    }
}

// Not part of the block. It lets a program that holds this whole file call plain `count`.
#[allow(unused_imports)]
pub use self::plug_dp::*;
