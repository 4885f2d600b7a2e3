//! The line that teaches the game as it is played.

use pvz_commands::explain;
use pvz_core::{GameStatus, Move, Refusal};

use super::Seat;
use crate::{Packet, Question};

impl Seat {
    /// What is worth doing or knowing next. It speaks of Enter for [`Confirm`](crate::Intent::Confirm),
    /// and of Space for [`EndTurn`](crate::Intent::EndTurn).
    pub fn coach(&self) -> String {
        match (self.hint(), &self.question) {
            _ if self.scene.ending.is_some() => String::new(),
            (Some(hint), _) => {
                format!("Enter follows the hint: {}.", explain::deed(self.game(), hint))
            }
            (None, Some(question)) if self.scene.ranks.is_some() => {
                how_to_answer(question) + " + and - change the rank."
            }
            (None, Some(question)) => how_to_answer(question),
            _ if self.is_steering => {
                "The arrows walk, and fight what is in the way. Tab goes back to planting."
                    .to_owned()
            }
            _ => self.planting_advice(),
        }
    }

    fn planting_advice(&self) -> String {
        let (game, chosen) = (self.game(), self.move_at_cursor());
        let pass =
            if self.scene.has_turns { "Space ends the turn." } else { "Space passes a cycle." };
        let description = || match self.scene.tile(self.cursor) {
            tile if tile.fighters().nth(1).is_some() => tile.summary(),
            _ => explain::tile(game, self.cursor).swap_remove(0),
        };
        let prize = game.best_catch().and_then(|at| {
            self.scene.tile(at).piles.iter().find_map(|it| Some((it.kind, it.kind.catch_value()?)))
        });
        match (chosen, game.check(chosen), prize) {
            (Move::Catch(_), Ok(()), Some((kind, _))) => {
                format!("Enter catches the {} here.", kind.name().to_lowercase())
            }
            (_, Err(Refusal::Taken { .. } | Refusal::OutOfBounds(_)), _) => description(),
            (.., Some((kind, worth))) => {
                let prize = kind.indefinite().to_lowercase();
                format!("Click {prize} or press c to catch it: each is worth {worth} suncoins.")
            }
            (Move::Plant(kind, _), Ok(()), _) if kind.about().is_empty() => {
                format!("Enter plants {}.", kind.indefinite())
            }
            (Move::Plant(kind, _), Ok(()), _) => {
                format!("Enter plants {}: it {}.", kind.indefinite(), kind.about())
            }
            (_, Err(Refusal::AlreadyCaught), _) => format!("One catch a cycle. {pass}"),
            _ => self
                .packet()
                .and_then(Packet::excuse_with_about)
                .map_or_else(description, |why| format!("{why} {pass}")),
        }
    }
}

fn how_to_answer(question: &Question) -> String {
    if question.is_binding {
        return "The arrows and Enter, or a number, choose.".to_owned();
    }
    let offers = question.answers.iter().zip(1_usize..).map(|(answer, number)| {
        if answer.is_direction() {
            format!("{} arrow", answer.label)
        } else {
            format!("{number} {}", answer.label)
        }
    });
    let offers = match offers.collect::<Vec<_>>().join(", ") {
        none if none.is_empty() => "Point at it, and press Enter or click".to_owned(),
        offers => offers,
    };
    format!("{} {offers}. Esc cancels.", question.text)
}
