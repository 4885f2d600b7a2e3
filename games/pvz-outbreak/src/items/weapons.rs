use pvz_core::{Capability, Cause, GameItem, GameObject, Kind, Me, ObjectId};

use crate::capabilities::{CRAFTABLE, PORTABLE, WEAPON};

/// The weapon that lies on the lawn at the start.
pub static SPADE: Kind = Kind::new("Spade", "/", &Weapon { makes: None })
    .inert()
    .described_as("is a weapon that deals 2")
    .with_damage(2)
    .with_picture(
        "........
         ......w.
         .....w..
         ..mmw...
         .mmm....
         .mm.....",
    );

/// A Ghoul's arm: a weapon, or the makings of a [`CLUB`].
pub static ARM: Kind = Kind::new("Arm", "a", &Weapon { makes: Some(&CLUB) })
    .typed_as(&["arm"])
    .inert()
    .described_as("is a weapon that deals 2, and can be crafted into a Club")
    .with_damage(2)
    .with_picture(
        "........
         ........
         ........
         ........
         .r......
         .rrrrbi.",
    );

/// A Ghoul's leg: a weapon, or the makings of a [`MACE`].
pub static LEG: Kind = Kind::new("Leg", "l", &Weapon { makes: Some(&MACE) })
    .typed_as(&["leg"])
    .inert()
    .described_as("is a weapon that deals 2, and can be crafted into a Mace")
    .with_damage(2)
    .with_picture(
        "........
         ........
         ........
         ......r.
         ......r.
         .ibrrrr.",
    );

/// Crafted from an [`ARM`].
pub static CLUB: Kind = Kind::new("Club", "!", &Weapon { makes: None })
    .inert()
    .described_as("is a weapon that deals 3")
    .with_damage(3);

/// Crafted from a [`LEG`].
pub static MACE: Kind = Kind::new("Mace", "M", &Weapon { makes: None })
    .inert()
    .described_as("is a weapon that deals 4")
    .with_damage(4);

struct Weapon {
    makes: Option<&'static Kind>,
}

impl GameObject for Weapon {
    type State = ();
}

impl GameItem for Weapon {
    fn receive_use(&self, me: &mut Me<'_>, capability: &Capability, user: ObjectId) {
        let material = me.subject();
        if *capability == PORTABLE {
            super::be_picked_up(me, user);
        } else if *capability == CRAFTABLE
            && let Some(product) = self.makes
            && let Some(made) = me.spawn(product, material.position)
        {
            me.carry(user, made);
            me.tell("crafted", format_args!("You craft the {} into a {product}.", material.kind));
            me.leave(Cause::Removed);
        }
    }

    fn can(&self, capability: &Capability) -> bool {
        [&PORTABLE, &WEAPON].contains(&capability)
            || (*capability == CRAFTABLE && self.makes.is_some())
    }
}
