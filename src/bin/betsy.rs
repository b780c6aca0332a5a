/*
ID: your_id
TASK: betsy
LANG: RUST
*/
//! Betsy's Tour: count the walks through every cell of an N x N town, top left to bottom left.

use std::fs::{self, File, OpenOptions};
use std::io::{self, Read, Write};
use std::process;

/// Counts the walks from `start` to `finish` that enter every unblocked cell exactly once,
/// moving up, down, left or right. Cells are `(row, column)`, from 0.
///
/// Example: `tours::count(3, 3, (0, 0), (2, 0), &[])` is 2.
/// Limits: at most 8 rows and 8 columns.
/// Panics: on a larger board, a cell off the board, or a blocked start or finish.
/// Cost: time exponential in the free cells (millions of steps on 8x8); up to 512 KiB of heap.
pub mod tours {
    pub type Cell = (usize, usize);
    /// A set of cells, one bit each, eight to a row.
    type Cells = u64;

    pub const MAX_SIDE: usize = 8;

    pub fn count(rows: usize, cols: usize, start: Cell, finish: Cell, blocked: &[Cell]) -> u64 {
        assert!(rows.max(cols) <= MAX_SIDE, "board too large: over 8x8");
        for cell in blocked.iter().chain(&[start, finish]) {
            assert!(cell.0 < rows && cell.1 < cols, "{:?} is off the board", cell);
        }
        assert!(!blocked.contains(&start), "the start is blocked");
        assert!(!blocked.contains(&finish), "the finish is blocked");

        let padded = |(row, col): Cell| (row + 1, col + 1);
        let mut search = Search {
            visited: [[true; 10]; 10],
            free: 0,
            finish: bit(padded(finish)),
            memo: Vec::new(),
        };
        for cell in (0..rows * cols).map(|index| (index / cols, index % cols)) {
            if !blocked.contains(&cell) {
                search.mark(padded(cell), false);
            }
        }
        // A tiny board gets a tiny table, so that thousands of calls stay cheap.
        search.memo = vec![(0, 0); 1 << (search.free.count_ones() / 3).max(6).min(15)];
        search.enter(bit(padded(start)))
    }

    /// From here on, rows and columns count from 1. The border and the blocked cells stay
    /// visited, so no move needs a bounds test.
    struct Search {
        visited: [[bool; 10]; 10],
        /// The cells not visited, in a form that is quick to compare and to flood.
        free: Cells,
        finish: Cells,
        /// Recent results, as (free cells, tours). A collision overwrites.
        memo: Vec<(Cells, u64)>,
    }

    impl Search {
        /// Counts the ways to end the tour by stepping on `step`, a set of one free cell.
        fn enter(&mut self, step: Cells) -> u64 {
            if step == self.finish {
                return (self.free == step) as u64;
            }
            let index = step.trailing_zeros() as usize;
            let here = (index / 8 + 1, index % 8 + 1);
            self.mark(here, true);
            let tours = match self.forced_moves(here) {
                0 => self.branch(here),
                only if only.is_power_of_two() => self.enter(only),
                _ => 0,
            };
            self.mark(here, false);
            tours
        }

        /// Adds up the moves from `here`, unless another path has reached the same state.
        fn branch(&mut self, here: Cell) -> u64 {
            // The same free cells get a different slot for each `here`, so a match of both
            // slot and free cells is a match of the whole state.
            let hash = (self.free.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 49) as usize;
            let slot = (hash + here.0 * 8 + here.1) & (self.memo.len() - 1);
            if self.memo[slot].0 == self.free {
                return self.memo[slot].1;
            }
            let mut moves = self.moves_without_split(here);
            let mut tours = 0;
            while moves != 0 {
                let step = 1 << moves.trailing_zeros();
                tours += self.enter(step);
                moves ^= step;
            }
            self.memo[slot] = (self.free, tours);
            tours
        }

        /// Rule 1, the forced move. Returns the neighbours that must be entered now.
        ///
        /// ```text
        /// # # #    @ is here, # is visited. x has one way out left: entered later, it would
        /// @ x #    be a dead end. So it is the only move, and two such cells end the branch.
        /// . . .    The finish is exempt, because it needs no way out.
        /// ```
        fn forced_moves(&self, here: Cell) -> Cells {
            let mut forced = 0;
            for &(row, col) in &neighbours(here) {
                if !self.visited[row][col] {
                    let walls = self.visited[row - 1][col] as u8
                        + self.visited[row + 1][col] as u8
                        + self.visited[row][col - 1] as u8
                        + self.visited[row][col + 1] as u8;
                    if walls >= 3 {
                        forced |= bit((row, col));
                    }
                }
            }
            forced & !self.finish
        }

        /// Rule 2, the split. Returns the moves that leave no cell cut off.
        ///
        /// ```text
        /// p p # #    x is the only door between the pocket p and the finish F. A path passes
        /// p @ # #    a door once, so it must fill the pocket first: the move has to be to a
        /// p x . .    p, and never to x. Around an island a cell can look like a door and not
        /// # # . F    be one, so a flood fill has the last word.
        /// ```
        fn moves_without_split(&self, here: Cell) -> Cells {
            let (mut moves, mut allowed) = (0, self.free);
            for &next in &neighbours(here) {
                if !self.visited[next.0][next.1] {
                    moves |= bit(next);
                    if self.looks_like_door(next) {
                        let rest = self.free ^ bit(next);
                        let pocket = rest ^ flood(self.finish, rest);
                        if pocket != 0 {
                            allowed &= pocket;
                        }
                    }
                }
            }
            moves & allowed
        }

        /// Whether the free neighbours of a cell fail to meet within the eight cells around it.
        fn looks_like_door(&self, (row, col): Cell) -> bool {
            let (above, level, below) =
                (&self.visited[row - 1], &self.visited[row], &self.visited[row + 1]);
            // Going clockwise, a group of free sides ends at a visited corner or side.
            let ends = |side: bool, corner: bool, next: bool| (!side & (corner | next)) as u8;
            let groups = ends(above[col], above[col + 1], level[col + 1])
                + ends(level[col + 1], below[col + 1], below[col])
                + ends(below[col], below[col - 1], level[col - 1])
                + ends(level[col - 1], above[col - 1], above[col]);
            groups > 1
        }

        /// Flips a cell between free and visited, in both forms.
        fn mark(&mut self, cell: Cell, visited: bool) {
            self.visited[cell.0][cell.1] = visited;
            self.free ^= bit(cell);
        }
    }

    fn neighbours((row, col): Cell) -> [Cell; 4] {
        [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]
    }

    fn bit((row, col): Cell) -> Cells {
        1 << (row * 8 + col - 9)
    }

    /// The cells of `within` that can be reached from `reached`.
    fn flood(mut reached: Cells, within: Cells) -> Cells {
        const LEFT_EDGE: Cells = 0x0101_0101_0101_0101;
        loop {
            let sideways = ((reached << 1) & !LEFT_EDGE) | ((reached & !LEFT_EDGE) >> 1);
            let grown = (reached | sideways | (reached << 8) | (reached >> 8)) & within;
            if grown == reached {
                return reached;
            }
            reached = grown;
        }
    }
}

const MAX_INPUT_BYTES: usize = 64 * 1024;

/// Reads to the end or, with `one_line`, only until the first non-blank line is complete.
fn read_text(mut input: impl Read, one_line: bool) -> Result<String, String> {
    let mut bytes = vec![0; MAX_INPUT_BYTES + 1];
    let mut filled = 0;
    while filled <= MAX_INPUT_BYTES {
        let added = input.read(&mut bytes[filled..]);
        let added = added.map_err(|error| format!("cannot read: {}", error))?;
        filled += added;
        let text = decode(&bytes[..filled.min(MAX_INPUT_BYTES)]);
        match text.trim_start().find(&['\r', '\n'][..]) {
            Some(end) if one_line => return Ok(text.trim_start()[..end].to_string()),
            _ if added == 0 => return Ok(text),
            _ => {}
        }
    }
    Err("too large, found over 64 KiB".to_string())
}

/// Turns UTF-8 or UTF-16, as editors, shells and input methods write it, into plain text.
fn decode(bytes: &[u8]) -> String {
    let utf16 = |high: usize| {
        let unit = |pair: &[u8]| match pair.len() {
            2 => u16::from(pair[high]) << 8 | u16::from(pair[1 - high]),
            _ => 0xFFFD,
        };
        String::from_utf16_lossy(&bytes.chunks(2).map(unit).collect::<Vec<u16>>())
    };
    // UTF-16 opens with a byte-order mark, or else with ASCII or a full-width digit.
    let text = match bytes.get(..2) {
        Some([0xFE, 0xFF]) | Some([0, _]) | Some([0xFF, 0x10..=0x19]) => utf16(0),
        Some([0xFF, 0xFE]) | Some([_, 0]) | Some([0x10..=0x19, 0xFF]) => utf16(1),
        _ => String::from_utf8_lossy(bytes).into_owned(),
    };
    let plain = |symbol: char| match symbol {
        '\u{FEFF}' | '\u{200B}' | '\x1A' => ' ', // byte-order mark, zero-width space, DOS end mark
        '\u{FF01}'..='\u{FF5E}' => (symbol as u32 - 0xFEE0) as u8 as char, // full-width ASCII
        _ => symbol,
    };
    text.chars().map(plain).collect()
}

fn parse_side(text: &str) -> Result<usize, String> {
    let text = text.trim();
    let digits = &text[text.starts_with(&['+', '-'][..]) as usize..];
    let whole = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    let fault = match text.parse() {
        Ok(side @ 1..=tours::MAX_SIDE) => return Ok(side),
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

fn answer(source: &str, input: impl Read, one_line: bool) -> Result<String, String> {
    let side = read_text(input, one_line).and_then(|text| parse_side(&text));
    let side = side.map_err(|fault| format!("{}: {}; N must be 1 to 8", source, fault))?;
    let count = tours::count(side, side, (0, 0), (side - 1, 0), &[]);
    Ok(format!("{}\n", count))
}

fn run() -> Result<(), String> {
    match File::open("betsy.in") {
        Ok(file) => fs::write("betsy.out", answer("betsy.in", file, false)?)
            .map_err(|error| format!("betsy.out: cannot write: {}", error)),
        // Any failure to open means standard I/O: some sandboxes say "permission denied".
        Err(error) => {
            let source = format!("standard input (betsy.in: {:?})", error.kind());
            let line = answer(&source, io::stdin(), true)?;
            let written = io::stdout().write_all(line.as_bytes());
            written.map_err(|error| format!("standard output: cannot write: {}", error))
        }
    }
}

fn main() {
    if let Err(message) = run() {
        // An earlier answer must not pass for this run's. A locked folder allows only emptying.
        if fs::remove_file("betsy.out").is_err() {
            let _ = OpenOptions::new().write(true).truncate(true).open("betsy.out");
        }
        let _ = writeln!(io::stderr(), "betsy: {}", message);
        process::exit(1);
    }
}
