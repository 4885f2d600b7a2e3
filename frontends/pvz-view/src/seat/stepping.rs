//! Looking at other moments than the present. They lie on one line of positions: 0 is the game as it
//! stands, the cycles of the coming turn count up from 1, and those of the last turn end at -1.

use std::{ops::RangeInclusive, sync::OnceLock};

use pvz_commands::explain::Turn;

use super::Seat;
use crate::{Intent, Scene, Step};

/// The steps are worked out when they are first asked for.
#[derive(Debug, Default)]
pub(super) struct Stepper {
    position: isize,
    /// While there is one, it takes the place of both turns.
    review: Option<[Step; 3]>,
    last: OnceLock<Vec<Step>>,
    coming: OnceLock<Vec<Step>>,
}

impl Stepper {
    pub fn forget_coming_turn(&mut self) {
        self.coming.take();
    }
}

impl Seat {
    /// The step that is on show in the place of the game as it stands.
    pub fn step(&self) -> Option<&Step> {
        match self.step_position() {
            0 => None,
            ahead @ 1.. => self.steps_ahead().get(ahead.unsigned_abs() - 1),
            behind => self.steps_behind().iter().nth_back(behind.unsigned_abs() - 1),
        }
    }

    /// The scene to draw: that of the [`step`](Self::step), or else that of the game.
    pub fn shown_scene(&self) -> &Scene {
        self.step().map_or(&self.scene, |step| &step.scene)
    }

    /// Where the step on show lies in the [`step_range`](Self::step_range).
    pub fn step_position(&self) -> isize {
        match self.stepper.position {
            // Another aim may end the turn sooner.
            ahead @ 1.. => ahead.min(self.steps_ahead().len().cast_signed()),
            other => other,
        }
    }

    /// The positions that [`Intent::StepTo`] can go to. 0 is the game as it stands, the cycles of the
    /// coming turn count up from 1, and those of the last turn end at -1.
    pub fn step_range(&self) -> RangeInclusive<isize> {
        let first = if self.is_reviewing() { 1 } else { -self.steps_behind().len().cast_signed() };
        first..=self.steps_ahead().len().cast_signed()
    }

    /// Whether the steps are those of a review. They count from 1, and [`Intent::Confirm`] goes on
    /// from its turning point.
    pub fn is_reviewing(&self) -> bool {
        self.stepper.review.is_some()
    }

    fn steps_ahead(&self) -> &[Step] {
        if let Some(review) = &self.stepper.review {
            return review;
        }
        self.stepper.coming.get_or_init(|| match self.scene.has_turns {
            true => Step::of_coming_turn(self.game(), self.chosen_aim()),
            false => Vec::new(),
        })
    }

    fn steps_behind(&self) -> &[Step] {
        self.stepper.last.get_or_init(|| match self.scene.has_turns {
            true => Step::of_turn(self.controller.session(), Turn::Last),
            false => Vec::new(),
        })
    }

    pub(super) fn step_to(&mut self, position: isize) {
        let range = self.step_range();
        self.stepper.position = position.clamp(*range.start(), *range.end());
    }

    pub(super) fn show_cycle(&mut self, turn: Turn, number: usize) {
        self.has_aimed = false;
        self.step_to(match turn {
            Turn::Coming => number.cast_signed(),
            Turn::Last => self.step_range().start() + number.cast_signed() - 1,
        });
    }

    pub(super) fn show_review(&mut self) {
        self.stepper.review = Step::of_review(self.controller.session());
        self.stepper.position = self.is_reviewing().into();
    }

    /// Goes back to the present if that is all that `intent` should do, and says whether it was. The
    /// coming turn stays on show while the player aims, but no move is made on a board of the past.
    pub(super) fn leaves_step(&mut self, intent: &Intent) -> bool {
        let leaves = match intent {
            Intent::StepBy(_) | Intent::StepTo(_) | Intent::Hover(_) | Intent::PointAt(_) => false,
            Intent::Cancel => self.stepper.position != 0,
            Intent::Confirm if self.is_reviewing() => false,
            _ => self.stepper.position < 0 || self.is_reviewing(),
        };
        if leaves {
            (self.stepper.position, self.stepper.review) = (0, None);
        }
        leaves
    }
}
