//! What is told of a game when it ends.

use compact_str::CompactString;
use pvz_core::{GameStatus, Outcome};

use crate::{episode::Episode, seen::with_outlook, vocabulary::v1::BATTLES_WON};

#[derive(Debug)]
pub struct Ending {
    pub score: u32,
    pub game_seed: i64,
    /// There is one in a game of turns.
    pub battles: Option<Battles>,
}

#[derive(Debug)]
pub struct Battles {
    pub stars: u8,
    pub won: i64,
    /// Most names fit in this, and memory is slow to pass between threads.
    pub scenario: CompactString,
}

impl Ending {
    /// How a game stands, whether or not it is over.
    pub fn of(episode: &Episode) -> Self {
        let game = episode.game();
        let battles = with_outlook(|room| {
            let outlook = episode.seen(room).2?;
            let of_run = outlook.terms.iter().find(|it| it.name == BATTLES_WON);
            let is_won = game.outcome() == Some(Outcome::PlayerWins);
            Some(Battles {
                stars: outlook.stars.unwrap_or(0),
                won: of_run.map_or(is_won.into(), |reading| reading.value),
                scenario: episode.origin().name_of(game).into(),
            })
        });
        Self { score: game.score(), game_seed: game.seed(), battles }
    }
}
