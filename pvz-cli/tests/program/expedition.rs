//! The expedition, and battles with ground, bosses and perks, in each view and through the protocol.

use pvz_bot::Bot;
use pvz_commands::command_line;
use pvz_core::{Game, Level};
use serde_json::json;

use crate::{Sandbox, assert_has, engine::ask};

const BATTLE: &str = r#"
version = 2
name = "All of it"
coins = 500
hold = 9
packets = ["wall-nut", "cherry-bomb"]
perks = ["thorns"]
ground = """
. . . . . .     . .
. . . . . grave . .
. . . . . .     . .
. . . . . .     . .
"""
lawn = """
. s . . . . . .
. . . . . . . .
. . . . . . . .
. . . . . . . hz
"""
arrivals = [{ turn = 1, row = 1, col = 5, zombie = "z" }]
"#;

fn battle(view: &str, input: &str) -> String {
    let sandbox = Sandbox::new();
    sandbox.write("it.toml", BATTLE);
    sandbox.out(&format!("--scenario it.toml --view {view}"), input)
}

/// The commands of a whole run.
fn run(seed: i64) -> Vec<String> {
    let rule_set = pvz_cli::rule_sets().into_iter().find(|it| it.name() == "expedition").unwrap();
    let mut game = Game::new(rule_set.rules(), Level::Easy, seed);
    pvz_bot::Greedy.play_out(&mut game, usize::MAX).into_iter().map(command_line).collect()
}

#[test]
fn the_compact_view_shows_ground_markers_risers_goals_and_changed_packets() {
    let out = battle("compact", "");
    for part in
        ["[><]", "[()]", "^Z ++", "Hold out to the end of turn 9.", "*  ✓Cherry", "Perk: Thorns"]
    {
        assert_has(&out, part);
    }
}

#[test]
fn prose_tells_of_ground_markers_and_risers() {
    let out = battle("prose", "");
    assert_has(&out, "Gravestone at column 5, row 1.\nPerks: Thorns.");
    assert_has(&out, "Cover at column 2, row 0. It shows where");
    assert_has(&out, "1 Zombie rising at column 5, row 1.");
}

#[test]
fn info_and_perks_explain_what_is_in_play() {
    let out = battle("prose", "info");
    for part in ["Gravestone (++): it stops peas", "Hurler (hz): endurance", "Thorns: A wall-nut"] {
        assert_has(&out, part);
    }
    for command in ["perks", "list", "info wall-nut"] {
        assert_has(&battle("prose", command), "(usually ");
    }
    assert_has(&battle("prose", "info torns"), "did you mean \"thorns\"?");
}

#[test]
fn broken_ground_is_no_lost_plant_and_a_marker_goes_untold() {
    let out = battle("prose", "add wall-nut 2 0\nadd cherry-bomb 4 2\ngo");
    assert_has(&out, "; the Gravestone at column 5, row 1 is destroyed.");
    assert_has(&out, "The Gravestone at column 5, row 1 is destroyed.");
    assert!(!out.contains("fade"), "{out}");
}

#[test]
fn a_dazed_boss_shows_its_endurance() {
    let out = battle("compact", "add wall-nut 2 0\ngo");
    assert!(out.contains("Hz?") && !out.contains("Hz("), "{out}");
}

#[test]
fn waiting_stops_at_a_new_marker() {
    let sandbox = Sandbox::new();
    sandbox.write("it.toml", BATTLE.replace("hz", "xz"));
    assert_has(&sandbox.out("--scenario it.toml", "wait"), "Waited 1 turn: there is a Fresh Grave");
}

#[test]
fn every_screen_of_a_run_fits_80_by_24_and_no_site_is_told_piece_by_piece() {
    for seed in 0..3 {
        let input = format!("help\n{}", run(seed).join("\n"));
        let out =
            Sandbox::new().out(&format!("easy {seed} --rules expedition --view compact"), input);
        assert_has(&out, "To share: pvz expedition EASY");
        for screen in out.split("\n> ").filter(|screen| !screen.contains("To share")) {
            assert!(screen.lines().skip(1).count() <= 23, "{screen}");
            assert!(screen.lines().all(|line| line.chars().count() <= 80), "{screen}");
            assert!(!(screen.starts_with("visit") && screen.contains("appears")), "{screen}");
        }
    }
}

#[test]
fn a_run_is_saved_loaded_undone_to_its_kit_and_replayed() {
    let (sandbox, moves) = (Sandbox::new(), run(1));
    let half = moves.len() / 2;
    sandbox.out("easy 1 --rules expedition", moves[..half].join("\n") + "\nsave it");
    assert_has(&sandbox.out("--load it", moves[half..].join("\n")), "To share: pvz expedition");
    assert_has(&sandbox.out("--load it --view prose", format!("undo {half}")), "Type \"kit ");
    assert_has(&sandbox.out("replay it --view compact", ""), "Type \"visit 2\"");
}

#[test]
fn the_protocol_gives_an_offer_for_each_kit_and_site() {
    let start = json!({ "op": "new", "rules": "expedition", "seed": 1 });
    let kit = ask(std::slice::from_ref(&start))[0]["state"]["offers"][0].clone();
    let reply = &ask(&[start, json!({ "op": "play", "command": kit["command"] })])[1];
    let state = &reply["state"];
    assert_eq!(state["perks"], kit["perks"]);
    assert_eq!(state["packets"][0]["plant"], kit["plants"][0]["plant"]);
    assert_eq!(
        reply["legal"],
        json!([state["offers"][0]["command"], state["offers"][1]["command"]])
    );
    assert!(state["offers"][0]["zombies"][0]["count"].as_u64() > Some(0), "{state}");
}

#[test]
fn the_protocol_gives_risers_markers_notes_and_changed_figures() {
    let state = &ask(&[json!({ "op": "new", "scenario_text": BATTLE })])[0]["state"];
    assert_eq!(state["arrivals"][0]["col"], 5);
    assert_eq!(state["notes"][1]["kind"], "Hurler");
    let (changed, plain) = (&state["packets"][0], &state["packets"][1]);
    assert_eq!(changed["changed"]["now"]["cost"], changed["cost"]);
    assert_ne!(changed["changed"]["usual"], changed["changed"]["now"]);
    assert_eq!(plain.get("changed"), None);
    let objects = state["objects"].as_array().unwrap();
    assert_eq!(objects.iter().filter(|it| it["role"] == "marker").count(), 2);
}
