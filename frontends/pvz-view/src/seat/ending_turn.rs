//! Ending the turn, without dropping a move that the screen shows as if it were made.

use pvz_commands::{Reply, Response, command_line, explain};
use pvz_core::{GameStatus, Move};

use super::Seat;
use crate::Device;

impl Seat {
    pub(super) fn end_turn(&mut self) -> Response {
        if !self.scene.has_turns {
            return self.play(Move::Wait);
        }
        match self.unplayed_move() {
            Some(unplayed) if self.reminded_of.replace(unplayed) != Some(unplayed) => {
                self.reminder(unplayed).into()
            }
            Some(_) => self.play(Move::Wait),
            // The command asks before a turn that loses the game.
            None => self.submit(|controller| controller.run(&command_line(Move::Wait))),
        }
    }

    /// The hint, or what a finger has tapped once. A mouse or a cursor is always over something.
    fn unplayed_move(&self) -> Option<Move> {
        let tapped = self.chosen_aim().filter(|_| self.device == Device::Touch);
        let is_open = |chosen: &Move| self.game().check(*chosen).is_ok();
        let unplayed = self.hint().or(tapped).filter(|it| self.game().duration(*it) == 0);
        unplayed.filter(|it| is_open(it) && is_open(&Move::Wait))
    }

    fn reminder(&self, unplayed: Move) -> Reply {
        let how = if self.hint().is_some() { "Follow the hint" } else { "Tap the tile again" };
        let result = if self.scene.is_turn_fatal { "lose" } else { "go on" };
        let deed = explain::deed(self.game(), unplayed);
        Reply::Caution(format!(
            "Not done yet: {deed}. {how}, or end the turn again to {result} without it."
        ))
    }
}
