//! What the tests share: seeded randomness, scratch folders and assertions.

use std::env;
use std::fmt::Debug;
use std::fs::{self, File};
use std::panic::{catch_unwind, UnwindSafe};
use std::path::{Path, PathBuf};
use std::process::{self, Command, Output};
use std::sync::atomic::{AtomicUsize, Ordering};

pub const BETSY: &str = env!("CARGO_BIN_EXE_betsy");
pub const GRIDFILL: &str = env!("CARGO_BIN_EXE_gridfill");
pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");

// Those paths and `Scratch`'s are absolute, and cargo does not rebuild after a move or a copy
// (rust-lang/cargo#8693). It does when the code reads a variable from the shell that changed.
const _: [Option<&str>; 2] = [option_env!("PWD"), option_env!("CARGO_TARGET_DIR")];

/// `PWD` misses a move under `--manifest-path`, or in a shell that does not export it.
#[test]
fn the_tests_were_built_in_the_checkout_that_they_run_in() {
    let here = fs::canonicalize(".").unwrap();
    assert_eq!(fs::canonicalize(ROOT).ok(), Some(here), "built elsewhere: run `cargo clean`");
}

pub type Cell = (usize, usize);

pub fn cells(rows: usize, cols: usize) -> Vec<Cell> {
    (0..rows * cols).map(|index| (index / cols, index % cols)).collect()
}

/// A board drawn with one symbol a cell. Spaces are left out.
pub struct Picture {
    pub rows: usize,
    pub cols: usize,
    symbols: Vec<Vec<char>>,
}

impl Picture {
    pub fn new<'a>(lines: impl Iterator<Item = &'a str>) -> Picture {
        let symbols: Vec<Vec<char>> =
            lines.map(|line| line.replace(' ', "").chars().collect()).collect();
        Picture { rows: symbols.len(), cols: symbols[0].len(), symbols }
    }

    pub fn find(&self, symbol: char) -> Vec<Cell> {
        let board = cells(self.rows, self.cols).into_iter();
        board.filter(|&(row, col)| self.symbols[row][col] == symbol).collect()
    }
}

/// A linear congruential generator; the field is its seed.
pub struct Random(pub u64);

impl Random {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 33) as usize % bound
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    pub fn take<T>(&mut self, items: &mut Vec<T>) -> T {
        items.swap_remove(self.below(items.len()))
    }
}

/// A new folder, with a space in its path, that is removed on drop.
pub struct Scratch(pub PathBuf);

impl Scratch {
    pub fn new() -> Scratch {
        Scratch::inside(Path::new(env!("CARGO_TARGET_TMPDIR")))
    }

    pub fn inside(parent: &Path) -> Scratch {
        static NEXT: AtomicUsize = AtomicUsize::new(0);
        let name = format!("case {} {}", process::id(), NEXT.fetch_add(1, Ordering::Relaxed));
        let path = parent.join(name);
        // Process ids repeat, and an earlier run may have left its folder.
        if path.exists() {
            return Scratch::inside(parent);
        }
        fs::create_dir_all(&path).unwrap();
        Scratch(path)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        let path = self.0.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    pub fn read(&self, name: &str) -> Option<Vec<u8>> {
        fs::read(self.0.join(name)).ok()
    }

    /// A file named `typed`, open for use as standard input.
    pub fn typed(&self, contents: impl AsRef<[u8]>) -> File {
        self.write("typed", contents);
        File::open(self.0.join("typed")).unwrap()
    }

    pub fn command(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        command.current_dir(&self.0);
        command
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}

pub const EARLIER: &[u8] = b"88418\n";

/// A folder with an earlier answer, in which betsy finds no N in the given I/O mode.
pub fn failing(file_mode: bool) -> Scratch {
    let folder = Scratch::new();
    folder.write("betsy.out", EARLIER);
    if file_mode {
        folder.write("betsy.in", "");
    }
    folder
}

pub fn project_file(name: &str) -> String {
    fs::read_to_string(Path::new(ROOT).join(name)).unwrap()
}

/// UTF-8 and UTF-16 of either byte order, each with and without a byte-order mark.
pub fn encodings(plain: &str) -> Vec<Vec<u8>> {
    let mut all = Vec::new();
    for text in [plain.to_string(), format!("\u{FEFF}{}", plain)] {
        all.push(text.encode_utf16().flat_map(u16::to_le_bytes).collect());
        all.push(text.encode_utf16().flat_map(u16::to_be_bytes).collect());
        all.push(text.into_bytes());
    }
    all
}

pub fn text(bytes: &[u8]) -> String {
    String::from_utf8(bytes.to_vec()).unwrap()
}

/// Requires exit status 0 and silence on standard error. Returns standard output.
#[track_caller]
pub fn success(output: Output) -> String {
    assert!(output.status.success() && output.stderr.is_empty(), "{:?}", output);
    text(&output.stdout)
}

/// Only CI sets this, since a newer compiler may warn of anything.
pub fn denies_warnings() -> bool {
    env::var_os("DENY_WARNINGS").is_some()
}

/// `success` for a command that runs rustc, which may warn unless warnings are denied.
#[track_caller]
pub fn success_of_build(output: Output) -> String {
    if denies_warnings() {
        return success(output);
    }
    assert!(output.status.success(), "{:?}", output);
    text(&output.stdout)
}

/// Requires exit status 1 and one short, printable line on standard error. Returns that line.
#[track_caller]
pub fn clean_error(output: Output) -> String {
    assert!(output.status.code() == Some(1) && output.stdout.is_empty(), "{:?}", output);
    let message = text(&output.stderr);
    let line = message.strip_suffix('\n').expect("a whole line");
    assert!(line.len() < 250 && !line.contains(char::is_control), "{:?}", line);
    line.to_string()
}

#[track_caller]
pub fn assert_contains(text: &str, part: &str) {
    assert!(text.contains(part), "{:?} is not in:\n{}", part, text);
}

#[track_caller]
pub fn assert_panics<T: Debug>(cause: &str, call: impl FnOnce() -> T + UnwindSafe) {
    let payload = catch_unwind(call).expect_err(cause);
    let message = payload.downcast_ref::<String>().map(String::as_str);
    assert_contains(message.or(payload.downcast_ref::<&str>().copied()).unwrap(), cause);
}
