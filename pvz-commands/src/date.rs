use std::fmt;

use time::UtcDateTime;

/// A day in UTC. It displays as `2024-02-29`.
///
/// ```
/// let date = pvz_commands::Date::at(1_709_251_199);
/// assert_eq!((date.to_string().as_str(), date.seed()), ("2024-02-29", 2024_02_29));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Date(time::Date);

impl Date {
    /// The date of a moment, in seconds since 1970.
    pub fn at(unix_seconds: i64) -> Self {
        let moment = UtcDateTime::from_unix_timestamp(unix_seconds);
        Self(moment.unwrap_or(UtcDateTime::UNIX_EPOCH).date())
    }

    /// The seed of this day's daily run.
    pub fn seed(self) -> i64 {
        let (year, month, day) = self.0.to_calendar_date();
        i64::from(year) * 10_000 + i64::from(u8::from(month)) * 100 + i64::from(day)
    }

    pub(crate) fn of_seed(seed: i64) -> Option<Self> {
        let (month, day) = (u8::try_from(seed / 100 % 100).ok()?, u8::try_from(seed % 100).ok()?);
        Self::of((seed / 10_000).try_into().ok()?, month, day)
    }

    /// Reads it as it is displayed.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let (year, rest) = text.trim().split_once('-').filter(|(year, _)| year.len() == 4)?;
        let (month, day) = rest.split_once('-')?;
        Self::of(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?)
    }

    /// The days since a Monday long ago.
    pub(crate) fn days_since_monday(self) -> usize {
        self.0.to_julian_day().try_into().unwrap_or(0)
    }

    pub(crate) fn previous(self) -> Option<Self> {
        self.0.previous_day().map(Self)
    }

    fn of(year: i32, month: u8, day: u8) -> Option<Self> {
        time::Date::from_calendar_date(year, month.try_into().ok()?, day).ok().map(Self)
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
