/// Why a program should refuse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    Unknown,
    TooFew,
    TooMany,
    HalfReset,
    BadLevel,
    BadSeed,
    NoNumber,
    OffBoard,
    NoSuchPlant,
    NoSuchZombie,
    BadKindAndPosition,
    Taken,
    TooPoor,
    SecondCatch,
    NoSun,
    BadRecords,
}

impl Reason {
    pub fn words(self) -> &'static str {
        match self {
            Self::Unknown => "an unknown command",
            Self::TooFew => "too few parameters",
            Self::TooMany => "too many parameters",
            Self::HalfReset => "a level with no seed",
            Self::BadLevel => "an unknown level",
            Self::BadSeed => "a seed that is no number",
            Self::NoNumber => "a position that is no number",
            Self::OffBoard => "a position off the board",
            Self::NoSuchPlant => "an unknown plant",
            Self::NoSuchZombie => "an unknown zombie",
            Self::BadKindAndPosition => "an unknown plant or zombie at a bad position",
            Self::Taken => "a filled tile",
            Self::TooPoor => "a plant that costs too much",
            Self::SecondCatch => "a second catch in a cycle",
            Self::NoSun => "a catch with no sun",
            Self::BadRecords => "a missing or corrupt record.txt",
        }
    }
}
