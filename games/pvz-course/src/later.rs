//! The second and third assignments of 2026-27.

use pvz_commands::RuleSet;
use pvz_core::{GameStatus, GameWorld, Move, Obstacle, Position, Rule, Rules, SunLanding};

use crate::{add_zombie::AddZombie, layout::plain_layout, sunflowers, wording, zombies};

const CELL_WIDTH: u8 = 12;

/// In the order of `help`. Only the third assignment has `record`.
const COMMANDS: &[&str] = &[
    "add",
    "addZombie",
    "cheatPlant",
    "catch",
    "list",
    "listZombies",
    "reset",
    "record",
    "help",
    "exit",
    "none",
];

/// `course-2026-2`, the second assignment of 2026-27.
pub fn course_2026_2() -> RuleSet {
    let rule_set = RuleSet::for_course(rules("course-2026-2"));
    with_commands(rule_set).with_layout(plain_layout(CELL_WIDTH)).with_wording(wording::second)
}

/// `course-2026-3`, the third assignment of 2026-27, which adds a score and records.
pub fn course_2026_3() -> RuleSet {
    let rule_set = RuleSet::for_course(rules("course-2026-3"));
    let mut layout = plain_layout(CELL_WIDTH);
    layout.pads_invalid_object = false;
    with_commands(rule_set.requiring_record_file(wording::record_file))
        .with_layout(layout)
        .with_wording(wording::third)
}

fn rules(name: &'static str) -> Rules {
    let kinds = [&zombies::ZOMBIE, &zombies::BUCKETHEAD, &zombies::SPORTY, &zombies::EXPLOSIVE];
    let rules = Rules::standard()
        .named(name, 1)
        .with_sun_landing(SunLanding::RandomTile)
        .with_plant(&sunflowers::SCATTERING)
        .with_rule(Cycle);
    kinds.into_iter().fold(rules, Rules::with_zombie)
}

fn with_commands(rule_set: RuleSet) -> RuleSet {
    let usual =
        rule_set.registry().find("addZombie").expect("it is one of the course's ten").clone();
    rule_set
        .with_command(AddZombie { usual })
        .with_only_commands(COMMANDS)
        .with_spec("catch", wording::catch)
        .with_spec("none", wording::none)
}

/// The draws come in another order, and column 8 is a queue that only arrivals join.
struct Cycle;

impl Rule for Cycle {
    type State = ();

    fn check(&self, (): &(), _: &dyn GameStatus, chosen: Move) -> Result<(), Obstacle> {
        match chosen {
            Move::AddZombie(_, at) if !at.is_on_lawn() => {
                Err(Obstacle::new("a zombie can only be added on the lawn"))
            }
            _ => Ok(()),
        }
    }

    fn make_draws(&self, (): &mut (), world: &mut dyn GameWorld, chance: f64) -> bool {
        let row = world.random_below(Position::ROWS as u32) as i8;
        let index = world.random_below(world.rules().zombies().kinds().len() as u32);
        let kind = world.rules().zombies().kinds()[index as usize];
        let (remaining, at) = (world.remaining_zombies(), Position::new(Position::LAWN_COLS, row));
        if remaining > 0 && world.chance(chance) && world.spawn_sharing(kind, at).is_some() {
            world.set_invasion(remaining - 1, chance);
        }
        if world.cycle() > 0 && world.cycle().checked_rem(world.rules().sky_sun_period()) == Some(0)
        {
            sunflowers::drop_sun(world);
        }
        true
    }
}
