//! Ranks in each view and through the protocol, and past runs on disk.

use pvz_bot::{Bot, Greedy};
use pvz_commands::command_line;
use pvz_core::{Game, GameStatus, Level, Outcome};
use serde_json::{Value, json};

use crate::{Sandbox, assert_has, engine::ask};

const SAMPLE: &str = include_str!("../samples/runs-1.json");

fn handicaps() -> Vec<&'static pvz_core::Perk> {
    pvz_adventure::expedition().rules().ranks().unwrap().handicaps.clone()
}

#[test]
fn every_view_says_how_to_choose_a_rank_and_what_it_adds() {
    for view in ["compact", "prose", "transcript"] {
        let out = Sandbox::new().out(&format!("expedition easy 1 --view {view}"), "rank 2");
        assert_has(&out, "For a harder run, first type \"rank 1\" to \"rank 10\".");
        let words = Vec::from_iter(out.split_whitespace()).join(" ");
        let told = Vec::from_iter(handicaps()[..3].iter().map(|it| words.contains(it.about())));
        assert_eq!(told, [true, true, false], "{out}");
    }
}

#[test]
fn the_highest_rank_fits_80_by_24() {
    for seed in 0..7 {
        let out = Sandbox::new().out(&format!("easy {seed} --rank 10 --view compact"), "rank 10");
        for screen in out.split("\n> ").take(2) {
            assert_has(screen, "Rank 10: ");
            assert!(screen.lines().count() <= 23, "{screen}");
            assert!(screen.lines().all(|line| line.chars().count() <= 80), "{screen}");
        }
    }
}

#[test]
fn a_rank_that_cannot_be_had_is_refused_with_its_cause() {
    for (args, why) in [
        ("expedition --rank 11", "it must be 0 to 10, not \"11\""),
        ("expedition --rank -1", "a rank is a number of handicaps"),
        ("expedition --daily --rank 1", "the daily run has none"),
        ("expedition --resume --rank 1", "cannot be used with"),
        ("siege --rank 1", "siege has no ranks"),
        ("simulate --rank 11", "it must be 0 to 10"),
    ] {
        let ran = Sandbox::new().run(args, "");
        assert_eq!((ran.code, &*ran.out), (2, ""), "{args}");
        assert_has(&ran.err, why);
    }
}

#[test]
fn a_win_shares_its_rank_and_offers_the_next() {
    let (pvz, rule_set) = (Sandbox::new(), pvz_adventure::expedition());
    let won = |seed| {
        let mut game = Game::new(rule_set.rules(), Level::Easy, seed);
        game.play(rule_set.choosing_rank(1).unwrap(), &mut ()).unwrap();
        let lines = Greedy.play_out(&mut game, usize::MAX).into_iter().map(command_line);
        (game.outcome() == Some(Outcome::PlayerWins))
            .then(|| (seed, Vec::from_iter(lines).join("\n")))
    };
    let (seed, moves) = (0..40).find_map(won).unwrap();
    let (earlier, last) = moves.rsplit_once('\n').unwrap();
    pvz.out(&format!("expedition easy {seed} --rank 1"), format!("{earlier}\nsave it"));
    assert_has(&pvz.out("--load it", last), &format!("seed {seed}: rank 1, "));
    #[cfg(unix)]
    for (view, prompt) in
        [("compact", "suncoins"), ("prose", "Command:"), ("transcript", "Command >")]
    {
        let mut pty =
            crate::pty::Pty::start(pvz.command(&format!("--load it --view {view}")), prompt);
        pty.send(format!("{last}\r")).see("Type \"next\" for a run at rank 2");
        pty.send("next\r").see("For another rank");
    }
}

#[test]
fn the_protocol_offers_the_ranks_apart_from_the_legal_moves() {
    let play = |command: &Value| json!({ "op": "play", "command": command });
    let start = json!({ "op": "new", "rules": "expedition", "seed": 1 });
    let first = &ask(std::slice::from_ref(&start))[0];
    let (kits, ranks) = (first["legal"].as_array().unwrap(), &first["state"]["ranks"]);
    assert_eq!((kits.len(), &ranks[0]), (3, &json!({ "command": "rank 0", "adds": null })));
    let replies = ask(&[start, play(&ranks[2]["command"]), play(&kits[0])]);
    let state = &replies[2]["state"];
    assert_eq!(state["handicaps"], json!([ranks[1]["adds"], ranks[2]["adds"]]));
    assert_eq!([&state["rank"], &state["ranks"]], [&json!(2), &json!([])]);
}

#[test]
fn the_first_file_of_runs_opens_and_travels_in_an_export() {
    let (here, there) = (Sandbox::new(), Sandbox::new());
    here.write("runs.json", SAMPLE);
    here.out("import runs.json", "");
    assert_eq!(here.read("home/runs.json"), SAMPLE);
    there.write("all.json", here.out("export -", ""));
    there.out("import all.json", "");

    let listed = there.out("records", "");
    assert_has(
        &listed,
        "HARD:   gardener -  sapper -  frost -  fire -  hunter -  storm 3  gunner -",
    );
    assert_has(&listed, "2026-12-31 expedition (revision 1) EASY, seed 2026, rank 0, fire kit\n");
    assert_has(
        &listed,
        "HARD, seed -7, rank 4, storm kit
    Lost in battle 2, Ruins in the marsh. Score 230, assisted by a hint.
    Path: Night in the meadow (harder), Ruins in the marsh.
    Hand: Potato-Mine, Cherry-Bomb, Gust, Garlic.
    Perks: Chain, Glare.
    Again: pvz expedition hard -7 --rank 4\n",
    );
    assert_has(&there.out("expedition hard -7 --rank 4", ""), "Rank 4 has");
    let all: Value = there.out("records --json", "").parse().unwrap();
    assert_eq!(
        all["ranks"][0]["kits"]["frost"],
        json!({ "EASY": 0, "HARD": null, "INSANE": null })
    );
    assert_eq!([&all["runs"][0]["seed"], &all["runs"][0]["assisted_by"]], ["-7", "hint"]);
}

#[test]
fn a_stored_name_never_goes_into_a_command_to_copy() {
    let pvz = Sandbox::new();
    pvz.write("home/runs.json", SAMPLE.replace("\"expedition\"", "\"x; ls\""));
    let listed = pvz.out("records", "");
    assert!(listed.contains("x; ls HARD") && !listed.contains("Again"), "{listed}");
}
