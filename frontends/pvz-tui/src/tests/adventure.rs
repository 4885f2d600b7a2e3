use pvz_core::GameStatus;

use super::{Player, SMALL};

fn playing(id: &str, lines: &str) -> Player {
    Player::new(pvz_adventure::rule_set().built_in(id).unwrap(), lines, SMALL, |_| {})
}

#[test]
fn the_start_screen_leads_to_the_first_battle_and_the_map_to_any() {
    let start = || Player::new(pvz_adventure::rule_set(), "", SMALL, |it| it.starts_at_menu = true);
    start()
        .sees("▶ Adventure")
        .press("\n")
        .sees("A zombie waits beside its row")
        .sees("Turn 2: Z>2");
    start().press("↓\n").sees("0 of 108 stars").press("←↓\n").sees("Stand still");
}

#[test]
fn a_lost_battle_is_tried_again_and_a_won_one_leads_on_with_its_stars() {
    let mut player = playing("where-they-will-be", "");
    player
        .press(" ")
        .sees("Enter try again")
        .press("\n↓→→→→\n")
        .sees("If you end the turn: you win");
    player
        .press(" ")
        .sees("★★★")
        .press("\n")
        .sees("Stand still")
        .press("n↓\n")
        .sees("★★★ Where they will be");
}

#[test]
fn a_mower_about_to_run_a_hint_and_the_timeline_all_show_at_80_by_24() {
    let mut player = playing("early-birds", "go;go;go");
    player
        .sees("RUNS")
        .sees("Turn 5: 2Sz>1")
        .press("hh")
        .sees("Enter follows the hint: add")
        .sees("Turn 5: 2Sz>1");
}

#[test]
fn the_shovel_asks_for_a_tile_and_a_pick_for_a_packet() {
    let mut player = playing("open-the-gate", "");
    assert_eq!(player.press("d↓↓↓→→→\n").app.seat.game().objects().count(), 10);
    let mut player = Player::new(pvz_adventure::siege(), "", SMALL, |_| {});
    player.sees("Battle 1 of 6").sees("Coming: Zombie").sees("Answer: ").press("1");
    assert_eq!(player.app.scene().packets.len(), 3);
}

#[test]
fn a_name_that_does_not_fit_is_shown_as_abbreviated() {
    let rule_set = pvz_adventure::rule_set().built_in("last-stand").unwrap();
    Player::new(rule_set, "", super::LARGE, |_| {}).sees("Melon-Pu. Potato-M.");
}

#[test]
fn the_cursor_shows_what_a_plant_would_reach_and_how_the_turn_would_end() {
    let mut player = playing("where-they-will-be", "");
    player.press("↓→→→→").sees("here, this turn you win").sees("~~~~");
    playing("first-day", "go").sees("With a Peashooter here, this turn").sees("·········");
}
