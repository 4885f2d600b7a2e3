//! The built-in scenarios, as the start screen offers them.

use pvz_commands::{Listing, Progress, RuleSet, Session};

/// The scenarios in a column of the map.
pub const COLUMN: usize = 12;

#[derive(Clone, Debug)]
pub struct Campaign {
    pub host: RuleSet,
    pub progress: Progress,
    pub selected: usize,
    /// Whether the map of them all is on show.
    pub is_open: bool,
}

impl Campaign {
    pub fn of(session: &Session) -> Option<Self> {
        let host = session.rule_sets().iter().find(|known| !known.listings().is_empty())?.clone();
        let progress = session.progress().unwrap_or_default();
        let next = session
            .rule_set()
            .listing()
            .filter(|it| progress.of(it.id).stars == 0)
            .or(progress.next(host.listings()));
        let selected =
            host.listings().iter().position(|listing| Some(listing) == next).unwrap_or(0);
        Some(Self { host, progress, selected, is_open: false })
    }

    pub fn listing(&self) -> &Listing {
        &self.host.listings()[self.selected]
    }

    pub fn select_next(&mut self, by: isize) {
        self.selected = (self.selected.cast_signed() + by)
            .rem_euclid(self.host.listings().len().cast_signed())
            .cast_unsigned();
    }
}
