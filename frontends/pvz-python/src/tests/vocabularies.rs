//! Nothing turns up in play that an observation has no place for.

use pvz_core::GameStatus;

use super::{at_level, for_each_position, openings, own_openings, shared_openings};
use crate::{
    episode::Episode,
    frame::Frame,
    observation::TILES,
    slots::address,
    vocabulary::{
        v0::Vocabulary,
        v1::{LAYERS, READINGS, SITE_READINGS, STOCK, WITH_READINGS},
    },
};

#[test]
fn a_first_vocabulary_has_all_that_turns_up() {
    for_each_position(own_openings(), |episode| {
        let game = episode.game();
        let mut known = Vocabulary::named(game.rules().name()).unwrap();
        known.learn_from(&episode.origin().start(0).unwrap());
        let (kinds, outlook) = (Vec::from_iter(known.kinds().map(address)), game.outlook());
        for object in game.objects() {
            assert!(kinds.contains(&address(object.kind())), "{object:?}");
            assert!(object.carried().all(|it| known.items.contains(&it.kind())), "{object:?}");
            for active in object.statuses() {
                assert!(known.statuses.contains(&active.status.name()), "{active}");
            }
            for reading in object.readings() {
                let is_later = reading.name == "calls made";
                assert!(is_later || known.object_readings.contains(&reading.name), "{reading:?}");
            }
        }
        assert!(outlook.readings.iter().all(|it| known.outlook_readings.contains(&it.name)));
        assert!(outlook.arrivals.iter().all(|it| known.zombies.contains(&it.kind)));
    });
}

#[test]
fn the_shared_vocabulary_has_all_that_turns_up() {
    for_each_position(shared_openings(), |episode| {
        for object in episode.game().objects() {
            let kind = STOCK.kinds[STOCK.number(object.kind()).unwrap()];
            let named = LAYERS.iter().find(|layer| layer.words.contains(&kind.word()));
            let Some(layer) = named.or(kind.fills_tile().then_some(&LAYERS[0])) else {
                assert!(kind.is_inert(), "{object:?}");
                continue;
            };
            assert!(object.statuses().all(|it| layer.statuses.contains(&it.status.name())));
            let is_asked = WITH_READINGS.contains(&kind.word()) && object.remembers_anything();
            assert!(object.readings().is_empty() || is_asked);
            assert!(object.readings().iter().all(|it| layer.readings.contains(&it.name)));
        }
        let outlook = episode.game().outlook();
        for reading in outlook.readings.iter().chain(&outlook.terms) {
            assert!(READINGS.iter().any(|(name, _)| *name == reading.name), "{reading:?}");
        }
        let offers = outlook.decision.iter().flat_map(|decision| &decision.offers);
        for reading in offers.flat_map(|offer| &offer.readings) {
            assert!(SITE_READINGS.iter().any(|(name, _)| *name == reading.name), "{reading:?}");
        }
        check_bounds(episode);
    });
}

fn check_bounds(episode: &Episode) {
    let (frame, task) = (Frame::of(episode), episode.task());
    let planes = frame.planes.chunks(TILES).map(|plane| f32::from(*plane.iter().max().unwrap()));
    let highs = task.planes.highs.iter().chain(&task.scalars.highs);
    let names = task.planes.names.iter().chain(&task.scalars.names);
    for ((value, high), name) in planes.chain(frame.scalars).zip(highs).zip(names) {
        assert!(value <= *high as f32, "{name} is {value}");
    }
}

#[test]
fn the_queues_hold_every_arrival_of_the_largest_battles() {
    for episode in openings("battles", at_level("insane"), 3000) {
        let (frame, names) = (Frame::of(&episode), &episode.task().planes.names);
        let queues =
            frame.planes.chunks(TILES).zip(names).filter(|it| it.1.ends_with("arrives in"));
        let shown = queues.flat_map(|(plane, _)| plane).filter(|turns| **turns > 0).count();
        assert_eq!(shown, episode.game().outlook().arrivals.len());
    }
}
