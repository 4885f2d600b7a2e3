use pvz_core::{Choice, GameStatus, ObjectId, Obstacle, Order};

use super::{UseCapability, facing, gardener};
use crate::{capabilities::SMASHABLE, statuses::DORMANT};

pub static SMASH: Order = Order::new(
    "smash",
    "destroy a dormant Shellback beside you",
    &UseCapability { capability: &SMASHABLE, target: shell },
)
.choosing("direction", Choice::DIRECTIONS)
.shortened_to(&["sm"]);

fn shell(game: &dyn GameStatus, choice: Choice) -> Result<ObjectId, Obstacle> {
    match game.occupant(facing(gardener(game)?, choice)).filter(|it| it.can(&SMASHABLE)) {
        Some(shell) if shell.is(&DORMANT) => Ok(shell.id()),
        Some(awake) => {
            Err(Obstacle::because(awake.kind(), "is awake; knock it into its shell first"))
        }
        None => Err(Obstacle::new("there is no shell there")),
    }
}
