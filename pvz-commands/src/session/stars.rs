//! The stars that a session earns in built-in scenarios.

use pvz_core::GameStatus;

use super::Session;
use crate::{
    CommandError, Document, Medal, Progress, StorageError, profile::part::Bests, stored::Fault,
};

impl Session {
    /// The best result in each built-in scenario. A frontend that keeps no files has none.
    ///
    /// # Errors
    ///
    /// If the file cannot be read or is damaged.
    pub fn progress(&self) -> Result<Progress, CommandError> {
        match Progress::read(&*self.storage) {
            Err(Fault::Storage(StorageError::Unavailable)) => Ok(Progress::default()),
            read => read.map_err(self.blame("read", Document::Progress)),
        }
    }

    pub(crate) fn import_progress(&self, name: &str, bytes: &[u8]) -> Result<usize, CommandError> {
        let imported =
            Progress::parse(bytes).map_err(|fault| fault.while_trying_to("import", name))?;
        imported.submit(&*self.storage).map_err(self.blame("keep the stars in", Document::Progress))
    }

    /// Whether a win in this game would be entered in the progress.
    pub(super) fn earns_stars(&self) -> bool {
        self.rule_set.listing().is_some()
            && self.storage.keeps_records(Document::Progress)
            && !self.timeline.has_cheated()
    }

    pub(super) fn submit_stars(&mut self) {
        let stars = self.game().outlook().stars.unwrap_or(0);
        let Some(listing) = self.rule_set.listing().filter(|_| stars > 0 && self.earns_stars())
        else {
            return;
        };
        let medal = Medal { stars, is_assisted: self.assistance.is_some() };
        if let Err(fault) = Progress::of_one(listing.id, medal).submit(&*self.storage) {
            let error = self.blame("keep the stars in", Document::Progress)(fault);
            self.warn(&error);
        }
    }
}
