//! The built-in scenarios, as the start screen offers them.

use pvz_commands::{CommandError, Date, Listing, Medal, Progress, RuleSet, Session, count};
use pvz_core::Outlook;

use crate::menu::wrapped;

/// The most scenarios in a column of the map.
pub const COLUMN: usize = 12;

/// The scenarios on one map. It has at least one.
#[derive(Clone, Debug)]
pub struct Series {
    pub host: RuleSet,
    pub listings: Vec<Listing>,
    pub selected: usize,
    progress: Progress,
    /// The days whose puzzles are the first of the listings: today, and perhaps yesterday.
    days: Vec<(Date, Medal)>,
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
        Self::of(session, |listing| !is_puzzle(listing))
    }

    /// The lessons and the ladder, after the daily puzzles that are open.
    pub fn puzzles(session: &Session) -> Option<Self> {
        let mut series = Self::of(session, |listing| is_puzzle(listing))?;
        let results = session.profile().daily;
        let Some(today) = session.today() else { return Some(series) };
        for date in results.open_puzzles(today) {
            let puzzle = series.host.daily_puzzle(date);
            let Some(mut listing) = puzzle.and_then(|it| it.puzzle().cloned()) else { continue };
            let (result, mut medal) = (results.of_puzzle(date), Medal::default());
            if let Some(solved) = result.filter(|it| it.outcome.is_some()) {
                (medal.stars, medal.is_assisted) =
                    (Outlook::MAX_STARS, solved.assistance.is_some());
            }
            let standing = result.map_or("the same for everyone".to_owned(), ToString::to_string);
            let streak = count(results.puzzle_streak(today), "day");
            listing.about += &format!(" The puzzle of {date} (UTC): {standing}. Streak: {streak}.");
            series.listings.insert(series.days.len(), listing);
            series.selected += 1;
            series.days.push((date, medal));
        }
        Some(series)
    }

    fn of(session: &Session, belongs: fn(&&Listing) -> bool) -> Option<Self> {
        let host = session.rule_sets().iter().find(|known| !known.listings().is_empty())?.clone();
        let listings: Vec<Listing> = host.listings().iter().filter(belongs).cloned().collect();
        let progress = session.profile().progress;
        let in_play = session.rule_set().listing().filter(belongs);
        let next = in_play.filter(|it| progress.of(it.id).stars == 0).or(progress.next(&listings));
        let selected = listings.iter().position(|listing| Some(listing) == next).unwrap_or(0);
        (!listings.is_empty()).then_some(Self {
            host,
            listings,
            selected,
            progress,
            days: Vec::new(),
        })
    }

    pub fn listing(&self) -> &Listing {
        &self.listings[self.selected]
    }

    /// The rule set and the seed of the one that is selected.
    pub fn chosen(&self, session: &Session) -> Result<(RuleSet, i64), CommandError> {
        let listed = self.day_of(self.listing()).map(|(date, _)| date);
        // The map may have been open since before midnight.
        let day =
            listed.and_then(|date| if self.selected == 0 { session.today() } else { Some(date) });
        match day.and_then(|date| Some((self.host.daily_puzzle(date)?, date.seed()))) {
            Some(puzzle) => Ok(puzzle),
            None => Ok((self.host.built_in(self.listing().id)?, 0)),
        }
    }

    fn day_of(&self, listing: &Listing) -> Option<(Date, Medal)> {
        self.listings
            .iter()
            .zip(&self.days)
            .find(|(it, _)| it.id == listing.id)
            .map(|(_, day)| *day)
    }

    pub fn medal(&self, listing: &Listing) -> Medal {
        self.day_of(listing).map_or(self.progress.of(listing.id), |(_, medal)| medal)
    }

    /// The stars won, as "5 of 36 stars". A daily puzzle has none to keep.
    pub fn tally(&self) -> String {
        let lasting = &self.listings[self.days.len()..];
        let won: usize = lasting.iter().map(|it| usize::from(self.medal(it).stars)).sum();
        format!("{won} of {} stars", lasting.len() * usize::from(Outlook::MAX_STARS))
    }

    pub fn columns(&self) -> Vec<Column<'_>> {
        let (mut columns, mut start) = (Vec::new(), 0);
        let is_alike = |one: &Listing, next: &Listing| {
            one.group == next.group && (one.grade == next.grade || self.day_of(next).is_some())
        };
        for (group, number) in self.listings.chunk_by(is_alike).zip(1..) {
            let mut heading = match group[0].grade {
                _ if start < self.days.len() => "Today".to_owned(),
                Some(grade) => format!("Grade {grade}"),
                _ if group[0].is_lesson => "Lessons".to_owned(),
                _ => format!("Chapter {number}"),
            };
            for listings in group.chunks(group.len().div_ceil(group.len().div_ceil(COLUMN))) {
                let own = if group[0].grade.is_some() {
                    heading.clone()
                } else {
                    std::mem::take(&mut heading)
                };
                columns.push(Column { heading: own, start, listings });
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

/// Puzzles have a map of their own. Every other group is a chapter of the campaign.
fn is_puzzle(listing: &Listing) -> bool {
    listing.is_lesson || listing.grade.is_some()
}
