//! A board that is shown in the place of the game as it stands.

use std::sync::Arc;

use pvz_commands::{
    Session,
    explain::{self, Sentence, Turn},
};
use pvz_core::{Cycle, Event, Game, GameStatus, Move, Position};

use crate::Scene;

/// One cycle of a turn, or one page of a review.
///
/// ```
/// use pvz_core::{Game, Level};
/// use pvz_view::Step;
///
/// let game = Game::new(pvz_adventure::rule_set().rules(), Level::Easy, 0);
/// let steps = Step::of_coming_turn(&game, None);
/// assert_eq!(steps[0].title, "Cycle 1 of 4");
/// assert_eq!(steps[0].story[0].text, "A Zombie appears at (8, 1).");
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Step {
    /// What it shows: "Cycle 2 of 4".
    pub title: String,
    /// The board. For a cycle, it is as the cycle begins, and its marks are for that cycle alone.
    pub scene: Arc<Scene>,
    /// What happens, in order.
    pub story: Vec<Sentence>,
    /// The same for a small screen.
    pub brief: Vec<Sentence>,
    /// The events of the cycle.
    pub events: Vec<Event>,
    /// The tiles of moves that the player has not made, in their order.
    pub marked: Vec<Position>,
}

impl Step {
    /// The cycles of a turn of the game in play.
    pub fn of_turn(session: &Session, turn: Turn) -> Vec<Self> {
        Self::of_cycles(turn, turn.cycles(session))
    }

    /// The cycles that ending the turn would bring, after an `aimed` move if that is legal and takes
    /// no time. Like any [`Scene`], they cannot reveal a draw.
    pub fn of_coming_turn(game: &Game, aimed: Option<Move>) -> Vec<Self> {
        let mut copy = explain::foreseeable(game);
        let aimed = aimed.filter(|it| game.duration(*it) == 0 && copy.play(*it, &mut ()).is_ok());
        let mut steps = Self::of_cycles(Turn::Coming, explain::coming_cycles(&copy));
        for (step, aimed) in steps.iter_mut().filter_map(|step| Some((step, aimed?))) {
            step.title += &match aimed {
                Move::Plant(kind, at) => format!(", with {} at {at}", kind.indefinite()),
                other => format!(", if you {}", explain::deed(game, other)),
            };
            step.marked.extend(aimed.tile());
        }
        steps
    }

    fn of_cycles(turn: Turn, cycles: Vec<Cycle>) -> Vec<Self> {
        let count = cycles.len();
        let step = |(number, cycle): (usize, Cycle)| Self {
            title: turn.title(number, count),
            scene: Arc::new(Scene::of_cycle(&cycle)),
            story: explain::blow_by_blow(&cycle.events),
            brief: explain::blow_by_blow_in_brief(&cycle.events),
            events: cycle.events,
            marked: Vec::new(),
        };
        (1..).zip(cycles).map(step).collect()
    }
}
