use pvz_commands::count;
use pvz_core::{Game, GameStatus, Outcome, Outlook};

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ending {
    /// Who won.
    pub outcome: Outcome,
    /// Sentences on how it went.
    pub lines: Vec<String>,
}

impl Ending {
    pub(super) fn of(game: &Game, outlook: &Outlook) -> Option<Self> {
        let (outcome, mut lines) = (game.outcome()?, outlook.summary.clone());
        if lines.is_empty() {
            lines.push(format!("Score {}, in {}.", game.score(), count(game.cycle(), "cycle")));
        }
        Some(Self { outcome, lines })
    }

    /// Whether the player won.
    pub fn is_win(&self) -> bool {
        self.outcome == Outcome::PlayerWins
    }
}
