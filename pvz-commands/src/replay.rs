use pvz_core::{Event, Game, Move};

use crate::{RuleSet, Session, timeline::Timeline};

/// A game to be watched move by move, in either direction.
///
/// ```
/// use pvz_commands::{Controller, Replay, RuleSet};
/// use pvz_core::{GameStatus, Level};
///
/// let mut controller = Controller::new(RuleSet::standard(), Level::Easy, 25);
/// controller.run("add s 0 0");
/// let mut replay = Replay::of(controller.session());
/// assert_eq!(replay.game().coins(), 50);
/// assert!(replay.forward().is_some());
/// assert_eq!(replay.game().coins(), 30);
/// ```
#[derive(Clone, Debug)]
pub struct Replay {
    rule_set: RuleSet,
    timeline: Timeline,
    shown: usize,
    total: usize,
}

/// One of the player's moves, with all that came of it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The move.
    pub chosen: Move,
    /// What happened, automatic moves included.
    pub events: Vec<Event>,
}

impl Replay {
    /// The session's game so far, wound back to its start.
    pub fn of(session: &Session) -> Self {
        let mut timeline = session.timeline().clone();
        let total = timeline.moves_made();
        timeline.go_back_to(0);
        Self { rule_set: session.rule_set().clone(), timeline, shown: 0, total }
    }

    /// The rule set of the game.
    pub fn rule_set(&self) -> &RuleSet {
        &self.rule_set
    }

    /// The game after the moves shown.
    pub fn game(&self) -> &Game {
        &self.timeline.now().game
    }

    /// How many moves have been shown.
    pub fn shown(&self) -> usize {
        self.shown
    }

    /// How many moves there are.
    pub fn total(&self) -> usize {
        self.total
    }

    /// Shows the next move, if there is one.
    pub fn forward(&mut self) -> Option<Step> {
        if self.shown == self.total {
            return None;
        }
        let mut events = Vec::new();
        let chosen = self.timeline.redo(&mut events)?;
        self.shown += 1;
        Some(Step { chosen, events })
    }

    /// Goes to just after move `number`, counted from 1, or to the last. Move 0 is the start.
    pub fn seek(&mut self, number: usize) -> Option<Step> {
        let before = number.min(self.total).saturating_sub(1);
        self.shown -= self.timeline.undo(self.shown.saturating_sub(before)).len();
        while self.shown < before && self.forward().is_some() {}
        if number == 0 { None } else { self.forward() }
    }
}
