//! The start screen's choices.

use pvz_commands::{RuleSet, Session};
use pvz_core::{GameStatus, Level};

use crate::{Options, campaign::Series};

const MAX_SEED_CHARS: usize = 20;
const FREE_PLAY: [Row; 5] = [Row::Start, Row::Watch, Row::Rules, Row::Level, Row::Seed];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Row {
    /// Plays the campaign's next battle.
    Play,
    /// Goes back to the game under the menu.
    GoBack,
    /// Opens the latest unfinished game.
    Resume,
    Campaign,
    /// Starts a run of the featured rule set.
    Run,
    Puzzles,
    Daily,
    /// Leads to the rows below.
    More,
    Start,
    Watch,
    Rules,
    Level,
    Seed,
}

#[derive(Clone, Debug)]
pub struct Menu {
    /// The first page. With nothing to feature, it is the only one, and has every row.
    home: Vec<Row>,
    is_at_home: bool,
    pub selected: usize,
    pub campaign: Option<Series>,
    pub puzzles: Option<Series>,
    /// The series whose map is on show.
    pub map: Option<Series>,
    pub featured: Option<RuleSet>,
    pub rule_set: RuleSet,
    pub level: Level,
    pub seed: String,
    pub error: Option<String>,
    /// Whether there is a game in play to go back to.
    pub can_go_back: bool,
    is_seed_typed: bool,
}

impl Menu {
    pub fn new(session: &Session, options: &Options, seed: i64, can_go_back: bool) -> Self {
        let (current, known) = (session.rule_set(), session.rule_sets());
        let seeded = [current].into_iter().chain(known).find(|it| is_seeded(it));
        let mut menu = Self {
            home: Vec::new(),
            is_at_home: true,
            selected: 0,
            campaign: Series::campaign(session),
            puzzles: Series::puzzles(session),
            map: None,
            featured: known.iter().find(|it| Some(it.name()) == options.featured).cloned(),
            rule_set: seeded.unwrap_or(current).clone(),
            level: session.game().level(),
            seed: seed.to_string(),
            error: None,
            can_go_back,
            is_seed_typed: false,
        };
        menu.home = menu.first_page(session, options);
        // Whoever has chosen other rules, or has just played them, most likely wants them again.
        if !current.has_scenarios() && (can_go_back || known[0].name() != current.name()) {
            let is_featured = Some(current.name()) == options.featured;
            menu.select(if is_featured { Row::Run } else { Row::Start });
        }
        menu
    }

    fn first_page(&self, session: &Session, options: &Options) -> Vec<Row> {
        let offered = |rows: &[(Row, bool)]| -> Vec<Row> {
            rows.iter().filter_map(|(row, is_offered)| is_offered.then_some(*row)).collect()
        };
        let mut rows = offered(&[
            (Row::GoBack, self.can_go_back && session.game().outcome().is_none()),
            (Row::Resume, options.resume.is_some()),
            (Row::Play, self.campaign.is_some()),
        ]);
        rows.truncate(1);
        let ways = offered(&[
            (Row::Campaign, self.campaign.is_some()),
            (Row::Run, self.featured.is_some()),
            (Row::Puzzles, self.puzzles.is_some()),
            (Row::Daily, self.featured.is_some() && session.today().is_some()),
        ]);
        let rest: &[Row] = if ways.is_empty() { &FREE_PLAY } else { &[Row::More] };
        [&rows, &ways, rest].concat()
    }

    pub fn rows(&self) -> &[Row] {
        if self.is_at_home { &self.home } else { &FREE_PLAY }
    }

    pub fn row(&self) -> Row {
        self.rows()[self.selected]
    }

    pub fn is_at_home(&self) -> bool {
        self.is_at_home
    }

    /// Selects a row, on whichever page has it.
    pub fn select(&mut self, row: Row) {
        self.is_at_home = self.home.contains(&row) || !FREE_PLAY.contains(&row);
        self.selected = self.rows().iter().position(|it| *it == row).unwrap_or(0);
    }

    pub fn select_next(&mut self, by: isize) {
        self.selected = wrapped(self.selected, by, self.rows().len());
    }

    /// The series that the selected row plays from.
    pub fn series(&self) -> Option<&Series> {
        match self.row() {
            Row::Play | Row::Campaign => self.campaign.as_ref(),
            Row::Puzzles => self.puzzles.as_ref(),
            _ => None,
        }
    }

    /// Steps through the values of the selected row.
    pub fn change(&mut self, by: isize, rule_sets: &[RuleSet], new_seed: fn() -> i64) {
        match self.row() {
            Row::Rules => {
                let offered: Vec<&RuleSet> = rule_sets
                    .iter()
                    .filter(|it| is_seeded(it) || it.name() == self.rule_set.name())
                    .collect();
                let now =
                    offered.iter().position(|it| it.name() == self.rule_set.name()).unwrap_or(0);
                self.rule_set = offered[wrapped(now, by, offered.len())].clone();
            }
            Row::Level | Row::Run | Row::Daily => {
                let now = Level::ALL.iter().position(|level| *level == self.level).unwrap_or(0);
                self.level = Level::ALL[wrapped(now, by, Level::ALL.len())];
            }
            Row::Seed => (self.seed, self.is_seed_typed) = (new_seed().to_string(), false),
            _ => {}
        }
    }

    /// Types into the seed, or rubs out its last character. The first key replaces a drawn seed.
    pub fn type_seed(&mut self, typed: Option<char>) {
        if let (Row::Run, Some(featured)) = (self.row(), &self.featured) {
            self.rule_set = featured.clone();
        }
        self.select(Row::Seed);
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

pub fn wrapped(index: usize, by: isize, length: usize) -> usize {
    (index.cast_signed() + by).rem_euclid(length.cast_signed()).cast_unsigned()
}
