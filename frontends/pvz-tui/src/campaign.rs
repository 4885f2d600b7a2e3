//! The built-in scenarios, as the start screen offers them.

use pvz_commands::{Listing, Medal, Progress, RuleSet, Session};
use pvz_core::Outlook;

use crate::menu::wrapped;

/// The scenarios in a column of the map.
pub const COLUMN: usize = 12;
/// The group of listings that has a map of its own. Every other is a chapter of the campaign.
const PUZZLES: &str = "puzzle";

/// The scenarios on one map. It has at least one.
#[derive(Clone, Debug)]
pub struct Series {
    pub host: RuleSet,
    pub listings: Vec<Listing>,
    pub selected: usize,
    progress: Progress,
}

/// Scenarios of one group that are shown under each other.
pub struct Column<'a> {
    pub heading: String,
    /// The place of the first in the series.
    pub start: usize,
    pub listings: &'a [Listing],
}

impl Series {
    pub fn campaign(session: &Session) -> Option<Self> {
        Self::of(session, |listing| listing.group != PUZZLES)
    }

    pub fn puzzles(session: &Session) -> Option<Self> {
        Self::of(session, |listing| listing.group == PUZZLES)
    }

    fn of(session: &Session, belongs: fn(&&Listing) -> bool) -> Option<Self> {
        let host = session.rule_sets().iter().find(|known| !known.listings().is_empty())?.clone();
        let listings: Vec<Listing> = host.listings().iter().filter(belongs).cloned().collect();
        let progress = session.progress().unwrap_or_default();
        let in_play = session.rule_set().listing().filter(belongs);
        let next = in_play.filter(|it| progress.of(it.id).stars == 0).or(progress.next(&listings));
        let selected = listings.iter().position(|listing| Some(listing) == next).unwrap_or(0);
        (!listings.is_empty()).then_some(Self { host, listings, selected, progress })
    }

    pub fn listing(&self) -> &Listing {
        &self.listings[self.selected]
    }

    pub fn medal(&self, listing: &Listing) -> Medal {
        self.progress.of(listing.id)
    }

    /// The stars won, as "5 of 36 stars".
    pub fn tally(&self) -> String {
        let won: usize = self.listings.iter().map(|it| usize::from(self.medal(it).stars)).sum();
        format!("{won} of {} stars", self.listings.len() * usize::from(Outlook::MAX_STARS))
    }

    pub fn columns(&self) -> Vec<Column<'_>> {
        let (mut columns, mut start) = (Vec::new(), 0);
        for (group, number) in self.listings.chunk_by(|one, next| one.group == next.group).zip(1..)
        {
            let mut heading = match group[0].group {
                PUZZLES => "Puzzles".to_owned(),
                _ => format!("Chapter {number}"),
            };
            for listings in group.chunks(COLUMN) {
                columns.push(Column { heading: std::mem::take(&mut heading), start, listings });
                start += listings.len();
            }
        }
        columns
    }

    /// Which of the columns has the selection.
    pub fn selected_column(&self) -> usize {
        self.columns().iter().rposition(|column| column.start <= self.selected).unwrap_or(0)
    }

    pub fn select_next(&mut self, by: isize) {
        self.selected = wrapped(self.selected, by, self.listings.len());
    }

    pub fn select_beside(&mut self, by: isize) {
        let (columns, now) = (self.columns(), self.selected_column());
        let (from, to) = (&columns[now], &columns[wrapped(now, by, columns.len())]);
        self.selected = to.start + (self.selected - from.start).min(to.listings.len() - 1);
    }
}
