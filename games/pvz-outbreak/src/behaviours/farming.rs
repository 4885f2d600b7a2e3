use pvz_core::{GameStatus, Me, Position};

use crate::{
    capabilities::{BURIABLE, FERTILISABLE, HIGH_GROUND},
    scenery::CROP,
    surroundings::{crop_near, pick_neighbour},
};

const SOW_CHANCE: f64 = 1.0 / 3.0;
const FERTILISE_CHANCE: f64 = 0.5;

pub fn sow(me: &mut Me<'_>) -> bool {
    let who = me.subject();
    if !me.chance(SOW_CHANCE) {
        return false;
    }
    let Some(at) = pick_neighbour(&mut **me, who.position, is_dirt) else { return false };
    me.spawn(&CROP, at);
    me.tell("sowed", format_args!("The {} sows a crop at {at}.", who.kind));
    true
}

pub fn fertilise(me: &mut Me<'_>) -> bool {
    let who = me.subject();
    let Some(crop) = crop_near(&**me, who.position, &FERTILISABLE, false).map(|it| it.subject())
    else {
        return false;
    };
    let works = me.chance(FERTILISE_CHANCE);
    if works {
        me.tell("fertilised", format_args!("The {} fertilises the {crop}.", who.kind));
        me.use_capability(who.id, &FERTILISABLE, crop.id);
    }
    works
}

fn is_dirt(game: &dyn GameStatus, at: Position) -> bool {
    let covers = [&HIGH_GROUND, &FERTILISABLE, &BURIABLE];
    game.occupant(at).is_none()
        && !game.piles_at(at).any(|pile| covers.iter().any(|cover| pile.oldest.can(cover)))
}
