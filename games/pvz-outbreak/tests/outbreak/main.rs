//! Outbreak, a scenario at a time.

mod commands;
mod farming;
mod gardener;
mod ghoul;
mod high_ground;
mod items;
mod rising;
mod shellback;
mod whole_games;

use pvz_core::{Event, GameStatus, Kind, ObjectView, Position, Status};
use pvz_outbreak::kinds::*;
use pvz_testkit::Stage;

const TRIALS: usize = 4000;

fn seeded(picture: &str, trial: usize) -> Stage {
    let kinds = [
        &GARDENER,
        &VILLAGER,
        &FARMER,
        &CORPSE,
        &CROP,
        &WALL,
        &TREE,
        &SPADE,
        &ARM,
        &LEG,
        &CLUB,
        &MACE,
        &FOOD,
        &SUPER_MUSHROOM,
        &POWER_STAR,
    ];
    let seed = (trial as i64 + 1).wrapping_mul(0x2545_f491_4f6c_dd1d);
    Stage::new(&pvz_outbreak::rules(), seed).knowing(&kinds).picture(picture)
}

fn stage(picture: &str) -> Stage {
    seeded(picture, 0)
}

/// The same scene on many seeds.
fn trials(picture: &str, script: impl Fn(&mut Stage)) -> Vec<Stage> {
    let play = |trial| {
        let mut stage = seeded(picture, trial);
        script(&mut stage);
        stage
    };
    (0..TRIALS).map(play).collect()
}

/// The trials in which an event had `words` in it.
fn telling(stages: &[Stage], words: &str) -> Vec<Stage> {
    stages.iter().filter(|stage| stage.told(words) > 0).cloned().collect()
}

/// Checks that `hits` of `total` is within four standard deviations of `chance`.
#[track_caller]
fn assert_frequency(hits: usize, total: usize, chance: f64) {
    let (observed, slack) =
        (hits as f64 / total as f64, 4.0 * (chance * (1.0 - chance) / total as f64).sqrt());
    assert!(total >= 200, "only {total} trials");
    assert!(
        (observed - chance).abs() <= slack,
        "{hits} of {total} is {observed:.3}, not {chance:.3}"
    );
}

fn give(stage: &mut Stage, col: i8, row: i8, status: &'static Status) {
    let id = stage.at(col, row).id();
    stage.arrange(|world| world.give_status(id, status, None));
}

fn equip(stage: &mut Stage, col: i8, row: i8, kind: &'static Kind) {
    let id = stage.at(col, row).id();
    assert!(stage.arrange(|world| {
        world.spawn(kind, Position::new(col, row)).is_some_and(|it| world.carry(id, it))
    }));
}

fn load(carrier: ObjectView<'_>) -> Vec<&'static str> {
    carrier.carried().map(|item| item.kind().name()).collect()
}

fn inventory(stage: &Stage) -> Vec<&'static str> {
    load(stage.controlled().unwrap())
}

/// Where objects of a kind appeared during play.
fn entries(stage: &Stage, kind: &Kind) -> Vec<Position> {
    let entry = |event: &Event| match event {
        Event::Entered { who, .. } if who.kind == kind => Some(who.position),
        _ => None,
    };
    stage.events().iter().filter_map(entry).collect()
}
