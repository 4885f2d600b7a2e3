//! Double presses, held keys, and keys that come before what they would act on.

use pvz_commands::RuleSet;
use pvz_core::GameStatus;
use pvz_terminal::{Gesture, Input};

use super::{Player, SMALL, key};

impl Player {
    /// Holds a key down for two seconds, as a keyboard repeats it.
    fn hold(&mut self, typed: char) -> &mut Self {
        self.send(&[key(typed)]).send_after(400, &[key(typed)]);
        (0..50).for_each(|_| _ = self.send_after(33, &[key(typed)]));
        self
    }

    fn is_assisted(&self) -> bool {
        self.app.seat.controller().session().assistance().is_some()
    }
}

/// A puzzle that the next Space wins.
fn about_to_win() -> Player {
    let rule_set = pvz_adventure::rule_set().built_in("where-they-will-be").unwrap();
    let mut player = Player::new(rule_set, "", SMALL, |it| it.is_animated = true);
    player.press("↓→→→→\n");
    player
}

#[test]
fn a_double_press_does_not_pass_a_warning() {
    for help in ['h', 'u', 'b'] {
        let mut player = Player::standard(";;", SMALL);
        player.send(&[key(help)]).send_after(200, &[key(help)]).sees("Ask again");
        assert!(!player.is_assisted() && !player.app.is_bot_playing());
        player.send(&[key(help)]);
        assert!(player.is_assisted() || player.app.is_bot_playing());
    }
}

#[test]
fn holding_space_passes_two_cycles_at_most_and_tapping_passes_one_each() {
    let mut player = Player::standard("", SMALL);
    assert_eq!(player.hold(' ').app.seat.game().cycle(), 2);
    (0..5).for_each(|_| _ = player.send_after(150, &[key(' ')]));
    assert_eq!(player.app.seat.game().cycle(), 7);
}

#[test]
fn arrows_and_letters_can_be_held() {
    assert_eq!(Player::standard("", SMALL).hold('↓').app.seat.cursor().row, 3);
    Player::standard("", SMALL).press(":").hold('x').sees(&"x".repeat(52));
}

#[test]
fn enter_during_the_last_animation_only_shows_the_ending() {
    let mut player = about_to_win();
    assert!(player.press(" ").app.animation.is_running());
    player.hold('\n').sees("YOU WIN!").press("\n").sees("Stand still");
}

#[test]
fn a_key_just_as_the_ending_appears_does_not_skip_it() {
    let mut player = about_to_win();
    player.press(" ");
    while let Some(tick) = player.app.next_tick() {
        player.app.advance(tick);
        player.send_after(25, &[]);
    }
    player.send_after(100, &[key('\n')]).sees("YOU WIN!");
}

#[test]
fn a_double_click_on_an_offer_plants_nothing_beneath_it() {
    let mut player = Player::new(pvz_adventure::siege(), "", SMALL, |_| {});
    let layout = player.app.layout.unwrap();
    let mut spots = player.app.buttons.iter().flat_map(|(area, _)| area.positions());
    let spot = spots.find(|it| layout.tile_under(*it).is_some()).unwrap();
    let click = [Input::Mouse(Gesture::Click, spot.x, spot.y)];
    player.send(&click).send_after(150, &click);
    assert_eq!((player.app.scene().packets.len(), player.app.seat.game().coins()), (3, 100));
    assert!(player.send(&click).app.seat.game().coins() < 100);
}

#[test]
fn space_takes_the_game_back_from_the_bot_and_does_no_more() {
    let mut player = Player::new(RuleSet::standard(), "", SMALL, |it| it.starts_watching = true);
    player.press(" ");
    assert_eq!((player.app.is_bot_playing(), player.app.seat.game().cycle()), (false, 0));
}
