//! Choosing a rank, and taking it into another game.

use pvz_core::{GameStatus, Level, Move, Outcome, Ranks};

use super::Session;
use crate::{CommandError, ErrorKind, RuleSet, text::quoted};

impl RuleSet {
    /// The move that chooses `rank` as a game begins.
    ///
    /// # Errors
    ///
    /// If its rules have no such rank.
    pub fn choosing_rank(&self, rank: u8) -> Result<Move, CommandError> {
        self.read_rank(&rank.to_string())
    }

    /// The same for a rank as it was typed.
    pub(crate) fn read_rank(&self, word: &str) -> Result<Move, CommandError> {
        let ranks = self.ranks()?;
        let rank = word.parse().ok().filter(|rank| *rank <= ranks.highest());
        rank.map(|rank| ranks.choosing(rank)).ok_or_else(|| {
            let detail = format!("it must be 0 to {}, not {}", ranks.highest(), quoted(word));
            CommandError::new(ErrorKind::InvalidCommand, detail).headed("Invalid rank").about(0..1)
        })
    }

    pub(crate) fn ranks(&self) -> Result<&Ranks, CommandError> {
        self.rules().ranks().ok_or_else(|| {
            let has_them_now = self.revisions.iter().any(|rules| rules.ranks().is_some());
            let which = if has_them_now { "this earlier revision of " } else { "" };
            no_rank(&format!("{which}{} has no ranks", self.name()))
        })
    }
}

impl Session {
    /// The rank at which the game is played. It is 0 in a game that has none.
    pub fn rank(&self) -> u8 {
        self.current.rank()
    }

    /// Whether a move has been made, other than to choose a rank.
    pub fn has_begun(&self) -> bool {
        self.current.has_begun()
    }

    /// Whether a rank can be chosen now. It never can in the daily run.
    pub fn can_choose_rank(&self) -> bool {
        self.rule_set().choosing_rank(0).and_then(|chosen| self.check_rank(chosen)).is_ok()
    }

    /// The rank that the game leads on to, if it is won and there is a higher one.
    pub fn next_rank(&self) -> Option<u8> {
        let is_won = self.game().outcome() == Some(Outcome::PlayerWins);
        let highest = self.game().rules().ranks().filter(|_| is_won)?.highest();
        (self.rank() < highest).then(|| self.rank() + 1)
    }

    /// Why a move that chooses a rank would be refused.
    pub(crate) fn check_rank(&self, chosen: Move) -> Result<(), CommandError> {
        if self.current.is_daily_run() {
            return Err(no_rank("the daily run has none, so that it is the same for everyone"));
        }
        self.game().check(chosen).map_err(|refusal| CommandError::from(refusal).headed(HEADLINE))
    }

    pub(crate) fn choose_rank(&mut self, rank: u8) -> Result<(), CommandError> {
        self.play(self.rule_set().choosing_rank(rank)?)
    }

    /// Starts another game of the rule set in play. If it cannot have `rank`, the player is told.
    pub(crate) fn restart_at(&mut self, level: Level, seed: i64, rank: u8) {
        self.restart(self.rule_set().clone(), level, seed);
        if rank > 0
            && let Err(error) = self.choose_rank(rank)
        {
            self.inform(format!("{error}."));
        }
    }
}

const HEADLINE: &str = "Cannot choose a rank";

fn no_rank(why: &str) -> CommandError {
    CommandError::new(ErrorKind::Impossible, why).headed(HEADLINE)
}
