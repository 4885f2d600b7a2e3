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
    /// The stars won, out of [`Outlook::MAX_STARS`], in a game that gives them.
    pub stars: Option<u8>,
    /// A line to pass to a friend, which names the game and the result.
    pub share: Option<String>,
}

impl Ending {
    pub(super) fn of(game: &Game, outlook: &Outlook) -> Option<Self> {
        let (outcome, mut lines) = (game.outcome()?, outlook.summary.clone());
        if lines.is_empty() {
            lines.push(format!("Score {}, in {}.", game.score(), count(game.cycle(), "cycle")));
        }
        let share = |result: &String| {
            format!("pvz {} {} seed {}: {result}", game.rules().name(), game.level(), game.seed())
        };
        Some(Self {
            outcome,
            lines,
            stars: outlook.stars,
            share: outlook.boast.as_ref().map(share),
        })
    }

    /// All of it but the outcome, in words.
    pub fn sentences(&self) -> Vec<String> {
        let stars = self
            .stars
            .filter(|stars| *stars > 0)
            .map(|stars| format!("Stars: {stars} of {}.", Outlook::MAX_STARS));
        let share = self.share.iter().map(|line| format!("To share: {line}"));
        stars.into_iter().chain(self.lines.iter().cloned()).chain(share).collect()
    }

    /// Whether the player won.
    pub fn is_win(&self) -> bool {
        self.outcome == Outcome::PlayerWins
    }
}
