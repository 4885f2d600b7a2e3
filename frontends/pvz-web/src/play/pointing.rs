//! What a mouse or a finger does on the lawn.

use pvz_core::{Direction, Move, Position};
use pvz_view::Intent;

use super::{Aim, Device, Play, Sequel};

impl Play {
    /// The mouse has come to a tile, or left the lawn.
    pub fn hover(&mut self, at: Option<Position>) {
        (self.device, self.is_pointing) = (Device::Mouse, at.is_some());
        if let Some(at) = at {
            self.seat.act(Intent::PointAt(at));
        }
        self.take_aim();
    }

    /// A tile is clicked or tapped. A tap previews what costs anything, and a second confirms.
    pub fn press(&mut self, at: Position) -> Sequel {
        let was_previewed = self.is_pointing && self.seat.cursor() == at;
        if let Some(intent) = self.player_intent(at) {
            return self.act(intent);
        }
        self.seat.act(Intent::PointAt(at));
        let chosen = self.seat.move_on(at);
        let is_free = matches!(chosen, Move::Catch(_)) && self.seat.game().check(chosen).is_ok();
        if self.device == Device::Touch && !was_previewed && !is_free {
            (self.is_pointing, self.message) = (true, None);
            self.take_aim();
            return Sequel::None;
        }
        self.act(Intent::Use(at))
    }

    /// What a press means to a player who is on the lawn, if not planting or catching.
    fn player_intent(&self, at: Position) -> Option<Intent> {
        let me = self.seat.scene().player.as_ref()?.at;
        let is_asked = self.seat.question().is_some_and(|question| !question.answers.is_empty());
        if at == me {
            return Some(if is_asked { Intent::Cancel } else { Intent::ToggleSteering });
        }
        let way = Direction::ALL.into_iter().min_by_key(|way| {
            let next = me.step(*way);
            next.col.abs_diff(at.col).pow(2) + next.row.abs_diff(at.row).pow(2)
        })?;
        (self.seat.is_steering() || is_asked).then_some(Intent::Toward(way))
    }

    /// The tiles on which a click would be accepted.
    pub fn legal_tiles(&self) -> impl Iterator<Item = Position> {
        let is_legal = |at: &Position| self.seat.game().check(self.seat.move_on(*at)).is_ok();
        Position::lawn().filter(|_| self.is_placing()).filter(is_legal)
    }

    /// Whether there is a hint, and the player is not looking at some other tile.
    pub fn is_on_hint(&self) -> bool {
        let is_elsewhere = |at: Position| self.is_pointing && self.seat.cursor() != at;
        self.hint.is_some_and(|hint| !hint.tile().is_some_and(is_elsewhere))
    }

    pub fn is_placing(&self) -> bool {
        self.seat.shows_cursor() && self.seat.question().is_none_or(|it| it.answers.is_empty())
    }

    pub(super) fn take_aim(&mut self) {
        let is_aiming = self.is_pointing && self.is_placing();
        let chosen = is_aiming.then(|| self.seat.move_on(self.seat.cursor()));
        let chosen = self.hint.filter(|_| self.is_on_hint()).or(chosen);
        self.aim = chosen.and_then(|chosen| Aim::of(self.seat.game(), chosen));
    }
}
