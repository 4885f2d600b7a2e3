use std::fs;

use expectrl::process::unix::Signal;

use crate::{Sandbox, assert_has, pty::Pty};

pub fn repl(sandbox: &Sandbox, args: &str) -> Pty {
    let mut pty = Pty::start(sandbox.command(args), "suncoins");
    pty.at_prompt();
    pty
}

#[test]
fn a_typed_ahead_win_sets_a_record_and_the_prompt_stays() {
    let sandbox = Sandbox::new();
    let win = sandbox.out("solve easy 25", "").replace('\n', "\r");
    let mut pty = repl(&sandbox, "easy 25");
    pty.send(win).see("Player wins!").see("New record!: 30").at_prompt();
    pty.send("reset\r")
        .see("Cycle 0  To come 3  Score 0  Record 30")
        .at_prompt()
        .send("\x04")
        .assert_ends_well();
    assert!(!String::from_utf8_lossy(&pty.raw).contains("DEBUG"));
    assert_has(&sandbox.out("records", ""), "standard: EASY 30, HARD 0");
    assert!(sandbox.names_in("home/games").is_empty());
}

#[test]
fn a_loss_is_foretold_and_can_be_undone() {
    let sandbox = Sandbox::new();
    let mut pty = repl(&sandbox, "easy 25");
    pty.send("az sz 1 2\r").see("Unless you act, row 2 falls in 2 cycles!");
    pty.send("\r\r")
        .see("Zombies win!")
        .send("undo\r")
        .see("Undid \"none\".")
        .see("falls in 1 cycle!");
}

#[test]
fn a_bare_pvz_points_to_auto_catch_and_the_campaign() {
    let tips = r#""catch auto" takes the suns for you. "pvz adventure" plays the campaign."#;
    repl(&Sandbox::new(), "").see(tips);
}

#[test]
fn typing_is_helped_by_hints_completion_and_suggestions() {
    let sandbox = Sandbox::new();
    let mut pty = repl(&sandbox, "easy 25");
    pty.send("add ")
        .see("> add <plant> <col> <row>")
        .send("su\t")
        .see("> add sunflower <col> <row>");
    pty.send("2 1\r\r\r\r").see("Cycle 4").at_prompt();
    pty.send("cat\t2\t").see("> catch 2 1").send("\r").see("40 suncoins").at_prompt();
    pty.send("lsit\r").see("did you mean \"list\"?").at_prompt();
    pty.send("help\r").see("take back your last move").see("buy a plant").at_prompt();
    pty.send("exit").see("> exit").send("\x03").at_prompt().send("\r").see("Cycle 5");
}

#[test]
fn every_pasted_line_runs_in_order_and_bad_ones_are_refused() {
    let sandbox = Sandbox::new();
    let mut pty = repl(&sandbox, "easy 25");
    pty.send("\x1b[200~add s 0 0\r\n\r\nadd\ts 0 1\r\n\x1b[201~\r")
        .see("Cycle 3")
        .see("10 suncoins")
        .at_prompt();
    pty.send("\x1b[200~ring\x07\x1b[201~\r").see(r#""ring\u{7}""#).at_prompt();
    assert!(!pty.raw.contains(&7));
    pty.send(b"\xff").see("not valid UTF-8").at_prompt().send("\r").see("Cycle 4");
}

#[test]
fn history_is_kept_between_runs() {
    let sandbox = Sandbox::new();
    repl(&sandbox, "easy 25")
        .send("look 3 2\r")
        .see("nothing at")
        .at_prompt()
        .send("\x04")
        .assert_ends_well();
    repl(&sandbox, "easy 25").send("\x1b[A").see("> look 3 2");
}

#[test]
fn unreadable_history_and_an_unwritable_journal_are_reported_once_and_the_journal_again_on_leaving()
{
    let sandbox = Sandbox::new();
    sandbox.write("home/history", b"\xff\xfe");
    sandbox.write("home/games", "in the way");
    let mut pty = repl(&sandbox, "easy 25");
    pty.send("none\rnone\rnone\r").see("Cycle 3").at_prompt().send("\x04").assert_ends_well();
    let raw = String::from_utf8_lossy(&pty.raw);
    assert_eq!(
        (raw.matches("history is not kept").count(), raw.matches("Cannot autosave").count()),
        (1, 2)
    );
    assert_eq!(fs::read(sandbox.path("home/history")).unwrap(), b"\xff\xfe");
}

#[test]
fn colour_is_on_unless_it_is_declined() {
    let sandbox = Sandbox::new();
    for (name, value, is_coloured) in
        [("NO_COLOR", "", true), ("NO_COLOR", "1", false), ("CLICOLOR", "0", false)]
    {
        let mut command = sandbox.command("easy 25");
        command.env(name, value);
        let mut pty = Pty::start(command, "suncoins");
        let (col, row) = pty.find("Sunflower 20");
        let colour = pty.screen().cell(row as u16, col as u16).unwrap().fgcolor();
        assert_eq!(colour != vt100::Color::Default, is_coloured);
    }
}

#[test]
fn a_killed_game_is_mentioned_by_the_next_and_resumes_where_it_was() {
    let sandbox = Sandbox::new();
    let moves = "catch auto\nadd s 0 0\nwait 4\nundo\n";
    let mut pty = repl(&sandbox, "hard 7 --rules outbreak");
    pty.send(moves.replace('\n', "\r"))
        .see("Ask again")
        .send("undo\r")
        .see("Undid")
        .signal(Signal::SIGKILL)
        .end();

    repl(&sandbox, "easy 1").see("You have 1 unfinished game").send("\x04").assert_ends_well();
    repl(&sandbox, "--resume").send("none\rsave resumed\r").see("Saved");
    sandbox.out("hard 7 --rules outbreak", format!("{moves}none\nsave unbroken\n"));
    assert_eq!(sandbox.position_in("resumed"), sandbox.position_in("unbroken"));
    assert_eq!(sandbox.names_in("home/games").len(), 1);
}

#[test]
fn two_games_at_once_keep_to_their_own_files() {
    let sandbox = Sandbox::new();
    let (mut first, mut second) = (repl(&sandbox, "easy 1"), repl(&sandbox, "hard 2"));
    first.send("none\r").see("Cycle 1");
    second.send("n\rn\r").see("Cycle 2");
    assert_has(&sandbox.run("--resume", "").err, "no unfinished game");
    for pty in [&mut first, &mut second] {
        pty.send("exit\r").see("\"pvz --resume\" continues this game").assert_ends_well();
    }
    let games = sandbox.out("games", "");
    assert!(
        games.starts_with("1: standard HARD, seed 2, cycle 2\n2: standard EASY, seed 1, cycle 1\n"),
        "{games}"
    );
    repl(&sandbox, "--resume 2").see("EASY seed 1  Cycle 1");
    ["none\n", "\nn\n"]
        .into_iter()
        .for_each(|line| assert_has(&sandbox.read("home/history"), line));
}

#[test]
fn a_replay_steps_back_and_forth() {
    let sandbox = Sandbox::new();
    sandbox.out("easy 25", "add s 0 0\nnone\nadd s 0 1\nsave it\n");
    let mut pty = Pty::start(sandbox.command("replay it"), "q: quit");
    pty.send("\x1b[C").see("Move 1 of 3: add sunflower 0 0").send("\x1b[F").see("Move 3 of 3");
    pty.send("\x1b[D").see("Move 2 of 3: none").see("30 suncoins").send("q").assert_ends_well();
}

#[test]
fn every_frontend_keeps_to_ascii_on_request_and_outside_utf_8() {
    let sandbox = Sandbox::new();
    sandbox.out("easy 25", "none\nsave it\n");
    for args in ["easy 25", "easy 25 --view transcript", "tui easy 25", "replay it"] {
        for (flag, locale, is_ascii) in [
            ("", "C", true),
            ("", "de_DE.ISO-8859-1", true),
            ("--ascii", "C.UTF-8", true),
            ("", "en_US.utf8", false),
        ] {
            let mut command = sandbox.command(&format!("{args} {flag}"));
            command.env("LC_ALL", locale);
            let mut pty =
                Pty::start(command, if args.contains("transcript") { "Command" } else { "Cherry" });
            assert_eq!(pty.see("0").raw.is_ascii(), is_ascii, "{args} {flag} in {locale}");
        }
    }
}

#[test]
fn an_argument_error_follows_the_colour_flag() {
    for (flag, is_coloured) in [("", true), ("--color never", false), ("--color=NEVER", false)] {
        let sandbox = Sandbox::new();
        let pty = Pty::start(sandbox.command(&format!("medium {flag}")), "--help");
        assert_eq!(pty.raw.contains(&0x1b), is_coloured, "{flag}");
    }
}

#[test]
fn a_history_from_release_1_goes_on_even_without_its_last_newline() {
    let (sandbox, sample) = (Sandbox::new(), include_str!("../samples/history-1.txt"));
    sandbox.write("home/history", sample.trim_end());
    repl(&sandbox, "easy 25")
        .send("\x1b[A")
        .see("> look 3 2")
        .send("\x15list\r")
        .see("cost 20")
        .at_prompt();
    assert_eq!(sandbox.read("home/history"), format!("{sample}list\n"));
}

#[test]
fn its_folders_are_private_and_swept_at_the_start() {
    use std::os::unix::fs::PermissionsExt;

    let sandbox = Sandbox::new();
    repl(&sandbox, "easy 25").send("none\rexit\r").assert_ends_well();
    for folder in ["home", "home/games"] {
        assert_eq!(fs::metadata(sandbox.path(folder)).unwrap().permissions().mode() & 0o777, 0o700);
    }
    sandbox.write("home/games/.pvz-aB3dE9.draft", "{}");
    repl(&sandbox, "easy 25");
    assert_eq!(sandbox.names_in("home/games").len(), 1);
}

#[test]
fn a_hint_warns_first_on_a_terminal_and_never_through_a_pipe() {
    let sandbox = Sandbox::new();
    let mut pty = repl(&sandbox, "easy 25");
    pty.send("hint\rsave it\r").see("Ask again to go ahead").see("Saved");
    assert_has(&sandbox.read("it"), "\"assisted_by\": null");
    pty.send("hint\r").see("Hint: add sunflower");
    assert_has(&sandbox.out("easy 25", "hint\n"), "Hint: add sunflower");
    let requests = "{\"op\":\"new\"}\n{\"op\":\"play\",\"command\":\"hint\"}";
    assert_has(&sandbox.out("engine", requests), "Hint: ");
}
