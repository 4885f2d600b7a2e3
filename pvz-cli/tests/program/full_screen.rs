use std::env;

use expectrl::process::unix::{Signal, WaitStatus};
use pvz_commands::{Args, Command, CommandError, Controller, Reply, RuleSet, Session, Spec};
use pvz_core::Level;

use crate::{PVZ, Sandbox, assert_has, pty::Pty};

const UP: &str = "\x1b[A";
const DOWN: &str = "\x1b[B";
const RIGHT: &str = "\x1b[C";

fn click(pty: &mut Pty, text: &str) {
    let (col, row) = pty.find(text);
    pty.send(format!("\x1b[<0;{0};{1}M\x1b[<0;{0};{1}m", col + 1, row + 1));
}

/// Starts a program from a shell that says afterwards whether the terminal's modes are as before.
fn watched(sandbox: &Sandbox, program: &str, args: &[&str]) -> std::process::Command {
    let script = r#"before=$(stty -g); sh -c 'echo $$ >pid; exec "$@"' sh "$@"; [ "$(stty -g)" = "$before" ] && echo modes restored"#;
    let mut command = sandbox.program("sh");
    command.args(["-c", script, "sh", program]).args(args);
    command
}

#[track_caller]
fn assert_restored(pty: &mut Pty) {
    pty.see("modes restored").assert_ends_well();
    let screen = pty.screen();
    assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
    assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
}

#[test]
fn a_game_is_won_by_keys_with_a_sun_caught_by_mouse() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::start(sandbox.command("tui"), "Watch the bot play");
    pty.send("25\r").see("Cycle 0").send(format!("\r{DOWN}\r  ")).see("Cycle 4");
    click(&mut pty, "*10");
    pty.see("20 suncoins").send(format!("a{}", " ".repeat(8))).see("Cycle 12");
    click(&mut pty, "Peashooter");
    pty.send(format!("{RIGHT}{UP}\r{}", " ".repeat(16))).see("Cycle 29");
    pty.send(format!("{DOWN}\r{DOWN}\r{DOWN}\r{}", " ".repeat(100)));
    pty.see("YOU WIN!").see("New record!: 30").send("q").assert_ends_well();
}

#[test]
fn the_same_moves_give_the_same_save_from_both_frontends() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::start(sandbox.command("tui easy 7 --rules outbreak"), "Cycle 0");
    pty.send(format!("\raM{UP}w\t{RIGHT}:add s 0 3\ruu:save tui\r")).see("Saved to tui.");
    sandbox.out(
        "easy 7 --rules outbreak",
        "add s 0 0\ncatch auto\nmove up\nwait\nmove right\nadd s 0 3\nundo\nundo\nsave repl\n",
    );
    assert_eq!(sandbox.read("tui"), sandbox.read("repl"));
}

#[test]
fn the_start_screen_resumes_a_killed_game() {
    let sandbox = Sandbox::new();
    let status = Pty::start(sandbox.command("tui hard 3"), "Cycle 0")
        .send("\r ")
        .see("Cycle 2")
        .signal(Signal::SIGKILL)
        .end();
    assert!(matches!(status, WaitStatus::Signaled(..)));
    let mut pty = Pty::start(sandbox.command("tui"), "Resume the unfinished game");
    pty.send(format!("{DOWN}\r")).see("Cycle 2  HARD  seed 3");
}

#[test]
fn it_follows_resizing_and_says_when_the_window_is_too_small() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::start(sandbox.command("tui easy 25"), "Cycle 0");
    pty.resize(60, 20).see("too small: 60x20").resize(130, 40).see("Tile (0, 0)");
}

#[test]
fn the_terminal_is_restored_after_quitting_and_after_sigterm() {
    let sandbox = Sandbox::new();
    let start = || Pty::start(watched(&sandbox, PVZ, &["tui", "easy", "25"]), "Cycle 0");
    assert_restored(start().send("q"));

    let mut pty = start();
    assert_ne!(pty.screen().mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    assert!(
        sandbox.program("sh").args(["-c", "kill -TERM $(cat pid)"]).status().unwrap().success()
    );
    assert_restored(&mut pty);
}

struct Boom;

impl Command for Boom {
    fn spec(&self) -> Spec {
        Spec::new("boom", "panic").with_key('x')
    }

    fn execute(&self, _: &Args<'_>, _: &mut Session) -> Result<Reply, CommandError> {
        panic!("a bug in an extension");
    }
}

/// The test runs itself again on a terminal, as a frontend whose new command panics.
#[test]
fn the_terminal_is_restored_after_a_panic() {
    if env::var_os("PVZ_TEST_AS_FRONTEND").is_some() {
        let controller = Controller::new(RuleSet::standard().with_command(Boom), Level::Easy, 1);
        pvz_tui::run(controller, pvz_tui::Options::new(|| 1)).unwrap();
        return;
    }
    let (sandbox, this) = (Sandbox::new(), env::current_exe().unwrap());
    let mut command =
        watched(&sandbox, this.to_str().unwrap(), &["restored_after_a_panic", "--nocapture"]);
    command.env("PVZ_TEST_AS_FRONTEND", "1").env("RUST_BACKTRACE", "0");
    assert_restored(Pty::start(command, "Cycle 0").send("x").see("a bug in an extension"));
}

#[test]
fn without_a_terminal_it_says_so() {
    let ran = Sandbox::new().run("tui easy 1", "");
    assert_eq!((ran.code, ran.out.as_str()), (1, ""));
    assert_has(&ran.err, "needs a terminal");
}
