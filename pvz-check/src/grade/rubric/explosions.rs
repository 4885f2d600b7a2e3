use crate::{
    grade::{
        Criterion, Probe, Shown,
        shown::{endurance, lone_zombie, plant, zombie},
    },
    model::Edition,
    transcript::Sight,
};

const FUSE: Probe = Probe::quiet("a c 3 1; wait 4");
const AMBUSH: Probe = Probe::lone("wait 5; a c 5 1; wait 4");
pub(super) const BLAST: Probe = Probe::quiet("az bz 3 0; cp c 3 1; az bz 3 3; wait 3");
const CORNER: Probe = Probe::quiet("cp wn 2 2; az bz 4 0; cp c 3 1; wait 3");
const EATEN: Probe = Probe::quiet("az bz 4 1; cp c 3 1; wait 2; cp c 3 0; wait 3");
const SHOT: Probe = Probe::quiet("cp wn 4 0; cp wn 3 1; az ez 4 1; cp p 0 1; wait 6");
const CHAIN: Probe = Probe::quiet("cp wn 4 0; az ez 5 1; cp c 4 2; wait 4");

pub fn criteria(edition: &Edition) -> Vec<Criterion> {
    if edition.is_basic {
        return Vec::new();
    }
    let wall = |sight: &Sight| endurance(plant(0, sight));
    vec![
        FUSE.same("A cherry lights up, and is gone on time.", |it| {
            let symbol = |sight: &Sight| plant(1, sight).map(|it| it.symbol);
            (it.values(4, symbol), it.change(3, symbol))
        }),
        AMBUSH.same("A cherry kills a zombie that walks by.", |it| {
            it.values(3, |sight| lone_zombie(sight).is_some())
        }),
        BLAST.same("A cherry kills a BucketHead beside it, and none further off.", |it| {
            (dies(it, 0), dies(it, 3))
        }),
        CORNER.same("A cherry's blast reaches the corners, and spares plants.", |it| {
            (
                dies(it, 0),
                it.gains(1, |sight| endurance(plant(2, sight))),
                it.at(6, |sight| plant(2, sight).is_some()),
            )
        }),
        EATEN.same("A cherry that is eaten does not explode.", |it| {
            (it.at(5, |sight| zombie(1, sight).is_some()), dies(it, 1))
        }),
        SHOT.same("An Explosive Zombie that is shot hurts the plants around it.", move |it| {
            it.gains(2, wall)
        }),
        CHAIN.same("A cherry sets off an Explosive Zombie.", move |it| it.gains(2, wall).len()),
        CHAIN.same("A chain of explosions ends in the cycle in which it starts.", move |it| {
            let death = it.change(2, |sight| zombie(1, sight).is_some());
            death.and_then(|turn| it.gain(turn, wall)).map(i32::is_negative)
        }),
    ]
}

/// Whether the zombie of a row appears and then goes.
fn dies(shown: &Shown, row: i8) -> bool {
    shown.change(2, |sight| zombie(row, sight).is_some()).is_some()
}
