//! The question before a turn that loses the game.

use pvz_core::{GameStatus, Outcome};

use super::Session;
use crate::{Reply, explain, text::listed};

impl Session {
    /// What to reply, once, in the place of ending a turn that loses the game while something can
    /// still be bought, if the frontend [asks first](crate::Controller::ask_before_help).
    pub(crate) fn caution_before_losing(&mut self) -> Option<Reply> {
        if !self.host.asks_before_help || !self.game().rules().has_turns() {
            return None;
        }
        let (warned_at, game) = (self.advice.warned_of_loss.take(), self.game());
        let packets = game.outlook().packets.into_iter().map(|packet| packet.kind);
        let buyable = Vec::from_iter(packets.filter(|kind| game.planting_tiles(kind) != 0));
        let is_lost =
            explain::coming_cycles(game).last()?.after.outcome() == Some(Outcome::ZombiesWin);
        if !is_lost || buyable.is_empty() || warned_at == Some(game.digest()) {
            return None;
        }
        self.advice.warned_of_loss = Some(game.digest());
        let plants = match buyable.len() {
            1 | 2 => listed(buyable.iter().map(|kind| kind.indefinite()), "or"),
            _ => "plants".to_owned(),
        };
        Some(Reply::Caution(format!(
            "This turn loses the game, and you can still buy {plants}. End it again to go ahead."
        )))
    }
}
