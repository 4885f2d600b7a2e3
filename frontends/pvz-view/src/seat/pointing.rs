//! Where the player points, what would come of it, and what a mouse or a finger does there.

use std::mem;

use pvz_commands::{Response, explain::Role};
use pvz_core::{Direction, Move, Position};

use super::Seat;
use crate::{Aim, Intent};

/// What the player last used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Device {
    /// It points at the tile that it is over.
    Mouse,
    /// A finger, which points only after a tap.
    Touch,
    /// It always points at the cursor.
    Keyboard,
}

impl Seat {
    /// What the player last used. It is the keyboard until the seat is told otherwise.
    pub fn device(&self) -> Device {
        self.device
    }

    /// Notes what the next intent comes from.
    pub fn use_device(&mut self, device: Device) {
        if mem::replace(&mut self.device, device) != device {
            self.is_pointing = device == Device::Keyboard;
            self.forget_aim();
        }
    }

    /// The tile that the player is looking at, if a move can be aimed at one now.
    pub fn pointed_tile(&self) -> Option<Position> {
        (self.is_pointing && self.is_placing()).then_some(self.cursor)
    }

    /// The hint that [`Intent::Confirm`] would follow. There is none while the player points at
    /// another tile than the hint's.
    pub fn hint(&self) -> Option<Move> {
        let is_elsewhere = |at: Position| self.is_pointing && self.cursor != at;
        self.hint.filter(|hint| !hint.tile().is_some_and(is_elsewhere))
    }

    /// What would come of the hint, or else of using the tile that is pointed at.
    pub fn aim(&self) -> Option<&Aim> {
        self.aim.get_or_init(|| Aim::of(self.game(), self.aimed_move()?)).as_ref()
    }

    /// Whether the [`aim`](Self::aim) is a hint or the player's own, and not just where the cursor was left.
    pub fn has_aimed(&self) -> bool {
        self.hint().is_some() || (self.has_aimed && !self.is_asking())
    }

    fn aimed_move(&self) -> Option<Move> {
        self.hint().or(self.pointed_tile().map(|at| self.move_on(at)))
    }

    /// The move that is aimed at a tile, unless the cursor only happens to be there.
    pub(super) fn chosen_aim(&self) -> Option<Move> {
        self.aimed_move().filter(|it| self.has_aimed() && it.tile().is_some())
    }

    pub(super) fn forget_aim(&mut self) {
        self.aim.take();
        self.stepper.forget_coming_turn();
    }

    /// The tiles on which a click would be accepted.
    pub fn legal_tiles(&self) -> impl Iterator<Item = Position> {
        let is_legal = |at: &Position| self.game().check(self.move_on(*at)).is_ok();
        Position::lawn().filter(|_| self.is_placing()).filter(is_legal)
    }

    /// Whether a tap on the tile that is pointed at only asks what is there. It does on an enemy,
    /// even if a plant could go beneath it, and on anything that the move cannot be made on.
    pub fn is_asking(&self) -> bool {
        let Some(at) = self.pointed_tile().filter(|_| self.device == Device::Touch) else {
            return false;
        };
        let (chosen, mut pieces) = (self.move_on(at), self.scene.tile(at).pieces());
        let is_planting = matches!(chosen, Move::Plant(..)) && self.hint != Some(chosen);
        let is_refused = self.game().check(chosen).is_err();
        pieces.any(|piece| is_refused || (is_planting && piece.role == Role::Threat))
    }

    fn is_placing(&self) -> bool {
        self.shows_cursor() && !self.has_answers()
    }

    pub(super) fn hover(&mut self, at: Option<Position>) {
        (self.device, self.is_pointing) = (Device::Mouse, at.is_some());
        self.has_aimed = at.is_some();
        self.cursor = at.or(self.hint.and_then(Move::tile)).unwrap_or(self.cursor);
    }

    pub(super) fn press(&mut self, at: Position) -> Option<Response> {
        if let Some(intent) = self.player_intent(at) {
            return self.act(intent);
        }
        let was_previewed = self.is_pointing && self.cursor == at;
        let chosen = self.move_on(at);
        let is_free = matches!(chosen, Move::Catch(_)) && self.game().check(chosen).is_ok();
        (self.cursor, self.is_pointing, self.hint) =
            (at, true, self.hint.filter(|it| *it == chosen));
        self.has_aimed = true;
        let goes_ahead =
            self.device != Device::Touch || (was_previewed && !self.is_asking()) || is_free;
        goes_ahead.then(|| self.act(Intent::Use(at)))?
    }

    /// What a press means to a player who is on the lawn, if not planting or catching.
    fn player_intent(&self, at: Position) -> Option<Intent> {
        let me = self.scene.player.as_ref()?.at;
        if at == me {
            return Some(if self.has_answers() { Intent::Cancel } else { Intent::ToggleSteering });
        }
        let way = Direction::ALL.into_iter().min_by_key(|way| {
            let next = me.step(*way);
            next.col.abs_diff(at.col).pow(2) + next.row.abs_diff(at.row).pow(2)
        })?;
        (self.is_steering || self.has_answers()).then_some(Intent::Toward(way))
    }
}
