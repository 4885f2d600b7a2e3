//! What a session keeps in its storage: saves, the journal and records.

use pvz_core::{GameStatus, Level, Outcome};

use super::{Assistance, Session};
use crate::{
    CommandError, Document, Notice, RuleSet,
    stored::{Fault, RecordBook, Restored, SaveFile, read_journal},
};

impl Session {
    /// The record for the rule set and level in play, if that rule set keeps records.
    ///
    /// # Errors
    ///
    /// If the records cannot be read or are damaged.
    pub fn record(&self) -> Result<Option<u32>, CommandError> {
        let Some(book) = self.rule_set.dialect().record_book else { return Ok(None) };
        let records = book.read(&*self.storage).map_err(self.blame("read", book.document()))?;
        Ok(Some(records.get(self.rule_set.rules(), self.game().level())))
    }

    /// A line for each rule set on offer that keeps records, with its record at each level, and
    /// then the daily results, if the frontend has [told the date](crate::Controller::set_today).
    ///
    /// # Errors
    ///
    /// If the records cannot be read or are damaged.
    pub fn record_lines(&self) -> Result<Vec<String>, CommandError> {
        let book = RecordBook::Shared;
        let records = book.read(&*self.storage).map_err(self.blame("read", book.document()))?;
        let line = |(age, known): (usize, RuleSet)| {
            let rules = known.rules();
            let scores = Level::ALL.iter().map(|level| (level, records.get(rules, *level)));
            // Where any finished game sets a record, none at all means that it was never played.
            let is_shown_empty =
                age == 0 && (!known.dialect().ranks_losses || known.name() == self.rule_set.name());
            let name = match age {
                0 => rules.name().to_owned(),
                _ => format!("{} (revision {})", rules.name(), rules.revision()),
            };
            let shown: Vec<String> = scores.clone().map(|(at, it)| format!("{at} {it}")).collect();
            (is_shown_empty || scores.clone().any(|(_, score)| score > 0))
                .then(|| format!("{name}: {}", shown.join(", ")))
        };
        let in_book = self.library.iter().filter(|known| known.dialect().record_book == Some(book));
        let lines = in_book.flat_map(|known| known.revisions().enumerate()).filter_map(line);
        // One damaged file does not hide the other.
        let daily = self.daily_lines().unwrap_or_else(|error| vec![error.to_string()]);
        Ok(lines.chain(daily).collect())
    }

    /// The help that keeps this game from setting a record, under a rule set that minds.
    pub fn unranked_by(&self) -> Option<Assistance> {
        let book = self.rule_set.dialect().record_book?;
        self.assistance.filter(|_| !book.counts_assisted_wins())
    }

    pub(super) fn can_set_record(&self) -> bool {
        let is_at_stake = |book: RecordBook| {
            !book.counts_assisted_wins() && self.storage.keeps_records(book.document())
        };
        self.assistance.is_none() && self.rule_set.dialect().record_book.is_some_and(is_at_stake)
    }

    /// Whether the game is in a journal, from which it can be resumed.
    pub fn is_autosaved(&self) -> bool {
        self.autosave.is_journalled
    }

    /// The text that `save` would write.
    ///
    /// # Errors
    ///
    /// If it is over [`MAX_SAVE_BYTES`](crate::MAX_SAVE_BYTES).
    pub fn save_text(&self) -> Result<String, CommandError> {
        SaveFile::of(&self.timeline, self.assistance)
            .to_text()
            .map_err(|fault| fault.while_trying_to("save", "this game"))
    }

    pub(crate) fn save(&self, name: &str) -> Result<(), CommandError> {
        let save = SaveFile::of(&self.timeline, self.assistance);
        // An extension whose moves do not read back must not leave the player with a useless file.
        let written = save
            .restore(&self.library)
            .and_then(|_| save.write(&*self.storage, name, &self.library));
        written.map_err(self.blame("save", Document::Save(name)))
    }

    pub(crate) fn read_save(&self, name: &str) -> Result<Restored, CommandError> {
        let read =
            SaveFile::read(&*self.storage, name).and_then(|save| save.restore(&self.library));
        read.map_err(self.blame("load", Document::Save(name)))
    }

    pub(crate) fn load(&mut self, saved: Restored) {
        let help = self.assistance_in_going_back(&saved.timeline);
        self.set_game_aside();
        self.adopt(saved);
        help.into_iter().for_each(|help| self.assist(help));
    }

    pub(crate) fn resume(&mut self, name: &str, journal: &[u8]) -> Result<(), CommandError> {
        let read = read_journal(journal).and_then(|save| save.restore(&self.library));
        self.adopt(read.map_err(|fault| fault.while_trying_to("resume", name))?);
        self.autosave.is_journalled = self.storage.journal().is_some();
        Ok(())
    }

    /// Leaves the journal of the game in play to be resumed some day.
    pub(super) fn set_game_aside(&mut self) {
        self.secure_journal();
        if let Some(journal) = self.storage.journal() {
            journal.set_aside();
            if self.autosave.is_journalled {
                self.inform("The unfinished game is kept, and can be resumed.");
            }
        }
    }

    pub(super) fn sync_journal(&mut self) {
        if !self.rule_set.dialect().is_course_edition
            && let Some(journal) = self.storage.journal()
            && let Err(fault) = self.autosave.sync(journal, &mut self.timeline, self.assistance)
        {
            self.warn(&fault.while_trying_to("autosave", "this game"));
        }
    }

    pub(super) fn secure_journal(&mut self) {
        if let Some(journal) = self.storage.journal()
            && let Err(fault) = self.autosave.secure(journal, &self.timeline, self.assistance)
        {
            let error = fault.while_trying_to("autosave", "this game");
            self.notices.push(Notice::Warning(format!("{error}. It cannot be resumed.")));
        }
    }

    pub(super) fn keep_finished_game(&mut self) {
        if !self.rule_set.dialect().is_course_edition
            && let Some(journal) = self.storage.journal()
            && let Err(fault) = SaveFile::of(&self.timeline, self.assistance)
                .to_text()
                .and_then(|text| Ok(journal.conclude(&text)?))
        {
            self.warn(&fault.while_trying_to("keep", "this game for a replay"));
        }
    }

    /// Enters the score in the records as the game ends.
    pub(super) fn submit_score(&mut self) {
        if self.rule_set.dialect().requires_record_file() {
            return self.submit_required_score();
        }
        let game = self.game();
        let (level, score) = (game.level(), game.score());
        let Some(book) = self.rule_set.dialect().record_book else { return };
        let counts =
            game.outcome() == Some(Outcome::PlayerWins) || self.rule_set.dialect().ranks_losses;
        if !counts || !self.storage.keeps_records(book.document()) {
            return;
        }
        let notice = match self.unranked_by() {
            Some(assistance) => Notice::Unranked(assistance),
            None => match book.submit(&*self.storage, self.rule_set.rules(), level, score) {
                Ok(record) if score > record => Notice::NewRecord(score),
                Ok(record) => Notice::RecordStands(record),
                Err(fault) => {
                    let error = self.blame("keep the record in", book.document())(fault);
                    return self.warn(&error);
                }
            },
        };
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }

    pub(super) fn warn(&mut self, error: &CommandError) {
        self.notices.push(Notice::Warning(error.to_string()));
    }

    pub(super) fn blame(
        &self,
        action: &str,
        document: Document<'_>,
    ) -> impl FnOnce(Fault) -> CommandError {
        move |fault| fault.while_trying_to(action, &self.storage.describe(document))
    }
}
