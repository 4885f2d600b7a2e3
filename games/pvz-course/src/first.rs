//! The first assignment: two plants, one zombie, no suns and six commands.

use pvz_commands::{ErrorKind, Refused, RuleSet};
use pvz_core::{GameWorld, Kind, Position, Rule, Rules, plants};

use crate::{layout::plain_layout, sunflowers, wording, zombies};

const CELL_WIDTH: u8 = 8;

/// `course-1`, the first assignment.
pub fn course_1() -> RuleSet {
    let rules = Rules::empty("course-1", 1)
        .with_starting_coins(50)
        .with_plant(&sunflowers::PAYING)
        .with_plant(&plants::PEASHOOTER)
        .with_zombie(&zombies::ZOMBIE)
        .with_rule(Cycle);
    let mut layout = plain_layout(CELL_WIDTH);
    layout.counts_suns = false;
    RuleSet::for_course(rules)
        .with_layout(layout)
        .with_wording(headline)
        .with_only_commands(&["add", "list", "reset", "help", "exit", "none"])
        .with_spec("none", wording::none)
        .with_spec("reset", |mut spec| {
            (spec.summary, spec.details) = ("start a new game", "It keeps the level and seed.");
            spec.with_parameters("", &[0], "")
        })
}

/// This assignment has no message about the number of parameters.
fn headline(refused: &Refused<'_>) -> Option<String> {
    (refused.error.kind() == ErrorKind::TooManyParameters).then(|| wording::INVALID.to_owned())
}

/// No kind is drawn for an arrival, and the objects act kind by kind.
struct Cycle;

impl Rule for Cycle {
    type State = ();

    fn make_draws(&self, (): &mut (), world: &mut dyn GameWorld, chance: f64) -> bool {
        let row = world.random_below(Position::ROWS as u32) as i8;
        let (remaining, at) = (world.remaining_zombies(), Position::new(Position::LAWN_COLS, row));
        if remaining > 0 && world.chance(chance) && world.spawn(&zombies::ZOMBIE, at).is_some() {
            world.set_invasion(remaining - 1, chance);
        }
        true
    }

    fn acting_order(&self) -> &'static [&'static Kind] {
        static ORDER: [&Kind; 2] = [&sunflowers::PAYING, &plants::PEASHOOTER];
        &ORDER
    }
}
