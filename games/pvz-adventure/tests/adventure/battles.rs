use pvz_core::{GameStatus, Outcome};

use crate::battle;

#[test]
fn only_ending_a_turn_takes_time_and_it_brings_the_skys_income() {
    let mut battle = battle("", "");
    battle.play("add p 0 0;add p 1 0;shovel 0 0;cp r 0 1");
    assert_eq!(
        (battle.0.game().cycle(), battle.0.game().coins(), battle.outlook().turn),
        (0, 900, Some(1))
    );
    battle.play("go;none;");
    assert_eq!(
        (battle.0.game().cycle(), battle.0.game().coins(), battle.outlook().turn),
        (12, 960, Some(4))
    );
    assert_eq!(battle.refusal("shovel 0 0"), "there is no plant there");
}

#[test]
fn a_packet_rests_for_its_recharge() {
    let mut battle = battle("", "");
    assert_eq!(
        battle.play("add wn 0 0;add c 5 0").refusal("add wn 1 0"),
        "the Wall-Nut is recharging until next turn"
    );
    assert_eq!(battle.play("go;add wn 1 0").refusal("add c 5 0"), "the Cherry-Bomb is recharging");
    battle.play("go;go;add c 5 0");
}

#[test]
fn arrivals_keep_their_order_and_wait_for_their_tile() {
    let arrivals = "arrivals = [{ turn = 2, row = 0, zombie = 'az' }, { turn = 1, row = 0, zombie = 'bz', count = 2 }]";
    let mut battle = battle("", arrivals);
    battle.play("go").shows(". . . . . . . . Bz");
    let waiting: Vec<_> =
        battle.outlook().arrivals.iter().map(|it| (it.kind.word(), it.after)).collect();
    assert_eq!(waiting, [("buckethead", 0), ("balloon", 0)]);
    battle.play("go").shows(". . . . . . . Bz+Az Bz");
}

#[test]
fn a_mower_clears_its_row_once_but_spares_those_still_waiting() {
    let arrivals = "arrivals = [{ turn = 1, row = 0, zombie = 'giant' }, { turn = 1, row = 0, zombie = 'sporty' }]";
    let mut battle = battle("Z . Az/. . . . . . . Bz", arrivals);
    battle.play("go").shows(". . . . . . . . Sz/. . . . . . . Bz");
    assert_eq!(battle.outlook().guards.iter().map(|it| it.row).collect::<Vec<_>>(), [1, 2, 3]);
    assert_eq!(battle.play("go;go;go").0.game().outcome(), Some(Outcome::ZombiesWin));
}

#[test]
fn a_battle_is_lost_when_its_turns_run_out_but_can_be_won_in_the_last_cycle() {
    let outcome = |lawn| battle(lawn, "turns = 1\narrivals = []").play("go").0.game().outcome();
    assert_eq!(outcome("P . . . . Z:5"), Some(Outcome::ZombiesWin));
    assert_eq!(outcome("P . . . . Z:4"), Some(Outcome::PlayerWins));
}

#[test]
fn wait_stops_for_what_is_new_and_otherwise_mops_up() {
    let reason = |lawn, rest| battle(lawn, rest).0.run("wait").notices[0].to_string();
    assert_eq!(
        reason("", "arrivals = [{ turn = 4, row = 1, zombie = 'z' }]"),
        "Waited 3 turns: a Zombie is due in row 1."
    );
    assert_eq!(
        reason(". . . . . Z", ""),
        "Waited 3 turns: another would use up the Mower in row 0."
    );
    assert_eq!(
        reason(". . S . . . Z", ""),
        "Waited 1 turn: another would cost you the Sunflower at (2, 0)."
    );
    assert_eq!(reason("P S . . . . . Bz:20", "arrivals = []"), "Waited 5 turns: the game is over.");
}

#[test]
fn arrivals_are_listed_by_turn_and_row() {
    let arrivals = "arrivals = [{ turn = 3, row = 2, zombie = 'z', count = 2 }, { turn = 3, row = 0, zombie = 'vz' }]";
    assert_eq!(
        battle("", arrivals).0.run("arrivals").reply.unwrap().lines(),
        ["Turn 3: row 0, Vaulter; row 2, 2 Zombies."]
    );
}
