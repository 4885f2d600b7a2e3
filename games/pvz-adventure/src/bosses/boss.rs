//! What all bosses share. Each announces a move as a turn starts, and makes it as the turn ends.

use pvz_core::{
    Attack, Badge, Capability, Direction, GameItem, GameObject, Kind, Look, Manner, Me, ObjectId,
    ObjectView, Position, Status, zombies::HOSTILE,
};
use smallvec::SmallVec;

use crate::{
    capabilities::{BOSS, HUGE, KEEPS_TURNS},
    targets::has_room,
    turn::TURN_CYCLES,
};

/// What a boss loses when its move is answered.
const BACKFIRE: u16 = 10;

static DAZED: Status = Status::new("dazed", "can be hurt by plants");

/// A boss, with what a battle against it must know.
#[derive(Debug)]
pub struct Leader {
    pub kind: &'static Kind,
    /// What it puts on the lawn.
    pub scenery: &'static [&'static Kind],
    /// How its move is answered, as an instruction.
    pub advice: &'static str,
}

/// A boss's cursor. Its state is the tiles of the move that it has announced, a bit each.
pub type Cursor<'a> = Me<'a, u32>;

pub type Tiles = SmallVec<[Position; 8]>;

pub trait Tactic: Sync + 'static {
    const DAZED_LOOK: &'static Look;

    /// Marks the tiles of its next move, and returns those that [`strike`](Self::strike) needs.
    fn announce(&self, me: &mut Cursor<'_>) -> Tiles;

    /// Makes the move, and says whether the player has answered it.
    fn strike(&self, me: &mut Cursor<'_>, tiles: &[Position]) -> bool;
}

/// Makes a boss of a tactic. It fills no tile, so that its followers can pass it.
pub struct Boss<T>(pub T);

impl<T: Tactic> GameObject for Boss<T> {
    type State = u32;

    /// One that arrives steps on to the lawn, and no further.
    fn update(&self, me: &mut Cursor<'_>) {
        let ahead = me.position().step(Direction::Left);
        if !me.position().is_on_lawn() && has_room(&**me, me.kind(), ahead) {
            me.step_left();
        }
    }

    fn look(&self, me: ObjectView<'_>, _: u32) -> Option<&'static Look> {
        me.is(&DAZED).then_some(T::DAZED_LOOK)
    }

    fn badges(&self, me: ObjectView<'_>, _: u32) -> Vec<Badge> {
        Vec::from_iter(me.is(&DAZED).then(|| Badge::new("?", "open to attack")))
    }
}

impl<T: Tactic> GameItem for Boss<T> {
    fn receive_plant_attack(&self, me: &mut Cursor<'_>, attack: &Attack) -> bool {
        if me.view().is(&DAZED) {
            me.take(attack);
        }
        true
    }

    fn receive_use(&self, me: &mut Cursor<'_>, _: &Capability, _: ObjectId) {
        let marked: Tiles = Position::among(me.state()).collect();
        if !marked.is_empty() && self.0.strike(me, &marked) {
            backfire(me);
        }
        if me.object(me.id()).is_some() && me.position().is_on_lawn() {
            let tiles = self.0.announce(me).into_iter().map(Position::lawn_bit).sum();
            me.set_state(tiles);
        }
    }

    fn intercepts_shots(&self) -> bool {
        true
    }

    fn bars_planting(&self) -> bool {
        true
    }

    fn prevents_victory(&self) -> bool {
        true
    }

    fn can(&self, capability: &Capability) -> bool {
        [&HOSTILE, &BOSS, &HUGE, &KEEPS_TURNS].contains(&capability)
    }
}

fn backfire(me: &mut Cursor<'_>) {
    let (id, own_blow) = (me.id(), Attack::new(me.subject(), Manner::Blow, BACKFIRE));
    me.take(&own_blow.told_as("hurts"));
    me.give_status(id, &DAZED, Some(TURN_CYCLES));
}
