//! What a program says of its records, and what it leaves in `record.txt`.

use pvz_core::Level;

use super::{Expectation, symptom::TextFault};
use crate::{
    model::{Recording, TextKind},
    transcript::{Board, Ending, Records, Sight},
};

impl Expectation {
    /// The interpretation under which a program may say something else of the record in a turn.
    pub(super) fn record_interpretation(&self, turn: usize) -> Option<TextFault> {
        let (sights, stored) = (self.sights.get(..=turn)?, self.model_case.records?);
        let level = self.model_case.levels().nth(turn)?;
        let is_beaten = self.abandoned_scores(sights)[level] > stored[level];
        let is_unwon = sights[turn].ending != Some(Ending::PlayerWins) && score(&sights[turn]) > 0;
        match self.model_case.edition.records? {
            Recording::OnWin => (is_beaten || is_unwon).then_some(TextFault::RecordWithoutWin),
            Recording::OnAnyEnding => is_beaten.then_some(TextFault::RecordOnReset),
        }
    }

    /// Whether a program that showed `found` may leave `file`. What it says of the record has no
    /// bearing on that, and a score that it shows wrongly may be saved either way.
    pub fn allows_record_file(&self, found: &[Sight], file: Option<&[u8]>) -> bool {
        let left = file.and_then(Records::parse);
        self.allows(found, left) || self.allows(&self.sights, left)
    }

    fn allows(&self, sights: &[Sight], left: Option<Records>) -> bool {
        let recording = self.model_case.edition.records;
        let counts = |last: &&Sight| recording.is_some_and(|it| it.counts(last.ending));
        let (Some(stored), Some(last)) = (self.model_case.records, sights.last().filter(counts))
        else {
            return true;
        };
        let Some(left) = left else { return false };
        let level = self.model_case.levels().nth(sights.len() - 1).unwrap_or_default();
        let (mut least, abandoned) = (stored, self.abandoned_scores(sights));
        least[level] = stored[level].max(score(last));
        let is_right =
            |it: &Level| (least[*it]..=least[*it].max(abandoned[*it])).contains(&left[*it]);
        let is_beaten = Level::ALL.iter().any(|it| left[*it] > stored[*it]);
        let is_laid_out = if is_beaten { left.has_every_level() } else { left == stored };
        Level::ALL.iter().all(is_right) && (is_laid_out || recording == Some(Recording::OnWin))
    }

    /// The best score of each level in the games that a reset cut short.
    fn abandoned_scores(&self, sights: &[Sight]) -> Records {
        let mut best = Records::default();
        for (turn, (sight, level)) in sights.iter().zip(self.model_case.levels()).enumerate() {
            if turn + 1 < sights.len() && self.model_case.text_kind(turn + 1) == TextKind::Start {
                best[level] = best[level].max(score(sight));
            }
        }
        best
    }
}

fn score(sight: &Sight) -> i32 {
    sight.board.counters[Board::SCORE].unwrap_or(0)
}
