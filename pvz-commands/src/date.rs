use std::fmt;

use serde::{Deserialize, Serialize};
use time::UtcDateTime;

use crate::text::quoted;

/// A moment, in milliseconds since 1970.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Time(pub u64);

impl Time {
    /// Its day.
    pub fn date(self) -> Date {
        Date::at((self.0 / 1000).cast_signed())
    }
}

/// A day in UTC. It displays as `2024-02-29`.
///
/// ```
/// let date = pvz_commands::Date::at(1_709_251_199);
/// assert_eq!((date.to_string().as_str(), date.seed()), ("2024-02-29", 2024_02_29));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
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
    fn parse(text: &str) -> Option<Self> {
        let (year, rest) = text.trim().split_once('-').filter(|(year, _)| year.len() == 4)?;
        let (month, day) = rest.split_once('-')?;
        Self::of(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?)
    }

    /// The days since a Monday long ago.
    pub(crate) fn days_since_monday(self) -> usize {
        self.0.to_julian_day().try_into().unwrap_or(0)
    }

    /// The day before.
    pub fn previous(self) -> Option<Self> {
        self.0.previous_day().map(Self)
    }

    fn of(year: i32, month: u8, day: u8) -> Option<Self> {
        time::Date::from_calendar_date(year, month.try_into().ok()?, day).ok().map(Self)
    }
}

impl TryFrom<String> for Date {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        Self::parse(&text).ok_or_else(|| format!("{} is not a date, as YYYY-MM-DD", quoted(&text)))
    }
}

impl From<Date> for String {
    fn from(date: Date) -> Self {
        date.to_string()
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
