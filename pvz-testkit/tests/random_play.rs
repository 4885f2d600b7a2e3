//! Random play finds each way in which a mod can break a promise.

use std::sync::atomic::{AtomicU32, Ordering};

use pvz_commands::RuleSet;
use pvz_core::{
    GameStatus, GameWorld, Move, Obstacle, Outlook, Reading, Rule, Rules, zombies::HOSTILE,
};
use pvz_testkit::RandomPlay;

fn try_out(rules: Rules) {
    RandomPlay::of(RuleSet::new(rules)).with_games(2).assert_sound();
}

#[test]
#[should_panic(expected = "some state is kept outside the game")]
fn state_outside_the_game() {
    struct Bank(AtomicU32);
    impl Rule for Bank {
        type State = ();
        fn after_cycle(&self, (): &mut (), world: &mut dyn GameWorld) {
            world.add_score(self.0.fetch_add(1, Ordering::Relaxed));
        }
    }
    try_out(Rules::standard().with_rule(Bank(AtomicU32::new(0))));
}

#[test]
#[should_panic(expected = "an imagined copy looks different")]
fn a_secret_that_shows() {
    struct Lottery;
    impl Rule for Lottery {
        type State = u32;
        fn redraw_secrets(&self, number: &mut u32, world: &mut dyn GameWorld) {
            *number = world.random_below(1000);
        }
        fn publish(&self, number: &u32, _: &dyn GameStatus, outlook: &mut Outlook) {
            outlook.readings.push(Reading::new("number", *number));
        }
    }
    try_out(Rules::standard().with_rule(Lottery));
}

#[test]
#[should_panic(expected = "no move is legal")]
fn a_dead_end() {
    struct Stuck;
    impl Rule for Stuck {
        type State = ();
        fn check(&self, (): &(), game: &dyn GameStatus, _: Move) -> Result<(), Obstacle> {
            if game.cycle() < 3 { Ok(()) } else { Err(Obstacle::new("it is too late")) }
        }
    }
    try_out(Rules::standard().with_rule(Stuck));
}

#[test]
#[should_panic(expected = "the preview")]
fn a_turn_that_is_left_to_chance() {
    struct Lightning;
    impl Rule for Lightning {
        type State = ();
        fn set_up(&self, (): &mut (), world: &mut dyn GameWorld) {
            world.set_invasion(1, 0.0);
            world.spawn(&pvz_core::zombies::BUCKETHEAD, pvz_core::Position::new(8, 0));
        }
        fn after_cycle(&self, (): &mut (), world: &mut dyn GameWorld) {
            let left = world.random_below(8) as u16 + 1;
            if let Some(id) = world.objects().find(|it| it.can(&HOSTILE)).map(|it| it.id()) {
                world.set_endurance(id, left, 8);
            }
        }
        fn publish(&self, (): &(), game: &dyn GameStatus, outlook: &mut Outlook) {
            outlook.turn = Some(game.cycle());
        }
    }
    try_out(Rules::standard().in_turns().with_rule(Lightning));
}
