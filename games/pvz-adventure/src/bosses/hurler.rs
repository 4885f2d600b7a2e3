use pvz_core::{Commentary, Direction, Kind, Look, Manner, ObjectView, Position};

use super::boss::{Boss, Cursor, Leader, Tactic, Tiles};
use crate::{
    markers::Passing,
    plants::{POTATO_MINE, WALL_NUT},
    targets::{is_open, plant_on, plants},
};

pub static LEADER: Leader = Leader {
    kind: &HURLER,
    scenery: &[&TARGET, &COVER],
    advice: "have a plant on the Cover as the turn ends",
};

static HURLER: Kind = Kind::new("Hurler", "Hz", &Boss(Hurler))
    .typed_as(&["hz", "hurler"])
    .described_as(
        "hurls 12 at your dearest plant. If a plant on the Cover takes that instead, it loses 10 \
         and is dazed. Plants hurt it only while it is dazed",
    )
    .with_endurance(50)
    .with_damage(12)
    .answered_by(&[&POTATO_MINE, &WALL_NUT])
    .with_picture(
        ".mmmm...
         mmmmmrr.
         .mmr#r#r
         ..rrrrrr
         ..wwwww.
         ..ww.ww.",
    );

static DAZED: Look = Look::new("Dazed Hurler", "Hz").with_picture(
    "...g.g.g
     ....rrr.
     ...ririr
     ..rrrrrr
     mmwwwww.
     mmww.ww.",
);

static TARGET: Kind = Kind::new("Target", "><", &Passing)
    .described_as("shows where the Hurler's boulder will fall as this turn ends")
    .inert()
    .with_picture(
        "bb....bb
         b......b
         ........
         ........
         b......b
         bb....bb",
    );

static COVER: Kind = Kind::new("Cover", "()", &Passing)
    .described_as("shows where a plant would take the Hurler's boulder, and bounce it back")
    .inert()
    .with_picture(
        ".gg..gg.
         g......g
         ........
         ........
         g......g
         .gg..gg.",
    );

struct Hurler;

impl Tactic for Hurler {
    const DAZED_LOOK: &'static Look = &DAZED;

    /// It aims only where it can be answered.
    fn announce(&self, me: &mut Cursor<'_>) -> Tiles {
        let is_exposed =
            |plant: &ObjectView<'_>| is_open(&**me, plant.position().step(Direction::Right));
        let exposed = plants(&**me).filter(is_exposed);
        let dearest = exposed.max_by_key(|it| (it.kind().cost(), it.id())).map(|it| it.position());
        if let Some(at) = dearest {
            me.spawn(&TARGET, at);
            me.spawn(&COVER, at.step(Direction::Right));
        }
        Tiles::from_iter(dearest)
    }

    fn strike(&self, me: &mut Cursor<'_>, tiles: &[Position]) -> bool {
        let [cover, target] = [tiles[0].step(Direction::Right), tiles[0]]
            .map(|at| plant_on(&**me, at).map(|it| it.subject()));
        let Some(plant) = cover.or(target) else { return false };
        let (kind, boulder) = (me.kind(), me.attack(Manner::Blast).told_as("hurls a boulder at"));
        me.zombie_attack_on(plant.id, &boulder);
        if cover.is_some() {
            me.tell(
                Commentary::COUNTERED,
                format_args!("The boulder bounces back, and dazes the {kind}."),
            );
        }
        cover.is_some()
    }
}
