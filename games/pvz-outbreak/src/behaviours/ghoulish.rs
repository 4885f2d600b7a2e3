use pvz_core::{Attack, Cause, Direction, Manner, Me, Subject, plants::ROOTED};

use crate::{
    capabilities::PREY,
    limbs::{ARMS, LEGS},
    surroundings::{best_weapon, blow_damage},
};

const GROAN_CHANCE: f64 = 0.1;
/// The chance of a punch rather than a bite, for each arm.
const PUNCH_CHANCE_PER_ARM: f64 = 0.25;
const PUNCH_ACCURACY: f64 = 0.9;
const BITE_ACCURACY: f64 = 0.6;
const BITE_DAMAGE: u16 = 2;
const BITE_HEALING: u16 = 1;
const CYCLES_TO_ROT: u16 = 10;

pub fn groan(me: &mut Me<'_>) -> bool {
    let (groans, who) = (me.chance(GROAN_CHANCE), me.subject());
    if groans {
        me.tell("groaned", format_args!("The {who} groans \"BRAAAAAAAINS\"."));
    }
    groans
}

pub fn pick_up_weapon(me: &mut Me<'_>) -> bool {
    let within_reach = me.piles_at(me.position()).map(|pile| pile.newest);
    let Some(weapon) = best_weapon(within_reach).map(|it| it.subject()) else {
        return false;
    };
    let wants_it = ARMS.on(me.view()) > 0 && weapon.kind.damage() > blow_damage(me.view());
    if wants_it {
        let who = me.subject();
        me.carry(who.id, weapon.id);
        me.tell("weapon_taken", format_args!("The {who} picks up the {}.", weapon.kind));
    }
    wants_it
}

pub fn attack_prey(me: &mut Me<'_>) -> bool {
    let prey_at = |at| me.occupant(at).filter(|it| it.can(&PREY));
    let prey = me.position().neighbours().find_map(prey_at).map(|it| it.subject());
    prey.map(|prey| punch_or_bite(me, prey)).is_some()
}

pub fn attack_plant(me: &mut Me<'_>) -> bool {
    let ahead = me.occupant(me.position().step(Direction::Left));
    let plant = ahead.filter(|it| it.can(&ROOTED)).map(|it| it.subject());
    plant.map(|plant| punch_or_bite(me, plant)).is_some()
}

pub fn walk(me: &mut Me<'_>) -> bool {
    let has_legs = LEGS.on(me.view()) > 0;
    if has_legs {
        me.march();
    }
    has_legs
}

/// Slowly wastes away, so that one stuck where nothing reaches it cannot stall the game.
pub fn rot(me: &mut Me<'_>) -> bool {
    if me.is_due(CYCLES_TO_ROT) {
        let (who, left, max) = (me.subject(), me.view().endurance() - 1, me.view().max_endurance());
        if left == 0 {
            me.tell("rotted", format_args!("The legless {who} rots away."));
            me.leave(Cause::Removed);
        } else {
            me.set_endurance(who.id, left, max);
        }
    }
    true
}

fn punch_or_bite(me: &mut Me<'_>, target: Subject) {
    let punch_chance = PUNCH_CHANCE_PER_ARM * f64::from(ARMS.on(me.view()));
    if me.chance(punch_chance) { punch(me, target) } else { bite(me, target) }
}

fn punch(me: &mut Me<'_>, target: Subject) {
    let who = me.subject();
    if me.chance(PUNCH_ACCURACY) {
        let verb = if me.view().carried().next().is_some() { "batters" } else { "punches" };
        let attack = Attack::new(who, Manner::Blow, blow_damage(me.view())).told_as(verb);
        me.zombie_attack(target.position, &attack);
    } else {
        me.tell("punch_missed", format_args!("The {}'s punch misses the {target}.", who.kind));
    }
}

fn bite(me: &mut Me<'_>, target: Subject) {
    let who = me.subject();
    if !me.chance(BITE_ACCURACY) {
        return me
            .tell("bite_missed", format_args!("The {}'s bite misses the {target}.", who.kind));
    }
    let has_fed = me.zombie_attack(target.position, &Attack::new(who, Manner::Bite, BITE_DAMAGE));
    if has_fed.is_some() && me.view().endurance() < me.view().max_endurance() {
        me.heal(who.id, BITE_HEALING);
        me.tell("bite_healed", format_args!("The bite heals the {} by {BITE_HEALING}.", who.kind));
    }
}
