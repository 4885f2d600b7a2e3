//! What a bot has told the player, so that what it says next can follow on. None of it is saved.

use pvz_core::{Game, GameStatus, Move, Outcome, Outlook};

use super::{Session, saves::Saved};
use crate::{Assistance, profile::Standing};

/// What a coach has made of a finished game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Review {
    /// What to tell the player.
    pub lines: Vec<String>,
    /// How many of the player's moves come before the point from which it can do better, if it found one.
    pub moves_kept: Option<usize>,
    /// What it would play from there.
    pub plan: Vec<Move>,
}

impl Review {
    /// Whether a game is over, and could have ended better.
    pub fn suits(game: &Game) -> bool {
        let lacks_stars = || game.outlook().stars.is_some_and(|it| it < Outlook::MAX_STARS);
        game.outcome().is_some_and(|outcome| outcome == Outcome::ZombiesWin || lacks_stars())
    }
}

#[derive(Debug, Default)]
pub(super) struct Advice {
    /// The moves that had been made when `plan` was.
    since: usize,
    plan: Vec<Move>,
    /// What the last hint was about, and how many in a row have been.
    topic: (usize, u32),
    /// With the digest of the game that it is of.
    review: Option<(u64, Review)>,
    /// The help that the player has just been cautioned about.
    pub cautioned: Option<Assistance>,
    /// The digest of the game in which the player has just been warned that the turn loses.
    pub warned_of_loss: Option<u64>,
    /// The review that the player has gone back to.
    followed: Option<Review>,
}

impl Session {
    /// What the player should be told in the place of `help`, if it would end this game's chance of a
    /// record and the frontend [asks first](crate::Controller::ask_before_help). Asking for the same
    /// help again, before any other move, goes ahead.
    pub fn caution(&mut self, help: Assistance) -> Option<String> {
        let stake = self.standing().stake();
        self.caution_about(help, stake)
    }

    /// As [`caution`](Self::caution), for a save that would count as help.
    pub(crate) fn caution_before_loading(&mut self, saved: &Saved) -> Option<String> {
        let stake = Standing { game: &saved.game, host: &self.host }.stake();
        self.caution_about(saved.copies.help?, stake)
    }

    fn caution_about(&mut self, help: Assistance, stake: Option<&str>) -> Option<String> {
        let stake = stake.filter(|_| self.host.asks_before_help)?;
        let is_due = self.advice.cautioned.replace(help) != Some(help);
        is_due.then(|| format!("With {help}, {stake}. Ask again to go ahead."))
    }

    /// Notes what a bot means to play from here on.
    pub fn keep_plan(&mut self, plan: Vec<Move>) {
        (self.advice.since, self.advice.plan) = (self.moves_made(), plan);
    }

    /// What is left of that plan. If the player has strayed from it, that is all of its turns that
    /// have not ended, and some of its moves may be refused.
    pub fn plan(&self) -> Vec<Move> {
        let Advice { since, plan, .. } = &self.advice;
        if *since > self.moves_made() {
            return Vec::new();
        }
        let made: Vec<Move> = self.timeline().moves().skip(*since).collect();
        let is_wait = |chosen: &Move| *chosen == Move::Wait;
        let ended = made.iter().filter(|it| is_wait(it)).count();
        let later = || plan.split_inclusive(is_wait).skip(ended).flatten().copied().collect();
        plan.strip_prefix(&made[..]).map_or_else(later, <[Move]>::to_vec)
    }

    /// Counts a hint on `topic`, and says how many there have been on it in a row.
    #[doc(hidden)]
    pub fn count_hint(&mut self, topic: usize) -> u32 {
        let (last, hints) = self.advice.topic;
        self.advice.topic = (topic, if last == topic { hints.saturating_add(1) } else { 1 });
        self.advice.topic.1
    }

    /// The review of the game as it stands, if it has had one.
    pub fn review(&self) -> Option<&Review> {
        let (digest, review) = self.advice.review.as_ref()?;
        (*digest == self.game().digest()).then_some(review)
    }

    /// As [`caution`](Self::caution), for a review. That costs nothing, except in a daily puzzle.
    #[doc(hidden)]
    pub fn caution_before_review(&mut self) -> Option<String> {
        let is_due =
            self.standing().unsolved_puzzle().is_some() && self.caution(Assistance::Hint).is_some();
        is_due.then(|| {
            "With a review, today's result is marked as assisted. Ask again to go ahead.".to_owned()
        })
    }

    /// Notes a review of the game as it stands. It gives a daily puzzle away, so there it is a hint.
    #[doc(hidden)]
    pub fn keep_review(&mut self, review: Review) {
        if self.standing().unsolved_puzzle().is_some() {
            self.assist(Assistance::Hint);
        }
        self.advice.review = Some((self.game().digest(), review));
    }

    /// Goes back to where the review would do better, as a hint, and says whether it has such a point.
    #[doc(hidden)]
    pub fn follow_review(&mut self) -> bool {
        let Some(Review { moves_kept: Some(kept), plan, .. }) = self.review().cloned() else {
            return false;
        };
        self.advice.followed = self.review().cloned();
        self.assist(Assistance::Hint);
        self.undo(self.moves_made().saturating_sub(kept));
        self.keep_plan(plan);
        true
    }

    /// The coach's next move, for as long as the player keeps to its line after `review go`. In a game
    /// of cycles, that line holds only until the next draw.
    pub fn coached_move(&self) -> Option<Move> {
        let Review { moves_kept, plan, .. } = self.advice.followed.as_ref()?;
        let (game, moves) = (self.game(), Vec::from_iter(self.timeline().moves()));
        let made = moves.get((*moves_kept)?..)?;
        let holds = game.rules().has_turns() || made.iter().all(|it| game.duration(*it) == 0);
        plan.strip_prefix(made)?.first().copied().filter(|it| holds && game.check(*it).is_ok())
    }
}
