//! Seeded play of every task, which holds the vocabularies and the masks to the engine.

mod futures;
mod vocabularies;

use std::{collections::HashSet, sync::Arc};

use pvz_core::{GameStatus, JavaRandom};

use crate::{
    episode::Episode,
    frame::Frame,
    legal::List,
    observation::{
        Ahead, Fields, TILES, show_figures, show_small_figures,
        v1::{Objects, Sketch},
    },
    source::{Keywords, Scenario, Source},
    task::Format,
    vocabulary::Figure,
};

/// The first position of each of the game seeds from 0 up to `games`.
fn openings(rules: &str, keywords: Keywords, games: i64) -> Vec<Episode> {
    let format = Format::new(rules, false, false).unwrap();
    let source = Source::new(&format, keywords).unwrap();
    let task = Arc::clone(Episode::first(format, Arc::clone(source.origin(0)), 0).unwrap().task());
    let open = |seed| Episode::new(Arc::clone(&task), Arc::clone(source.origin(seed)), seed);
    (0..games).map(|seed| open(seed).unwrap()).collect()
}

fn at_level(level: &str) -> Keywords {
    Keywords { level: Some(level.to_owned()), ..Keywords::default() }
}

fn playing(scenarios: impl IntoIterator<Item = Scenario>) -> Keywords {
    Keywords { scenarios: Some(Vec::from_iter(scenarios)), ..Keywords::default() }
}

fn built_in() -> Vec<Scenario> {
    let adventure = pvz_adventure::rule_set();
    adventure.listings().iter().map(|listing| Scenario::Name(listing.id.into())).collect()
}

fn own_openings() -> Vec<Episode> {
    let levelled = [("standard", "insane", 10), ("outbreak", "insane", 60), ("siege", "easy", 3)];
    levelled.map(|(rules, level, games)| openings(rules, at_level(level), games)).concat()
}

fn shared_openings() -> Vec<Episode> {
    let all = [
        openings("adventure", playing(built_in()), built_in().len() as i64),
        openings("battles", at_level("hard"), 80),
        openings("expedition", at_level("easy"), 2),
    ];
    all.concat()
}

fn legal_actions(episode: &Episode) -> Vec<usize> {
    let mut legal = List::default();
    episode.find_legal(&mut legal);
    legal.in_order().collect()
}

/// Orders come up far more often than by even chance, or little of Outbreak would be seen.
fn random_action(episode: &Episode, random: &mut JavaRandom) -> usize {
    let legal = legal_actions(episode);
    let span = if random.next_int(2) == 0 { legal.len() } else { legal.len().min(6) };
    legal[legal.len() - 1 - random.next_int(span as u32) as usize]
}

/// An expedition is played by `greedy`, which gets far enough to meet its bosses and prizes.
fn for_each_position(openings: Vec<Episode>, mut visit: impl FnMut(&Episode)) {
    let mut random = JavaRandom::new(1);
    for mut episode in openings {
        visit(&episode);
        while episode.game().outcome().is_none() && episode.game().cycle() < 300 {
            let action = match episode.game().rules().name() {
                "expedition" => episode.advice("greedy", 0).unwrap(),
                _ => random_action(&episode, &mut random),
            };
            episode.play(action).unwrap();
            visit(&episode);
        }
    }
}

fn all_openings() -> Vec<Episode> {
    [own_openings(), shared_openings()].concat()
}

#[test]
fn the_legal_actions_are_the_legal_moves() {
    for_each_position(all_openings(), |episode| {
        let moves = legal_actions(episode).into_iter().map(|action| episode.move_of(action));
        let mask = episode.mask();
        let marked = (1..mask.len()).filter(|action| mask[*action] == 1);
        assert!(marked.eq(legal_actions(episode).into_iter().filter(|action| *action != 0)));
        assert_eq!(moves.collect::<HashSet<_>>(), HashSet::from_iter(episode.game().legal_moves()));
    });
}

#[test]
fn a_visit_meets_every_object_with_the_suns_last() {
    for_each_position(own_openings(), |episode| {
        let (mut visited, mut listed) = (Vec::new(), Vec::from_iter(episode.game().objects()));
        episode.game().for_each_object(|object| visited.push(format!("{object:?}")));
        listed.sort_by_key(|object| *object.kind() == pvz_core::SUN);
        assert_eq!(visited, Vec::from_iter(listed.iter().map(|object| format!("{object:?}"))));
    });
}

#[test]
fn a_frame_holds_no_secret() {
    for_each_position(all_openings(), |episode| {
        let mut twin = episode.clone();
        twin.imagine(7);
        assert_eq!(Frame::of(&twin), Frame::of(episode));
    });
}

#[test]
fn a_frame_from_a_sketch_is_that_from_nothing() {
    let mut sketch = Sketch::default();
    for opening in shared_openings() {
        sketch.clear();
        for_each_position(vec![opening], |episode| {
            assert_eq!(Frame::with(episode, &mut sketch), Frame::of(episode));
        });
    }
}

/// Each figure is one past what a byte holds. So is the new zombie's wait for its first step.
const LARGE_FIGURES: &str = "
version = 2
name = 'Large'
coins = 9000
packets = ['peashooter', 'wall-nut', 'sunflower']
arrivals = [{ turn = 1, row = 0, zombie = 'zombie' }, { turn = 70, row = 1, zombie = 'buckethead' }]
plants.peashooter = { like = 'peashooter', damage = 256 }
plants.wall-nut = { like = 'wall-nut', endurance = 256 }
plants.sunflower = { like = 'sunflower', cost = 256 }
zombies.zombie = { like = 'zombie', step = 255 }
";

#[test]
fn the_quick_way_to_show_figures_gives_what_the_plain_way_does() {
    let large = openings("adventure", playing([Scenario::Text(LARGE_FIGURES.to_owned())]), 3);
    let mut counts = [0; 2];
    for_each_position([all_openings(), large].concat(), |episode| {
        let orders = [1, 255, 256];
        for (object, order) in episode.game().objects().flat_map(|it| orders.map(|nth| (it, nth))) {
            let [mut quick, mut plain] = [[[0; TILES]; Figure::ALL.len()]; 2];
            show_figures(&Figure::ALL, &object, order, &mut plain);
            let is_shown = show_small_figures(&Figure::ALL, &object, order, &mut quick);
            assert!(!is_shown || quick == plain, "{object:?}");
            counts[usize::from(is_shown)] += 1;
        }
    });
    assert!(counts.iter().all(|count| *count > 1000), "{counts:?}");
}

#[test]
fn the_quick_way_to_show_objects_gives_what_the_plain_way_does() {
    // It has more objects with readings than the quick way has room for.
    let marsh = format!("ground = '''\n{}'''", "mud mud mud mud mud mud mud mud\n".repeat(4));
    let texts = [LARGE_FIGURES.to_owned(), format!("{LARGE_FIGURES}{marsh}")];
    let large = openings("adventure", playing(texts.map(Scenario::Text)), 6);
    let mut fields = Fields::default();
    let objects = Objects::new(&mut fields);
    for_each_position([shared_openings(), large].concat(), |episode| {
        let [mut quick, mut plain] = [(); 2].map(|()| vec![[0; TILES]; fields.count()]);
        let next = Ahead::after(&quick);
        objects.write(episode.game(), &mut quick, next);
        objects.write_plainly(episode.game(), &mut plain);
        assert!(quick == plain, "{:?}", episode.game());
    });
}
