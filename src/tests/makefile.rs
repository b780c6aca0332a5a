//! The make targets, in a copy of the project. Above all, `make check` must be able to fail.

use crate::support::{assert_contains, project_file, success, text, Scratch};
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Output;

/// A correct betsy for N = 1 and 2, as a shell script.
const GOOD: &str = "if [ -f betsy.in ]; then exec >betsy.out; fi; echo 1";

/// A copy whose programs are shell scripts, and whose compiler only copies them.
fn project(betsy: &str) -> Scratch {
    let folder = Scratch::new();
    folder.write("Makefile", project_file("Makefile"));
    for name in ["scratch", "run", "check", "bench"] {
        let path = format!("src/scripts/{}.sh", name);
        folder.write(&path, project_file(&path));
    }
    folder.write("compiler", "cp \"$2\" \"$4\" && chmod +x \"$4\"");
    folder.write("src/bin/betsy.rs", format!("#!/bin/sh\n{}\n", betsy));
    folder.write("src/bin/gridfill.rs", "#!/bin/sh\necho 1580\n");
    for stem in ["betsy/1", "betsy/2", "gridfill/1"] {
        for path in ["in", "out"].map(|ending| format!("testdata/{}.{}", stem, ending)) {
            folder.write(&path, project_file(&path));
        }
    }
    folder
}

fn make(folder: &Scratch, arguments: &[&str]) -> Output {
    let mut make = folder.command("make");
    for inherited in ["MAKEFLAGS", "MAKELEVEL", "TIME_LIMIT", "BETSY", "GRIDFILL"] {
        make.env_remove(inherited);
    }
    make.arg("RUSTC=sh compiler").args(arguments).output().unwrap()
}

#[track_caller]
fn assert_fails(output: Output, parts: &[&str]) {
    assert!(!output.status.success(), "{:?}", output);
    for part in parts {
        assert_contains(&(text(&output.stdout) + &text(&output.stderr)), part);
    }
}

#[test]
fn check_passes_good_programs_and_finds_new_pairs() {
    let folder = project(GOOD);
    assert!(success(make(&folder, &["check"])).ends_with("\n5 passed, 0 failed\n"));
    folder.write("testdata/betsy/a new.case.in", "2\n");
    folder.write("testdata/betsy/a new.case.out", "1\n");
    assert_contains(&success(make(&folder, &["-j4", "check", "run"])), "\n7 passed, 0 failed\n");
}

#[test]
fn check_tells_bad_programs_apart() {
    let silent_on_two = "[ ! -f betsy.in ] || exec <betsy.in; read n; [ $n = 1 ] || exit 0";
    let cases: [(String, &[&str]); 9] = [
        (GOOD.replace("echo 1", "echo 7"), &["wrong answer", " -1\n", " +7\n", "4 failed"]),
        (GOOD.replace("echo 1", "printf 1"), &["wrong answer", "4 failed"]),
        ("true".into(), &["wrong answer", "4 failed"]),
        ("echo 1".into(), &["1.in (files): wrong answer", "2 failed"]),
        (format!("{}; {}", silent_on_two, GOOD), &["2.in (files): wrong answer", "2 failed"]),
        (format!("{}; exit 3", GOOD), &["crash, exit status 3", "4 failed"]),
        (format!("{}; kill -9 $$", GOOD), &["crash", "4 failed"]),
        (format!("{}; echo oops >&2", GOOD), &["stray output", "oops", "4 failed"]),
        (format!("[ ! -f betsy.in ] || echo 1; {}", GOOD), &["stray output", "2 failed"]),
    ];
    for (program, parts) in cases {
        assert_fails(make(&project(&program), &["check"]), parts);
    }
}

#[test]
fn check_stops_programs_that_never_end() {
    let folder =
        project(&format!("{}; [ -f betsy.in ] && exec sleep 60; while :; do :; done", GOOD));
    let verdicts = ["1.in (stdio): time-out", "1.in (files): time-out"];
    assert_fails(make(&folder, &["check", "TIME_LIMIT=1"]), &verdicts);
    assert_fails(make(&folder, &["check", "TIME_LIMIT=1s"]), &["expected whole seconds"]);
}

#[test]
fn check_never_uses_a_stale_binary() {
    let folder = project(GOOD);
    success(make(&folder, &["check"]));
    assert_fails(make(&folder, &["check", "RUSTC=false"]), &["compile error", "0 passed"]);
    assert_fails(make(&folder, &["check", "RUSTC=true"]), &["crash", "0 passed"]);
}

#[test]
fn check_refuses_broken_testdata() {
    let cases = [
        ("rm betsy/1.out", "1.in: no expected output"),
        (": >betsy/1.out", "1.in: no expected output"),
        ("rm betsy/1.in", "1.out: not part of"),
        ("mkdir betsy/more", "more: not part of"),
        ("rm gridfill/*", "no cases"),
        ("rm -r betsy", "no cases"),
        ("cp -R betsy besty", "belongs to neither program"),
        ("echo 1581 >gridfill/1.out", "wrong answer"),
    ];
    for (damage, verdict) in cases {
        let folder = project(GOOD);
        let script = format!("cd testdata && {}", damage);
        success(folder.command("sh").args(["-c", &script]).output().unwrap());
        assert_fails(make(&folder, &["check"]), &[verdict, " 1 failed"]);
    }
}

#[test]
fn run_prints_both_answers_and_leaves_the_users_files() {
    let folder = project("");
    for path in ["src/bin/betsy.rs", "src/bin/gridfill.rs"] {
        folder.write(path, project_file(path));
    }
    assert_eq!(success(make(&folder, &["run", "RUSTC=rustc"])), "88418\n1580\n");
    assert_eq!(folder.read("betsy.in"), None);

    folder.write("betsy.in", "mine");
    folder.write("betsy.out", "mine too");
    assert_eq!(success(make(&folder, &["run", "RUSTC=rustc", "N=3"])), "2\n1580\n");
    assert_fails(make(&folder, &["run", "RUSTC=rustc", "N=9"]), &["N must be 1 to 8"]);
    assert_eq!(folder.read("betsy.in").unwrap(), b"mine");
    assert_eq!(folder.read("betsy.out").unwrap(), b"mine too");
    assert_eq!(fs::read_dir(folder.0.join("target")).unwrap().count(), 0);
}

#[test]
fn bench_compares_only_binaries_that_agree() {
    let folder = project(GOOD);
    let install = |name: &str, script: &str| {
        folder.write(name, format!("#!/bin/sh\n{}\n", script));
        fs::set_permissions(folder.0.join(name), fs::Permissions::from_mode(0o755)).unwrap();
    };
    install("tools/hyperfine", "echo \"$@\"");
    install("a rival", GOOD);
    install("wrong", "echo 7 >betsy.out");
    let path = format!("PATH={}/tools:{}", folder.0.display(), std::env::var("PATH").unwrap());
    let bench = |other: &str| make(&folder, &["bench", &path, other]);
    assert_contains(&success(bench("BETSY=a rival")), "./betsy ./other-betsy\n");
    assert_fails(bench("BETSY=wrong"), &["wrong answers '7'; expected 1"]);
    assert_fails(bench("GRIDFILL=absent"), &["absent is not an executable file"]);
}
