//! The start screen's choices.

use pvz_commands::{RuleSet, Session};
use pvz_core::{GameStatus, Level};

use crate::campaign::Campaign;

const MAX_SEED_CHARS: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Row {
    Adventure,
    Map,
    Play,
    Resume,
    Watch,
    Rules,
    Level,
    Seed,
}

#[derive(Clone, Debug)]
pub struct Menu {
    pub rows: Vec<Row>,
    pub selected: usize,
    pub campaign: Option<Campaign>,
    pub rule_set: RuleSet,
    pub level: Level,
    pub seed: String,
    pub error: Option<String>,
    /// Whether there is a game in play to go back to.
    pub can_go_back: bool,
    is_seed_typed: bool,
}

impl Menu {
    pub fn new(session: &Session, seed: i64, can_resume: bool, can_go_back: bool) -> Self {
        let (campaign, current) = (Campaign::of(session), session.rule_set());
        let leading = [
            (Row::Adventure, campaign.is_some()),
            (Row::Resume, can_resume),
            (Row::Map, campaign.is_some()),
        ];
        let mut rows: Vec<Row> =
            leading.into_iter().filter_map(|(row, is_offered)| is_offered.then_some(row)).collect();
        // Whoever has chosen other rules, or has just played them, most likely wants them again.
        let wants_current = !current.has_scenarios()
            && (can_go_back || session.rule_sets()[0].name() != current.name());
        let selected = if wants_current || campaign.is_none() { rows.len() } else { 0 };
        rows.extend([Row::Play, Row::Watch, Row::Rules, Row::Level, Row::Seed]);
        let seeded = [current].into_iter().chain(session.rule_sets()).find(|it| is_seeded(it));
        Self {
            rows,
            selected,
            campaign,
            rule_set: seeded.unwrap_or(current).clone(),
            level: session.game().level(),
            seed: seed.to_string(),
            error: None,
            can_go_back,
            is_seed_typed: false,
        }
    }

    pub fn row(&self) -> Row {
        self.rows[self.selected]
    }

    /// The campaign, while its map is on show.
    pub fn map(&mut self) -> Option<&mut Campaign> {
        self.campaign.as_mut().filter(|campaign| campaign.is_open)
    }

    pub fn select_next(&mut self, by: isize) {
        self.selected = wrapped(self.selected, by, self.rows.len());
    }

    /// Steps through the values of the selected row.
    pub fn change(&mut self, by: isize, rule_sets: &[RuleSet], new_seed: fn() -> i64) {
        match self.row() {
            Row::Adventure => {
                self.campaign.iter_mut().for_each(|campaign| campaign.select_next(by))
            }
            Row::Rules => {
                let offered: Vec<&RuleSet> = rule_sets
                    .iter()
                    .filter(|it| is_seeded(it) || it.name() == self.rule_set.name())
                    .collect();
                let now =
                    offered.iter().position(|it| it.name() == self.rule_set.name()).unwrap_or(0);
                self.rule_set = offered[wrapped(now, by, offered.len())].clone();
            }
            Row::Level => {
                let now = Level::ALL.iter().position(|level| *level == self.level).unwrap_or(0);
                self.level = Level::ALL[wrapped(now, by, Level::ALL.len())];
            }
            Row::Seed => (self.seed, self.is_seed_typed) = (new_seed().to_string(), false),
            Row::Map | Row::Play | Row::Resume | Row::Watch => {}
        }
    }

    /// Types into the seed, or rubs out its last character. The first key replaces a drawn seed.
    pub fn type_seed(&mut self, typed: Option<char>) {
        self.selected = self.rows.len() - 1;
        if !std::mem::replace(&mut self.is_seed_typed, true) && typed.is_some() {
            self.seed.clear();
        }
        match typed {
            Some(digit) if self.seed.len() < MAX_SEED_CHARS => self.seed.push(digit),
            Some(_) => {}
            None => _ = self.seed.pop(),
        }
    }
}

/// Whether it is played from a level and a seed, and not from the map.
fn is_seeded(rule_set: &RuleSet) -> bool {
    rule_set.listings().is_empty()
}

fn wrapped(index: usize, by: isize, length: usize) -> usize {
    (index.cast_signed() + by).rem_euclid(length.cast_signed()).cast_unsigned()
}
