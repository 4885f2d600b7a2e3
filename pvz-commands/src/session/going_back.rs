//! Opening an earlier save of the game in play is an undo by another road.

use pvz_core::{Game, GameStatus, Move};

use super::{Assistance, Session};
use crate::timeline::Timeline;

impl Session {
    /// The help that `saved` would have had if it took this game's place. If it is an earlier point
    /// of this game, that is this game's help, or else the look ahead that the player has had.
    pub(crate) fn assistance_in_going_back(&self, saved: &Timeline) -> Option<Assistance> {
        let (own, other): (Vec<Move>, Vec<Move>) =
            (self.timeline.moves().collect(), saved.moves().collect());
        let shared = own.iter().zip(&other).take_while(|(own, other)| own == other).count();
        let is_forgiven = |moves: &[Move]| self.forgives(moves[shared..].iter().copied());
        let is_earlier = starts_alike(self.game(), &saved.now().game) && is_forgiven(&other);
        let undo = (!is_forgiven(&own)).then_some(Assistance::Undo);
        self.assistance.or(undo).filter(|_| is_earlier)
    }
}

fn starts_alike(one: &Game, other: &Game) -> bool {
    let start = |it: &Game| (it.rules().name(), it.rules().revision(), it.level(), it.seed());
    start(one) == start(other) && one.rules().scenario() == other.rules().scenario()
}
