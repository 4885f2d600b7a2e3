use pvz_commands::Assistance;
use pvz_core::GameStatus;

use super::{Player, SMALL};

fn playing(id: &str, starts_at_menu: bool) -> Player {
    let rule_set = pvz_adventure::rule_set().with_command(pvz_bot::Coach).built_in(id).unwrap();
    Player::new(rule_set, "", SMALL, |options| options.starts_at_menu = starts_at_menu)
}

fn lose(player: &mut Player) {
    while player.app.scene().ending.is_none() {
        player.press(" ");
    }
}

#[test]
fn one_key_tries_a_puzzle_again_at_any_time() {
    let mut player = playing("ladder-1", false);
    player.sees("t try again").press(" t");
    assert_eq!(player.app.seat.game().cycle(), 0);
    lose(&mut player);
    player.press("t").sees("Ladder 1");
    assert_eq!(player.app.seat.game().cycle(), 0);
}

#[test]
fn the_map_leads_to_todays_puzzle_whose_ending_has_a_line_to_share() {
    let mut player = playing("first-day", true);
    player.press("↓↓\n").sees("Today").sees("Lessons").sees("Grade 1").sees("page 1 of 4");
    player.press("←").sees("the same for everyone").press("\n");
    lose(&mut player);
    player.sees("unsolved after 1 try.").press("\n");
    for chosen in pvz_bot::solve(player.app.seat.game()).unwrap() {
        player.app.submit(|controller| controller.play(chosen));
    }
    player.sees("To share: pvz puzzle 1970-01-01: solved in 2 tries");
}

#[test]
fn a_review_can_be_cancelled_closed_or_followed() {
    let mut player = playing("ladder-1", false);
    lose(&mut player);
    player.sees("v review").press("v").sees("Looking for the turn");
    player.app.review(|| true);
    player.sees("THE ZOMBIES WIN!").press("v");
    player.app.review(|| false);
    player.sees("You played nothing.").press("\x1b").sees("THE ZOMBIES WIN!").press("v");
    player.app.review(|| false);
    player.press(".").sees("what went wrong").press(".").sees("the coach's moves").sees("#1");
    player.sees("Enter go on from there").press("\n").sees("Enter follows the hint");
    assert_eq!(player.app.seat.game().outcome(), None);
    assert_eq!(player.app.seat.controller().session().assistance(), Some(Assistance::Hint));
}
