//! A turn, played on a copy so that it can be looked at a cycle at a time.

use pvz_core::{Cycle, Game, GameStatus, Move};

use crate::Session;

/// A turn that the player can step through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// The one that would be played if it were ended now.
    Coming,
    /// The one that was ended last.
    Last,
}

impl Turn {
    /// Its cycles. There are none if there is no such turn.
    pub fn cycles(self, session: &Session) -> Vec<Cycle> {
        match self {
            Self::Coming => coming_cycles(session.game()),
            Self::Last => last_cycles(session).unwrap_or_default(),
        }
    }

    /// The name of a cycle, counted from 1: "Cycle 2 of 4".
    pub fn title(self, number: usize, cycles: usize) -> String {
        match self {
            Self::Coming => format!("Cycle {number} of {cycles}"),
            Self::Last => format!("Last turn, cycle {number} of {cycles}"),
        }
    }
}

/// A copy with its secrets redrawn and no zombie to come but those announced, which cannot reveal a draw.
pub fn foreseeable(game: &Game) -> Game {
    let mut copy = game.imagine(0);
    copy.arrange(|world| world.set_invasion(game.remaining_zombies(), 0.0));
    copy
}

/// The cycles that ending the turn would bring, as far as they are [`foreseeable`].
pub fn coming_cycles(game: &Game) -> Vec<Cycle> {
    foreseeable(game).cycles_of(Move::Wait).unwrap_or_default()
}

fn last_cycles(session: &Session) -> Option<Vec<Cycle>> {
    let later_moves = session.timeline().moves().rev().position(|it| it == Move::Wait)?;
    let mut timeline = session.timeline().clone();
    timeline.undo(later_moves + 1);
    timeline.now().game.cycles_of(Move::Wait).ok()
}

/// The turn that comes once so many have ended: "this turn", "next turn" or "in 3 turns".
pub fn when(after: u32) -> String {
    match after {
        0 => "this turn".to_owned(),
        1 => "next turn".to_owned(),
        turns => format!("in {turns} turns"),
    }
}
