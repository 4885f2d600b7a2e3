//! The `pvz` program, run as its users run it.

mod adventure;
mod arguments;
mod bots;
mod continuity;
mod daily;
mod engine;
mod expedition;
mod files;
#[cfg(unix)]
mod full_screen;
#[cfg(unix)]
mod journals;
mod pipes;
#[cfg(unix)]
mod prompt;
#[cfg(unix)]
mod pty;
mod puzzles;
mod ranks;
#[cfg(unix)]
mod repl;
#[cfg(unix)]
mod terminals;
mod transcripts;
mod transfer;
mod turns;
mod views;

use std::{
    fs,
    io::Write,
    path::PathBuf,
    process::{Command, Stdio},
};

const PVZ: &str = env!("CARGO_BIN_EXE_pvz");

/// A working directory, with `PVZ_HOME` in its `home`.
struct Sandbox(tempfile::TempDir);

#[derive(Debug, PartialEq)]
struct Ran {
    code: i32,
    out: String,
    err: String,
}

impl Sandbox {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// A save without its identity, which is drawn anew for each game.
    #[cfg(unix)]
    fn position_in(&self, name: &str) -> serde_json::Value {
        let mut save: serde_json::Value = self.read(name).parse().unwrap();
        assert!(save["id"].take().is_string());
        save
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    fn names_in(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).into_iter().flatten();
        let mut names: Vec<String> =
            entries.map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    fn program(&self, path: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = Command::new(path);
        command
            .current_dir(self.0.path())
            .env("PVZ_HOME", self.path("home"))
            .env("TERM", "xterm-256color");
        command.env("LC_ALL", "C.UTF-8").env_remove("CLICOLOR");
        command.env_remove("NO_COLOR").env_remove("COLORTERM").env_remove("CLICOLOR_FORCE");
        command
    }

    fn command(&self, args: &str) -> Command {
        let mut command = self.program(PVZ);
        command.args(args.split_whitespace());
        command
    }

    fn run(&self, args: &str, input: impl AsRef<[u8]>) -> Ran {
        feed(&mut self.command(args), input)
    }

    /// The output of a run that ends well.
    #[track_caller]
    fn out(&self, args: &str, input: impl AsRef<[u8]>) -> String {
        let ran = self.run(args, input);
        assert_eq!((ran.code, ran.err.as_str()), (0, ""));
        ran.out
    }
}

fn feed(command: &mut Command, input: impl AsRef<[u8]>) -> Ran {
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    std::thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

#[track_caller]
fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "no {part:?} in:\n{text}");
}
