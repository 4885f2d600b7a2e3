use pvz_bot::{Bot, Greedy};
use pvz_commands::explain;
use pvz_core::{GameStatus, Level};

use super::{Player, SMALL};

fn at_home() -> Player {
    Player::new(pvz_adventure::rule_set(), "", SMALL, |it| {
        (it.starts_at_menu, it.featured) = (true, Some("expedition"));
    })
}

fn start_of(player: &Player) -> (&'static str, Level, i64) {
    let game = player.app.seat.game();
    (game.rules().name(), game.level(), game.seed())
}

#[test]
fn the_start_screen_starts_a_run_and_keeps_other_rules_one_step_in() {
    let mut player = at_home();
    assert!(!player.sees("Expedition").screen().contains("Seed"));
    player.press("↑\n").sees("Seed").press("\x1b↑↑↑→\n").sees("Which kit");
    assert_eq!(start_of(&player), ("expedition", Level::Hard, 1234));
    assert_eq!(start_of(at_home().press("↓↓77\n")), ("expedition", Level::Easy, 77));
}

#[test]
fn the_daily_run_is_on_the_date_and_goes_on_if_it_is_under_way() {
    let mut player = at_home();
    player.press("↑↑").sees("1970-01-01 (UTC)").press("\n").sees("first attempt").press("1");
    assert_eq!(start_of(&player), ("expedition", Level::Easy, 19_700_101));
    player.press("n↓↓").sees("EASY, unfinished").press("\n").sees("where do you go?");
}

#[test]
fn every_offer_of_a_run_can_be_read_in_full_at_80_by_24_and_so_can_its_ending() {
    for seed in 0..3 {
        let mut player =
            Player::new(pvz_adventure::expedition(), &format!("new {seed}"), SMALL, |_| {});
        for chosen in Greedy.play_out(&mut player.app.seat.game().clone(), usize::MAX) {
            for offer in player.app.scene().decision.clone().iter().flat_map(|it| &it.offers) {
                let wrap = |text: &str, width| crate::draw::wrap(text, width as u16);
                for line in explain::offer_card(offer, 72, wrap) {
                    player.sees(&line);
                }
                player.sees(&offer.title).press("↓");
            }
            player.app.submit(|it| it.play(chosen));
        }
        let (ending, words) = (player.app.scene().ending.clone().unwrap(), player.words());
        assert!(ending.lines.iter().chain(&ending.share).all(|it| words.contains(it)), "{words}");
    }
}

#[test]
fn a_hint_on_a_choice_is_told_in_its_window() {
    let mut player = Player::new(pvz_adventure::expedition(), "", SMALL, |_| {});
    player.press("h").sees("Ask again").press("h").sees("Enter follows the hint: choose ");
}

#[test]
fn markers_risers_the_goal_and_a_changed_packet_show_and_are_explained() {
    let text = "version = 2
        name = 'Test'
        hold = 9
        packets = ['wall-nut']
        perks = ['thorns']
        ground = '''. . . . . . . .\n. . . . . grave . .\n. . . . . . . .\n. . . . . . . .'''
        lawn = '''. s . . . . . .\n. . . . . . . .\n. . . . . . . .\n. . . . . . . hz'''
        arrivals = [{ turn = 1, row = 1, col = 5, zombie = 'z' }]";
    let rule_set = pvz_adventure::rule_set().read_scenario("it", text.as_bytes()).unwrap();
    let mut player = Player::new(rule_set, "", SMALL, |_| {});
    player.sees("><").sees("Cover").sees("↑Z").sees("Hold out to the end of turn 9.").sees("*");
    assert!(!player.screen().contains("◀ Z"));
    player.press("i").sees("Gravestone (++): it stops peas").press("xp").sees("(usually ");
}
