//! Opening games.

use pvz_commands::{CommandError, Date, Profile, RuleSet};
use pvz_core::{GameStatus, Level};

use super::{Dialog, Screen, Setup, State};
use crate::{
    library::{self, LINK, Origin, adventure},
    link::Link,
    play::Play,
    storage::{GameStorage, PlayerData},
    watch::Watch,
};

/// What a link names as its scenario, to lead to the puzzle of the day on which it is opened.
pub(super) const TODAY: &str = "today";

impl State {
    /// Opens a link or a code. `fresh_seed` is for one that names no seed.
    pub fn follow(&mut self, text: &str, fresh_seed: i64) {
        match Link::parse(text) {
            Ok(Link::Start { rules, level, seed, rank }) => {
                let named = rules.map_or(Ok(&library::rule_sets()[0]), |it| library::rule_set(&it));
                if let Some(rule_set) = self.or_tell(named) {
                    self.open_named(rule_set, level, seed.unwrap_or(fresh_seed), rank);
                }
            }
            Ok(Link::Scenario(id)) if id.eq_ignore_ascii_case(TODAY) => {
                self.open_daily_puzzle(None)
            }
            Ok(Link::Scenario(id)) => self.open_scenario(&id),
            Ok(Link::Custom(text)) => {
                self.try_open(adventure().read_scenario(LINK, &text).map(Origin::scenario));
            }
            Ok(Link::Game(save)) => self.open(Origin::Link(save)),
            Ok(Link::Replay(save)) => self.watch(Origin::save(LINK, save)),
            Err(error) => {
                self.tell("Cannot open the link", format!("The link is no good: {error}."))
            }
        }
    }

    /// Opens the game that a link or a past run names.
    pub fn open_named(&mut self, rule_set: &RuleSet, level: Level, seed: i64, rank: u8) {
        // Today's run is everyone's, and a second game of it would give the first up.
        let is_todays = seed == self.data.today().seed() && rank == 0;
        if !(is_todays && self.resume(rule_set, seed)) {
            self.open_as(Origin::New(rule_set.clone(), level, seed, rank), true);
        }
    }

    /// Goes on with a built-in scenario where it was left, or else begins it.
    pub fn open_scenario(&mut self, id: &str) {
        let Some(rule_set) = self.or_tell(adventure().built_in(id)) else { return };
        if !self.resume(&rule_set, 0) {
            self.open(Origin::scenario(rule_set));
        }
    }

    /// Goes on with the day's run where it was left, or else offers to begin it.
    pub fn open_daily(&mut self, rules: &'static str) {
        let seed = self.data.today().seed();
        if !library::rule_set(rules).is_ok_and(|rule_set| self.resume(rule_set, seed)) {
            self.dialog = Some(Dialog::NewGame(Setup { is_daily: true, ..Setup::of(rules) }));
        }
    }

    /// Goes on with the puzzle of a `day`, or of today, where it was left, or else begins it.
    pub fn open_daily_puzzle(&mut self, day: Option<Date>) {
        let day = day.unwrap_or_else(|| self.data.today());
        if let Some(puzzle) = adventure().daily_puzzle(day)
            && !self.resume(&puzzle, day.seed())
        {
            self.open(Origin::New(puzzle, Level::default(), day.seed(), 0));
        }
    }

    /// Opens the player's own unfinished game that began so, and says whether there was one.
    pub(super) fn resume(&mut self, rule_set: &RuleSet, seed: i64) -> bool {
        let journal = self.under_way(rule_set, seed).into_iter().next();
        journal.map(|journal| self.open(journal)).is_some()
    }

    /// The player's own unfinished games that began so, the last to be played first.
    fn under_way(&self, rule_set: &RuleSet, seed: i64) -> Vec<Origin> {
        let profile = Profile::default().with_games(&GameStorage::new(&self.data, None));
        let games = profile.under_way(rule_set, seed);
        games.filter_map(|it| self.data.stored(it.name())).map(Origin::Journal).collect()
    }

    /// The game that an earlier press of the same link has left, if no move has been made in it.
    fn unplayed(&self, origin: &Origin) -> Option<Origin> {
        let Origin::New(rule_set, level, seed, rank) = origin else { return None };
        self.under_way(rule_set, *seed).into_iter().find(|journal| {
            journal.clone().open(&PlayerData::scratch()).is_ok_and(|opened| {
                let session = opened.controller.session();
                !session.has_begun() && (session.game().level(), session.rank()) == (*level, *rank)
            })
        })
    }

    pub fn try_open(&mut self, origin: Result<Origin, CommandError>) {
        if let Some(origin) = self.or_tell(origin) {
            self.open(origin);
        }
    }

    /// Puts another game in play. The one that was there stays in its journal.
    pub fn open(&mut self, origin: Origin) {
        let is_from_outside = match &origin {
            Origin::New(rule_set, ..) => {
                let is_own =
                    rule_set.has_scenarios() && rule_set.listing().or(rule_set.puzzle()).is_none();
                is_own && !self.is_trial(rule_set)
            }
            Origin::Save(_) | Origin::Link(_) => true,
            Origin::Journal(_) | Origin::Unstored(_) => false,
        };
        self.open_as(origin, is_from_outside);
    }

    /// A game from a link or a file is stored before its first move, since no menu leads back to it.
    fn open_as(&mut self, origin: Origin, is_from_outside: bool) {
        // The game in play may be the later copy that makes a save an old one.
        if self.play.as_mut().is_some_and(|earlier| !earlier.secure()) {
            let opens = origin.clone().open(&PlayerData::scratch());
            if self.or_tell(opens).is_some() {
                self.dialog = Some(Dialog::Abandon(origin));
            }
            return;
        }
        let origin = is_from_outside.then(|| self.unplayed(&origin)).flatten().unwrap_or(origin);
        let Some(mut opened) = self.or_tell(origin.open(&self.data)) else { return };
        if is_from_outside {
            opened.notices.extend(opened.controller.keep().notices);
        }
        self.play = Some(Play::new(opened, self.device));
        self.enter(Screen::Battle);
        self.pass_on_warnings();
    }

    pub fn watch(&mut self, origin: Origin) {
        if let Some(mut watch) = self.or_tell(Watch::of(origin)) {
            watch.toggle();
            self.watch = Some(watch);
            self.enter(Screen::Replay);
        }
    }
}
