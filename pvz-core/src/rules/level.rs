use std::{fmt, str::FromStr};

/// How many zombies come, and how fast.
///
/// ```
/// assert_eq!("hard".parse(), Ok(pvz_core::Level::Hard));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Level {
    /// 3 zombies.
    #[default]
    Easy,
    /// 5 zombies.
    Hard,
    /// 10 zombies.
    Insane,
}

impl Level {
    /// Every level, easiest first.
    pub const ALL: &[Self] = &[Self::Easy, Self::Hard, Self::Insane];

    /// The name in capitals.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "EASY",
            Self::Hard => "HARD",
            Self::Insane => "INSANE",
        }
    }

    /// The number of zombies that enter in a whole game.
    pub const fn zombies(self) -> u32 {
        match self {
            Self::Easy => 3,
            Self::Hard => 5,
            Self::Insane => 10,
        }
    }

    /// The chance that a zombie enters in a cycle.
    pub const fn zombie_chance(self) -> f64 {
        match self {
            Self::Easy => 0.1,
            Self::Hard => 0.2,
            Self::Insane => 0.3,
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A text that names no [`Level`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the levels are EASY, HARD and INSANE")]
#[non_exhaustive]
pub struct UnknownLevel;

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(text: &str) -> Result<Self, UnknownLevel> {
        let named = |level: &Self| level.name().eq_ignore_ascii_case(text.trim());
        Self::ALL.iter().copied().find(named).ok_or(UnknownLevel)
    }
}
