//! The journal: a save on one line, then a line for each change to it.

use pvz_core::GameStatus;
use serde::{Deserialize, Serialize};

use super::{
    fault::Fault,
    reading::text_within,
    save::{self, SaveFile},
};
use crate::{Assistance, Journal, timeline::Timeline};

/// The largest journal that is read.
pub const MAX_JOURNAL_BYTES: usize = 64 << 20;

/// Past this many appended bytes the journal is rewritten, so undoing never outgrows its limit.
const MAX_APPENDED_BYTES: usize = MAX_JOURNAL_BYTES / 2;

#[derive(Serialize, Deserialize)]
struct Change {
    keep: usize,
    moves: Vec<String>,
    assisted_by: Option<Assistance>,
    digest: String,
}

/// Keeps one game's journal in step with its timeline.
#[derive(Debug, Default)]
pub(crate) struct Autosave {
    /// The number of entries and the assistance as they last stood.
    seen: (usize, Option<Assistance>),
    /// The bytes appended so far, while the journal is known to be whole.
    appended: Option<usize>,
    failures: u32,
    /// Whether the journal holds the game as it stands.
    pub is_journalled: bool,
}

impl Autosave {
    /// For a game whose journal, if it has one, already holds all of `timeline`.
    pub fn after(timeline: &mut Timeline, assistance: Option<Assistance>) -> Self {
        timeline.take_low_mark();
        Self { seen: (timeline.past().len(), assistance), ..Self::default() }
    }

    /// Writes what has changed. Of a run of failures, only the first is returned.
    pub fn sync(
        &mut self,
        journal: &mut dyn Journal,
        timeline: &mut Timeline,
        assistance: Option<Assistance>,
    ) -> Result<(), Fault> {
        let keep = timeline.take_low_mark();
        let now = (timeline.past().len(), assistance);
        if std::mem::replace(&mut self.seen, now) == now && keep == now.0 {
            return Ok(());
        }
        if !is_resumable(timeline) {
            journal.discard();
            (self.appended, self.is_journalled) = (None, false);
            return Ok(());
        }
        self.is_journalled = false;
        // A retry writes the whole game, so a long one retries less often.
        if self.failures > 0 && !self.failures.is_multiple_of(1 + now.0 as u32 / 256) {
            self.failures += 1;
            return Ok(());
        }
        let written = self.write(journal, timeline, keep, assistance);
        self.is_journalled = written.is_ok();
        self.failures = if written.is_ok() { 0 } else { self.failures + 1 };
        if self.failures > 1 { Ok(()) } else { written }
    }

    /// Makes sure that the journal is there and whole, before the game is left.
    pub fn secure(
        &mut self,
        journal: &mut dyn Journal,
        timeline: &Timeline,
        assistance: Option<Assistance>,
    ) -> Result<(), Fault> {
        // A game that was only loaded is still in its save.
        let has_been_played = self.is_journalled || self.failures > 0;
        if !has_been_played || !is_resumable(timeline) || (self.is_journalled && journal.is_kept())
        {
            return Ok(());
        }
        self.appended = None;
        let written = self.write(journal, timeline, 0, assistance);
        self.is_journalled = written.is_ok();
        written
    }

    fn write(
        &mut self,
        journal: &mut dyn Journal,
        timeline: &Timeline,
        keep: usize,
        assisted_by: Option<Assistance>,
    ) -> Result<(), Fault> {
        if let Some(appended) = self.appended.take().filter(|bytes| *bytes < MAX_APPENDED_BYTES) {
            let moves = timeline.past()[keep..].iter().map(save::write_entry).collect();
            let digest = save::digest(&timeline.now().game);
            let line = serde_json::to_string(&Change { keep, moves, assisted_by, digest })? + "\n";
            if journal.is_kept() && journal.append(&line).is_ok() {
                self.appended = Some(appended + line.len());
                return Ok(());
            }
        }
        journal.rewrite(&(serde_json::to_string(&SaveFile::of(timeline, assisted_by))? + "\n"))?;
        self.appended = Some(0);
        Ok(())
    }
}

fn is_resumable(timeline: &Timeline) -> bool {
    let has_moves = timeline.past().iter().any(|entry| entry.as_move().is_some());
    has_moves && timeline.now().game.outcome().is_none()
}

/// Folds a journal into the save that it amounts to. A last line that stops short is dropped.
pub(crate) fn read_journal(bytes: &[u8]) -> Result<SaveFile, Fault> {
    let text = text_within(bytes, MAX_JOURNAL_BYTES)?;
    // A power cut can leave zeros where the last bytes should be.
    let lines = text.trim_end_matches('\0').split_inclusive('\n').zip(1_usize..);
    let mut lines = lines.filter(|(line, _)| !line.trim().is_empty());
    let mut save = SaveFile::parse(lines.next().ok_or(Fault::Truncated)?.0)?;
    for (line, number) in lines {
        match serde_json::from_str::<Change>(line) {
            Ok(change) if change.keep <= save.moves.len() => {
                save.moves.truncate(change.keep);
                save.moves.extend(change.moves);
                (save.assisted_by, save.digest) = (change.assisted_by, change.digest);
            }
            Err(error) if error.is_eof() && !line.ends_with('\n') => {}
            _ => return Err(Fault::Damaged(format!("line {number} is not a change to the game"))),
        }
    }
    Ok(save)
}
