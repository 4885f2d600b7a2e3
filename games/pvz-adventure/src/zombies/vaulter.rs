use pvz_core::{
    Direction, Kind, Look, Me, ObjectView, Status, Variation, Varied, Zombie, plants::ROOTED,
    zombies::Plain,
};

use crate::plants::{POTATO_MINE, SNOW_PEA, WALL_NUT};

pub static VAULTER: Kind = Kind::new("Vaulter", "Vz", &Varied(Vaulter))
    .typed_as(&["vz", "vaulter"])
    .described_as("steps in every cycle until it has jumped the first plant that it meets")
    .with_pace(1)
    .with_endurance(4)
    .with_damage(1)
    .answered_by(&[&WALL_NUT, &POTATO_MINE, &SNOW_PEA])
    .with_picture(
        "...rr...
         ...#r...
         wwwrrwww
         ...bb...
         ..b..b..
         .rr...r.",
    );

static GROUNDED: Status =
    Status::new("without its pole", "steps half as often, and cannot jump").slowing(2);

static GROUNDED_LOOK: Look = Look::new("Vaulter without its pole", "vz").with_picture(
    "...rr...
         ...#r...
         .rrrr...
         ...bb...
         ...bb...
         ..r..r..",
);

struct Vaulter;

impl Variation for Vaulter {
    type State = ();
    type Base = Zombie<Plain>;
    const BASE: Self::Base = Zombie(Plain);

    fn update(&self, me: &mut Me<'_>) {
        me.march();
        let ahead = me.position().step(Direction::Left);
        let hurdle = me.occupant(ahead).filter(|it| it.can(&ROOTED) && !me.view().is(&GROUNDED));
        let Some(hurdle) = hurdle.map(|it| it.subject()) else {
            me.bite();
            return;
        };
        let (id, kind) = (me.id(), me.kind());
        me.give_status(id, &GROUNDED, None);
        if me.move_to(id, ahead.step(Direction::Left)) {
            me.tell("vaulted", format_args!("The {kind} jumps the {hurdle}."));
        } else {
            me.tell("balked", format_args!("The {kind} has nowhere to land, and drops its pole."));
        }
    }

    fn look(&self, me: ObjectView<'_>, (): ()) -> Option<&'static Look> {
        me.is(&GROUNDED).then_some(&GROUNDED_LOOK)
    }
}
