//! The built-in scenarios, as the start screen offers them.

use pvz_commands::{CommandError, Date, Listing, Medal, Progress, RuleSet, Session, count};
use pvz_core::Outlook;

use crate::menu::wrapped;

/// The most scenarios in a column of the map.
pub const COLUMN: usize = 12;
const LESSONS: &str = "puzzle";

/// The scenarios on one map. It has at least one.
#[derive(Clone, Debug)]
pub struct Series {
    pub host: RuleSet,
    pub listings: Vec<Listing>,
    pub selected: usize,
    progress: Progress,
    /// Today's puzzle, if that is the first of the listings.
    today: Option<(RuleSet, Date, Medal)>,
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

    /// The lessons and the ladder, after today's.
    pub fn puzzles(session: &Session) -> Option<Self> {
        let mut series = Self::of(session, |listing| is_puzzle(listing))?;
        if let Some(date) = session.today()
            && let Some(rule_set) = series.host.daily_puzzle(date)
            && let Some(mut listing) = rule_set.puzzle().cloned()
        {
            let results = session.daily_results().unwrap_or_default();
            let (result, mut medal) = (results.of_puzzle(date), Medal::default());
            if let Some(solved) = result.filter(|it| it.outcome.is_some()) {
                (medal.stars, medal.is_assisted) =
                    (Outlook::MAX_STARS, solved.assistance.is_some());
            }
            let standing = result.map_or("the same for everyone".to_owned(), ToString::to_string);
            let streak = count(results.puzzle_streak(date), "day");
            listing.about += &format!(" The puzzle of {date} (UTC): {standing}. Streak: {streak}.");
            series.listings.insert(0, listing);
            series.selected += 1;
            series.today = Some((rule_set, date, medal));
        }
        Some(series)
    }

    fn of(session: &Session, belongs: fn(&&Listing) -> bool) -> Option<Self> {
        let host = session.rule_sets().iter().find(|known| !known.listings().is_empty())?.clone();
        let listings: Vec<Listing> = host.listings().iter().filter(belongs).cloned().collect();
        let progress = session.progress().unwrap_or_default();
        let in_play = session.rule_set().listing().filter(belongs);
        let next = in_play.filter(|it| progress.of(it.id).stars == 0).or(progress.next(&listings));
        let selected = listings.iter().position(|listing| Some(listing) == next).unwrap_or(0);
        (!listings.is_empty()).then_some(Self { host, listings, selected, progress, today: None })
    }

    pub fn listing(&self) -> &Listing {
        &self.listings[self.selected]
    }

    /// The rule set and the seed of the one that is selected.
    pub fn chosen(&self) -> Result<(RuleSet, i64), CommandError> {
        match self.today_if(self.listing()) {
            Some((rule_set, date, _)) => Ok((rule_set.clone(), date.seed())),
            None => Ok((self.host.built_in(self.listing().id)?, 0)),
        }
    }

    fn today_if(&self, listing: &Listing) -> Option<&(RuleSet, Date, Medal)> {
        self.today.as_ref().filter(|_| listing.id == self.listings[0].id)
    }

    pub fn medal(&self, listing: &Listing) -> Medal {
        self.today_if(listing).map_or(self.progress.of(listing.id), |(.., medal)| *medal)
    }

    /// The stars won, as "5 of 36 stars". Today's puzzle has none to keep.
    pub fn tally(&self) -> String {
        let lasting = &self.listings[usize::from(self.today.is_some())..];
        let won: usize = lasting.iter().map(|it| usize::from(self.medal(it).stars)).sum();
        format!("{won} of {} stars", lasting.len() * usize::from(Outlook::MAX_STARS))
    }

    pub fn columns(&self) -> Vec<Column<'_>> {
        let (mut columns, mut start) = (Vec::new(), 0);
        let is_alike =
            |one: &Listing, next: &Listing| (one.group, one.grade) == (next.group, next.grade);
        for (group, number) in self.listings.chunk_by(is_alike).zip(1..) {
            let mut heading = match (group[0].group, group[0].grade) {
                _ if self.today_if(&group[0]).is_some() => "Today".to_owned(),
                (_, Some(grade)) => format!("Grade {grade}"),
                (LESSONS, _) => "Lessons".to_owned(),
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
    listing.group == LESSONS || listing.grade.is_some()
}
