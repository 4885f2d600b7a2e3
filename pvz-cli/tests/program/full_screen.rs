use expectrl::process::unix::{Signal, WaitStatus};

use crate::{Sandbox, assert_has, pty::Pty};

const UP: &str = "\x1b[A";
const DOWN: &str = "\x1b[B";
const RIGHT: &str = "\x1b[C";

fn click(pty: &mut Pty, text: &str) {
    let (col, row) = pty.find(text);
    pty.send(format!("\x1b[<0;{0};{1}M\x1b[<0;{0};{1}m", col + 1, row + 1));
}

#[test]
fn a_game_is_won_by_keys_with_a_sun_caught_by_mouse() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::start(sandbox.command("tui"), "More games");
    pty.send("25\r").see("Cycle 0").look().send(format!("\r{DOWN}\r  ")).see("Cycle 4");
    click(&mut pty, "*10");
    pty.see("20 suncoins").send(format!("a{}", " ".repeat(8))).see("Cycle 12");
    click(&mut pty, "Peashooter");
    pty.send(format!("{RIGHT}{UP}\r{}", " ".repeat(16))).see("Cycle 29");
    pty.send(format!("{DOWN}\r{DOWN}\r{DOWN}\r{}", " ".repeat(100)));
    pty.see("YOU WIN!").see("It is a new record: 30.").send("q").assert_ends_well();
}

#[test]
fn the_same_moves_give_the_same_save_from_both_frontends() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::start(sandbox.command("tui easy 7 --rules outbreak"), "Cycle 0");
    pty.send(format!("\raM{UP}w\t{RIGHT}:add s 0 3\r:undo\r:undo\r:undo\r:save tui\r"))
        .see("Saved to tui.");
    sandbox.out(
        "easy 7 --rules outbreak",
        "add s 0 0\ncatch auto\nmove up\nwait\nmove right\nadd s 0 3\nundo\nundo\nsave repl\n",
    );
    assert_eq!(sandbox.position_in("tui"), sandbox.position_in("repl"));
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
    let mut pty = Pty::start(sandbox.command("tui"), "Continue");
    pty.send("\r").see("Cycle 2  HARD  seed 3");
}

#[test]
fn it_follows_resizing_and_says_when_the_window_is_too_small() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::start(sandbox.command("tui easy 25"), "Cycle 0");
    pty.resize(60, 20).see("too small: 60x20").resize(130, 40).see("Tile (0, 0)");
}

#[test]
fn without_a_terminal_it_says_so() {
    let ran = Sandbox::new().run("tui easy 1", "");
    assert_eq!((ran.code, ran.out.as_str()), (1, ""));
    assert_has(&ran.err, "needs a terminal");
}

#[test]
fn a_dumb_terminal_is_pointed_to_prose() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command("tui easy 1");
    command.env("TERM", "dumb");
    let mut pty = Pty::start(command, "--view prose");
    assert!(matches!(pty.end(), WaitStatus::Exited(_, 1)) && !pty.raw.contains(&0x1b));
}

#[test]
fn it_keeps_up_with_any_amount_of_pending_input() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::start(sandbox.command("tui easy 25"), "Cycle 0");
    pty.send(format!("{}\x1b \x1b[D:add s 0 0x\x08\r", DOWN.repeat(1200)))
        .see("Cycle 1")
        .see("30 suncoins");
}

#[test]
fn sixteen_colours_are_sent_as_their_own_codes() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command("tui easy 25");
    command.env("TERM", "xterm");
    let raw = String::from_utf8_lossy(&Pty::start(command, "pass").raw).into_owned();
    assert!(raw.contains("[30;103m") && !raw.contains("8;5;"), "{raw:?}");
}
