use pvz_core::{
    Attack, Capability, Cause, GameObject, Kind, Look, Me, ObjectId, ObjectView, Variation, Varied,
    Zombie, zombies::Plain,
};

use crate::{
    behaviours::{act, sleeping},
    capabilities::SMASHABLE,
    items::SUPER_MUSHROOM,
    statuses::DORMANT,
};

const CYCLES_DORMANT: u32 = 12;

/// Turns dormant rather than die, until it is smashed or wakes.
pub static SHELLBACK: Kind = Kind::new("Shellback", "Sb", &Varied(Shellback))
    .with_capabilities(&[&SMASHABLE])
    .typed_as(&["sb", "shellback"])
    .described_as("hides in its shell when beaten, and must then be smashed")
    .with_pace(2)
    .with_endurance(4)
    .with_damage(1)
    .with_picture(
        "........
         rr..ww..
         #r.wggw.
         rrwgwwgw
         ..iiiiii
         ..r...r.",
    );

static SHELL: Look = Look::new("dormant Shellback", "D").with_picture(
    "........
         ........
         ..wwww..
         .wgwwgw.
         wwwggwww
         i##iiiii",
);

struct Shellback;

impl Variation for Shellback {
    type State = ();
    type Base = Zombie<Plain>;
    const BASE: Self::Base = Zombie(Plain);

    fn update(&self, me: &mut Me<'_>) {
        act(me, &[sleeping::stay_dormant, march_and_bite]);
    }

    fn look(&self, me: ObjectView<'_>, (): ()) -> Option<&'static Look> {
        me.is(&DORMANT).then_some(&SHELL)
    }

    fn receive_plant_attack(&self, me: &mut Me<'_>, attack: &Attack) -> bool {
        if me.view().is(&DORMANT) {
            return false;
        }
        if attack.damage < me.view().endurance() || attack.damage == Attack::LETHAL {
            me.take(attack);
        } else {
            retreat_from(me, attack);
        }
        true
    }

    fn receive_use(&self, me: &mut Me<'_>, capability: &Capability, _: ObjectId) {
        if *capability == SMASHABLE {
            let who = me.subject();
            me.leave(Cause::Removed);
            // The gardener cannot walk into column 8, so a prize from there rolls onto the lawn.
            let mut at = who.position;
            at.col = at.col.min(pvz_core::Position::LAWN_COLS - 1);
            me.spawn(&SUPER_MUSHROOM, at);
            me.tell(
                "smashed",
                format_args!("The shell shatters, leaving a Super Mushroom at {at}."),
            );
        }
    }
}

fn march_and_bite(me: &mut Me<'_>) -> bool {
    Shellback::BASE.update(me);
    true
}

fn retreat_from(me: &mut Me<'_>, attack: &Attack) {
    let (who, max) = (me.subject(), me.view().max_endurance());
    // The hit lands in full, on just enough endurance to leave the 1 that keeps a shell alive.
    me.set_endurance(who.id, attack.damage + 1, max);
    me.take(attack);
    me.set_endurance(who.id, 1, max);
    me.give_status(who.id, &DORMANT, Some(1 + CYCLES_DORMANT));
    me.tell("dormant", format_args!("The {who} hides in its shell. Smash it!"));
}
