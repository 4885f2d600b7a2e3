//! All that a battle starts from, whether a file or the generator made it.

use std::ptr;

use pvz_core::{GameWorld, Kind, Position, Rules};
use smallvec::SmallVec;

use super::{
    Battle,
    goal::{FLAG, Goal},
    hand::Hand,
    mowers::Mowers,
    schedule::Schedule,
};
use crate::{
    bosses::leader_of, capabilities::BOSS, perks::Perks, runs::draws::Few, zombies::ZOMBIE,
};

/// Something that is on the lawn from the start.
#[derive(Clone, Copy, Debug)]
pub struct Placement {
    pub kind: &'static Kind,
    pub at: Position,
    pub endurance: u16,
}

impl Placement {
    pub fn new(kind: &'static Kind, at: Position) -> Self {
        Self { kind, at, endurance: kind.endurance() }
    }
}

/// The mowers are near the front, since a single battle reads them every turn.
#[derive(Clone, Debug, Default)]
#[repr(C)]
pub struct Setup {
    pub coins: u32,
    pub sky: u32,
    pub mowers: Mowers,
    /// These, and the plants on the lawn, are as they would be with no perk.
    pub packets: SmallVec<[&'static Kind; 8]>,
    pub perks: Perks,
    pub ground: SmallVec<[Placement; 16]>,
    pub lawn: SmallVec<[Placement; 16]>,
    pub schedule: Schedule,
    /// The turn whose end wins the battle.
    pub hold: Option<u32>,
    /// Where the plant is that must not die.
    pub guard: Option<Position>,
}

impl Setup {
    /// Starts the battle on an empty board.
    pub fn begin(&self, world: &mut dyn GameWorld) -> Battle {
        world.add_coins(i32::MIN);
        world.add_coins(self.coins.cast_signed());
        self.schedule.report(world);
        let runs =
            [&self.ground, &self.lawn].map(|all| all.chunk_by(|a, b| ptr::eq(a.kind, b.kind)));
        for alike in runs.into_iter().flatten() {
            let usual = alike[0].kind;
            let kind = self.perks.change(usual).unwrap_or(usual);
            let gained = kind.endurance().saturating_sub(usual.endurance());
            for &Placement { at, endurance, .. } in alike {
                let endurance = endurance.saturating_add(gained);
                if let Some(id) = world.spawn(kind, at).filter(|_| endurance != kind.endurance()) {
                    world.set_endurance(id, endurance, kind.endurance());
                }
            }
        }
        let bosses = self.zombies().filter(|kind| kind.can(&BOSS)).count();
        let sky = self.perks.sky(self.sky);
        let hand = Hand::of(self.packets.iter().copied());
        let battle = Battle {
            perks: self.perks.clone(),
            goal: Goal::begin(self.hold, self.guard, bosses, world),
            ..Battle::new(hand, self.schedule.clone(), self.mowers, sky)
        };
        battle.start_turn(world);
        battle
    }

    /// Each zombie, on the lawn or to come.
    pub fn zombies(&self) -> impl Iterator<Item = &'static Kind> {
        let standing = self.lawn.iter().map(|it| it.kind).filter(|kind| kind.prevents_victory());
        standing.chain(self.schedule.all().map(|due| due.kind))
    }

    /// Those of `known` that it can bring out. A dancer calls the common zombie, so that is one.
    pub fn zombies_among(&self, known: impl Iterator<Item = &'static Kind>) -> Few<&'static Kind> {
        let mut sent = Few::<&Kind>::new();
        self.zombies().for_each(|kind| {
            if !sent.iter().fold(false, |is_in, it| is_in | ptr::eq(*it, kind)) {
                sent.push(kind);
            }
        });
        known.filter(|kind| sent.contains(kind) || kind.answers_to(ZOMBIE.word())).collect()
    }

    /// Lists its ground, perks and the markers of its `zombies`, for the almanac.
    pub fn list_in(&self, rules: Rules, zombies: &[&Kind]) -> Rules {
        let bosses = zombies.iter().copied().filter_map(leader_of);
        let of_bosses = bosses.flat_map(|it| it.scenery).copied();
        let ground =
            self.ground.chunk_by(|a, b| ptr::eq(a.kind, b.kind)).map(|alike| alike[0].kind);
        let scenery = ground.chain(of_bosses);
        let rules = scenery.chain(self.guard.map(|_| &FLAG)).fold(rules, Rules::with_scenery);
        self.perks.shown().fold(rules, Rules::with_perk)
    }
}
