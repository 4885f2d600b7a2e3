use pvz_core::{Commentary, Direction, Kind, Look, Position};

use super::boss::{Boss, Cursor, Leader, Tactic, Tiles};
use crate::{
    markers::Passing,
    plants::{CHOMPER, JALAPENO, REPEATER},
    targets::{has_room, walker_on},
};

const HASTE: usize = 2;

pub static LEADER: Leader = Leader {
    kind: &DRUMMER,
    scenery: &[&LANDING],
    advice: "clear the Landing's row of walkers before it leaps there",
};

static DRUMMER: Kind = Kind::new("Drummer", "Rz", &Boss(Drummer))
    .typed_as(&["rz", "drummer"])
    .described_as(
        "leaps to the Landing, and drives that row's walkers 2 tiles on. With none there, it loses 10 \
         and is dazed. Plants hurt it only while it is dazed",
    )
    .with_endurance(50)
    .answered_by(&[&REPEATER, &CHOMPER, &JALAPENO])
    .with_picture(
        "w..bbb..
         .w.#r#.w
         ..rrrrw.
         .iiiiii.
         .bgbgbg.
         .bbbbbb.",
    );

static DAZED: Look = Look::new("Dazed Drummer", "Rz").with_picture(
    "..g.g.g.
     ...iri..
     ..rrrr..
     .ii##ii.
     .bgbgbg.
     wbbbbbbw",
);

static LANDING: Kind = Kind::new("Landing", "vv", &Passing)
    .described_as("shows the row that the Drummer will leap to and hasten as this turn ends")
    .inert()
    .with_picture(
        "b......b
         .b....b.
         ........
         ........
         b......b
         .bbbbbb.",
    );

struct Drummer;

impl Tactic for Drummer {
    const DAZED_LOOK: &'static Look = &DAZED;

    /// Of the other rows it takes the one with most endurance in it, or else the next one down.
    fn announce(&self, me: &mut Cursor<'_>) -> Tiles {
        let own = me.position();
        let others = (1..Position::ROWS)
            .rev()
            .map(|down| Position::new(own.col, (own.row + down) % Position::ROWS));
        let strength = |landing: &Position| -> u32 {
            let walkers = tiles_of(landing.row).filter_map(|at| walker_on(&**me, at));
            walkers.map(|it| u32::from(it.endurance())).sum()
        };
        let landing = others.filter(|at| has_room(&**me, me.kind(), *at)).max_by_key(strength);
        if let Some(at) = landing {
            me.spawn(&LANDING, at);
        }
        Tiles::from_iter(landing)
    }

    fn strike(&self, me: &mut Cursor<'_>, tiles: &[Position]) -> bool {
        let (id, kind, row) = (me.id(), me.kind(), tiles[0].row);
        if has_room(&**me, kind, tiles[0]) {
            me.move_to(id, tiles[0]);
        }
        if tiles_of(row).all(|at| walker_on(&**me, at).is_none()) {
            me.tell(
                Commentary::COUNTERED,
                format_args!("The {kind} drums to nobody, and is dazed."),
            );
            return true;
        }
        me.tell("drummed", format_args!("The {kind} drives row {row} on."));
        // One in column 0 stays, so that the mower gets its turn.
        for at in (0..HASTE).flat_map(|_| tiles_of(row).skip(1)) {
            if let Some(walker) = walker_on(&**me, at).map(|it| it.id()) {
                me.move_to(walker, at.step(Direction::Left));
            }
        }
        false
    }
}

fn tiles_of(row: i8) -> impl Iterator<Item = Position> {
    (0..Position::LAWN_COLS).map(move |col| Position::new(col, row))
}
