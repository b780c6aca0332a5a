/*
ID: your_id
TASK: betsy
LANG: RUST
*/
// Betsy's Tour: count the walks through every cell of an N x N town, top left to bottom left.
// Reads N from betsy.in and writes betsy.out or, if betsy.in does not open, uses standard I/O.

use std::fs::File;
use std::io::{self, Write};

fn main() {
    let file = File::open("betsy.in");
    let file_mode = file.is_ok();
    let side = input::read_side(file).unwrap_or_else(|fault| input::fail(&fault, file_mode));
    let answer = || tours::count(side, side, (0, 0), (side - 1, 0), &[]);
    let (output, written) = if file_mode {
        // Emptied before the search, so that a killed run leaves no earlier answer.
        ("betsy.out", File::create("betsy.out").and_then(|mut out| writeln!(out, "{}", answer())))
    } else {
        // On old compilers, only the flush reports a failed write.
        ("standard output", writeln!(io::stdout(), "{}", answer()).and(io::stdout().flush()))
    };
    if let Err(error) = written {
        input::fail(&format!("{}: cannot write: {}", output, error), file_mode);
    }
}

/// Counts the walks from `start` to `finish` that enter every unblocked cell exactly once,
/// moving up, down, left or right. Cells are `(row, column)`, from 0.
///
/// Example: `tours::count(3, 3, (0, 0), (2, 0), &[])` is 2.
/// Limits: at most 8 rows and 8 columns.
/// Panics: on a larger board, a cell off the board, or a blocked start or finish.
/// Cost: time exponential in the free cells (millions of steps on 8x8); up to 768 KiB of heap.
pub mod tours {
    pub type Cell = (usize, usize);
    /// A set of cells, one bit each.
    type Cells = u64;

    /// For a larger board, even a thin one, use plug DP (src/reference/plug_dp.rs): this search
    /// would need a wider `Cells`, a larger `visited` and, for 9x9, over a minute.
    pub const MAX_SIDE: usize = 8;
    /// Overflows, and so does not compile, if `Cells` is too narrow for `MAX_SIDE`.
    const _SPARE_BITS: usize = 8 * ::std::mem::size_of::<Cells>() - MAX_SIDE * MAX_SIDE;
    /// The table has at most 2^TABLE_BITS slots. Its size affects only speed.
    const TABLE_BITS: u32 = 15;

    pub fn count(rows: usize, cols: usize, start: Cell, finish: Cell, blocked: &[Cell]) -> u64 {
        assert!(rows.max(cols) <= MAX_SIDE, "board too large: over {0}x{0}", MAX_SIDE);
        for cell in blocked.iter().chain(&[start, finish]) {
            assert!(cell.0 < rows && cell.1 < cols, "{:?} is off the board", cell);
        }
        assert!(!blocked.contains(&start), "the start is blocked");
        assert!(!blocked.contains(&finish), "the finish is blocked");

        let padded = |(row, col): Cell| (row + 1, col + 1);
        let (visited, finish) = ([[true; 10]; 10], padded(finish));
        let left_edge = (1..=MAX_SIDE).map(|row| bit((row, 1))).sum();
        let mut search = Search { visited, free: 0, finish, left_edge, table: Vec::new() };
        let board = (0..rows * cols).map(|index| (index / cols, index % cols));
        for cell in board.filter(|cell| !blocked.contains(cell)) {
            search.mark(padded(cell), false);
        }
        // A tiny board gets a tiny table, so many calls stay cheap.
        let slots = 1 << (search.free.count_ones() / 3).min(TABLE_BITS);
        search.table = vec![Default::default(); slots];
        search.tours_from(padded(start))
    }

    /// From here on, rows and columns count from 1. The border and the blocked cells stay
    /// visited, so no move needs a bounds test.
    struct Search {
        visited: [[bool; 10]; 10],
        /// The cells not visited, in a form that is quick to compare and to flood.
        free: Cells,
        finish: Cell,
        left_edge: Cells,
        /// Recent results, as (state, tours). A collision overwrites.
        table: Vec<((Cells, Cells), u64)>,
    }

    impl Search {
        /// Counts the ways to end the tour by stepping on the free cell `here`.
        fn tours_from(&mut self, here: Cell) -> u64 {
            // Before you change what ends a tour, read the comment on `moves`.
            if here == self.finish {
                return (self.free == bit(here)) as u64;
            }
            // The table is valid only while the count depends on nothing but the free cells and
            // `here`. To list tours or limit turns, delete the `if` below; the rest is harmless.
            let state = (self.free, bit(here));
            let slot = hash(self.free, here) & (self.table.len() - 1);
            if self.table[slot].0 == state {
                return self.table[slot].1;
            }
            self.mark(here, true);
            let mut tours = 0;
            for next in Members(self.moves(here)) {
                tours += self.tours_from(next);
            }
            self.mark(here, false);
            self.table[slot] = (state, tours);
            tours
        }

        /// The free neighbours of `here` that both rules allow. No tour takes any other.
        ///
        /// Both rules need a fixed finish, a walk that enters every cell, and four-way moves.
        /// If you give up any of these, put `return neighbours;` after the first line.
        /// An open 7x7 board then takes minutes or more. Past 6x6, count four-way walks by plug DP.
        fn moves(&self, here: Cell) -> Cells {
            let neighbours = self.spread(bit(here)) & self.free;
            let mut moves = neighbours;
            for next in Members(neighbours) {
                if self.is_forced(next) {
                    moves &= bit(next);
                }
            }
            // Rule 2 costs more, and pays only while there is a choice.
            if moves.count_ones() > 1 {
                for pocket in Members(neighbours).filter_map(|next| self.pocket_behind(next)) {
                    if pocket.count_ones() % 2 == 1 {
                        return 0; // no ring covers it: see the drawing of rule 2
                    }
                    moves &= pocket;
                }
            }
            moves
        }

        /// Rule 1, the forced move.
        /// ```text
        /// @ x #    @ is here, # is visited. x has one way out left: entered later, it would
        /// . . F    be a dead end. So it is the only move, and two such cells leave none.
        /// . . .    The finish F is exempt, because it needs no way out.
        /// ```
        fn is_forced(&self, (row, col): Cell) -> bool {
            let at = |row: usize, col: usize| self.visited[row][col] as u8;
            let walls = at(row - 1, col) + at(row + 1, col) + at(row, col - 1) + at(row, col + 1);
            walls >= 3 && (row, col) != self.finish
        }

        /// Rule 2, the split: the cells that only `door` joins to the finish, if there are any.
        /// ```text
        /// p p @ #    x is the only door between the pocket p and F. A path passes a door once,
        /// p p x .    so it must go into the pocket now, cover it and leave by x.
        /// # # F .
        /// ```
        /// As x is next to @, they and the pocket then form a ring. A ring alternates between the
        /// colours of a chessboard, so the pocket must have an even number of cells.
        /// The textbook form, never enter a cell walled on two opposite sides, is one such door.
        fn pocket_behind(&self, door: Cell) -> Option<Cells> {
            if !self.looks_like_door(door) {
                return None;
            }
            let rest = self.free ^ bit(door);
            Some(rest & !self.flood(bit(self.finish), rest)).filter(|&pocket| pocket != 0)
        }

        /// Whether the free sides of x fail to meet within the eight cells around it.
        /// ```text
        /// . # .    . # .    . # .    The first two look like doors, but their sides may still
        /// . x .    . x .    . x .    meet around an island, so the flood has the last word.
        /// . # .    # . .    . . .    In the third they meet below x, which saves a flood.
        /// ```
        fn looks_like_door(&self, (row, col): Cell) -> bool {
            let line = |row: usize| &self.visited[row];
            let (above, level, below) = (line(row - 1), line(row), line(row + 1));
            // Going clockwise, a group of free sides ends at a visited corner or side.
            let ends = |side: bool, corner: bool, next: bool| (!side & (corner | next)) as u8;
            let groups = ends(above[col], above[col + 1], level[col + 1])
                + ends(level[col + 1], below[col + 1], below[col])
                + ends(below[col], below[col - 1], level[col - 1])
                + ends(level[col - 1], above[col - 1], above[col]);
            groups > 1
        }

        /// Makes a cell visited or free, in both forms.
        fn mark(&mut self, cell: Cell, visited: bool) {
            self.visited[cell.0][cell.1] = visited;
            self.free = if visited { self.free & !bit(cell) } else { self.free | bit(cell) };
        }

        /// The cells and their neighbours. The mask keeps a step from wrapping to another row.
        fn spread(&self, cells: Cells) -> Cells {
            let sideways = ((cells << 1) & !self.left_edge) | ((cells & !self.left_edge) >> 1);
            cells | sideways | (cells << MAX_SIDE) | (cells >> MAX_SIDE)
        }

        /// All that `reached` can reach through the cells of `within`.
        fn flood(&self, mut reached: Cells, within: Cells) -> Cells {
            while self.spread(reached) & within != reached {
                reached = self.spread(reached) & within;
            }
            reached
        }
    }

    fn bit((row, col): Cell) -> Cells {
        1 << ((row - 1) * MAX_SIDE + col - 1)
    }

    /// The cells of a set, in reading order.
    struct Members(Cells);

    impl Iterator for Members {
        type Item = Cell;
        fn next(&mut self) -> Option<Cell> {
            if self.0 == 0 {
                return None;
            }
            let index = self.0.trailing_zeros() as usize;
            self.0 &= self.0 - 1; // drops the lowest bit
            Some((index / MAX_SIDE + 1, index % MAX_SIDE + 1))
        }
    }

    /// Takes the top bits of a 64-bit product, which are the best mixed.
    fn hash(free: Cells, (row, col): Cell) -> usize {
        let product = free.wrapping_mul(0x9E37_79B9_7F4A_7C15);
        (product >> (64 - TABLE_BITS)) as usize + row * MAX_SIDE + col
    }
}

/// Reads N however it was saved or typed, and fails cleanly. Nothing below is about the search.
mod input {
    use super::tours::MAX_SIDE;
    use std::fs::{self, File, OpenOptions};
    use std::io::{self, BufReader, Read, Write};
    use std::process;

    const MAX_BYTES: usize = 64 * 1024;

    /// Any failure to open betsy.in means standard input: some sandboxes say "permission denied".
    pub fn read_side(file: io::Result<File>) -> Result<usize, String> {
        let (source, text) = match file {
            Ok(file) => ("betsy.in".to_string(), read_text(file, false)),
            Err(error) => {
                let source = format!("standard input (betsy.in: {:?})", error.kind());
                (source, read_text(io::stdin(), true))
            }
        };
        let side = text.and_then(|text| parse_side(text.trim()));
        side.map_err(|fault| format!("{}: {}; N must be 1 to {}", source, fault, MAX_SIDE))
    }

    /// Reads to the end or, with `one_line`, only until the first non-blank line is complete.
    fn read_text(input: impl Read, one_line: bool) -> Result<String, String> {
        let (mut bytes, mut line_start) = (Vec::new(), 0);
        for byte in BufReader::new(input).bytes() {
            bytes.push(byte.map_err(|error| format!("cannot read: {}", error))?);
            if bytes.len() > MAX_BYTES {
                return Err("too large, found over 64 KiB".to_string());
            }
            // Decoding only the last two bytes, and each line once, keeps the time linear.
            let ends_line = |from: usize| decode(&bytes, from).ends_with(&['\r', '\n'][..]);
            if one_line && bytes.len() > 1 && ends_line(bytes.len() - 2) {
                if !decode(&bytes, line_start).trim().is_empty() {
                    break;
                }
                line_start = bytes.len();
            }
        }
        Ok(decode(&bytes, 0))
    }

    /// Turns UTF-8 or UTF-16 into plain text, from the code unit that holds byte `from`.
    fn decode(bytes: &[u8], from: usize) -> String {
        let utf16 = |high: usize| {
            let unit = |pair: &[u8]| match pair.len() {
                2 => u16::from(pair[high]) << 8 | u16::from(pair[1 - high]),
                _ => 0xFFFD,
            };
            String::from_utf16_lossy(&bytes[from / 2 * 2..].chunks(2).map(unit).collect::<Vec<_>>())
        };
        // UTF-16 opens with a byte-order mark, or else with ASCII or a full-width digit.
        let text = match bytes.get(..2) {
            Some([0xFE, 0xFF]) | Some([0, _]) | Some([0xFF, 0x10..=0x19]) => utf16(0),
            Some([0xFF, 0xFE]) | Some([_, 0]) | Some([0x10..=0x19, 0xFF]) => utf16(1),
            _ => String::from_utf8_lossy(&bytes[from..]).into_owned(),
        };
        let plain = |symbol: char| match symbol {
            '\u{FEFF}' | '\u{200B}' | '\x1A' => ' ', // byte-order mark, zero-width space, DOS end
            '\u{FF01}'..='\u{FF5E}' => (symbol as u32 - 0xFEE0) as u8 as char, // full-width ASCII
            _ => symbol,
        };
        text.chars().map(plain).collect()
    }

    fn parse_side(text: &str) -> Result<usize, String> {
        let digits = &text[text.starts_with(&['+', '-'][..]) as usize..];
        let whole = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        let fault = match text.parse() {
            Ok(side @ 1..=MAX_SIDE) => return Ok(side),
            _ if text.is_empty() => return Err("found no N".to_string()),
            _ if text.contains(char::is_whitespace) => "but one number expected",
            _ if !whole => "not a whole number",
            Ok(9..=16) => "which needs src/reference/plug_dp.rs",
            _ => "out of range",
        };
        let shown: String = text.chars().take(10).collect();
        let cut = if shown == text { "" } else { "..." };
        Err(format!("found {:?}{}, {}", shown, cut, fault))
    }

    /// Prints the message first, because some judges' sandboxes kill a program that cleans up.
    pub fn fail(message: &str, file_mode: bool) -> ! {
        let _ = writeln!(io::stderr(), "betsy: {}", message);
        // An earlier answer must not pass for this run's. A write-protected one is left alone.
        let removable = |out: fs::Metadata| out.is_file() && !out.permissions().readonly();
        if file_mode && fs::metadata("betsy.out").map(removable).unwrap_or(false) {
            if let Ok(out) = OpenOptions::new().write(true).open("betsy.out") {
                // A locked folder allows only emptying.
                let _ = fs::remove_file("betsy.out").or_else(|_| out.set_len(0));
            }
        }
        process::exit(1)
    }
}
