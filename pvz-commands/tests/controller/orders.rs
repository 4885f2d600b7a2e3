//! Orders and rules from outside, as they are typed, undone and saved.

use pvz_commands::{Assistance, Controller, RuleSet};
use pvz_core::{Choice, GameStatus, GameWorld, Move, Obstacle, Order, OrderRule, Rule, Rules};

use crate::{refusal, run, start};

/// Scores the length of the choice as it is written.
struct Spell;

impl OrderRule for Spell {
    fn check(&self, _: &dyn GameStatus, _: Choice) -> Result<(), Obstacle> {
        Ok(())
    }

    fn perform(&self, world: &mut dyn GameWorld, choice: Choice) {
        world.add_score(choice.to_string().len() as u32);
    }
}

/// As `Spell`, but the only choice is the score so far.
struct Echo;

impl OrderRule for Echo {
    fn check(&self, _: &dyn GameStatus, _: Choice) -> Result<(), Obstacle> {
        Ok(())
    }

    fn perform(&self, world: &mut dyn GameWorld, choice: Choice) {
        Spell.perform(world, choice);
    }

    fn offers(&self, game: &dyn GameStatus) -> Option<Vec<Choice>> {
        Some(
            (game.score() > 0).then_some(Choice::Number(game.score() as i32)).into_iter().collect(),
        )
    }
}

static SAY: Order = Order::new("Say", "", &Spell).choosing(
    "words",
    &[
        Choice::Word("3 1"),
        Choice::Word("a: b"),
        Choice::Toward(pvz_core::Direction::Up),
        Choice::Word("u"),
    ],
);
static WATER: Order = Order::new("water", "", &Spell).choosing("col row", Choice::TILES);
static ECHO: Order = Order::new("echo", "", &Echo).choosing("score", &[]);

/// Watering takes no time, and may be taken back.
struct Hose;

impl Rule for Hose {
    type State = ();

    fn duration(&self, (): &(), _: &dyn GameStatus, chosen: Move, so_far: u32) -> u32 {
        if self.forgives_undo(chosen) { 0 } else { so_far }
    }

    fn forgives_undo(&self, chosen: Move) -> bool {
        matches!(chosen, Move::Order(order, _) if *order == WATER)
    }
}

fn controller() -> Controller {
    let rules =
        Rules::standard().with_order(&SAY).with_order(&WATER).with_order(&ECHO).with_rule(Hose);
    start(RuleSet::new(rules)).0
}

#[test]
fn every_sort_of_choice_is_typed_saved_and_loaded() {
    let mut controller = controller();
    run(
        &mut controller,
        "say 3  1;say A: b;say u;water (7, 3);echo 11;echo +13;save it;reset;load it",
    );
    assert_eq!((controller.game().score(), controller.game().cycle()), (15, 5));
}

#[test]
fn a_bad_choice_is_explained_and_a_good_one_completed() {
    let mut controller = controller();
    assert_eq!(
        refusal(&mut controller, "water 8 0"),
        r#"Invalid position: the column must be 0 to 7, not "8""#
    );
    assert_eq!(
        refusal(&mut controller, "water 1"),
        r#"Missing parameters: type it as "water <col> <row>""#
    );
    assert_eq!(refusal(&mut controller, "echo 0"), "Not possible: there is nothing to echo now");
    run(&mut controller, "say up");
    assert_eq!(
        refusal(&mut controller, "echo 77"),
        r#"Invalid command: there is no "77" here, only "2""#
    );
    assert_eq!(controller.complete("echo ").1, ["2"]);
    assert_eq!(controller.complete("water 5 ").1, ["0", "1", "2", "3"]);
}

#[test]
fn an_undo_that_a_rule_forgives_is_no_assistance() {
    let mut controller = controller();
    run(&mut controller, "none;water 0 0;water 1 0;undo 2");
    assert_eq!(controller.session().assistance(), None);
    run(&mut controller, "undo");
    assert_eq!(controller.session().assistance(), Some(Assistance::Undo));
}
