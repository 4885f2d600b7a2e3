//! The start screen's choices.

use pvz_commands::{RuleSet, Session};
use pvz_core::{GameStatus, Level};

const MAX_SEED_CHARS: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Row {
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
        let rows = [Row::Play, Row::Resume, Row::Watch, Row::Rules, Row::Level, Row::Seed];
        Self {
            rows: rows.into_iter().filter(|row| can_resume || *row != Row::Resume).collect(),
            selected: 0,
            rule_set: session.rule_set().clone(),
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

    pub fn select_next(&mut self, by: isize) {
        self.selected = wrapped(self.selected, by, self.rows.len());
    }

    /// Steps through the values of the selected row.
    pub fn change(&mut self, by: isize, rule_sets: &[RuleSet], new_seed: fn() -> i64) {
        match self.row() {
            Row::Rules => {
                let now =
                    rule_sets.iter().position(|it| it.name() == self.rule_set.name()).unwrap_or(0);
                self.rule_set = rule_sets[wrapped(now, by, rule_sets.len())].clone();
            }
            Row::Level => {
                let now = Level::ALL.iter().position(|level| *level == self.level).unwrap_or(0);
                self.level = Level::ALL[wrapped(now, by, Level::ALL.len())];
            }
            Row::Seed => (self.seed, self.is_seed_typed) = (new_seed().to_string(), false),
            Row::Play | Row::Resume | Row::Watch => {}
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

fn wrapped(index: usize, by: isize, length: usize) -> usize {
    (index.cast_signed() + by).rem_euclid(length.cast_signed()).cast_unsigned()
}
