use std::cmp::Reverse;

use pvz_core::{Commentary, Kind, Look, Position};

use super::boss::{Boss, Cursor, Leader, Tactic, Tiles};
use crate::{
    ground::GRAVESTONE,
    markers::Passing,
    plants::{POTATO_MINE, SPIKEWEED, WALL_NUT},
    targets::{is_open, plant_on, plants},
    zombies::common_zombie,
};

const GRAVES: usize = 2;
/// Where it digs in a row, by preference. It comes near the house only when it must.
const COLUMNS: [i8; Position::LAWN_COLS as usize] = [4, 5, 3, 6, 7, 2, 1, 0];

pub static LEADER: Leader = Leader {
    kind: &GRAVEDIGGER,
    scenery: &[&FRESH_GRAVE, &GRAVESTONE],
    advice: "have a plant on each Fresh Grave as the turn ends",
};

static GRAVEDIGGER: Kind = Kind::new("Gravedigger", "Xz", &Boss(Gravedigger))
    .typed_as(&["xz", "gravedigger"])
    .described_as(
        "raises a gravestone and a Zombie on two Fresh Graves. With a plant on both, it loses 10 \
         and is dazed. Plants hurt it only while it is dazed",
    )
    .with_endurance(50)
    .answered_by(&[&SPIKEWEED, &POTATO_MINE, &WALL_NUT])
    .with_picture(
        "...####.
         w..#r#r.
         w.rrrrr.
         wr#####.
         mm.####.
         mm.#..#.",
    );

static DAZED: Look = Look::new("Dazed Gravedigger", "Xz").with_picture(
    "..g.g.g.
     ...irir.
     ..rrrrr.
     .r#####.
     ...####.
     mmwww.#.",
);

static FRESH_GRAVE: Kind = Kind::new("Fresh Grave", "__", &Passing)
    .typed_as(&["fresh-grave"])
    .described_as("becomes a gravestone with a Zombie as this turn ends, unless a plant is on it")
    .inert()
    .with_picture(
        "b......b
         ........
         ........
         ........
         .w#ww#w.
         bwwwwwwb",
    );

struct Gravedigger;

impl Tactic for Gravedigger {
    const DAZED_LOOK: &'static Look = &DAZED;

    /// It digs in the rows on which the player has spent most. With nowhere to dig it marks its own
    /// tile, so that it can always be beaten.
    fn announce(&self, me: &mut Cursor<'_>) -> Tiles {
        let plot = |row: i8| {
            COLUMNS.iter().map(|col| Position::new(*col, row)).find(|at| is_open(&**me, *at))
        };
        let mut plots: Tiles = (0..Position::ROWS).filter_map(plot).collect();
        let mut worth = [0; Position::ROWS as usize];
        plants(&**me).for_each(|it| worth[it.position().row as usize] += it.kind().cost());
        plots.sort_by_key(|at| Reverse(worth[at.row as usize]));
        plots.truncate(GRAVES);
        for at in &plots {
            me.spawn(&FRESH_GRAVE, *at);
        }
        if plots.is_empty() { Tiles::from_slice(&[me.position()]) } else { plots }
    }

    fn strike(&self, me: &mut Cursor<'_>, tiles: &[Position]) -> bool {
        let (own, kind, mut is_foiled) = (me.position(), me.kind(), true);
        for &at in tiles.iter().filter(|at| **at != own) {
            if plant_on(&**me, at).is_none() {
                is_foiled = false;
                me.tell("dug", format_args!("The {kind} opens a grave at {at}."));
                let zombie = common_zombie(&**me);
                me.spawn(&GRAVESTONE, at);
                me.spawn(zombie, at);
            }
        }
        if is_foiled {
            me.tell(
                Commentary::COUNTERED,
                format_args!("The {kind} can open no grave, and is dazed."),
            );
        }
        is_foiled
    }
}
