//! What the checker knows of each edition of the course: its rules, and which of them are open.

use pvz_commands::RuleSet;
use pvz_core::{Position, Rules, SunLanding};

use super::{Figure, Slip, Slips, Switches};
use crate::transcript::{Ending, Reason};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Edition {
    /// That of the rule set that reproduces it.
    name: &'static str,
    /// How it plays.
    pub rules: Slips,
    /// The switches that the course leaves open, so that the other setting is no mistake.
    pub interpretations: Switches,
    /// The refusals that the course asks for, without confirming their words.
    open_wordings: &'static [Reason],
    /// Whether the words of all its refusals are this project's.
    has_own_words: bool,
    /// The refusals that it may not ask for at all.
    open_refusals: &'static [Reason],
    /// Whether it has only two plants and one zombie, and no suns, cheats or arguments to `reset`.
    pub is_basic: bool,
    /// Whether `addZombie` takes a name, and not a number.
    pub names_zombies: bool,
    /// How many columns the board shows and `addZombie` reaches.
    pub cols: i8,
    /// How many of the counters are above the board.
    pub counters: usize,
    /// Whether the course's printer can throw on a plant or zombie that shares a tile with two suns.
    pub has_narrow_cells: bool,
    pub records: Option<Recording>,
}

/// How `record.txt` is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Recording {
    /// A win can set a record. Whether another ending can is open.
    OnWin,
    /// Any ending can, and then every level is written. No game starts without a sound file.
    OnAnyEnding,
}

impl Recording {
    /// Whether a game that ends so must set a record, if its score is high enough.
    pub fn counts(self, ending: Option<Ending>) -> bool {
        match self {
            Self::OnWin => ending == Some(Ending::PlayerWins),
            Self::OnAnyEnding => ending.is_some(),
        }
    }
}

/// How much of a refusal the course confirms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Confirmed {
    Nothing,
    ThatItRefuses,
    ItsWords,
}

const COURSE_2: Edition = Edition {
    name: "course-2",
    rules: Slips::of(&[]),
    interpretations: Switches::of(&[
        Slip::DeadTakeHits,
        Slip::DeadShareHits,
        Slip::DeadShield,
        Slip::CherryAtOnce,
        Slip::BlastMissesColumn8,
        Slip::BlastSparesOwnTile,
        Slip::BlastHitsEscaped,
        Slip::BlastUndoesLoss,
        Slip::WinIgnoresAdded,
        Slip::EmptyCatchCounts,
    ]),
    open_wordings: &[
        Reason::BadSeed,
        Reason::OffBoard,
        Reason::NoSuchZombie,
        Reason::BadKindAndPosition,
        Reason::Taken,
        Reason::TooPoor,
        Reason::NoSun,
    ],
    has_own_words: false,
    open_refusals: &[Reason::TooMany, Reason::HalfReset],
    is_basic: false,
    names_zombies: false,
    cols: Position::BOARD_COLS,
    counters: 5,
    has_narrow_cells: false,
    records: None,
};

const COURSE_3: Edition =
    Edition { name: "course-3", counters: 6, records: Some(Recording::OnWin), ..COURSE_2 };

const COURSE_1: Edition = Edition {
    name: "course-1",
    rules: Slips::of(&[Slip::ActByKind, Slip::BlockedStepKept]),
    interpretations: Switches::of(&[
        Slip::DeadTakeHits,
        Slip::DeadShareHits,
        Slip::DeadShield,
        Slip::DeadBlock,
        Slip::BlockedStepKept,
        Slip::BlockedPacePauses,
        Slip::BlockedPaceRestarts,
        Slip::NoBiteAfterStep,
        Slip::BiteBeforeStep,
    ]),
    open_wordings: &[
        Reason::OffBoard,
        Reason::NoSuchPlant,
        Reason::BadKindAndPosition,
        Reason::Taken,
        Reason::TooPoor,
    ],
    open_refusals: &[Reason::TooMany, Reason::NoNumber],
    is_basic: true,
    cols: Position::LAWN_COLS,
    counters: 3,
    ..COURSE_2
};

const COURSE_2026_2: Edition = Edition {
    name: "course-2026-2",
    rules: Slips::of(&[
        Slip::KindBeforeChance,
        Slip::ArrivalSharesTile,
        Slip::BlockedStepKept,
        Slip::SunRowFirst,
        Slip::BlastSparesOwnTile,
        Slip::BlastHitsAll,
    ])
    .with_figure(Figure::SkySunPeriod, 5),
    interpretations: Switches::of(&[
        Slip::DeadTakeHits,
        Slip::DeadShareHits,
        Slip::DeadShield,
        Slip::DeadBlock,
        Slip::CherryAtOnce,
        Slip::BlastMissesColumn8,
        Slip::BlastHitsAll,
        Slip::BlastHitsEscaped,
        Slip::BlastUndoesLoss,
        Slip::WinIgnoresAdded,
    ]),
    open_wordings: &[Reason::BadKindAndPosition],
    open_refusals: &[Reason::NoNumber, Reason::BadLevel, Reason::BadSeed],
    names_zombies: true,
    cols: Position::LAWN_COLS,
    has_narrow_cells: true,
    ..COURSE_2
};

const COURSE_2026_3: Edition = Edition {
    name: "course-2026-3",
    counters: 6,
    records: Some(Recording::OnAnyEnding),
    ..COURSE_2026_2
};

const EDITIONS: [Edition; 5] = [COURSE_1, COURSE_2, COURSE_3, COURSE_2026_2, COURSE_2026_3];

impl Edition {
    /// The edition that `rules` reproduce. Any other rules are taken for `course-2` with their own
    /// suns, which does no harm: the model is trusted only on games that it plays as expected.
    pub fn of(rules: &Rules) -> Self {
        EDITIONS.into_iter().find(|it| it.name == rules.name()).unwrap_or_else(|| {
            let period = rules.sky_sun_period().try_into().unwrap_or(0);
            let scatters = rules.sun_landing() == SunLanding::RandomTile;
            let slips = Slips::of(if scatters { &[] } else { &[Slip::SunOnOwnTile] })
                .with_figure(Figure::FirstSkySun, period)
                .with_figure(Figure::SkySunPeriod, period);
            Self { rules: slips, has_own_words: true, ..COURSE_2 }
        })
    }

    /// As [`of`](Self::of), knowing also whether a score is shown and kept.
    pub fn of_rule_set(rule_set: &RuleSet) -> Self {
        let (edition, dialect) = (Self::of(rule_set.rules()), rule_set.dialect());
        Self {
            counters: if dialect.shows_score { COURSE_3.counters } else { edition.counters },
            records: edition.records.or(COURSE_3.records).filter(|_| dialect.has_record_file()),
            ..edition
        }
    }

    pub fn confirms(&self, reason: Reason) -> Confirmed {
        if self.open_refusals.contains(&reason) {
            Confirmed::Nothing
        } else if self.has_own_words || self.open_wordings.contains(&reason) {
            Confirmed::ThatItRefuses
        } else {
            Confirmed::ItsWords
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lacking_a_switch_that_is_an_editions_rule_has_a_name() {
        for (edition, slip) in EDITIONS.iter().flat_map(|it| Slip::ALL.iter().map(move |s| (it, s)))
        {
            assert!(!edition.rules.has(*slip) || slip.opposite().is_some(), "{slip:?}");
        }
    }
}
