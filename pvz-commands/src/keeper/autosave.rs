//! Keeps one game's journal in step with it.

use crate::{
    CommandError, Journal, MAX_JOURNAL_BYTES, Time,
    host::Host,
    playthrough::Playthrough,
    stored::{Fault, SaveFile, journal},
};

/// Past this many appended bytes the journal is rewritten, so undoing never outgrows its limit.
const MAX_APPENDED_BYTES: usize = MAX_JOURNAL_BYTES / 2;

#[derive(Debug, Default)]
pub(super) struct Autosave {
    /// What the journal holds, while it is known to be whole.
    whole: Option<Whole>,
    failures: u32,
    /// Whether the game as it stands has been written.
    pub is_written: bool,
    /// Whether it should have a journal even if it is not played. A loaded one is still in its save.
    pub is_wanted: bool,
}

#[derive(Debug)]
struct Whole {
    appended_bytes: usize,
    marks: usize,
    attempt: Option<u32>,
}

impl Autosave {
    /// Whether the game should be in a journal.
    pub fn is_owed(&self) -> bool {
        self.is_written || self.is_wanted || self.failures > 0
    }

    /// Whether it is, and nobody else has changed that journal.
    pub fn is_current(&self, host: &mut Host) -> bool {
        self.is_written && host.storage.journal().is_some_and(|journal| journal.is_kept())
    }

    /// Writes what has changed. Of a run of failures, only the first is returned.
    pub fn sync(&mut self, game: &mut Playthrough, host: &mut Host) -> Result<(), CommandError> {
        // A retry writes the whole game, so a long one retries less often.
        let is_due = self.failures.is_multiple_of(1 + game.timeline.past().len() as u32 / 256);
        let written = if is_due { self.write(game, host) } else { Ok(()) };
        self.failures = if is_due && written.is_ok() { 0 } else { self.failures + 1 };
        if self.failures > 1 { Ok(()) } else { written }
    }

    pub fn rewrite(&mut self, game: &mut Playthrough, host: &mut Host) -> Result<(), CommandError> {
        self.whole = None;
        self.write(game, host).inspect(|()| self.failures = 0)
    }

    pub fn discard(&mut self, host: &mut Host) {
        host.storage.journal().into_iter().for_each(Journal::discard);
        *self = Self::default();
    }

    fn write(&mut self, game: &mut Playthrough, host: &mut Host) -> Result<(), CommandError> {
        let (keep, now) = (game.timeline.take_low_mark(), host.now());
        let Some(journal) = host.storage.journal() else { return Ok(()) };
        let appended =
            self.append(journal, game, keep, now).map_or_else(|| start(journal, game, now), Ok);
        self.is_written = appended.is_ok();
        let appended_bytes =
            appended.map_err(|fault| fault.while_trying_to("autosave", "this game"))?;
        self.whole = Some(Whole { appended_bytes, marks: game.trail.len(), attempt: game.attempt });
        Ok(())
    }

    /// Adds a line if that will do, and returns how much has been added since the first.
    fn append(
        &mut self,
        journal: &mut dyn Journal,
        game: &Playthrough,
        keep: usize,
        now: Option<Time>,
    ) -> Option<usize> {
        let will_do =
            |it: &Whole| it.appended_bytes < MAX_APPENDED_BYTES && it.attempt == game.attempt;
        let whole = self.whole.take().filter(will_do)?;
        let line = journal::change(game, keep, whole.marks, now).ok()?;
        (journal.is_kept() && journal.append(&line).is_ok())
            .then(|| whole.appended_bytes + line.len())
    }
}

fn start(journal: &mut dyn Journal, game: &Playthrough, now: Option<Time>) -> Result<usize, Fault> {
    journal.rewrite(&SaveFile::of(game, now).to_line()?)?;
    Ok(0)
}
