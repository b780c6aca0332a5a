//! The processes' I/O, where a test needs Unix's links, devices or sockets.

use crate::support::{
    assert_contains, clean_error, failing, success, text, Scratch, BETSY, EARLIER, GRIDFILL,
};
use std::fs::{self, File};
use std::net::Shutdown;
use std::os::fd::OwnedFd;
use std::os::unix::fs::symlink;
use std::os::unix::net::UnixStream;
use std::process::Stdio;

#[test]
fn an_endless_betsy_in_is_refused() {
    let folder = Scratch::new();
    symlink("/dev/zero", folder.0.join("betsy.in")).unwrap();
    assert_contains(&clean_error(folder.command(BETSY).output().unwrap()), "too large");
}

#[test]
fn betsy_in_wins_only_if_it_opens() {
    let folder = Scratch::new();
    let piped = || folder.command("sh").args(["-c", "echo 4 | \"$0\"", BETSY]).output().unwrap();
    // A link to itself fails to open even for root, and not with "not found".
    symlink("betsy.in", folder.0.join("betsy.in")).unwrap();
    assert_eq!(success(piped()), "8\n");

    fs::remove_file(folder.0.join("betsy.in")).unwrap();
    folder.write("betsy.in", "3\n");
    assert_eq!(success(piped()), "");
    assert_eq!(folder.read("betsy.out").unwrap(), b"2\n");
}

#[test]
fn a_failed_read_is_reported() {
    let folder = Scratch::new();
    let unreadable = File::open(&folder.0).unwrap();
    let line = clean_error(folder.command(BETSY).stdin(unreadable).output().unwrap());
    assert_contains(&line, "standard input (betsy.in: NotFound): cannot read");

    fs::create_dir(folder.0.join("betsy.in")).unwrap();
    assert_contains(&clean_error(folder.command(BETSY).output().unwrap()), "betsy.in: cannot read");
}

/// Fails every write as a closed pipe does. A real pipe would not do: another test's child
/// can hold its reading end for a moment.
fn closed_pipe() -> Stdio {
    let (writer, _reader) = UnixStream::pair().unwrap();
    writer.shutdown(Shutdown::Write).unwrap();
    OwnedFd::from(writer).into()
}

fn assert_failed_write_is_reported(sink: fn() -> Stdio) {
    let folder = failing(false);
    for program in [BETSY, GRIDFILL] {
        let run = |errors: Stdio| {
            let typed = folder.typed("3\n");
            folder.command(program).stdin(typed).stdout(sink()).stderr(errors).output().unwrap()
        };
        assert_contains(&clean_error(run(Stdio::piped())), "standard output: cannot write");
        assert_eq!(run(sink()).status.code(), Some(1), "standard error fails too");
        assert_eq!(folder.read("betsy.out").unwrap(), EARLIER);
    }
}

#[test]
fn a_closed_pipe_is_reported() {
    assert_failed_write_is_reported(closed_pipe);
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs /dev/full")]
fn a_full_disk_is_reported() {
    assert_failed_write_is_reported(|| File::create("/dev/full").unwrap().into());

    let folder = Scratch::new();
    folder.write("betsy.in", "3\n");
    symlink("/dev/full", folder.0.join("betsy.out")).unwrap();
    let line = clean_error(folder.command(BETSY).output().unwrap());
    assert_contains(&line, "betsy.out: cannot write: No space left");
    let link = fs::read_link(folder.0.join("betsy.out"));
    assert!(link.is_ok(), "a betsy.out that is no regular file must stay");
}

#[test]
fn a_write_that_fails_after_betsy_out_was_created_removes_it() {
    let folder = Scratch::new();
    folder.write("betsy.in", "3\n");
    // With the signal ignored, a write past the limit fails as on a full disk.
    let no_room = r#"trap '' XFSZ; ulimit -f 0; exec "$0""#;
    let line = clean_error(folder.command("sh").args(["-c", no_room, BETSY]).output().unwrap());
    assert_contains(&line, "betsy.out: cannot write: File too large");
    assert_eq!(folder.read("betsy.out"), None);
}

#[test]
fn a_failure_removes_a_symbolic_link_and_keeps_its_target() {
    let folder = failing(true);
    fs::rename(folder.0.join("betsy.out"), folder.0.join("kept")).unwrap();
    symlink("kept", folder.0.join("betsy.out")).unwrap();
    clean_error(folder.command(BETSY).output().unwrap());
    assert_eq!(folder.read("betsy.out"), None);
    assert_eq!(folder.read("kept").unwrap(), EARLIER);
}

#[test]
fn a_failure_keeps_what_the_shell_sends_to_betsy_out() {
    let folder = Scratch::new();
    let shell = |script: &str| folder.command("sh").args(["-c", script, BETSY]).output().unwrap();
    let errors = text(&shell(r#"for n in 3 4 9 5; do echo $n | "$0" >>betsy.out; done"#).stderr);
    assert_eq!(text(&folder.read("betsy.out").unwrap()), "2\n8\n86\n");
    assert_eq!(errors.lines().count(), 1, "{}", errors);
    assert_contains(&errors, "found \"9\"");

    assert_eq!(shell(r#""$0" >betsy.out 2>&1"#).status.code(), Some(1));
    assert_contains(&text(&folder.read("betsy.out").unwrap()), "found no N");
}
