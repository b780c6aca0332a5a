/// Counts open and closed tours by plug DP. Cells are `(row, column)`, from 0.
///
/// Limits: the shorter side is at most `MAX_WIDTH`, and the count is below `u128::MAX`.
/// Panics: past either limit, on a cell off the board, or on a blocked start or finish.
/// Cost: memory grows about threefold with each free cell across the board's narrow way, and time
/// is that times the area. Ends far apart in mid-board cost most: on 16x16, nearly a gigabyte.
/// A board with no tour can cost as much as an open one.
#[allow(clippy::module_inception)] // for those who include this file as `mod plug_dp`
pub mod plug_dp {
    use std::collections::BTreeMap;
    use std::mem;
    use std::ops::Range;

    type Cell = (usize, usize);

    /// May be raised to 31: a frontier has one slot more than that, and its `u64` holds 32.
    /// A wider board can exhaust memory, unless it is mostly blocked.
    const MAX_WIDTH: usize = 16;
    /// Overflows, and so does not compile, if `MAX_WIDTH` is over 31.
    const _SPARE_SLOTS: usize = 31 - MAX_WIDTH;

    /// Counts the walks from `start` to `finish` that enter every unblocked cell exactly once,
    /// moving up, down, left or right. `count(10, 10, (0, 0), (9, 0), &[])` is 1013346943033.
    #[allow(dead_code)] // here and on `cycles`, so that a program may use either function alone
    pub fn count(rows: usize, cols: usize, start: Cell, finish: Cell, blocked: &[Cell]) -> u128 {
        let board = Board::new(rows, cols, &[start, finish], blocked);
        assert!(board.is_free(start.0, start.1), "the start is blocked");
        assert!(board.is_free(finish.0, finish.1), "the finish is blocked");
        sweep(board).unwrap_or(0)
    }

    /// Counts the closed tours through every unblocked cell, each once whatever its start and
    /// direction. Fewer than four cells have none. `cycles(6, 6, &[])` is 1072.
    #[allow(dead_code)]
    pub fn cycles(rows: usize, cols: usize, blocked: &[Cell]) -> u128 {
        sweep(Board::new(rows, cols, &[], blocked)).unwrap_or(0)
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
    fn sweep(board: Board) -> Option<u128> {
        let board = shortcuts(&board)?; // delete this line for any but the plain problem
        assert!(board.cols <= MAX_WIDTH, "board too large: over {} columns", MAX_WIDTH);
        let mut entries = vec![(Frontier { plugs: 0, complete: false }, 1)];
        let mut tally = Tally::default();
        for row in 0..board.rows {
            // Only for speed, take 8 cells and one group at a time, which fits in the cache. These
            // cells fill or empty no slot beyond them, so frontiers of two groups never merge.
            for first in (0..board.cols).step_by(8) {
                let cols = first..board.cols.min(first + 8);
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
                entry.0.plugs <<= 2;
            }
        }
        let goal = Frontier { plugs: 0, complete: true };
        let tours = entries.iter().find(|entry| entry.0 == goal)?.1;
        // An overflow leaves the type's largest value, whose name, `MAX`, needs rustc 1.43.
        assert!(tours.checked_add(1).is_some(), "count too large: it does not fit in u128");
        Some(tours)
    }

    type Plug = u64;
    const NONE: Plug = 0;
    const OPEN: Plug = 1;
    const CLOSE: Plug = 2;
    const LONE: Plug = 3;

    /// All that the undecided cells need to know. State of your own goes in a new field.
    #[derive(Clone, Copy, PartialEq)]
    struct Frontier {
        /// From left to right, two bits a slot.
        plugs: u64,
        /// Whether the tour has closed, and so may draw nothing more.
        complete: bool,
    }

    /// Frontiers, each with the number of ways to reach it.
    type Entries = Vec<(Frontier, u128)>;

    impl Frontier {
        /// Calls `emit(other plugs, plug going down, plug going right)` for each way to draw the
        /// cell at `col` with `degree` edges. Before an edit, delete `sweep`'s `shortcuts` line.
        fn cross(self, col: usize, degree: i8, mut emit: impl FnMut(Frontier, Plug, Plug)) {
            let (left, up) = (self.plug(col), self.plug(col + 1));
            let rest = self.with(col, NONE).with(col + 1, NONE);
            // Each end of the tour acts as a lone plug that has entered its cell already.
            let (left, up) = match (degree, left, up) {
                (2, _, _) => (left, up),
                _ if self.complete => return,
                (1, NONE, _) => (LONE, up),
                (1, _, NONE) => (left, LONE),
                (0, NONE, NONE) => (LONE, LONE),
                _ => return,
            };
            match (left, up) {
                // Nothing comes in, so a new piece begins.
                (NONE, NONE) => {
                    if !self.complete {
                        emit(rest, OPEN, CLOSE);
                    }
                    // To let the tour skip cells, add `emit(rest, NONE, NONE);` here.
                }
                // One piece comes in and goes on.
                (plug, NONE) | (NONE, plug) => {
                    emit(rest, plug, NONE);
                    emit(rest, NONE, plug);
                }
                // A loop closes, or the start meets the finish, so no other piece may be left.
                // To allow any number of loops, replace this arm's `if` with
                // `emit(rest, NONE, NONE);` and, in `sweep`, give `goal` `complete: false`.
                // Brackets then only cost time, so begin a piece with `emit(rest, LONE, LONE);`.
                (OPEN, CLOSE) | (LONE, LONE) => {
                    if rest.plugs == 0 {
                        emit(Frontier { complete: true, ..rest }, NONE, NONE);
                    }
                }
                // Two plugs join, and no far end needs a new mark.
                (CLOSE, OPEN) => emit(rest, NONE, NONE),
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
            let touched = (!0 << (2 * cols.start)) & (!0 >> (62 - 2 * cols.end));
            (self.plugs | (self.plugs >> 1)) & 0x5555_5555_5555_5555 & !touched
        }

        fn hash(self) -> usize {
            // Only a product's top bytes depend on every slot, and the table uses the bottom ones.
            let mix = |bits: u64| bits.wrapping_mul(0x9E37_79B9_7F4A_7C15).swap_bytes();
            // A new field stops the compiler here, since leaving it out slows the sweep many times
            // over. Name it, and return `mix(mix(plugs) ^ field as u64) as usize`.
            // `complete` can be left out only because it is never true while there are plugs.
            let Frontier { plugs, complete: _ } = self;
            mix(plugs) as usize
        }

        fn plug(self, slot: usize) -> Plug {
            (self.plugs >> (2 * slot)) & 3
        }

        fn with(self, slot: usize, plug: Plug) -> Frontier {
            Frontier { plugs: (self.plugs & !(3 << (2 * slot))) | (plug << (2 * slot)), ..self }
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
        /// Moves `entries` past one free cell. Before an edit, delete `sweep`'s `shortcuts` line.
        fn advance(&mut self, entries: &mut Entries, board: &Board, (row, col): Cell) {
            self.entries.clear();
            // Room for three results from each entry. `add` relies on a power of two.
            self.buckets.clear();
            self.buckets.resize((3 * entries.len()).next_power_of_two(), 0);
            let degree = board.degree(row, col);
            let may_go_down = board.is_free(row + 1, col);
            let may_go_right = board.is_free(row, col + 1);
            for &(frontier, ways) in entries.iter() {
                frontier.cross(col, degree, |rest, down, right| {
                    if (down == NONE || may_go_down) && (right == NONE || may_go_right) {
                        self.add(rest.with(col, down).with(col + 1, right), ways);
                    }
                });
            }
            mem::swap(entries, &mut self.entries);
        }

        fn add(&mut self, frontier: Frontier, ways: u128) {
            // The probing below ends only if some bucket is empty.
            if self.entries.len() >= self.buckets.len() {
                self.grow();
            }
            let mut bucket = frontier.hash();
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
                    // `M` must be a `u128` from 2 to `1 << 127`: the first count is never reduced,
                    // and past that range the sum can wrap.
                    // Saturating, so an overflow is fatal only if it reaches the final count.
                    entry.1 = entry.1.saturating_add(ways);
                    return;
                }
                bucket += 1;
            }
        }

        /// Needed only after an edit that makes a cell emit more than three times.
        #[cold]
        fn grow(&mut self) {
            self.buckets = vec![0; 2 * self.buckets.len()];
            for (frontier, ways) in self.entries.split_off(0) {
                self.add(frontier, ways);
            }
        }
    }

    struct Board {
        rows: usize,
        cols: usize,
        /// The edges of a tour at each cell, in reading order: 2, less 1 for each end that is there.
        degrees: Vec<i8>,
    }

    const BLOCKED: i8 = -1;

    impl Board {
        fn new(rows: usize, cols: usize, ends: &[Cell], blocked: &[Cell]) -> Board {
            let width = rows.min(cols);
            assert!(width <= MAX_WIDTH, "board too large: both sides are over {}", MAX_WIDTH);
            for &(row, col) in ends.iter().chain(blocked) {
                assert!(row < rows && col < cols, "{:?} is off the board", (row, col));
            }
            let mut degrees = vec![2; rows.saturating_mul(cols)];
            for &(row, col) in ends {
                degrees[row * cols + col] -= 1;
            }
            for &(row, col) in blocked {
                degrees[row * cols + col] = BLOCKED;
            }
            Board { rows, cols, degrees }
        }

        fn degree(&self, row: usize, col: usize) -> i8 {
            self.degrees[row * self.cols + col]
        }

        fn is_free(&self, row: usize, col: usize) -> bool {
            row < self.rows && col < self.cols && self.degree(row, col) != BLOCKED
        }
    }

    /// A board with as many tours that is cheaper to sweep, unless it plainly has none. The code
    /// from here on assumes that a tour enters every cell, and it moves the cells.
    fn shortcuts(board: &Board) -> Option<Board> {
        let start_is_finish = board.degrees.contains(&0);
        if start_is_finish && board.free_cells().nth(1).is_some() {
            return None;
        }
        if !board.colours_balance() {
            return None;
        }
        Some(board.cheapest_view())
    }

    impl Board {
        fn free_cells(&self) -> impl Iterator<Item = Cell> + '_ {
            let free = (0..self.degrees.len()).filter(move |&index| self.degrees[index] != BLOCKED);
            free.map(move |index| (index / self.cols, index % self.cols))
        }

        /// Every edge joins the two colours of a chessboard, so their degrees must add up alike.
        fn colours_balance(&self) -> bool {
            let mut totals = [0, 0];
            for (row, col) in self.free_cells() {
                totals[(row + col) % 2] += self.degree(row, col) as usize;
            }
            totals[0] == totals[1]
        }

        /// Cuts the board down to its free cells, then flips and turns it for the least effort.
        fn cheapest_view(&self) -> Board {
            use std::cmp::Reverse;

            let (mut top, mut left, mut bottom, mut right) = (self.rows, self.cols, 0, 0);
            for (row, col) in self.free_cells() {
                top = top.min(row);
                left = left.min(col);
                bottom = bottom.max(row + 1);
                right = right.max(col + 1);
            }
            let (height, width) = (bottom.saturating_sub(top), right.saturating_sub(left));
            let view = |turned: bool, flips: u8| {
                let (rows, cols) = if turned { (width, height) } else { (height, width) };
                let degree = |index: usize| {
                    let (row, col) = (index / cols, index % cols);
                    let (row, col) = if turned { (col, row) } else { (row, col) };
                    let row = if flips & 1 == 0 { top + row } else { bottom - 1 - row };
                    let col = if flips & 2 == 0 { left + col } else { right - 1 - col };
                    self.degree(row, col)
                };
                Board { rows, cols, degrees: (0..rows * cols).map(degree).collect() }
            };
            if height.min(width) <= 4 {
                // Estimating would cost more than it saves. Greater degrees put the ends later.
                let (forward, backward) = (view(width > height, 0), view(width > height, 3));
                return if forward.degrees > backward.degrees { forward } else { backward };
            }
            let views = (0..8).map(|n| view(n >= 4, n % 4)).filter(|view| view.cols <= MAX_WIDTH);
            // Ties go by the cells, so the choice does not depend on how the caller drew them.
            let rank = |view: &Board| (Reverse(view.effort()), view.rows, view.degrees.clone());
            views.max_by_key(rank).unwrap()
        }

        /// Estimates the patterns that a sweep meets. It only ranks views, so it may be rough.
        fn effort(&self) -> u64 {
            // So far: the frontier's slots between free cells, and the separate parts behind it.
            let (mut slots, mut parts) = (0, 0);
            let (mut weight, mut patterns, mut total) = (3, 3, 0u64);
            for (row, col) in self.free_cells() {
                let free = |row: usize, col: usize| self.is_free(row, col) as i64;
                let (above, before) = (row.wrapping_sub(1), col.wrapping_sub(1));
                let ahead = free(row + 1, col) + free(row, col + 1);
                let behind = free(above, col) + free(row, before);
                slots = slots + ahead - behind;
                // No pattern gets past a dead end, or a place where the board falls in two.
                if ahead + behind < i64::from(self.degree(row, col)) || slots == 0 {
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
                let room = weight * 3u64.pow((slots - 2 * (parts - 1)).max(0) as u32);
                patterns = room.min(2 * patterns);
                total = total.saturating_add(patterns);
            }
            total
        }
    }
}

// Not part of the block. It lets a program that declares `mod plug_dp;` call `plug_dp::count`.
#[allow(unused_imports)]
pub use self::plug_dp::*;
