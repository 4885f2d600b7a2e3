use pvz_core::Level;

use super::DEFENCE;
use crate::{
    grade::{
        Criterion, Probe, Shown,
        shown::{column, counter, endurance, lone_zombie, plant, zombie, zombies},
    },
    model::Edition,
    transcript::{Board, Sight},
};

const WALK: Probe = Probe::lone("wait 30");
/// With this seed, zombies arrive in each edition, and in other cycles if the draws are out of order.
const INVASION: Probe = Probe::new(Level::Insane, 30, "wait 4");
const MEAL: Probe = Probe::lone("a s 6 0; wait 7");
const WALL: Probe = Probe::lone("a wn 6 0; wait 7");
const KINDS: Probe = Probe::quiet("az bz 5 1; az ez 5 2; wait 4; az sz 5 3; wait 4");
const QUEUE: Probe = Probe::quiet("az bz 4 0; az z 5 0; wait 6");

pub fn criteria(edition: &Edition) -> Vec<Criterion> {
    let mut all = vec![
        WALK.same("A zombie arrives, and walks along its row to column 0.", |it| {
            it.values(9, place)
        }),
        WALK.same("A common zombie takes its first step on time.", |it| it.change(1, place)),
        WALK.same("A common zombie keeps its pace.", |it| it.wait(2, place)),
        WALK.same("The zombies win when one gets through.", Shown::ending),
        INVASION.same("Zombies arrive in the cycles that the level and the seed give.", |it| {
            [0, 1, 2, 3, 4].map(|turn| it.at(turn, counter(Board::REMAINING)))
        }),
        MEAL.same("A zombie eats the plant in its way.", |it| {
            it.values(3, |sight| plant(0, sight).is_some())
        }),
    ];
    if !edition.is_basic {
        all.extend(with_cheats());
    }
    all
}

fn with_cheats() -> [Criterion; 8] {
    let wall = |sight: &Sight| endurance(plant(0, sight));
    [
        WALL.same("A zombie stops at a plant, and bites it in every cycle.", move |it| {
            (it.at(8, place), it.gains(3, wall), it.wait(2, wall))
        }),
        WALL.same("A zombie bites in the cycle in which it steps up to a plant.", move |it| {
            it.change(1, place).and_then(|turn| it.gain(turn, wall)).map(i32::is_negative)
        }),
        kind("BucketHead", 1),
        kind("Explosive Zombie", 2),
        kind("Sporty Zombie", 3),
        KINDS.same("Each of the other kinds takes its first step on time.", |it| {
            [1, 2, 3].map(|row| it.wait(1, |sight| column(zombie(row, sight))))
        }),
        QUEUE.same("A zombie waits behind another, and follows it when the rules say.", |it| {
            it.values(5, |sight| zombies(0, sight).map(|it| it.col).collect::<Vec<_>>())
        }),
        Probe::new(Level::Easy, 25, DEFENCE)
            .same("The player wins when the last zombie dies.", Shown::ending),
    ]
}

fn kind(name: &str, row: i8) -> Criterion {
    KINDS.same(format!("The {name} has its symbol, its endurance and its pace."), move |it| {
        let first = it.sights.iter().find_map(|sight| zombie(row, sight));
        let pace = it.wait(2, |sight| column(zombie(row, sight)));
        (first.map(|it| (it.symbol, it.endurance)), pace)
    })
}

fn place(sight: &Sight) -> Option<i8> {
    column(lone_zombie(sight))
}
