use pvz_core::{GameWorld, Perk, Position, plants::ROOTED};

use super::{Effect, Hooks, PerkDefinition, Price};

const FIRST_COLUMN: i8 = 5;
const YIELD: u32 = 10;
const PERK: Perk = Perk::new(
    "Front Line",
    "front-line",
    "Each standing plant in columns 5 to 7 makes 10 a turn. The sky gives 10 less.",
);

pub static FRONT_LINE: PerkDefinition =
    PerkDefinition::new(PERK, &FrontLine).only(Hooks::ON_TURN_END).at(Price::in_sky(10));

struct FrontLine;

impl Effect for FrontLine {
    fn on_turn_end(&self, world: &mut dyn GameWorld) {
        for at in Position::lawn().filter(|at| at.col >= FIRST_COLUMN) {
            if world.occupant(at).is_some_and(|it| it.can(&ROOTED)) {
                world.collect(at, YIELD);
            }
        }
    }
}
