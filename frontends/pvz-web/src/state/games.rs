//! Opening games.

use pvz_commands::{CommandError, Session};
use pvz_core::{GameStatus, Level};

use super::{Dialog, LISTED_GAMES, Screen, Setup, State};
use crate::{
    library::{self, Opened, Origin, adventure},
    link::Link,
    overview::{Overview, Start},
    play::Play,
    storage::{PlayerData, StoredText},
    watch::Watch,
};

/// What a link names as its scenario, to lead to the puzzle of the day on which it is opened.
pub(super) const TODAY: &str = "today";

impl State {
    /// Opens a link or a code. `fresh_seed` is for one that names no seed.
    pub fn follow(&mut self, text: &str, fresh_seed: i64) {
        match Link::parse(text) {
            Ok(Link::Start { rules, level, seed }) => {
                let named = rules.map_or(Ok(&library::rule_sets()[0]), |it| library::rule_set(&it));
                let seed = seed.unwrap_or(fresh_seed);
                if let Some(rule_set) = self.or_tell(named) {
                    self.open_as(Origin::New(rule_set.clone(), level, seed), true);
                }
            }
            Ok(Link::Scenario(id)) if id.eq_ignore_ascii_case(TODAY) => self.open_daily_puzzle(),
            Ok(Link::Scenario(id)) => self.open_scenario(&id),
            Ok(Link::Custom(text)) => {
                self.try_open(adventure().read_scenario("the link", &text).map(Origin::scenario));
            }
            Ok(Link::Game(save)) => self.open(Origin::save("the link", save)),
            Ok(Link::Replay(save)) => self.watch(Origin::save("the link", save)),
            Err(error) => {
                self.tell("Cannot open the link", format!("The link is no good: {error}."))
            }
        }
    }

    /// Goes on with a built-in scenario where it was left, or else begins it.
    pub fn open_scenario(&mut self, id: &str) {
        let Some(rule_set) = self.or_tell(adventure().built_in(id)) else { return };
        if !rule_set.listing().is_some_and(|listing| self.resume(Start::Scenario(listing.id))) {
            self.open(Origin::scenario(rule_set));
        }
    }

    /// Goes on with the day's run where it was left, or else offers to begin it.
    pub fn open_daily(&mut self, rules: &'static str) {
        let Some(today) = self.data.today() else { return };
        if !self.resume(Start::Seed(rules, today.seed())) {
            let setup = Setup { day: Some(today), ..Setup::of(rules) };
            self.dialog = Some(Dialog::NewGame(setup));
        }
    }

    /// Goes on with the day's puzzle where it was left, or else begins it.
    pub fn open_daily_puzzle(&mut self) {
        let Some(today) = self.data.today() else { return };
        if !self.resume(Start::Seed(adventure().name(), today.seed()))
            && let Some(puzzle) = adventure().daily_puzzle(today)
        {
            self.open(Origin::New(puzzle, Level::default(), today.seed()));
        }
    }

    /// Opens the unfinished game that began so, and says whether there was one.
    pub(super) fn resume(&mut self, start: Start) -> bool {
        let overview = Overview::read(&self.data, LISTED_GAMES);
        let journal = overview.unfinished(start).map(|game| game.stored.clone());
        journal.map(|journal| self.open(Origin::Journal(journal))).is_some()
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
                is_own && ![self.screen(), self.navigation.previous()].contains(&Screen::Editor)
            }
            Origin::Save(_) => true,
            Origin::Journal(_) => false,
        };
        self.open_as(origin, is_from_outside);
    }

    /// A game from a link or a file is stored before its first move, since no menu leads back to it.
    fn open_as(&mut self, origin: Origin, is_from_outside: bool) {
        let Some(mut opened) = self.or_tell(origin.clone().open(&self.data)) else { return };
        if self.play.as_mut().is_some_and(|earlier| !earlier.secure()) {
            self.dialog = Some(Dialog::Abandon(origin));
            return;
        }
        if let Origin::Save(_) = origin {
            self.count_going_back(&mut opened);
        }
        let is_from_outside = is_from_outside && !opened.controller.session().is_autosaved();
        let journal = is_from_outside.then(|| self.store(opened.controller.session())).flatten();
        if let Some(stored) = journal.and_then(|it| Origin::Journal(it).open(&self.data).ok()) {
            opened = Opened { notices: opened.notices, ..stored };
        }
        self.play = Some(Play::new(opened, self.device));
        self.enter(Screen::Battle);
        self.pass_on_warnings();
    }

    /// A save of an earlier point of the game in play, or of the one played last, is an undo.
    fn count_going_back(&self, Opened { controller, notices, .. }: &mut Opened) {
        let latest = self.data.games().latest().map(Origin::Journal);
        let latest = latest.and_then(|origin| origin.open(&PlayerData::scratch()).ok());
        let latest = latest.as_ref().map(|opened| opened.controller.session());
        for left in self.play.iter().map(Play::session).chain(latest) {
            notices.extend(controller.take_over_from(left).notices);
        }
    }

    /// Gives an unfinished game a journal, which is a save on one line, unless it has one already.
    fn store(&self, session: &Session) -> Option<StoredText> {
        let save = session.save_text().ok().filter(|_| session.game().outcome().is_none())?;
        let text: String = save.lines().map(str::trim_start).chain(["\n"]).collect();
        let games = self.data.games();
        let mut writer = games.writer(games.all().find(|known| known.text == text));
        writer.write(text).ok()?;
        writer.stored().cloned()
    }

    pub fn watch(&mut self, origin: Origin) {
        if let Some(mut watch) = self.or_tell(Watch::of(origin)) {
            watch.toggle();
            self.watch = Some(watch);
            self.enter(Screen::Replay);
        }
    }
}
