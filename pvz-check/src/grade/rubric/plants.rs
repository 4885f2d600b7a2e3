use crate::{
    grade::{
        Criterion, Probe,
        shown::{counter, endurance, lone_zombie, plant, zombies},
    },
    model::Edition,
    transcript::{Board, Sight},
};

pub(super) const DUEL: Probe = Probe::lone("a p 0 0; wait 11");
const CROWD: Probe = Probe::quiet("az bz 4 0; az bz 5 0; cp wn 1 0; cp p 0 0; wait 1");
const PURCHASES: [(&str, Probe); 4] = [
    ("Sunflower", Probe::quiet("a s 1 2")),
    ("Peashooter", Probe::quiet("a p 1 2")),
    ("Wall-Nut", Probe::quiet("a wn 1 2")),
    ("Cherry-Bomb", Probe::quiet("a c 1 2")),
];

pub fn criteria(edition: &Edition) -> Vec<Criterion> {
    let purchases = PURCHASES.into_iter().take(if edition.is_basic { 2 } else { 4 });
    let purchases = purchases.map(|(name, probe)| {
        probe.same(format!("A {name} has its cost, its symbol and its endurance."), |it| {
            (it.gain(1, counter(Board::COINS)), it.at(1, |sight| plant(2, sight)))
        })
    });
    let target = |sight: &Sight| endurance(lone_zombie(sight));
    let shooting = [
        DUEL.same("A peashooter hurts a zombie in its row in every cycle.", move |it| {
            (it.gains(2, target), it.wait(2, target))
        }),
        DUEL.same("Peas kill a zombie.", move |it| it.values(3, |sight| target(sight).is_some())),
        DUEL.same("Peas reach column 7, and no further.", move |it| it.values(3, target)),
    ];
    let nth = |nth: usize| move |sight: &Sight| endurance(zombies(0, sight).nth(nth));
    let aiming = CROWD
        .same("A pea flies over plants, and hits only the nearest zombie.", move |it| {
            [0, 1].map(|zombie| it.gain(5, nth(zombie)).map(i32::signum))
        });
    purchases.chain(shooting).chain((!edition.is_basic).then_some(aiming)).collect()
}
