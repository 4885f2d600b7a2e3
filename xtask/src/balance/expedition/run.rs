//! What `search` does in one expedition.

use pvz_bot::{Bot, Search};
use pvz_core::{Decision, Game, GameStatus, Move, Perk};
use rayon::prelude::*;

use super::super::{is_won, percent};

pub struct Battle {
    /// The game as the battle started.
    pub start: Game,
    /// The symbols of what was bought in the first turn, in alphabetical order.
    pub opening: Vec<&'static str>,
    pub turns: usize,
    /// The turn of the last purchase.
    pub last_purchase: usize,
}

#[derive(Default)]
pub struct Run {
    pub is_won: bool,
    pub battles: Vec<Battle>,
    /// The game at each choice between sites.
    pub forks: Vec<Game>,
    /// Each perk that was on offer as a reward, and whether it was taken.
    pub offered: Vec<(&'static Perk, bool)>,
    pub score: u32,
}

impl Run {
    pub fn of_each(starts: &[Game]) -> Vec<Self> {
        starts.par_iter().map(Self::of).collect()
    }

    fn of(start: &Game) -> Self {
        let (mut game, mut run) = (start.clone(), Self::default());
        for chosen in Search::default().play_out(&mut start.clone(), usize::MAX) {
            match game.outlook().decision {
                Some(decision) => run.note_answer(&game, &decision, chosen),
                None => run.note_move(&game, chosen),
            }
            _ = game.play(chosen, &mut ());
        }
        Self { is_won: is_won(&game), score: game.score(), ..run }
    }

    fn note_answer(&mut self, game: &Game, decision: &Decision, chosen: Move) {
        if decision.offers.iter().any(|offer| !offer.zombies.is_empty()) {
            self.forks.push(game.clone());
        }
        // The perk of a kit is no reward.
        for offer in decision.offers.iter().filter(|offer| offer.plants.is_empty()) {
            self.offered.extend(offer.perks.iter().map(|it| (*it, offer.answer == chosen)));
        }
    }

    fn note_move(&mut self, game: &Game, chosen: Move) {
        let number = game.outlook().reading("battle").unwrap_or(1) as usize;
        let begun =
            || Battle { start: game.clone(), opening: Vec::new(), turns: 0, last_purchase: 0 };
        self.battles.resize_with(number, begun);
        let battle = &mut self.battles[number - 1];
        match chosen {
            Move::Wait => battle.turns += 1,
            Move::Plant(kind, _) => {
                battle.last_purchase = battle.turns + 1;
                battle.opening.extend((battle.turns == 0).then(|| kind.look().symbol));
                battle.opening.sort_unstable();
            }
            _ => {}
        }
    }
}

pub fn win_rate(runs: &[Run]) -> f64 {
    percent(runs.iter().filter(|run| run.is_won).count(), runs.len())
}
