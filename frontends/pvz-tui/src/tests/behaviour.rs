use std::{collections::HashSet, time::Duration};

use pvz_commands::{Assistance, RuleSet};
use pvz_core::{GameObject, GameStatus, JavaRandom, Kind, Outcome, Plant, Position, Rules};
use pvz_view::Effect;
use ratatui::style::Color;

use super::{FIGHT, Player, SMALL};
use crate::Colors;

#[test]
fn a_hint_is_shown_on_the_lawn_with_its_reason_and_enter_follows_it() {
    let mut player = Player::standard("", SMALL);
    assert_eq!(
        player.press("h").sees("Ask again").app.seat.controller().session().assistance(),
        None
    );
    player
        .press("h")
        .sees("HINT")
        .sees("Enter follows the hint: plant a Sunflower")
        .sees("More suns now");
    assert_eq!(player.press("\n").app.seat.game().coins(), 30);
}

#[test]
fn the_command_line_completes_hints_and_reports() {
    let mut player = Player::standard("", SMALL);
    player.press(":add pe\t").sees(":add peashooter  <col> <row>");
    player
        .press("9 0\n")
        .sees("the column must be 0 to 7")
        .press(":list\n")
        .sees("Cherry-Bomb (c): cost 50");
    player.press("xs").sees(":save game.json").press("\n").sees("Saved to game.json.");
}

#[test]
fn steering_walks_and_fights_spares_plants_and_outlasts_a_cancelled_order() {
    let mut player = Player::new(pvz_outbreak::rule_set(), "add s 1 2;az bz 4 2", SMALL, |_| {});
    player.press("\t←").sees("the Sunflower is in the way").press("M\x1b→→").sees("Bz━━━7");
    player.press("S").sees("there is no shell there");
    assert_eq!(player.app.seat.game().controlled().unwrap().position(), Position::new(3, 2));
}

#[test]
fn the_start_screen_starts_what_was_chosen_and_refuses_a_bad_seed() {
    let mut player = Player::new(RuleSet::standard(), "", SMALL, |it| it.starts_at_menu = true);
    player.press("↓↓→↓←--\n").sees("The seed must be a signed 64-bit number.").press("\x0842\n");
    let game = player.app.seat.game();
    assert_eq!(
        (game.rules().name(), game.level().name(), game.seed()),
        ("outbreak", "INSANE", -42)
    );
}

#[test]
fn the_bot_plays_to_the_end_unranked_and_then_all_is_still() {
    let mut player = Player::standard("", SMALL);
    assert_eq!(player.app.next_tick(), None);
    player.press("b").sees("sets no record").press("b");
    while let Some(tick) = player.app.next_tick() {
        player.app.advance(tick);
    }
    assert_eq!(player.app.seat.game().outcome(), Some(Outcome::PlayerWins));
    assert_eq!(player.app.seat.controller().session().assistance(), Some(Assistance::Hint));
}

#[test]
fn explosions_are_shown_in_order_and_any_key_ends_the_show() {
    let scene = "az ez 5 1;cp c 3 0;none";
    let start = || Player::new(RuleSet::standard(), scene, SMALL, |it| it.is_animated = true);
    let (mut player, mut centres) = (start(), Vec::new());
    player.press(" ");
    while let Some(tick) = player.app.next_tick() {
        centres.extend(player.app.animation.current().filter_map(|(effect, _)| match effect {
            Effect::Blast(area) => Some(area.centre),
            _ => None,
        }));
        player.app.advance(tick);
    }
    centres.dedup();
    assert_eq!(centres, [Position::new(3, 0), Position::new(4, 1)]);
    assert_eq!(start().press(" →").app.next_tick(), None);
    assert_eq!(start().press("f ").app.next_tick(), None);
}

#[test]
fn each_depth_keeps_to_its_colours_and_ascii_to_ascii() {
    let used = |colors| {
        let player = Player::new(RuleSet::standard(), FIGHT, SMALL, |it| it.colors = colors);
        let cells = &player.terminal.backend().buffer().content;
        cells.iter().flat_map(|cell| [cell.fg, cell.bg]).collect::<HashSet<Color>>()
    };
    assert_eq!(used(Colors::None), HashSet::from([Color::Reset]));
    assert!(
        used(Colors::Ansi16)
            .iter()
            .all(|color| !matches!(color, Color::Indexed(_) | Color::Rgb(..)))
    );
    assert!(used(Colors::Ansi256).iter().all(|color| !matches!(color, Color::Rgb(..))));
    let mut player = Player::new(RuleSet::standard(), FIGHT, SMALL, |it| it.is_ascii = true);
    assert!(["", "?", "xn"].iter().all(|keys| player.press(keys).screen().is_ascii()));
}

struct Inert;

impl GameObject for Inert {
    type State = ();
}

#[test]
fn a_new_plant_gets_a_packet_a_key_and_a_place_on_the_lawn() {
    static TULIP: Kind = Kind::new("Tulip", "Tu", &Plant(Inert)).with_cost(5);
    let mut player =
        Player::new(RuleSet::new(Rules::standard().with_plant(&TULIP)), "", SMALL, |_| {});
    player.press("5").sees("▶5 Tulip ✓5").press("\n").sees("(Tu)").sees("45 suncoins");
}

#[test]
fn every_order_has_a_key_and_no_key_is_used_twice() {
    let all = Player::new(pvz_outbreak::rule_set(), "", SMALL, |_| {}).app.bindings;
    assert_eq!(all.iter().map(|it| it.key).collect::<HashSet<_>>().len(), all.len());
    assert!(
        pvz_outbreak::rules()
            .orders()
            .iter()
            .all(|order| all.iter().any(|it| it.label == order.name()))
    );
}

#[test]
fn no_keys_at_no_size_make_it_panic() {
    let keys: Vec<char> = "↑↓←→→→\n\n\n\t\x1b\x08    1234cawurn:?fiMDASCHUé界".chars().collect();
    let mut random = JavaRandom::new(1);
    for round in 0..40 {
        let size = [(0, 0), (1, 1), (80, 24), (300, 90)].get(round).copied();
        let size = size
            .unwrap_or_else(|| (78 + random.next_int(130) as u16, 23 + random.next_int(30) as u16));
        let mut player =
            Player::new(pvz_outbreak::rule_set(), "az g 6 0;az ez 5 3;cp p 0 3", size, |it| {
                (it.colors, it.is_ascii, it.is_animated) = (Colors::Rgb, round % 3 == 0, true);
            });
        for _ in 0..40 {
            player.press(&keys[random.next_int(keys.len() as u32) as usize].to_string());
            player.app.advance(Duration::from_millis(random.next_int(600).into()));
            assert_eq!(player.screen().lines().count(), usize::from(size.1));
        }
    }
}

#[test]
fn at_80_by_24_a_warning_a_whole_description_and_the_news_all_show() {
    let mut player =
        Player::new(pvz_outbreak::rule_set(), "az sz 5 1;cp p 0 3;az ez 4 3", SMALL, |_| {});
    player.press(" ↓↓↓→→→→").sees("Unless you act, row 1").sees("Explosive Zombie at (4, 3)");
    player.sees("person around it.").sees("  4: The Peashooter shoots");
}

#[test]
fn a_row_says_when_it_is_the_gardener_who_will_die() {
    let mut player = Player::new(pvz_outbreak::rule_set(), "az bz 3 2;;;", SMALL, |_| {});
    assert!(!player.sees("@DIES").sees("the Gardener dies in").screen().contains("LOST"));
}

#[test]
fn any_number_of_packets_can_be_reached() {
    let rules = (5..=30).fold(Rules::standard(), |rules, number| {
        let mut draft = pvz_core::plants::WALL_NUT.draft();
        (draft.name, draft.words) = (format!("Nut {number}"), vec![format!("nut{number}")]);
        rules.with_plant(draft.build().unwrap())
    });
    for size in [SMALL, super::LARGE] {
        let mut player = Player::new(RuleSet::new(rules.clone()), "", size, |_| {});
        player.press("0").sees("Nut 10").press("]]").sees("Nut 12").press("1[").sees("Nut 30");
        player.press("\n").sees("A Nut 30 appears");
    }
}

#[test]
fn a_command_can_be_typed_over_a_window() {
    Player::standard("", SMALL).press("?:add s 0 0\n").sees("Cycle 1").sees("30 suncoins");
}
