//! A copy of the project to run make in.

use crate::support::{assert_contains, project_file, text, Scratch, ROOT};
use std::os::unix::fs::PermissionsExt;
use std::process::{Command, Output};
use std::{env, fs};

/// A correct betsy for N = 1 and 2, as a shell script.
pub const GOOD: &str = "if [ -f betsy.in ]; then exec >betsy.out; fi; echo 1";

/// A copy whose programs are shell scripts, and whose compiler only copies them.
pub fn project(betsy: &str) -> Scratch {
    let folder = Scratch::new();
    folder.write("Makefile", project_file("Makefile"));
    for script in fs::read_dir(format!("{}/src/scripts", ROOT)).unwrap() {
        let path = format!("src/scripts/{}", script.unwrap().file_name().to_str().unwrap());
        folder.write(&path, project_file(&path));
    }
    folder.write("compiler", "cp \"$2\" \"$4\" && chmod +x \"$4\"");
    folder.write("src/bin/betsy.rs", format!("#!/bin/sh\n{}\n", betsy));
    folder.write("src/bin/gridfill.rs", "#!/bin/sh\necho 1580\n");
    // Cases of its own, since users add to the real ones and replace them.
    let cases = [("betsy/1", "1\n", 1), ("betsy/2", "2\n", 1), ("gridfill/1", "", 1580)];
    for (stem, input, answer) in cases {
        folder.write(&format!("testdata/{}.in", stem), input);
        folder.write(&format!("testdata/{}.out", stem), format!("{}\n", answer));
    }
    folder
}

/// A copy with the real programs.
pub fn real_project() -> Scratch {
    let folder = project("");
    for path in ["src/bin/betsy.rs", "src/bin/gridfill.rs"] {
        folder.write(path, project_file(path));
    }
    folder
}

/// A command that inherits nothing from the make that may be running these tests.
pub fn fresh_command(folder: &Scratch, program: &str) -> Command {
    let mut command = folder.command(program);
    for inherited in ["MAKEFLAGS", "MAKELEVEL", "RUSTC", "N", "TIME_LIMIT", "BETSY", "GRIDFILL"] {
        command.env_remove(inherited);
    }
    command.env_remove("QUOTING_STYLE"); // ls would quote the name of a stray file
    command
}

/// The make that `MAKE` names, or else `make`.
pub fn make_command(folder: &Scratch, arguments: &[&str]) -> Command {
    let mut make = fresh_command(folder, &env::var("MAKE").unwrap_or("make".into()));
    make.arg("RUSTC=sh compiler").args(arguments);
    make
}

pub fn make(folder: &Scratch, arguments: &[&str]) -> Output {
    make_command(folder, arguments).output().unwrap()
}

/// The same for a whole command line, which a shell splits. The compiler is the real one.
pub fn make_as_typed(folder: &Scratch, command: &str) -> Output {
    let script = format!("\"${{MAKE-make}}\" {}", command.strip_prefix("make ").unwrap());
    fresh_command(folder, "sh").args(["-c", &script]).output().unwrap()
}

#[track_caller]
pub fn assert_fails(output: Output, parts: &[&str]) {
    assert!(!output.status.success(), "{:?}", output);
    for part in parts {
        assert_contains(&(text(&output.stdout) + &text(&output.stderr)), part);
    }
}

pub fn install(folder: &Scratch, name: &str, script: &str) {
    folder.write(name, format!("#!/bin/sh\n{}\n", script));
    fs::set_permissions(folder.0.join(name), fs::Permissions::from_mode(0o755)).unwrap();
}

/// An argument for make that puts a script in the place of `tool`.
pub fn path_with(folder: &Scratch, tool: &str, script: &str) -> String {
    install(folder, &format!("tools/{}", tool), script);
    format!("PATH={}/tools:{}", folder.0.display(), env::var("PATH").unwrap())
}

/// The same for another installed `command`, such as `busybox ls`.
pub fn path_with_installed(folder: &Scratch, tool: &str, command: &str) -> String {
    let program = command.split(' ').next().unwrap();
    let lookup = folder.command("sh").args(["-c", "command -v \"$0\"", program]).output();
    assert!(lookup.unwrap().status.success(), "{} is missing", program);
    // Without the script's own folder, so that it cannot call itself.
    path_with(folder, tool, &format!("PATH=${{PATH#*:}}; exec {} \"$@\"", command))
}
