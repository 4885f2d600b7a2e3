//! Hints, reviews and the bot's moves, which the worker finds.

use pvz_commands::{Assistance, Controller, Review, explain::Tone, parse_move_in};
use pvz_core::Move;

use super::Play;
use crate::adviser::{Finding, Job, read_moves};

impl Play {
    pub fn toggle_bot(&mut self) {
        let is_wanted = !self.is_bot_playing && self.scene().ending.is_none();
        self.stop_thinking();
        if is_wanted {
            match self.seat.caution(Assistance::Hint) {
                Some(caution) => self.feedback.say(caution),
                None => self.is_bot_playing = true,
            }
        }
    }

    /// Asks the worker about the game as it stands.
    pub fn think(&mut self, job: impl FnOnce(String) -> Job) {
        match self.session().save_text() {
            Ok(save) => self.job = Some(job(save)),
            Err(error) => self.take_finding(Finding::Failed(error.to_string())),
        }
    }

    pub fn stop_thinking(&mut self) {
        (self.job, self.is_bot_playing) = (None, false);
    }

    pub fn take_finding(&mut self, finding: Finding) {
        self.job = None;
        let taken = match finding {
            Finding::Hint { line, reason, plan } => self.read_move(&line).map(|chosen| {
                let give = |controller: &mut Controller| {
                    controller.keep_plan(read_moves(controller.game(), &plan));
                    controller.give_hint(chosen, reason)
                };
                self.track(|seat| Some(seat.submit(give)))
            }),
            Finding::Review { lines, moves_kept, plan } => {
                let mut review = Review::default();
                (review.lines, review.moves_kept) = (lines, moves_kept);
                review.plan = read_moves(self.seat.game(), &plan);
                let follow_up = self.track(|seat| Some(seat.submit(|it| it.give_review(review))));
                self.feedback.dismiss();
                Ok(follow_up)
            }
            Finding::BotMove { line } => self
                .read_move(&line)
                .map(|chosen| self.track(|seat| Some(seat.play_for_player(chosen)))),
            Finding::Failed(why) => Err(why),
            Finding::Solved(_) | Finding::Proved(_) => return,
        };
        if let Err(why) = taken {
            self.stop_thinking();
            self.feedback.message = Some((why, Tone::Bad));
        }
    }

    fn read_move(&self, line: &str) -> Result<Move, String> {
        parse_move_in(self.seat.game(), line).ok_or_else(|| format!("\"{line}\" is no move."))
    }
}
