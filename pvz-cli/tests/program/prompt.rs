//! What the prompt shows and offers while a line is typed.

use vt100::{Cell, Color};

use crate::{Sandbox, pty::Pty, repl::repl, turns::with_battle};

const UP: &str = "\x1b[A";
const DOWN: &str = "\x1b[B";
const RIGHT: &str = "\x1b[C";
const CLEAR: &str = "\x15";

/// Waits until the cursor is just after `text`, and returns the cell of each of its letters.
#[track_caller]
fn typed(pty: &mut Pty, text: &str) -> Vec<Cell> {
    pty.until(text, |pty| {
        let (row, col) = pty.screen().cursor_position();
        let line = format!("{:80}", pty.screen().rows(0, 80).nth(row.into())?);
        let cells = (2..col).map(|col| pty.screen().cell(row, col).unwrap().clone());
        (line.get(..col.into())? == format!("> {text}")).then(|| cells.collect())
    })
}

#[test]
fn words_are_coloured_and_a_whole_move_is_previewed() {
    let sandbox = with_battle();
    let mut pty = repl(&sandbox, "--scenario it.toml");
    let (col, row) = pty.find("P Peashooter");
    let on_board = pty.screen().cell(row as u16, col as u16).unwrap().fgcolor();
    pty.send("add p 3 1").see("With a Peashooter here");
    let colours: Vec<Color> = typed(&mut pty, "add p 3 1").iter().map(Cell::fgcolor).collect();
    assert_eq!([colours[0], colours[4], colours[6]], [Color::Idx(4), on_board, Color::Idx(5)]);

    pty.send("; add s 3 1").see("(3, 1) is taken by a Peashooter");
    assert_eq!(typed(&mut pty, "add p 3 1; add s 3 1")[17].fgcolor(), Color::Idx(1));
    pty.send("\x03").at_prompt();
    assert!(!pty.screen().contents().contains("is taken"));
}

#[test]
fn without_colour_a_refused_word_is_underlined() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command("easy 25");
    command.env("NO_COLOR", "1");
    let mut pty = Pty::start(command, "suncoins");
    pty.at_prompt().send("add tulip").see("\"tulip\" is not");
    let cells = typed(&mut pty, "add tulip");
    assert!(cells.iter().all(|cell| cell.fgcolor() == Color::Default));
    assert_eq!((cells[0].underline(), cells[4].underline()), (false, true));
}

#[test]
fn history_keeps_to_what_is_typed_and_offers_legal_moves_first() {
    let sandbox = with_battle();
    sandbox.write("home/history", "#V2\nadd s 2 2\nadd s 3 3\nlook 1 1\nadd s 0 0\n");
    let mut pty = repl(&sandbox, "--scenario it.toml");
    typed(pty.send("add s").see("> add s 3 3").send(RIGHT), "add s 3 3");
    pty.send(CLEAR).send("add");
    for line in ["add s 3 3", "add s 2 2", "add s 0 0"] {
        typed(pty.send(UP), line);
    }
    typed(pty.send(DOWN.repeat(3)), "add");
    typed(pty.send(CLEAR).send(UP), "look 1 1");
    pty.send(CLEAR).send("lok 1 1\r").see("did you mean").at_prompt();
    typed(pty.send(UP), "lok 1 1");
}

#[test]
fn tab_offers_the_hand_the_answers_and_the_files() {
    let sandbox = Sandbox::new();
    sandbox.write("my games/first one.json", "");
    // The first revision's draws never change.
    let first = pvz_adventure::expedition().revisions().last().unwrap();
    let run = pvz_commands::Controller::new(first, pvz_core::Level::Easy, 1);
    sandbox.write("run.json", run.session().save_text().unwrap());
    let mut pty = Pty::start(sandbox.command("--load run.json"), "kit");
    typed(pty.at_prompt().send("load my\tf\t"), "load my games/first one.json");
    pty.send(CLEAR).send("kit \t");
    let (col, row) = pty.find("Type \"kit ");
    let line = pty.screen().rows(col as u16, 40).nth(row).unwrap();
    let answer = line.split('"').nth(1).unwrap();
    pty.see(&format!("{}  ", &answer["kit ".len()..]));
    pty.send(CLEAR).send(format!("{answer}\rvisit \t")).see("1 (Night in the marsh");
    pty.send("1\r").see("Turn 1").at_prompt();
    pty.send("add \t").see("snow-pea (cost 60, recharge 1)  spikeweed (cost 30)");
    assert_eq!(pty.screen().contents().matches("(cost ").count(), 2);
}

#[test]
fn ctrl_l_draws_the_board_again_and_keeps_the_line() {
    let sandbox = Sandbox::new();
    let mut pty = repl(&sandbox, "easy 25");
    pty.send("help\r").see("Short forms").at_prompt();
    typed(pty.send("add s\x0c").see("Cycle 0"), "add s");
    pty.send(" 0 0\r").see("Cycle 1");
}

#[test]
fn a_ctrl_d_between_two_prompts_is_not_lost() {
    let sandbox = Sandbox::new();
    let mut pty = repl(&sandbox, "easy 25");
    // A review says that it has begun, and then works while no line is being read.
    pty.send(format!("{}review\r", "wait\r".repeat(20))).see("Reviewing").send("\x04");
    pty.assert_ends_well();
}

#[test]
fn the_prose_view_writes_nothing_but_the_keys() {
    let sandbox = Sandbox::new();
    sandbox.write("home/history", "#V2\nadd sunflower 0 0\n");
    let mut pty = Pty::start(sandbox.command("easy 25 --view prose"), "Command:");
    let before = pty.send("a").see("Command: a").raw.len();
    pty.send("dd sunflower 0 9").see("Command: add sunflower 0 9");
    assert_eq!(&pty.raw[before..], b"dd sunflower 0 9");
}
