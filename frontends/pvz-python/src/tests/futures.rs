//! In the shared spaces, equal observations have equal futures.

use std::collections::HashMap;

use pvz_core::{GameStatus, JavaRandom};

use super::{at_level, built_in, openings, playing, random_action};
use crate::{
    actions::PASS, ending::Ending, episode::Episode, frame::Frame, observation::TILES,
    source::Scenario,
};

const BASE: &str = r#"
version = 2
name = "Base"
coins = 200
sky = 20
turns = 12
par = 8
packets = ["peashooter", "gust", "chomper", "spikeweed", "snow-pea"]
perks = ["interest", "front-line"]
ground = """
. . . . . . mud .
. . . . . . . .
. . . . . grave . .
. . . . . . . .
"""
lawn = """
sunflower . . . . . . .
. . . . . . . dancer
wall-nut . . . . . . .
. . . . . . . .
"""
arrivals = [
  { turn = 1, row = 0, zombie = "buckethead" },
  { turn = 2, row = 2, zombie = "vaulter", col = 5 },
  { turn = 3, row = 3, zombie = "balloon" },
  { turn = 4, row = 1, zombie = "explosive", count = 12 },
]
"#;

/// Each changes one thing that a player would be told of. With no text to replace, it is added.
const CHANGES: [(&str, &str); 25] = [
    ("sky = 20", "sky = 50"),
    ("turns = 12", "turns = 4"),
    ("par = 8", "par = 3"),
    ("par = 8", "par = 8\nhold = 3"),
    ("par = 8", "par = 8\nmowers = false"),
    ("par = 8", "par = 8\nshovel = false"),
    ("par = 8", "par = 8\nguard = { col = 0, row = 0 }"),
    (r#""interest", "front-line""#, r#""front-line", "interest""#),
    (r#""interest", "#, r#""interest", "thorns", "#),
    (", col = 5", ""),
    ("count = 12", "count = 13"),
    ("count = 12 },", r#"count = 11 }, { turn = 4, row = 1, zombie = "dancer" },"#),
    ("turn = 3", "turn = 2"),
    ("mud", "paving"),
    ("", "plants.peashooter.damage = 3"),
    ("", "plants.peashooter.endurance = 1"),
    ("", "plants.gust.recharge = 0"),
    ("", "plants.gust.cost = 5"),
    ("", "plants.wall-nut.endurance = 2"),
    ("", "zombies.zombie.endurance = 1"),
    ("", "zombies.buckethead.step = 1"),
    ("", "zombies.buckethead.damage = 5"),
    ("", "zombies.balloon.endurance = 1"),
    ("", "zombies.dancer.step = 1"),
    ("", "zombies.explosive.endurance = 300"),
];

fn key(episode: &Episode) -> Vec<u8> {
    let Frame { planes, scalars, .. } = Frame::of(episode);
    planes.into_iter().chain(scalars.into_iter().flat_map(f32::to_le_bytes)).collect()
}

#[track_caller]
fn assert_same_future(mut one: Episode, mut other: Episode, random: &mut JavaRandom) {
    let result = |it: &Episode| (it.game().outcome(), Ending::of(it).battles.map(|it| it.stars));
    while one.game().outcome().is_none() {
        let action = random_action(&one, random);
        one.play(action).unwrap();
        other.play(action).unwrap();
        let is_same = Frame::of(&one) == Frame::of(&other) && result(&one) == result(&other);
        assert!(is_same, "{:?}\n{:?}", one.game(), other.game());
    }
}

#[test]
fn whatever_a_scenario_changes_is_observed() {
    let changed = CHANGES.map(|(old, new)| match old {
        "" => format!("{BASE}{new}\n"),
        _ => BASE.replacen(old, new, 1),
    });
    let texts = changed.into_iter().chain([BASE.to_owned()]).map(Scenario::Text);
    let mut seen = HashMap::new();
    for (nth, episode) in openings("adventure", playing(texts), 26).iter().enumerate() {
        assert_eq!(seen.insert(key(episode), nth), None, "change {nth} is not observed");
    }
}

/// Many playouts of one battle, which dig up much of what they plant, meet again by different roads.
#[test]
fn positions_that_look_the_same_go_on_the_same() {
    let (mut random, mut meetings) = (JavaRandom::new(1), 0);
    let base = openings("adventure", playing([Scenario::Text(BASE.to_owned())]), 1);
    let campaign = openings("adventure", playing(built_in()), 36);
    for opening in [base, campaign, openings("battles", at_level("easy"), 20)].concat() {
        let mut seen: HashMap<Vec<u8>, Episode> = HashMap::new();
        for _ in 0..12 {
            let mut episode = opening.clone();
            while episode.game().outcome().is_none() {
                match seen.insert(key(&episode), episode.clone()) {
                    Some(met) if met.game().position_key() != episode.game().position_key() => {
                        assert_same_future(met, episode, &mut random);
                        meetings += 1;
                        break;
                    }
                    _ => episode.play(random_action(&episode, &mut random)).unwrap(),
                }
            }
        }
    }
    assert!(meetings > 50, "only {meetings} positions were met twice");
}

#[test]
fn a_dancer_that_has_called_looks_different_from_one_that_has_not() {
    let mut episode =
        openings("adventure", playing([Scenario::Text(BASE.to_owned())]), 1).remove(0);
    let plane = episode.task().planes.names.iter().position(|it| it == "calls made").unwrap();
    let calls = |it: &Episode| Frame::of(it).planes.chunks(TILES).nth(plane).unwrap().contains(&1);
    assert!(!calls(&episode));
    episode.play(PASS).unwrap();
    assert!(calls(&episode));
}
