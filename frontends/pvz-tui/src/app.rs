//! What is on the screen besides the game, and how a response changes it.

use std::{collections::VecDeque, time::Duration};

use pvz_bot::{Bot, Search};
use pvz_commands::{
    Controller, Notice, Reply, Response,
    explain::{self, Forecast, Tone},
};
use pvz_core::{Choice, Game, GameStatus, Kind, Move, Order, Position};
use ratatui::layout::Rect;

use crate::{
    Options,
    animation::Animation,
    bindings::{Action, Binding, bindings},
    layout::Layout,
    menu::Menu,
    theme::Theme,
};

const FRAME: Duration = Duration::from_millis(25);
const BOT_PAUSE: Duration = Duration::from_millis(450);
const MAX_LOG_ENTRIES: usize = 200;
/// A longer text than this gets a window of its own.
const MAX_INLINE_CHARS: usize = 78;

/// What the keyboard is doing.
#[derive(Clone, Debug)]
pub enum Mode {
    Playing,
    /// An order is waiting for its parameter.
    Choosing(&'static Order),
    Typing(String),
}

/// A window over the game, which the next key closes.
#[derive(Clone, Debug)]
pub struct Popup {
    pub title: &'static str,
    pub lines: Vec<String>,
    pub scroll: usize,
}

#[derive(Clone, Debug)]
pub struct LogEntry {
    pub cycle: u32,
    pub text: String,
    pub tone: Tone,
}

pub struct App {
    pub controller: Controller,
    pub options: Options,
    pub bindings: Vec<Binding>,
    pub menu: Option<Menu>,
    pub popup: Option<Popup>,
    pub mode: Mode,
    /// Whether the arrows move the controlled object, and not the cursor.
    pub is_steering: bool,
    pub cursor: Position,
    pub packet: usize,
    pub hint: Option<Move>,
    /// What the last key came to, if that is worth saying.
    pub message: Option<(String, Tone)>,
    pub log: VecDeque<LogEntry>,
    /// What the end screen says about records.
    pub verdict: Vec<String>,
    pub forecast: Forecast,
    pub record: Option<u32>,
    pub animation: Animation,
    /// While the bot plays, the time until its next move.
    pub bot_pause: Option<Duration>,
    /// The last frame's layout and buttons, for the mouse. Later buttons lie over earlier ones.
    pub layout: Option<Layout>,
    pub buttons: Vec<(Rect, Action)>,
    pub has_quit: bool,
}

impl App {
    pub fn new(controller: Controller, mut options: Options) -> Self {
        let (session, notices) = (controller.session(), std::mem::take(&mut options.notices));
        let menu = Menu::new(session, session.game().seed(), options.resume.is_some(), false);
        let mut app = Self {
            bindings: Vec::new(),
            menu: options.starts_at_menu.then_some(menu),
            popup: None,
            mode: Mode::Playing,
            is_steering: false,
            cursor: Position::new(0, 0),
            packet: 0,
            hint: None,
            message: None,
            log: VecDeque::new(),
            verdict: Vec::new(),
            forecast: Forecast::default(),
            record: None,
            animation: Animation::default(),
            bot_pause: None,
            layout: None,
            buttons: Vec::new(),
            has_quit: false,
            controller,
            options,
        };
        app.begin_game();
        app.bot_pause = app.options.starts_watching.then_some(BOT_PAUSE);
        notices.iter().for_each(|notice| app.note(notice));
        app
    }

    pub fn game(&self) -> &Game {
        self.controller.game()
    }

    pub fn theme(&self) -> Theme {
        Theme { colors: self.options.colors, is_ascii: self.options.is_ascii }
    }

    pub fn plant(&self) -> Option<&'static Kind> {
        self.game().rules().plants().kinds().get(self.packet).copied()
    }

    /// What a click does on a tile. One on a sun never spends suncoins by accident.
    pub fn move_for_click(&self, at: Position) -> Move {
        let has_prize = self.game().objects_at(at).any(|it| it.kind().catch_value().is_some());
        self.plant().filter(|_| !has_prize).map_or(Move::Catch(at), |kind| Move::Plant(kind, at))
    }

    /// What Enter does: the same, except that it plants over a sun that cannot be caught now.
    pub fn move_for_enter(&self) -> Move {
        let planting = self.plant().map(|kind| Move::Plant(kind, self.cursor));
        let is_only_choice = |it: &Move| self.game().has_caught() && self.game().check(*it).is_ok();
        planting.filter(is_only_choice).unwrap_or(self.move_for_click(self.cursor))
    }

    /// The ways in which an order can be given now.
    pub fn allowed(&self, order: &'static Order) -> Vec<Choice> {
        let is_allowed = |choice: &Choice| self.game().check(Move::Order(order, *choice)).is_ok();
        order.choices().iter().copied().filter(is_allowed).collect()
    }

    /// Has the controller do something, and shows what came of it. Says whether it was accepted.
    pub fn submit(&mut self, request: impl FnOnce(&mut Controller) -> Response) -> bool {
        let cycle_before = self.game().cycle();
        let Response { reply, events, notices, .. } = request(&mut self.controller);
        // The log's last lines are the ones in view, and this matters least.
        let (unranked, notices): (Vec<Notice>, Vec<Notice>) =
            notices.into_iter().partition(|it| matches!(it, Notice::Unranked(_)));
        unranked.iter().for_each(|notice| self.note(notice));
        let is_accepted = reply.is_ok();
        match reply {
            Err(error) => self.message = Some((error.to_string(), Tone::Bad)),
            Ok(Reply::Exit) => self.has_quit = true,
            Ok(Reply::NewGame) => self.begin_game(),
            Ok(Reply::Board) => self.refresh(),
            Ok(Reply::Help { .. }) => self.show("Help", crate::coach::help(self)),
            Ok(Reply::Hint(chosen, reason)) => self.show_hint(chosen, reason),
            Ok(other) => match &other.lines()[..] {
                [] => {}
                [line] if line.len() <= MAX_INLINE_CHARS => {
                    self.message = Some((line.clone(), Tone::Plain))
                }
                lines => self.show("", lines.to_vec()),
            },
        }
        if self.options.is_animated && self.game().cycle() <= cycle_before + 1 {
            self.animation = Animation::of(&events);
        }
        let mut story = explain::story(&events);
        let room = self.layout.map_or(3, |layout| crate::draw::log_room(self, &layout));
        explain::abridge(&mut story, room.saturating_sub(notices.len()).max(1));
        story.into_iter().for_each(|sentence| self.write_log(sentence.text, sentence.tone));
        notices.iter().for_each(|notice| self.note(notice));
        is_accepted
    }

    pub fn play(&mut self, chosen: Move) {
        self.submit(|controller| controller.play(chosen));
    }

    pub fn begin_game(&mut self) {
        self.controller.ask_before_help();
        self.bindings = bindings(self.controller.session().rule_set());
        (self.is_steering, self.packet, self.bot_pause) = (false, 0, None);
        let is_free = |at: &Position| self.game().occupant(*at).is_none();
        self.cursor = Position::lawn().filter(is_free).min().unwrap_or(self.cursor);
        self.log.clear();
        if self.game().cycle() == 0 {
            // The smallest log has room for two, and help has them all.
            let introduction = self.controller.session().rule_set().introduction().to_vec();
            introduction.into_iter().take(2).for_each(|line| self.write_log(line, Tone::Plain));
        }
        self.refresh();
    }

    fn refresh(&mut self) {
        self.forecast = Forecast::of(self.game());
        self.record = self.controller.session().record().ok().flatten();
        self.hint = None;
        self.verdict.clear();
    }

    fn show(&mut self, title: &'static str, lines: Vec<String>) {
        self.popup = Some(Popup { title, lines, scroll: 0 });
    }

    fn show_hint(&mut self, chosen: Move, reason: String) {
        self.hint = Some(chosen);
        self.cursor = chosen.tile().unwrap_or(self.cursor);
        if let Move::Plant(kind, _) = chosen {
            self.packet =
                self.game().rules().plants().kinds().iter().position(|it| *it == kind).unwrap_or(0);
        }
        self.write_log(reason, Tone::Plain);
    }

    fn note(&mut self, notice: &Notice) {
        match notice {
            Notice::NewRecord(_) | Notice::RecordStands(_) => self.verdict.push(notice.to_string()),
            Notice::Warning(warning) => self.show("Warning", vec![warning.clone()]),
            _ => self.write_log(notice.to_string(), Tone::Plain),
        }
    }

    fn write_log(&mut self, text: String, tone: Tone) {
        self.log.truncate(MAX_LOG_ENTRIES);
        self.log.push_front(LogEntry { cycle: self.game().cycle(), text, tone });
    }

    pub fn toggle_bot(&mut self) {
        self.bot_pause = self.bot_pause.xor(Some(BOT_PAUSE));
    }

    /// The bot's wait, unless something is in front of the game or it has ended.
    fn bot_due_in(&self) -> Option<Duration> {
        self.bot_pause.filter(|_| {
            self.menu.is_none() && self.popup.is_none() && self.game().outcome().is_none()
        })
    }

    /// How long the screen can stay as it is, if not for ever.
    pub fn next_tick(&self) -> Option<Duration> {
        self.animation.is_running().then_some(FRAME).or(self.bot_due_in())
    }

    /// Lets time pass.
    pub fn advance(&mut self, elapsed: Duration) {
        self.animation.advance(elapsed);
        let Some(pause) = self.bot_due_in() else { return };
        self.bot_pause = Some(pause.saturating_sub(elapsed));
        if elapsed >= pause && !self.animation.is_running() {
            let chosen = Search::default().choose(self.game());
            self.cursor = chosen.tile().unwrap_or(self.cursor);
            self.submit(|controller| controller.play_for_player(chosen));
            self.bot_pause = Some(if chosen.takes_cycle() { BOT_PAUSE } else { BOT_PAUSE / 2 });
        }
    }
}
