use pvz_core::{Choice, GameStatus, ObjectId, Obstacle, Order};

use super::{UseCapability, gardener};
use crate::{capabilities::HARVESTABLE, surroundings::crop_near};

pub static HARVEST: Order = Order::new(
    "harvest",
    "turn a ripe crop next to you into food",
    &UseCapability { capability: &HARVESTABLE, target: ripe_crop },
)
.shortened_to(&["hv"]);

fn ripe_crop(game: &dyn GameStatus, _: Choice) -> Result<ObjectId, Obstacle> {
    let crop = crop_near(game, gardener(game)?.position(), &HARVESTABLE, true);
    crop.map(|crop| crop.id()).ok_or(Obstacle::new("no ripe crop is on or beside your tile"))
}
