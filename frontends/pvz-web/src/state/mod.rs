//! All that the page holds, and how it changes. None of it needs a browser.

mod dialog;
mod drafts;
mod games;
mod navigation;
mod place;
mod playing;
mod transfer;

use std::mem::{self, Discriminant};

pub use dialog::{Dialog, Setup, Share};
pub use navigation::{Navigation, Screen};
#[cfg(target_arch = "wasm32")]
pub use playing::Onward;
use pvz_commands::CommandError;
use pvz_core::Kind;
use pvz_view::{Device, Scene};

use crate::{
    editor::Editor,
    overview::Overview,
    play::Play,
    storage::{PlayerData, SharedStore},
    text::capitalised,
    watch::Watch,
};

/// The most unfinished games that are listed.
const LISTED_GAMES: usize = 50;

pub struct State {
    pub data: PlayerData,
    /// Where this tab is, for a reload.
    tab: SharedStore,
    pub overview: Overview,
    pub navigation: Navigation,
    pub dialog: Option<Dialog>,
    /// What has gone wrong with storage, until the player has seen it.
    pub alerts: Vec<String>,
    pub play: Option<Play>,
    pub watch: Option<Watch>,
    pub editor: Option<Editor>,
    pub device: Device,
}

/// All that decides what an input means.
#[derive(Clone, Debug, PartialEq)]
pub struct PageMode {
    screen: Screen,
    dialog: Option<Discriminant<Dialog>>,
    game: Option<pvz_view::Mode>,
    is_bot_playing: bool,
}

impl State {
    /// Takes up where the tab was.
    pub fn new(data: PlayerData, tab: SharedStore, device: Device) -> Self {
        let mut state = Self {
            data: data.with_overflow(tab.clone()),
            tab,
            overview: Overview::default(),
            navigation: Navigation::default(),
            dialog: None,
            alerts: Vec::new(),
            play: None,
            watch: None,
            editor: None,
            device,
        };
        state.restore();
        state
    }

    pub fn screen(&self) -> Screen {
        self.navigation.screen()
    }

    /// The game, if it is on show.
    pub fn battle(&self) -> Option<&Play> {
        self.play.as_ref().filter(|_| self.screen() == Screen::Battle)
    }

    /// The lawn that is on show, in a battle or a replay.
    pub fn scene(&self) -> Option<&Scene> {
        let watch = self.watch.as_ref().filter(|_| self.screen() == Screen::Replay);
        watch.map(|watch| &*watch.show.scene).or(self.battle().map(|play| play.seat.shown_scene()))
    }

    /// What a kind would be in the game on show, but for the perks.
    pub fn usual(&self, kind: &'static Kind) -> &'static Kind {
        let packet = self.scene().and_then(|it| it.packets.iter().find(|it| it.kind == kind));
        let on_sale = || self.battle()?.session().rule_set().rules().plants().find(kind.word());
        packet.map(|it| it.usual).or_else(on_sale).unwrap_or(kind)
    }

    /// What an input would mean. It means nothing while an animation hides what it would act on.
    pub fn mode(&self) -> Option<PageMode> {
        let play = self.battle();
        let is_hidden = play.is_some_and(|play| play.show.is_moving() && play.scene().has_panel());
        (!is_hidden).then(|| PageMode {
            screen: self.screen(),
            dialog: self.dialog.as_ref().map(mem::discriminant),
            game: play.map(|play| play.feedback.mode(&play.seat)),
            is_bot_playing: play.is_some_and(|play| play.is_bot_playing),
        })
    }

    /// How many presses of Back lead to Home. A window counts as one.
    pub fn depth(&self) -> usize {
        self.navigation.depth() + usize::from(self.dialog.is_some())
    }

    pub fn go(&mut self, screen: Screen) {
        self.navigate(|navigation| navigation.go(screen));
    }

    /// Shows a screen that has just been given new content.
    pub fn enter(&mut self, screen: Screen) {
        self.navigate(|navigation| navigation.enter(screen));
    }

    pub fn go_back(&mut self) {
        self.go(self.navigation.previous());
    }

    /// Follows the browser's Back or Forward button.
    pub fn travel_to(&mut self, depth: usize) {
        if depth == self.navigation.depth() {
            self.dialog = None;
        } else if depth != self.depth() {
            self.navigate(|navigation| navigation.travel_to(depth));
        }
    }

    fn navigate(&mut self, change: impl FnOnce(&mut Navigation)) {
        let was_in_battle = self.battle().is_some();
        change(&mut self.navigation);
        self.navigation.retain(|screen| match screen {
            Screen::Battle => self.play.is_some(),
            Screen::Replay => self.watch.is_some(),
            Screen::Editor => self.editor.is_some(),
            _ => true,
        });
        self.dialog = None;
        self.play.iter_mut().for_each(Play::stop_thinking);
        if was_in_battle && self.battle().is_none() {
            self.play.iter_mut().for_each(|play| _ = play.secure());
            self.pass_on_warnings();
        }
        self.skip_animation();
        self.survey();
        self.remember();
    }

    /// Reads what is stored, for the menus.
    pub fn survey(&mut self) {
        let most_games = match self.screen() {
            Screen::Records | Screen::Campaign | Screen::Puzzles => LISTED_GAMES,
            // The latest, and whether there is another.
            Screen::Home => 2,
            _ => 0,
        };
        self.data.secure();
        self.overview = Overview::read(&self.data, most_games);
    }

    pub fn skip_animation(&mut self) {
        let battle = self.play.as_mut().map(|play| &mut play.show);
        let replay = self.watch.as_mut().map(|watch| &mut watch.show);
        for show in battle.into_iter().chain(replay).filter(|show| show.is_moving()) {
            *show = show.finished();
        }
    }

    pub fn alert(&mut self, text: String) {
        if !self.alerts.contains(&text) {
            self.alerts.push(text);
        }
    }

    fn pass_on_warnings(&mut self) {
        let warnings = self.play.as_mut().map(|play| mem::take(&mut play.warnings));
        warnings.into_iter().flatten().for_each(|warning| self.alert(warning));
    }

    /// The value, or else a message for the player.
    pub fn or_tell<T>(&mut self, result: Result<T, CommandError>) -> Option<T> {
        let tell = |error: CommandError| {
            let detail = capitalised(error.detail());
            let stop = if detail.ends_with(['.', '?']) { "" } else { "." };
            self.tell(error.headline(), detail + stop);
        };
        result.map_err(tell).ok()
    }

    pub fn tell(&mut self, title: &str, text: String) {
        self.dialog = Some(Dialog::Text { title: title.to_owned(), lines: vec![text] });
    }
}
