//! The make targets and their variables. Above all, `make check` must be able to fail.

use crate::project::{
    assert_fails, fresh_command, install, make, make_as_typed, make_command, path_with, project,
    real_project, GOOD,
};
use crate::source::code_after;
use crate::support::{assert_contains, project_file, success, success_of_build, text, Scratch};
use std::os::unix::process::CommandExt;
use std::process::Stdio;
use std::{fs, thread, time::Duration};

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
    let cases: [(String, &[&str]); 11] = [
        (GOOD.replace("echo 1", "echo 7"), &["wrong answer", " -1\n", " +7\n", "4 failed"]),
        (GOOD.replace("echo 1", "printf 1"), &["wrong answer", "4 failed"]),
        ("true".into(), &["wrong answer", "4 failed"]),
        ("echo 1".into(), &["1.in (files): wrong answer", "2 failed"]),
        (format!("{}; {}", silent_on_two, GOOD), &["2.in (files): wrong answer", "2 failed"]),
        (format!("{}; exit 3", GOOD), &["crash, exit status 3", "4 failed"]),
        (format!("{}; exit 25", GOOD), &["crash, exit status 25", "4 failed"]),
        (format!("{}; exec yes", GOOD), &["(stdio): output limit", "(files): output limit"]),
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
fn a_time_limit_too_large_for_the_shell_stops_nothing() {
    let folder = project(&format!("sleep 1; {}", GOOD));
    let printed = success(make(&folder, &["check", "TIME_LIMIT=99999999999999999999"]));
    assert_contains(&printed, "\n5 passed, 0 failed\n");
}

#[test]
fn check_never_uses_a_stale_binary() {
    let folder = project(GOOD);
    success(make(&folder, &["check"]));
    assert_fails(make(&folder, &["check", "RUSTC=false"]), &["compile error", "0 passed"]);
    assert_fails(make(&folder, &["check", "RUSTC=true"]), &["crash", "0 passed"]);
}

#[test]
fn check_fails_a_run_that_leaves_a_file() {
    let cases: [(&str, &[&str]); 4] = [
        (
            "[ -f betsy.in ] || echo junk >betsy.out",
            &["(stdio): stray file betsy.out", " 2 failed"],
        ),
        (": >debug.log", &["(files): stray file debug.log", " 4 failed"]),
        (": >.cache", &["stray file .cache", " 4 failed"]),
        ("mkdir work", &["stray file work", " 4 failed"]),
    ];
    for (extra, parts) in cases {
        assert_fails(make(&project(&format!("{}; {}", GOOD, extra)), &["check"]), parts);
    }
    let folder = project(GOOD);
    folder.write("src/bin/gridfill.rs", "#!/bin/sh\necho 1580 | tee gridfill.out\n");
    assert_fails(make(&folder, &["check"]), &["stray file gridfill.out", " 1 failed"]);
}

/// An argument for make that has `sh` run `prelude` before each of the project's scripts.
fn shell_with(folder: &Scratch, prelude: &str) -> String {
    let run = r#"script=$1; shift; case $script in *.sh) . "./$script" ;; *) /bin/sh "$script" "$@" ;; esac"#;
    path_with(folder, "sh", &format!("{}\n{}", prelude, run))
}

#[test]
fn the_scripts_use_no_name_that_is_an_alias_in_openbsds_sh() {
    let folder = project(GOOD);
    install(&folder, "tools/hyperfine", "true");
    let names = "autoload functions hash history integer local login nohup r stop";
    let aliases = format!("for name in {}; do alias $name='exit 9'; done", names);
    success(make(&folder, &["run", "check", "bench", &shell_with(&folder, &aliases)]));
}

#[test]
fn check_passes_in_a_shell_that_refuses_ulimit() {
    let folder = project(GOOD);
    let refusing =
        r#"root=$PWD; ulimit() { echo refused >&2; echo asked >>"$root/log"; return 1; }"#;
    let path = shell_with(&folder, refusing);
    assert_contains(&success(make(&folder, &["check", &path])), "\n5 passed, 0 failed\n");
    assert_eq!(folder.read("log").unwrap(), "asked\n".repeat(5).as_bytes());
}

#[test]
fn every_target_finds_a_binary_that_ends_in_exe() {
    let folder = project(GOOD);
    folder.write("compiler", "cp \"$2\" \"$4.exe\" && chmod +x \"$4.exe\"");
    install(&folder, "rival.exe", GOOD);
    let path = path_with(&folder, "hyperfine", "echo \"$@\"");
    assert_contains(&success(make(&folder, &["check"])), "\n5 passed, 0 failed\n");
    assert_eq!(success(make(&folder, &["run"])), "1\n1580\n");
    let bench = success(make(&folder, &["bench", &path, "BETSY=rival.exe"]));
    assert_contains(&bench, "./betsy.exe ./other-betsy.exe\n");
}

#[test]
fn the_compiler_and_its_flags_reach_the_scripts_and_not_cargo() {
    let folder = project(GOOD);
    let path = path_with(&folder, "cargo", "echo \"ran $1 with ${RUSTC-no RUSTC}\"");
    let printed = success(make(&folder, &["test", "lint", &path]));
    assert_contains(&printed, "\n5 passed, 0 failed\n"); // `make test` runs `make check`
    for step in ["test", "fmt", "clippy"] {
        assert_contains(&printed, &format!("ran {} with no RUSTC\n", step));
    }
    assert_fails(make(&folder, &["check", "RUSTC=echo", "OPT=-g"]), &["-g src/bin/betsy.rs -o"]);
    let no_flags = make(&folder, &["check", "RUSTC=echo rustc", "OPT="]);
    assert_fails(no_flags, &["rustc src/bin/betsy.rs -o"]);
}

#[test]
fn check_builds_edition_2015_unless_the_readmes_command_picks_another() {
    let folder = real_project();
    let main = r#"fn main() { println!("{}", usize::try_from(1580i64).unwrap()); }"#;
    folder.write("src/bin/gridfill.rs", main);
    let bare = make_as_typed(&folder, "make check");
    assert_fails(bare, &["src/bin/gridfill.rs: compile error", "try_from"]);
    let command = code_after(&project_file("README.md"), "for a later one, use");
    let printed = success_of_build(make_as_typed(&folder, &command));
    assert_contains(&printed, "\n5 passed, 0 failed\n");
}

#[test]
fn run_prints_both_answers_and_leaves_the_users_files() {
    let folder = real_project();
    assert_eq!(success_of_build(make(&folder, &["run", "RUSTC=rustc"])), "88418\n1580\n");
    assert_eq!(folder.read("betsy.in"), None);

    folder.write("betsy.in", "mine");
    folder.write("betsy.out", "mine too");
    assert_eq!(success_of_build(make(&folder, &["run", "RUSTC=rustc", "N=3"])), "2\n1580\n");
    assert_fails(make(&folder, &["run", "RUSTC=rustc", "N=9"]), &["N must be 1 to 8"]);
    assert_eq!(folder.read("betsy.in").unwrap(), b"mine");
    assert_eq!(folder.read("betsy.out").unwrap(), b"mine too");
    assert_eq!(fs::read_dir(folder.0.join("target")).unwrap().count(), 0);
}

#[test]
fn a_parallel_make_gives_the_real_compiler_nothing_to_warn_of() {
    let folder = real_project();
    for (arguments, flags) in [(&["-j2"][..], ""), (&[], "-j4")] {
        let mut make = make_command(&folder, arguments);
        let output = make.args(["run", "RUSTC=rustc"]).env("MAKEFLAGS", flags).output().unwrap();
        assert!(!text(&output.stderr).contains("jobserver"), "{:?}", output);
        // With -j, BSD make heads a recipe's output with the target's name.
        assert_eq!(success_of_build(output).trim_start_matches("--- run ---\n"), "88418\n1580\n");
    }
}

#[test]
fn run_and_bench_get_n_as_it_was_typed() {
    let folder = project("cp betsy.in betsy.out");
    let path = path_with(&folder, "hyperfine", "cat betsy.in");
    let typed = "5'; echo \"`echo 6`\"  *";
    // On the command line, in the environment, and in betsy.in.
    let cases = [
        (None, None, "7"),
        (Some("3"), None, "3"),
        (None, Some("5"), "5"),
        (Some("3"), Some("5"), "3"),
        (Some(""), None, ""),
        (Some(typed), None, typed),
        (None, Some(typed), typed),
    ];
    for (on_the_line, exported, expected) in cases {
        for target in ["run", "bench"] {
            let mut make = make_command(&folder, &[target, &path]);
            make.args(on_the_line.map(|n| format!("N={}", n))).envs(exported.map(|n| ("N", n)));
            let printed = success(make.output().unwrap());
            assert_eq!(printed.lines().next(), Some(expected), "{:?}", make);
        }
    }
}

#[test]
fn bench_compares_only_binaries_that_agree() {
    let folder = project(GOOD);
    let path = path_with(&folder, "hyperfine", "echo \"$@\"");
    install(&folder, "a rival", GOOD);
    install(&folder, "wrong", "echo 7 >betsy.out");
    let bench = |other: &str| make(&folder, &["bench", &path, other]);
    assert_contains(&success(bench("BETSY=a rival")), "./betsy ./other-betsy\n");
    assert_fails(bench("BETSY=wrong"), &["wrong answers '7'; expected 1"]);
    assert_fails(bench("GRIDFILL=absent"), &["absent is not an executable file"]);
    install(&folder, "silent", "true");
    assert_fails(bench("BETSY=silent"), &["silent failed or left no answer"]);
}

#[test]
fn settings_reach_the_scripts_from_the_command_line_or_the_environment() {
    let folder = project(GOOD);
    let path = path_with(&folder, "hyperfine", "echo \"$@\"");
    install(&folder, "Ann's rival", GOOD);
    install(&folder, "filler", "echo 1580");
    let settings = [("BETSY", "Ann's rival"), ("GRIDFILL", "filler"), ("TIME_LIMIT", "1s")];
    let assignments = settings.map(|(name, value)| format!("{}={}", name, value));
    let on_the_line = assignments.each_ref().map(String::as_str);
    let ways = [(&on_the_line[..], &[][..]), (&[], &settings)];
    for (arguments, environment) in ways {
        let run = |target: &str| {
            let mut make = make_command(&folder, arguments);
            make.args([&path, target]).envs(environment.to_vec()).output().unwrap()
        };
        let printed = success(run("bench"));
        assert_contains(&printed, "./betsy ./other-betsy\n");
        assert_contains(&printed, "./gridfill ./other-gridfill\n");
        assert_fails(run("check"), &["TIME_LIMIT is '1s'"]);
    }
}

#[test]
fn a_bad_time_limit_is_quoted_as_it_was_typed() {
    for typed in [r"5\c", r"5\n", "%s"] {
        let output = make(&project(GOOD), &["check", &format!("TIME_LIMIT={}", typed)]);
        assert_fails(output, &[&format!("is '{}'; expected whole seconds, from 1\n", typed)]);
    }
}

#[test]
fn bench_takes_a_name_that_looks_like_an_option() {
    let folder = project(GOOD);
    let path = path_with(&folder, "hyperfine", "echo \"$@\"");
    install(&folder, "-b", GOOD);
    install(&folder, "--help", "echo 1580");
    let printed = success(make(&folder, &["bench", &path, "BETSY=-b", "GRIDFILL=--help"]));
    assert_contains(&printed, "./betsy ./other-betsy\n");
    assert_contains(&printed, "./gridfill ./other-gridfill\n");
}

#[test]
fn ending_make_ends_what_it_runs_and_leaves_no_scratch_folder() {
    for target in ["check", "lint"] {
        let folder = project("");
        let hang = format!("echo $$ >\"{}/pid\"; exec sleep 100", folder.0.display());
        install(&folder, "src/bin/betsy.rs", &hang);
        let path = path_with(&folder, "cargo", &hang);
        // Without -j, BSD make does not pass the signal on, and waits for the recipe instead.
        let mut make = make_command(&folder, &["-j1", target, &path, "TIME_LIMIT=100"]);
        let mut make = make.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        let signal = |name: &str, pid: &str| {
            let kill = format!("kill -{} {}", name, pid);
            folder.command("sh").args(["-c", &kill]).output().unwrap().status.success()
        };
        let pid = || text(&folder.read("pid").unwrap_or_default());
        wait_for("the program to start", || pid().ends_with('\n'));
        assert!(signal("TERM", &make.id().to_string()));
        wait_for("the program to end", || !signal("0", &pid()));
        assert!(!make.wait().unwrap().success());
        let left = || fs::read_dir(folder.0.join("target")).map_or(0, Iterator::count);
        wait_for("the scratch folder to go", || left() == 0);
    }
}

#[test]
fn a_signal_to_the_whole_job_leaves_no_scratch_folder_whichever_tool_it_ends() {
    // As Ctrl-C does, but with TERM: a job in the background ignores INT.
    let signal = "PATH=${PATH#*:}; signal() { : >signalled; kill -TERM 0; }";
    let tools = [
        ("wc", "signal"),
        ("tr", "signal"),
        ("od", "signal"),
        ("mkdir", "mkdir \"$@\"; signal"),
        ("rm", "[ ! -d \"$2\" ] || signal; rm \"$@\""), // during the clean-up itself
    ];
    for (tool, script) in tools {
        let folder = project(GOOD);
        let mut check = fresh_command(&folder, "env");
        check.arg(path_with(&folder, tool, &format!("{}; {}", signal, script)));
        check.args(["sh", "src/scripts/check.sh", "sh", "compiler", "-O"]);
        let output = check.process_group(0).output().unwrap();
        assert!(folder.read("signalled").is_some(), "{}: {:?}", tool, output);
        assert_eq!(fs::read_dir(folder.0.join("target")).unwrap().count(), 0, "{}", tool);
        assert!(!text(&output.stderr).contains("arithmetic"), "{}: {:?}", tool, output);
    }
}

/// The deadline only keeps a failure from hanging.
fn wait_for(event: &str, has_happened: impl Fn() -> bool) {
    for _ in 0..1500 {
        if has_happened() {
            return;
        }
        thread::sleep(Duration::from_millis(20));
    }
    panic!("gave up waiting for {}", event);
}
