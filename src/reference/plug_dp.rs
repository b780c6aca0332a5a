/// Counts open and closed tours by plug DP. Cells are `(row, column)`, from 0.
///
/// Limits: the shorter side is at most 16, and the count is below `u128::MAX`.
/// Panics: past either limit, on a cell off the board, or on a blocked start or finish.
/// Cost: memory grows about threefold with each free cell across the board's narrow way, and time
/// is that times the area. Ends far apart in mid-board cost most: on 16x16, nearly a gigabyte.
#[allow(clippy::module_inception)] // for those who include this file as `mod plug_dp`
pub mod plug_dp {
    use std::cmp::Reverse;
    use std::collections::BTreeMap;
    use std::ops::Range;

    type Cell = (usize, usize);
    const MAX_WIDTH: usize = 16;

    /// Counts the walks from `start` to `finish` that enter every unblocked cell exactly once,
    /// moving up, down, left or right. `count(10, 10, (0, 0), (9, 0), &[])` is 1013346943033.
    pub fn count(rows: usize, cols: usize, start: Cell, finish: Cell, blocked: &[Cell]) -> u128 {
        let board = Board::new(rows, cols, &[start, finish], blocked);
        assert!(board.is_free(start.0, start.1), "the start is blocked");
        assert!(board.is_free(finish.0, finish.1), "the finish is blocked");
        if start == finish {
            return (board.free_cells().count() == 1) as u128;
        }
        sweep(board)
    }

    /// Counts the closed tours through every unblocked cell, each once whatever its start and
    /// direction. Fewer than four cells have none. `cycles(6, 6, &[])` is 1072.
    #[allow(dead_code)] // so that a program may use either function alone
    pub fn cycles(rows: usize, cols: usize, blocked: &[Cell]) -> u128 {
        let board = Board::new(rows, cols, &[], blocked);
        if board.free_cells().next().is_none() {
            return 0; // 1, if you allow any number of loops
        }
        sweep(board)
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
    ///
    /// Its rows and columns are not the caller's. To put weights on cells (HDU 1964), delete the
    /// line with `cheapest_view`, and pass a board of at most 16 columns.
    fn sweep(board: Board) -> u128 {
        if !board.colours_balance() {
            return 0;
        }
        let board = board.cheapest_view();
        assert!(board.cols <= MAX_WIDTH, "board too large: over 16 columns");
        let (mut entries, mut tally) = (vec![(Frontier(0), 1)], Tally::default());
        for row in 0..board.rows {
            // These cells fill or empty no slot beyond them, so frontiers whose outlines differ
            // there never merge. A group at a time fits in the cache: 16x16 cycles take 2.1 s, not
            // 5.8. The grouping and its 8 affect only speed.
            for cols in (0..board.cols).step_by(8).map(|first| first..board.cols.min(first + 8)) {
                let mut groups: BTreeMap<u64, Entries> = BTreeMap::new();
                for entry in entries.drain(..) {
                    groups.entry(entry.0.outline_beyond(&cols)).or_default().push(entry);
                }
                for (_, mut group) in groups {
                    for col in cols.clone().filter(|&col| board.is_free(row, col)) {
                        tally.advance(&mut group, &board, (row, col));
                    }
                    entries.extend(group);
                }
            }
            // The empty sideways slot moves from the end of this row to the start of the next.
            for entry in &mut entries {
                (entry.0).0 <<= 2;
            }
        }
        // No plug leaves the board, so only the empty frontier can be left.
        let tours = entries.first().map_or(0, |entry| entry.1);
        assert!(tours < !0, "count too large: it does not fit in u128");
        tours
    }

    #[derive(PartialEq, Eq, PartialOrd, Ord)]
    struct Board {
        rows: usize,
        cols: usize,
        /// How many edges of a tour meet at each cell, in reading order: 0 if blocked, 1 at an end.
        degrees: Vec<u8>,
    }

    impl Board {
        fn new(rows: usize, cols: usize, ends: &[Cell], blocked: &[Cell]) -> Board {
            assert!(rows.min(cols) <= MAX_WIDTH, "board too large: both sides are over 16");
            let mut degrees = vec![2; rows.saturating_mul(cols)];
            for &(cells, degree) in &[(ends, 1), (blocked, 0)] {
                for &(row, col) in cells {
                    assert!(row < rows && col < cols, "{:?} is off the board", (row, col));
                    degrees[row * cols + col] = degree;
                }
            }
            Board { rows, cols, degrees }
        }

        fn degree(&self, row: usize, col: usize) -> u8 {
            self.degrees[row * self.cols + col]
        }

        fn is_free(&self, row: usize, col: usize) -> bool {
            row < self.rows && col < self.cols && self.degree(row, col) > 0
        }

        fn free_cells(&self) -> impl Iterator<Item = Cell> + '_ {
            let free = (0..self.degrees.len()).filter(move |&index| self.degrees[index] > 0);
            free.map(move |index| (index / self.cols, index % self.cols))
        }

        fn is_last_free(&self, row: usize, col: usize) -> bool {
            self.degrees[row * self.cols + col + 1..].iter().all(|&degree| degree == 0)
        }

        /// Every edge joins the two colours of a chessboard, so their degrees must add up alike.
        fn colours_balance(&self) -> bool {
            let mut totals = [0, 0];
            for (row, col) in self.free_cells() {
                totals[(row + col) % 2] += usize::from(self.degree(row, col));
            }
            totals[0] == totals[1]
        }

        /// Cuts the board down to its free cells, then flips and turns it for the least effort.
        fn cheapest_view(&self) -> Board {
            let (mut top, mut left, mut bottom, mut right) = (self.rows, self.cols, 0, 0);
            for (row, col) in self.free_cells() {
                top = top.min(row);
                left = left.min(col);
                bottom = bottom.max(row);
                right = right.max(col);
            }
            let (height, width) = (bottom - top + 1, right - left + 1);
            let view = |turned: bool, flips: u8| {
                let (rows, cols) = if turned { (width, height) } else { (height, width) };
                let degree = |index: usize| {
                    let (row, col) = (index / cols, index % cols);
                    let (row, col) = if turned { (col, row) } else { (row, col) };
                    let row = if flips & 1 == 0 { top + row } else { bottom - row };
                    let col = if flips & 2 == 0 { left + col } else { right - col };
                    self.degree(row, col)
                };
                Board { rows, cols, degrees: (0..rows * cols).map(degree).collect() }
            };
            if height.min(width) <= 4 {
                // Estimating would cost more than it saves. The greater view has its ends later.
                return view(width > height, 0).max(view(width > height, 3));
            }
            let views = (0..8).map(|n| view(n >= 4, n % 4)).filter(|view| view.cols <= MAX_WIDTH);
            // Ties go by the cells, so the choice does not depend on how the caller drew them.
            views.map(|view| (Reverse(view.effort()), view)).max().unwrap().1
        }

        /// Estimates the sweep's work, and so affects only speed. The weights fit measured sweeps.
        fn effort(&self) -> u64 {
            // So far: the frontier's slots between free cells, and the separate parts behind it.
            let (mut slots, mut parts) = (0, 0);
            let (mut weight, mut patterns, mut total) = (3, 3, 0);
            for (row, col) in self.free_cells() {
                let free = |row: usize, col: usize| self.is_free(row, col) as u8;
                let (above, before) = (row.wrapping_sub(1), col.wrapping_sub(1));
                let ahead = free(row + 1, col) + free(row, col + 1);
                let behind = free(above, col) + free(row, before);
                slots = slots + ahead - behind;
                // No pattern gets past a dead end, or a place where the board falls in two.
                if ahead + behind < self.degree(row, col) || slots == 0 {
                    break;
                }
                match behind {
                    0 => parts += 1,
                    2 if parts > 1 && !self.is_free(above, before) => parts -= 1,
                    _ => {}
                }
                // An end adds patterns, above all one in the open.
                if self.degree(row, col) == 1 {
                    weight += if ahead + behind == 4 { 3 } else { 1 };
                }
                // A slot triples the room for them, and a cell at most doubles their number.
                let room = weight * 3u64.pow(slots.saturating_sub(2 * (parts - 1)).into());
                patterns = room.min(2 * patterns);
                total += patterns;
            }
            total
        }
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
        fn cross(
            self,
            col: usize,
            is_end: bool,
            is_last: bool,
            mut emit: impl FnMut(Frontier, Plug, Plug),
        ) {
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
                // A loop closes, or the start meets the finish: before the last cell, that leaves
                // cells out. Delete this arm to allow any number of loops (HDU 1693).
                (OPEN, CLOSE) | (LONE, LONE) if !is_last => {}
                // Two plugs join, and no far end needs a new mark.
                (CLOSE, OPEN) | (OPEN, CLOSE) | (LONE, LONE) => emit(rest, NONE, NONE),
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
        /// Moves `entries` past one free cell.
        fn advance(&mut self, entries: &mut Entries, board: &Board, (row, col): Cell) {
            self.entries.clear();
            // A frontier has at most two successors, so some bucket always stays empty.
            self.buckets.clear();
            self.buckets.resize((3 * entries.len()).next_power_of_two(), 0);
            let (is_end, is_last) = (board.degree(row, col) == 1, board.is_last_free(row, col));
            let may_go_down = board.is_free(row + 1, col);
            let may_go_right = board.is_free(row, col + 1);
            for &(frontier, ways) in entries.iter() {
                frontier.cross(col, is_end, is_last, |rest, down, right| {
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
                    // The only addition of counts, so a modulus goes here: `(entry.1 + ways) % M`.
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
