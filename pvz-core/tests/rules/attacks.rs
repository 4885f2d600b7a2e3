//! Attacks that the standard kinds do not make.

use pvz_core::{
    Attack, Cause, Element, ExplosionAction, GameItem, GameObject, GameStatus, Kind, Manner, Me,
    Plant, Rules, Status,
};
use pvz_testkit::Stage;

static STUNNED: Status = Status::new("stunned", "").stalling();
static SPARK: Element = Element::new("spark").inflicting(&STUNNED, 4);

fn stage(kind: &'static Kind, picture: &str) -> Stage {
    Stage::new(&Rules::standard(), 0).knowing(&[kind]).picture(picture)
}

struct Coil;

impl GameObject for Coil {
    type State = ();
}

impl GameItem for Coil {
    fn alter_shot(&self, _: &mut Me<'_>, shot: &mut Attack) {
        *shot = shot.made_of(&SPARK);
    }

    fn fills_tile(&self) -> bool {
        true
    }
}

#[test]
fn a_shot_is_altered_as_it_passes_and_what_it_stalls_ages_at_half_speed() {
    static COIL: Kind = Kind::new("Coil", "K", &Coil);
    let mut stage = stage(&COIL, "P K . . . . . Bz\n K P . . . . . Bz");
    stage.wait(6).assert_board("P K . . . . . Bz:2\n K P . . . . Bz:2");
    assert_eq!((stage.at(7, 0).age(), stage.at(6, 1).age()), (3, 6));
}

/// Hovers, and takes any plant's attack that is aimed at it.
struct Moth;

impl GameObject for Moth {
    type State = ();
}

impl GameItem for Moth {
    fn receive_plant_attack(&self, me: &mut Me<'_>, attack: &Attack) -> bool {
        me.take(attack);
        true
    }
}

#[test]
fn an_attack_can_be_aimed_at_what_fills_no_tile() {
    static MOTH: Kind = Kind::new("Moth", "m", &Moth).with_endurance(3);
    let mut stage = stage(&MOTH, "P m");
    let (moth, swat) = (
        stage.objects().last().unwrap().id(),
        Attack::new(stage.at(0, 0).subject(), Manner::Blow, 2),
    );
    stage.wait(1).assert_board("P m");
    assert!(stage.arrange(
        |world| world.plant_attack_on(moth, &swat) && !world.zombie_attack_on(moth, &swat)
    ));
    stage.assert_board("P m:1");
}

struct Pepper;

impl GameObject for Pepper {
    type State = ();

    fn update(&self, me: &mut Me<'_>) {
        me.leave(Cause::Removed);
        me.queue(&ExplosionAction::OF_PLANT);
    }
}

#[test]
fn a_blast_has_the_shape_and_damage_of_its_kind() {
    static PEPPER: Kind =
        Kind::new("Pepper", "J", &Plant(Pepper)).with_damage(3).with_blast_reach(8, 0);
    stage(&PEPPER, "J . . . . . . . Z\n . Z").wait(1).assert_board(". . . . . . . . Z:2\n . Z");
}
