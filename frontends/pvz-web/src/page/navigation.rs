//! Going from screen to screen, into games, and back to the same place after a reload.

use pvz_commands::CommandError;
use serde::{Deserialize, Serialize};

use super::{App, Dialog, browser};
use crate::{
    library::{self, Origin, adventure},
    link::Link,
    overview::Overview,
    play::Play,
    storage::StoredText,
    text::capitalised,
    watch::Watch,
};

const PLACE: &str = "place";
/// The most unfinished games that are listed.
const LISTED_GAMES: usize = 50;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Screen {
    #[default]
    Home,
    Campaign,
    Puzzles,
    Almanac,
    Records,
    Workshop,
    Editor,
    Battle,
    Replay,
}

/// Where a tab is. It has its own copy of each text, since another tab may change the shared one.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Place {
    screen: Screen,
    journal: Option<StoredText>,
    /// The game, if it has no journal: it is new or over, or storage is full.
    save: Option<String>,
    has_failed_to_store: bool,
    replay: Option<String>,
    draft: Option<(String, Option<StoredText>)>,
}

impl App {
    /// Takes up where this tab was, and then follows the link that it was opened with.
    pub(super) fn arrive(&mut self) {
        let stored = self.tab.get(PLACE).ok().flatten();
        let place: Place = stored.and_then(|it| serde_json::from_str(&it).ok()).unwrap_or_default();
        let save = |text: String| Origin::save("the game", text);
        let game = place.journal.map(Origin::Journal).or(place.save.map(save));
        let opened = game.map(|origin| origin.open(&self.data)).transpose();
        self.play = self.or_tell(opened).flatten().map(|it| Play::new(it, self.device));
        self.play.iter_mut().for_each(|it| it.has_failed_to_store = place.has_failed_to_store);
        self.watch = place.replay.and_then(|text| Watch::of(save(text)).ok());
        self.editor = place.draft.map(|(text, stored)| self.editor_of(text, stored));
        self.show_screen(place.screen);
        for (_, error) in self.overview.damaged.clone() {
            self.alert(format!("{error}. It is left as it is, under Records."));
        }
        if let Some(fragment) = browser::take_fragment() {
            self.follow(&fragment);
        }
    }

    pub(super) fn remember(&self) {
        let journal = self.play.as_ref().and_then(Play::journal);
        let unjournalled = self.play.as_ref().filter(|_| journal.is_none());
        let place = Place {
            screen: self.screen,
            journal,
            save: unjournalled.and_then(|play| play.session().save_text().ok()),
            has_failed_to_store: unjournalled.is_some_and(|play| play.has_failed_to_store),
            replay: self.watch.as_ref().map(|watch| watch.save.clone()),
            draft: self.editor.as_ref().map(|it| (it.text.clone(), it.stored().cloned())),
        };
        // An old place would resume an old position, where no place finds the journal.
        if !serde_json::to_string(&place).is_ok_and(|text| self.tab.set(PLACE, &text).is_ok()) {
            self.tab.remove(PLACE);
        }
    }

    pub(super) fn go(&mut self, screen: Screen) {
        if screen != Screen::Home {
            browser::leave_home();
        }
        self.dialog = None;
        self.show_screen(screen);
    }

    fn show_screen(&mut self, screen: Screen) {
        let is_there = match screen {
            Screen::Battle => self.play.is_some(),
            Screen::Replay => self.watch.is_some(),
            Screen::Editor => self.editor.is_some(),
            _ => true,
        };
        self.screen = if is_there { screen } else { Screen::Home };
        self.stop_thinking();
        self.skip_animation();
        self.next_focus = Some("main [data-first]");
        self.survey();
        self.remember();
    }

    /// Reads what is kept, for the menus.
    pub(super) fn survey(&mut self) {
        let most_games = match self.screen {
            Screen::Records => LISTED_GAMES,
            // The latest, and whether there is another.
            Screen::Home => 2,
            _ => 0,
        };
        self.overview = Overview::read(&self.data, most_games);
    }

    /// The address has changed: by a link, or else by the Back button.
    pub(super) fn follow_history(&mut self) {
        match browser::take_fragment() {
            Some(fragment) => self.follow(&fragment),
            None => self.go(Screen::Home),
        }
    }

    pub(super) fn follow(&mut self, text: &str) {
        match Link::parse(text) {
            Ok(Link::Start { rules, level, seed }) => {
                let named = rules.map_or(Ok(&library::rule_sets()[0]), |it| library::rule_set(&it));
                let seed = seed.unwrap_or_else(browser::fresh_seed);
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

    pub(super) fn open_scenario(&mut self, id: &str) {
        self.try_open(adventure().built_in(id).map(Origin::scenario));
    }

    pub(super) fn try_open(&mut self, origin: Result<Origin, CommandError>) {
        if let Some(origin) = self.or_tell(origin) {
            self.open(origin);
        }
    }

    /// Puts another game in play. The one that was there stays in its journal.
    pub(super) fn open(&mut self, origin: Origin) {
        let Some(opened) = self.or_tell(origin.clone().open(&self.data)) else { return };
        if self.play.as_mut().is_some_and(|earlier| !earlier.secure()) {
            self.dialog = Some(Dialog::Abandon(origin));
            return;
        }
        self.play = Some(Play::new(opened, self.device));
        self.go(Screen::Battle);
        self.pass_on_warnings();
    }

    pub(super) fn watch(&mut self, origin: Origin) {
        if let Some(mut watch) = self.or_tell(Watch::of(origin)) {
            watch.toggle();
            self.watch = Some(watch);
            self.go(Screen::Replay);
        }
    }

    /// The value, or else a message for the player.
    pub(super) fn or_tell<T>(&mut self, result: Result<T, CommandError>) -> Option<T> {
        let tell = |error: CommandError| {
            let detail = capitalised(error.detail());
            let stop = if detail.ends_with(['.', '?']) { "" } else { "." };
            self.tell(error.headline(), detail + stop);
        };
        result.map_err(tell).ok()
    }

    pub(super) fn tell(&mut self, title: &str, text: String) {
        self.dialog = Some(Dialog::Text { title: title.to_owned(), lines: vec![text] });
    }
}
