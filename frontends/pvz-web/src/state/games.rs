//! Opening games, playing them and going on from them.

use pvz_commands::CommandError;
use pvz_core::GameStatus;
use pvz_view::FollowUp;

use super::{Dialog, Screen, Setup, Share, State};
use crate::{
    library::{self, Origin, adventure},
    link::Link,
    overview::PUZZLES,
    play::Play,
    watch::Watch,
};

impl State {
    /// Does something to the game in play, and then what follows from that.
    pub fn in_play(&mut self, deed: impl FnOnce(&mut Play) -> FollowUp) {
        let Some(play) = &mut self.play else { return };
        play.seat.use_device(self.device);
        match deed(play) {
            FollowUp::Help => self.dialog = Some(Dialog::Help),
            FollowUp::Text(lines) => {
                self.dialog = Some(Dialog::Text { title: "Notes".into(), lines })
            }
            FollowUp::Exit => self.go(Screen::Home),
            _ => {}
        }
        self.pass_on_warnings();
        self.remember();
    }

    /// Opens a link or a code. `fresh_seed` is for one that names no seed.
    pub fn follow(&mut self, text: &str, fresh_seed: i64) {
        match Link::parse(text) {
            Ok(Link::Start { rules, level, seed }) => {
                let named = rules.map_or(Ok(&library::rule_sets()[0]), |it| library::rule_set(&it));
                let seed = seed.unwrap_or(fresh_seed);
                self.try_open(named.map(|rule_set| Origin::New(rule_set.clone(), level, seed)));
            }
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

    pub fn open_scenario(&mut self, id: &str) {
        self.try_open(adventure().built_in(id).map(Origin::scenario));
    }

    pub fn try_open(&mut self, origin: Result<Origin, CommandError>) {
        if let Some(origin) = self.or_tell(origin) {
            self.open(origin);
        }
    }

    /// Puts another game in play. The one that was there stays in its journal.
    pub fn open(&mut self, origin: Origin) {
        let Some(opened) = self.or_tell(origin.clone().open(&self.data)) else { return };
        if self.play.as_mut().is_some_and(|earlier| !earlier.secure()) {
            self.dialog = Some(Dialog::Abandon(origin));
            return;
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

    pub fn save_text(&mut self) -> Option<String> {
        let save = self.play.as_ref()?.session().save_text();
        self.or_tell(save)
    }

    pub fn restart(&mut self) {
        let Some(play) = &self.play else { return };
        let (rule_set, game) = (play.session().rule_set().clone(), play.seat.game());
        self.open(Origin::New(rule_set, game.level(), game.seed()));
    }

    pub fn watch_this_game(&mut self) {
        if let Some(save) = self.save_text() {
            self.watch(Origin::save("the game", save));
        }
    }

    /// The screen that lists the game in play, if it is a built-in scenario.
    pub fn series_screen(&self) -> Option<Screen> {
        let listing = self.play.as_ref()?.session().rule_set().listing()?;
        Some(if listing.group == PUZZLES { Screen::Puzzles } else { Screen::Campaign })
    }

    pub fn offer_new_game(&mut self) {
        let Some(play) = &self.play else { return };
        let (rule_set, level) = (play.session().rule_set(), play.seat.game().level());
        if rule_set.has_scenarios() {
            return self.go(self.series_screen().unwrap_or(self.navigation.previous()));
        }
        self.dialog = Some(Dialog::NewGame(Setup { level, ..Setup::of(rule_set.name()) }));
    }

    /// What follows a game that has ended.
    pub fn go_on(&mut self) {
        match self.play.as_ref().map(Onward::of) {
            Some(Onward::NewGame) => self.offer_new_game(),
            Some(Onward::TryAgain) => self.restart(),
            Some(Onward::NextBattle) => self.in_play(|play| play.run("next")),
            Some(Onward::Done) | None => self.go_back(),
        }
    }

    pub fn share_game(&mut self) {
        let (Some(save), Some(play)) = (self.save_text(), &self.play) else { return };
        let (rule_set, game) = (play.session().rule_set(), play.seat.game());
        let start = match (rule_set.listing(), game.rules().scenario()) {
            (Some(listing), _) => Link::Scenario(listing.id.to_owned()),
            (None, Some(scenario)) => Link::Custom(scenario.source.clone().into()),
            (None, None) => Link::Start {
                rules: Some(rule_set.name().to_owned()),
                level: game.level(),
                seed: Some(game.seed()),
            },
        };
        let offers = vec![
            ("From the start", start),
            ("This position", Link::Game(save.clone().into())),
            ("A replay", Link::Replay(save.into())),
        ];
        let boast = play.scene().ending.as_ref().and_then(|ending| ending.share.clone());
        self.dialog = Some(Share::of(offers, boast));
    }
}

/// Where an ending leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Onward {
    NewGame,
    TryAgain,
    NextBattle,
    Done,
}

impl Onward {
    pub fn of(play: &Play) -> Self {
        let rule_set = play.session().rule_set();
        match rule_set.listing() {
            _ if !rule_set.has_scenarios() => Self::NewGame,
            _ if !play.scene().ending.as_ref().is_some_and(|it| it.is_win()) => Self::TryAgain,
            Some(_) => Self::NextBattle,
            None => Self::Done,
        }
    }
}
