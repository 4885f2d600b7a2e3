//! The windows that open over a screen, and where the buttons that lead onward go.

use pvz_core::{GameStatus, Level};
use pvz_view::Request;
use web_sys::{FormData, HtmlDialogElement};

use super::{App, Screen, browser};
use crate::{
    library::{self, Origin},
    link::{Link, parse_seed},
    storage::StoredText,
};

#[derive(Clone, Debug)]
pub enum Dialog {
    Menu,
    Help,
    Settings,
    /// The arrivals to come, and the story so far.
    Story,
    Orders,
    Open,
    /// What has been typed.
    CommandLine(String),
    NewGame(Setup),
    Share(Share),
    /// Asks before this takes the place of a game that could not be stored.
    Abandon(Origin),
    /// Asks before a kept game or scenario is deleted.
    Delete {
        name: String,
        stored: StoredText,
    },
    Text {
        title: String,
        lines: Vec<String>,
    },
}

#[derive(Clone, Debug)]
pub struct Setup {
    pub rules: &'static str,
    pub level: Level,
    /// The seed of the daily run, which is not the player's to choose.
    pub daily_seed: Option<i64>,
    /// What is wrong with the seed that was typed.
    pub fault: Option<String>,
}

impl Setup {
    pub fn of(rules: &'static str) -> Self {
        Self { rules, level: Level::default(), daily_seed: None, fault: None }
    }
}

#[derive(Clone, Debug)]
pub struct Share {
    pub offers: Vec<(&'static str, Link)>,
    pub chosen: usize,
    /// How the game went, to go before the link.
    pub boast: Option<String>,
    /// What came of copying.
    pub note: &'static str,
}

impl Share {
    pub fn of(offers: Vec<(&'static str, Link)>, boast: Option<String>) -> Dialog {
        Dialog::Share(Self { offers, chosen: 0, boast, note: "" })
    }
}

impl App {
    /// One element serves for all, so the browser keeps the focus in it and gives it back after.
    pub(super) fn sync_dialog(&self) {
        let Some(element) = browser::element::<HtmlDialogElement>("dialog") else { return };
        match (&self.dialog, element.open()) {
            (Some(_), false) => _ = element.show_modal(),
            (None, true) => element.close(),
            _ => {}
        }
        if self.dialog.is_some() && element.matches(":focus-within") != Ok(true) {
            browser::focus("dialog button");
            browser::focus("dialog [autofocus]");
        }
    }

    pub(super) fn offer_new_game(&mut self) {
        let Some(play) = &self.play else { return };
        let (rule_set, level) = (play.session().rule_set(), play.seat.game().level());
        if rule_set.has_scenarios() {
            return self.go(self.origin_of_battle());
        }
        self.dialog = Some(Dialog::NewGame(Setup { level, ..Setup::of(rule_set.name()) }));
    }

    pub(super) fn start_new_game(&mut self, setup: Setup, form: &FormData) {
        let field = |name: &str| form.get(name).as_string().unwrap_or_default();
        let seed = match field("seed").trim() {
            "" => Ok(setup.daily_seed.unwrap_or_else(browser::fresh_seed)),
            typed => parse_seed(typed),
        };
        let level = field("level").parse().unwrap_or_default();
        match seed {
            Ok(seed) => {
                let rule_set = library::rule_set(setup.rules);
                self.try_open(rule_set.map(|it| Origin::New(it.clone(), level, seed)));
            }
            Err(error) => {
                let fault = Some(error.to_string());
                self.dialog = Some(Dialog::NewGame(Setup { fault, ..setup }));
            }
        }
    }

    /// What follows a game that has ended.
    pub(super) fn go_on(&mut self) {
        let Some(play) = &self.play else { return };
        let rule_set = play.session().rule_set();
        match rule_set.listing() {
            _ if !rule_set.has_scenarios() => self.offer_new_game(),
            _ if !play.scene().ending.as_ref().is_some_and(|it| it.is_win()) => self.restart(),
            Some(_) => {
                self.perform(Request::Run("next".to_owned()));
                self.next_focus = Some("main [data-first]");
            }
            None => self.go(self.origin_of_battle()),
        }
    }

    /// The screen from which the game in play is chosen.
    pub(super) fn origin_of_battle(&self) -> Screen {
        let Some(rule_set) = self.play.as_ref().map(|play| play.session().rule_set()) else {
            return Screen::Home;
        };
        let source = rule_set.rules().scenario().map(|scenario| &scenario.source);
        match rule_set.listing().map(|listing| listing.group) {
            Some(super::views::PUZZLES) => Screen::Puzzles,
            Some(_) => Screen::Campaign,
            None if self.editor.as_ref().is_some_and(|it| Some(&it.text) == source) => {
                Screen::Editor
            }
            None => Screen::Home,
        }
    }

    pub(super) fn go_back(&mut self) {
        let save = self.watch.as_ref().map(|watch| watch.save.clone());
        let is_in_play = self.play.as_ref().is_some_and(|it| it.session().save_text().ok() == save);
        let is_solution = self.editor.as_ref().is_some_and(|editor| editor.solution == save);
        self.go(match self.screen {
            Screen::Battle => self.origin_of_battle(),
            Screen::Editor => Screen::Workshop,
            Screen::Replay if is_in_play => Screen::Battle,
            Screen::Replay if is_solution => Screen::Editor,
            _ => Screen::Home,
        });
    }

    pub(super) fn share_game(&mut self) {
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
        self.dialog = Some(Share::of(
            offers,
            play.scene().ending.as_ref().and_then(|ending| ending.share.clone()),
        ));
    }
}
