//! What an agent is paid.

use std::str::FromStr;

use pvz_core::{Game, GameStatus, Outcome};
use serde::{Deserialize, Serialize};

use crate::error::Error;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reward {
    Sparse,
    Shaped,
    Stars,
}

impl FromStr for Reward {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        match name {
            "sparse" => Ok(Self::Sparse),
            "shaped" => Ok(Self::Shaped),
            "stars" => Ok(Self::Stars),
            _ => Err(Error::unknown("reward", name, "sparse, shaped, stars")),
        }
    }
}

impl Reward {
    /// Says why it cannot pay for games like `game`, if it cannot.
    pub fn check(self, game: &Game) -> Result<(), Error> {
        let lacks_stars = self == Self::Stars && game.outlook().stars.is_none();
        if lacks_stars { Err(Error::NoStars(game.rules().name())) } else { Ok(()) }
    }

    /// The pay for the move that led to `game` from a score of `before`, where `unit` points count
    /// as much as a win.
    #[inline]
    pub fn of(self, before: u32, game: &Game, unit: f64) -> f64 {
        let outcome = game.outcome();
        let result = match outcome {
            Some(Outcome::PlayerWins) => 1.0,
            Some(Outcome::ZombiesWin) => -1.0,
            None => 0.0,
        };
        match self {
            Self::Sparse => result,
            Self::Shaped => {
                let (after, is_won) = (game.score(), outcome == Some(Outcome::PlayerWins));
                let paid = if is_won { f64::from(after) } else { paid_early(after, unit) };
                result + (paid - paid_early(before, unit)) / unit
            }
            Self::Stars => outcome.and_then(|_| game.outlook().stars).map_or(0.0, f64::from),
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
