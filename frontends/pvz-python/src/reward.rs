//! What an agent is paid.

use std::str::FromStr;

use pvz_core::Outcome;
use serde::{Deserialize, Serialize};

use crate::error::Error;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reward {
    Sparse,
    Shaped,
}

impl FromStr for Reward {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        match name {
            "sparse" => Ok(Self::Sparse),
            "shaped" => Ok(Self::Shaped),
            _ => Err(Error::unknown("reward", name, "sparse, shaped")),
        }
    }
}

impl Reward {
    /// The pay for a move that took the score from `before` to `after`, where `unit` points count as
    /// much as a win.
    #[inline]
    pub fn of(self, before: u32, after: u32, outcome: Option<Outcome>, unit: f64) -> f64 {
        let (result, paid) = match outcome {
            Some(Outcome::PlayerWins) => (1.0, f64::from(after)),
            Some(Outcome::ZombiesWin) => (-1.0, paid_early(after, unit)),
            None => (0.0, paid_early(after, unit)),
        };
        match self {
            Self::Sparse => result,
            Self::Shaped => result + (paid - paid_early(before, unit)) / unit,
        }
    }
}

/// The points of a score that are paid before the game is won. They stay under two units, so a loss
/// returns less than 1, and so less than any win.
#[inline]
fn paid_early(score: u32, unit: f64) -> f64 {
    let score = f64::from(score);
    if score <= unit { score } else { 2.0 * unit - unit * unit / score }
}
