//! What the engine promises to kinds that it has never met, badly behaved ones included.

use bytemuck::{CheckedBitPattern, NoUninit};
use pvz_core::{
    Attack, Capability, Cause, Direction, Game, GameAction, GameItem, GameObject, GameStatus,
    GameWorld, Kind, Level, Manner, Me, Move, Plant, Position, Rules, Status, Subject,
    plants::WALL_NUT,
};
use pvz_testkit::Stage;

fn stage(kind: &'static Kind, picture: &str) -> Stage {
    Stage::new(&Rules::standard().with_plant(kind), 0).picture(picture)
}

/// Hits back at whatever bites it.
struct Thorn;

impl GameObject for Thorn {
    type State = ();
}

impl GameItem for Thorn {
    fn receive_zombie_attack(&self, me: &mut Me<'_>, attack: &Attack) -> bool {
        let prick = Attack::new(me.subject(), Manner::Blow, 1);
        me.plant_attack(attack.attacker.position, &prick).is_some()
    }

    fn fills_tile(&self) -> bool {
        true
    }
}

#[test]
fn a_hit_on_an_object_during_its_own_update_is_not_lost() {
    static THORN: Kind = Kind::new("Thorn", "T", &Thorn);
    stage(&THORN, "T Bz").wait(3).assert_board("T Bz:5");
}

/// Bites its neighbours on its turn, and whenever it is bitten.
struct Echo;

impl GameObject for Echo {
    type State = ();

    fn update(&self, me: &mut Me<'_>) {
        me.bite();
    }
}

impl GameItem for Echo {
    fn receive_zombie_attack(&self, me: &mut Me<'_>, attack: &Attack) -> bool {
        let answer = me.attack(Manner::Bite);
        me.add_score(1);
        me.zombie_attack(attack.attacker.position, &answer).is_some()
    }

    fn fills_tile(&self) -> bool {
        true
    }
}

#[test]
fn endless_reactions_stop() {
    static ECHO: Kind = Kind::new("Echo", "E", &Echo);
    assert_eq!(stage(&ECHO, "E E").wait(1).score(), 32);
}

/// Queues itself for ever.
struct Again;

impl GameAction for Again {
    fn execute(&self, world: &mut dyn GameWorld, source: Subject) {
        world.add_score(1);
        world.queue_action(&Again, source);
    }
}

impl GameObject for Again {
    type State = ();

    fn on_enter(&self, me: &mut Me<'_>) {
        me.queue(&Again);
    }
}

#[test]
fn an_action_from_on_enter_runs_in_the_same_cycle_and_an_endless_chain_stops() {
    static AGAIN: Kind = Kind::new("Again", "A", &Plant(Again));
    assert_eq!(stage(&AGAIN, "").play("add again 0 0").score(), 10_000);
}

/// Breeds in every update.
struct Weed;

impl GameObject for Weed {
    type State = ();

    fn update(&self, me: &mut Me<'_>) {
        let (kind, at) = (me.kind(), me.position());
        me.spawn(kind, at);
    }
}

impl GameItem for Weed {
    fn catch(&self) -> Option<u32> {
        Some(1)
    }
}

#[test]
fn endless_spawning_stops_and_any_kind_can_be_caught() {
    static WEED: Kind = Kind::new("Weed", "w", &Weed);
    let mut stage = stage(&WEED, "w");
    assert_eq!(stage.wait(1).objects().count(), 4096);
    assert_eq!((stage.play("catch 0 0").coins(), stage.caught_suns()), (50 + 4096, 0));
}

#[derive(Clone, Copy, Default, NoUninit, CheckedBitPattern)]
#[repr(C)]
struct Journey {
    steps: u8,
    is_tired: bool,
}

/// Walks three tiles to the right, and pays for each when it is gone.
struct Rambler;

impl GameObject for Rambler {
    type State = Journey;

    fn update(&self, me: &mut Me<'_, Journey>) {
        let (Journey { steps, is_tired }, id, to) =
            (me.state(), me.id(), me.position().step(Direction::Right));
        if is_tired {
            me.leave(Cause::Expired);
        } else if me.move_to(id, to) {
            me.set_state(Journey { steps: steps + 1, is_tired: steps == 2 });
        }
    }

    fn on_exit(&self, me: &mut Me<'_, Journey>, cause: Cause) {
        assert_eq!(cause, Cause::Expired);
        let steps = me.state().steps;
        me.add_coins(steps.into());
    }
}

#[test]
fn each_object_has_typed_state_of_its_own() {
    static RAMBLER: Kind = Kind::new("Rambler", "R", &Plant(Rambler));
    let mut stage = stage(&RAMBLER, "R\n R . WN");
    stage.wait(4).assert_board(".\n . R WN");
    assert_eq!(stage.coins(), 53);
}

#[derive(Clone, Copy, NoUninit, CheckedBitPattern)]
#[repr(C)]
struct Savings(i32);

impl Default for Savings {
    fn default() -> Self {
        Self(7)
    }
}

struct Heir;

impl GameObject for Heir {
    type State = Savings;

    fn update(&self, me: &mut Me<'_, Savings>) {
        let Savings(coins) = me.state();
        me.add_coins(coins);
    }
}

#[test]
fn state_starts_as_its_default_and_a_plant_can_have_more_capabilities() {
    static RICH: Capability = Capability::new("rich");
    static HEIR: Kind = Kind::new("Heir", "H", &Plant(Heir)).with_capabilities(&[&RICH]);
    assert_eq!(stage(&HEIR, "H").wait(1).coins(), 57);
    assert!(HEIR.can(&RICH) && HEIR.can(&pvz_core::plants::ROOTED));
}

/// Its age is in the digest, so a mod's saves rest on this.
#[test]
fn an_inert_plant_is_stalled_like_any_other_while_nothing_is_loose() {
    static IDLE: Kind = Kind::like(&WALL_NUT).inert();
    static FROZEN: Status = Status::new("frozen", "lags").stalling();
    let mut game = Game::new(&Rules::standard(), Level::Easy, 1);
    let ids = [(&IDLE, 0), (&WALL_NUT, 1)].map(|(kind, row)| {
        game.arrange(|world| {
            let id = world.spawn(kind, Position::new(0, row)).unwrap();
            world.give_status(id, &FROZEN, None);
            id
        })
    });
    (0..4).for_each(|_| game.play(Move::Wait, &mut ()).unwrap());
    assert_eq!(ids.map(|id| game.object(id).unwrap().age()), [2, 2]);
}
