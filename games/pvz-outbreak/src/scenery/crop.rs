use pvz_core::{Capability, Cause, GameItem, GameObject, Kind, Look, Me, ObjectId, ObjectView};

use crate::{
    capabilities::{EDIBLE, FERTILISABLE, HARVESTABLE},
    items::FOOD,
    statuses::UNRIPE,
    surroundings::cycles_left,
};

const CYCLES_TO_RIPEN: u32 = 20;
const CYCLES_SAVED_BY_FERTILISER: u32 = 5;
const HEALING: u16 = 3;

/// Sown by the farmer. It ripens at age 20, or sooner if it is fertilised.
pub static CROP: Kind = Kind::new("Crop", ",", &Crop)
    .described_as("can be harvested for Food once it is ripe")
    .with_picture(
        "........
         ........
         ........
         ........
         ..l..l..
         .wwwwww.",
    );

static RIPE: Look = Look::new("ripe Crop", "Y").with_picture(
    "........
         ........
         ........
         ..g..g..
         ..g..g..
         .wwwwww.",
);

struct Crop;

impl GameObject for Crop {
    type State = ();

    fn on_enter(&self, me: &mut Me<'_>) {
        let id = me.id();
        me.give_status(id, &UNRIPE, Some(1 + CYCLES_TO_RIPEN));
    }

    fn update(&self, me: &mut Me<'_>) {
        if cycles_left(me.view(), &UNRIPE) == Some(1) {
            let who = me.subject();
            me.clear_status(who.id, &UNRIPE);
            me.tell("ripened", format_args!("The {who} is ripe."));
        }
    }

    fn look(&self, me: ObjectView<'_>, (): ()) -> Option<&'static Look> {
        (!me.is(&UNRIPE)).then_some(&RIPE)
    }
}

impl GameItem for Crop {
    fn receive_planting(&self, me: &mut Me<'_>) {
        me.leave(Cause::Removed);
    }

    fn receive_use(&self, me: &mut Me<'_>, capability: &Capability, user: ObjectId) {
        let crop = me.subject();
        if *capability == FERTILISABLE {
            let left = cycles_left(me.view(), &UNRIPE).unwrap_or(0);
            let hurried = left.saturating_sub(CYCLES_SAVED_BY_FERTILISER).max(left.min(1));
            return me.give_status(crop.id, &UNRIPE, Some(hurried));
        }
        if *capability == HARVESTABLE {
            if let Some(food) = me.spawn(&FOOD, crop.position) {
                me.carry(user, food);
            }
            me.tell("harvested", format_args!("You harvest the {crop} for Food."));
        } else if let Some(eater) = me.object(user).map(|it| it.kind()) {
            me.heal(user, HEALING);
            me.tell("crop_eaten", format_args!("The {eater} eats the {crop} and heals."));
        }
        me.leave(Cause::Removed);
    }

    fn can(&self, capability: &Capability) -> bool {
        [&FERTILISABLE, &HARVESTABLE, &EDIBLE].contains(&capability)
    }
}
