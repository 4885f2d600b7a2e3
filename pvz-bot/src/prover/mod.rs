//! Searching every line of play, to prove what a battle takes.

mod proof;
mod searched;
mod walk;

pub use proof::{Proof, Purchase, Way};
use pvz_core::Game;
use walk::Walk;

/// Searches every line of play from a position, with no cheats and with full sight of what will be
/// drawn.
///
/// It leaves out a line only if that buys more than a way that it has found, or reaches a position
/// from which it has found that no new way can follow.
///
/// ```
/// use pvz_bot::Prover;
/// use pvz_core::{Game, Level};
///
/// let battle = pvz_adventure::rule_set().built_in("single-file")?;
/// let proof = Prover::default().prove(&Game::new(battle.rules(), Level::Easy, 0));
/// assert_eq!(proof.least_cost(), Some(110));
/// # Ok::<(), pvz_commands::CommandError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Prover {
    most_positions: u64,
    allowed: Option<Vec<Purchase>>,
}

impl Default for Prover {
    fn default() -> Self {
        Self::with_budget(Self::USUAL_BUDGET)
    }
}

impl Prover {
    /// The positions that it searches unless it is told otherwise.
    pub const USUAL_BUDGET: u64 = 5_000_000;

    /// One that gives up after so many positions, or after 200 ways. Each move that it tries makes a
    /// position, which counts once more for every 32 objects and arrivals in it.
    pub fn with_budget(most_positions: u64) -> Self {
        Self { most_positions, allowed: None }
    }

    /// Has it search only the lines that buy nothing else, and each at most as often as it is listed.
    #[must_use]
    pub fn buying_only(self, allowed: impl IntoIterator<Item = Purchase>) -> Self {
        Self { allowed: Some(allowed.into_iter().collect()), ..self }
    }

    /// Finds every way to win, the shortest first, or as many as the budget allows.
    pub fn prove(&self, game: &Game) -> Proof {
        self.prove_until(game, |_| false)
    }

    /// As [`prove`](Self::prove), but stops at the first new way that `is_enough`.
    pub fn prove_until(&self, game: &Game, mut is_enough: impl FnMut(&Way) -> bool) -> Proof {
        Walk::new(self.most_positions, self.allowed.as_deref(), &mut is_enough).run(game)
    }
}
