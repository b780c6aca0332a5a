/// Counts the walks from `start` to `finish` that enter every unblocked cell exactly once,
/// moving up, down, left or right, by plug DP. Cells are `(row, column)`, from 0.
///
/// Example: `count(10, 10, (0, 0), (9, 0), &[])` is 1013346943033.
/// Limits: the shorter side is at most 16, and the count is below `u128::MAX`.
/// Panics: past either limit, on a cell off the board, or on a blocked start or finish.
/// Cost: memory grows about threefold with each cell of the shorter side. Time is that times
/// the area.
///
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
pub fn count(rows: usize, cols: usize, start: Square, finish: Square, blocked: &[Square]) -> u128 {
    assert!(rows.min(cols) <= MAX_WIDTH, "board too large: both sides are over 16");
    for cell in blocked.iter().chain(&[start, finish]) {
        assert!(cell.0 < rows && cell.1 < cols, "{:?} is off the board", cell);
    }
    assert!(!blocked.contains(&start), "the start is blocked");
    assert!(!blocked.contains(&finish), "the finish is blocked");

    // Turn the board so that the frontier spans its shorter side.
    let turn = |(row, col): Square| if cols > rows { (col, row) } else { (row, col) };
    let (height, width) = turn((rows, cols));
    // How many path edges meet at each cell. Blocked cells and the margin have none.
    let mut degree = vec![[0u8; MAX_WIDTH + 1]; height.saturating_add(1)];
    for line in &mut degree[..height] {
        line[..width].copy_from_slice(&[2; MAX_WIDTH][..width]);
    }
    for (row, col) in blocked.iter().cloned().map(turn) {
        degree[row][col] = 0;
    }
    for &(row, col) in &[turn(start), turn(finish)] {
        degree[row][col] = 1;
    }
    if start == finish {
        return degree.iter().flatten().all(|&edges| edges < 2) as u128;
    }

    let (mut current, mut next) = (Tally::default(), Tally::default());
    current.entries.push((Frontier(0), 1));
    for row in 0..height {
        for col in (0..width).filter(|&col| degree[row][col] > 0) {
            let may_go_down = degree[row + 1][col] > 0;
            let may_go_right = degree[row][col + 1] > 0;
            next.reset(current.entries.len());
            for &(frontier, ways) in &current.entries {
                frontier.cross(col, degree[row][col] == 1, |rest, down, right| {
                    if (down == NONE || may_go_down) && (right == NONE || may_go_right) {
                        next.add(rest.with(col, down).with(col + 1, right), ways);
                    }
                });
            }
            ::std::mem::swap(&mut current, &mut next);
        }
        // The empty sideways slot moves from the end of this row to the start of the next.
        for entry in &mut current.entries {
            (entry.0).0 <<= 2;
        }
    }
    // No plug leaves the board and no loop was closed, so what is left is one whole path.
    let tours = current.entries.first().map_or(0, |entry| entry.1);
    assert!(tours < !0, "count too large: it does not fit in u128");
    tours
}

type Square = (usize, usize);
const MAX_WIDTH: usize = 16;

type Plug = u64;
const NONE: Plug = 0;
const OPEN: Plug = 1;
const CLOSE: Plug = 2;
const LONE: Plug = 3;

/// The plugs from left to right, two bits a slot.
#[derive(Clone, Copy, PartialEq)]
struct Frontier(u64);

impl Frontier {
    /// Calls `emit(other plugs, plug going down, plug going right)` for each way to draw the
    /// path in the cell at `col`. The start and the finish (`is_end`) take one edge, others two.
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
            (OPEN, OPEN) | (LONE, _) => emit(rest.with(self.partner(col + 1), left), NONE, NONE),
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

    fn plug(self, slot: usize) -> Plug {
        (self.0 >> (2 * slot)) & 3
    }

    fn with(self, slot: usize, plug: Plug) -> Frontier {
        Frontier((self.0 & !(3 << (2 * slot))) | (plug << (2 * slot)))
    }
}

/// The number of ways to reach each frontier, in a hash table with linear probing.
#[derive(Default)]
struct Tally {
    entries: Vec<(Frontier, u128)>,
    /// Positions in `entries`, counted from 1. An empty bucket holds 0.
    buckets: Vec<u32>,
}

impl Tally {
    /// Makes room for the successors of `sources` frontiers, which have at most two each.
    fn reset(&mut self, sources: usize) {
        self.entries.clear();
        self.buckets.clear();
        self.buckets.resize((3 * sources).next_power_of_two(), 0);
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
