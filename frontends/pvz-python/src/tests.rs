//! Seeded play of every task, which holds the vocabularies and the masks to the engine.

use std::{collections::HashSet, path::Path, sync::Arc};

use pvz_core::{GameStatus, JavaRandom};

use crate::{
    episode::Episode,
    frame::Frame,
    task::{Source, Task},
    vocabulary::{Vocabulary, address},
};

fn tasks() -> Vec<(Arc<Task>, i64)> {
    let levelled = [("standard", "insane", 10), ("outbreak", "insane", 60), ("siege", "easy", 3)];
    let levelled =
        levelled.map(|(rules, level, games)| (Task::new(rules, Some(level), None, false), games));
    let adventure = pvz_adventure::rule_set();
    let scenarios = adventure.listings().iter().map(|listing| {
        (Task::new("adventure", None, Some(Source::Name(Path::new(listing.id))), false), 1)
    });
    let all = levelled.into_iter().chain(scenarios);
    all.map(|(task, games)| (Arc::new(task.unwrap()), games)).collect()
}

/// Orders come up far more often than by even chance, or little of Outbreak would be seen.
fn for_each_position(visit: impl Fn(&Episode)) {
    let mut random = JavaRandom::new(1);
    for (task, games) in tasks() {
        for seed in 0..games {
            let mut episode = Episode::new(Arc::clone(&task), seed);
            visit(&episode);
            while episode.game().outcome().is_none() && episode.actions().len() < 300 {
                let legal = episode.legal_actions();
                let span = if random.next_int(2) == 0 { legal.len() } else { legal.len().min(6) };
                episode
                    .play(legal[legal.len() - 1 - random.next_int(span as u32) as usize])
                    .unwrap();
                visit(&episode);
            }
        }
    }
}

#[test]
fn the_legal_actions_are_the_legal_moves() {
    for_each_position(|episode| {
        let (game, actions) = (episode.game(), &episode.task().actions);
        let moves = episode.legal_actions().into_iter().map(|it| actions.move_in(game, it));
        assert_eq!(moves.collect::<HashSet<_>>(), HashSet::from_iter(game.legal_moves()));
    });
}

#[test]
fn the_vocabulary_has_all_that_turns_up() {
    for_each_position(|episode| {
        let game = episode.game();
        // The observations are older than ground and perks, and the manual says what they miss.
        if !(game.rules().scenery().is_empty() && game.rules().perks().is_empty()) {
            return;
        }
        let mut known = Vocabulary::named(game.rules().name()).unwrap();
        known.learn_from(&episode.task().start(0));
        let (kinds, outlook) = (Vec::from_iter(known.kinds().map(address)), game.outlook());
        for object in game.objects() {
            assert!(kinds.contains(&address(object.kind())), "{object:?}");
            assert!(object.carried().all(|it| known.items.contains(&it.kind())), "{object:?}");
            for active in object.statuses() {
                assert!(known.statuses.contains(&active.status.name()), "{active}");
            }
            for reading in object.readings() {
                assert!(known.object_readings.contains(&reading.name), "{reading:?}");
            }
        }
        assert!(outlook.readings.iter().all(|it| known.outlook_readings.contains(&it.name)));
        assert!(outlook.arrivals.iter().all(|it| known.zombies.contains(&it.kind)));
    });
}

#[test]
fn a_visit_meets_every_object_with_the_suns_last() {
    for_each_position(|episode| {
        let (mut visited, mut listed) = (Vec::new(), Vec::from_iter(episode.game().objects()));
        episode.game().for_each_object(|object| visited.push(format!("{object:?}")));
        listed.sort_by_key(|object| *object.kind() == pvz_core::SUN);
        assert_eq!(visited, Vec::from_iter(listed.iter().map(|object| format!("{object:?}"))));
    });
}

#[test]
fn a_frame_holds_no_secret() {
    for_each_position(|episode| {
        let mut twin = episode.clone();
        twin.imagine(7);
        assert_eq!(Frame::of(&twin), Frame::of(episode));
    });
}
