//! What is on the screen besides the game, and how a response changes it.

use std::time::Duration;

use pvz_bot::{Bot, Search};
use pvz_commands::{
    Controller, Notice, Reply, Response,
    explain::{self, Tone},
};
use pvz_core::{GameStatus, Move};
use pvz_view::{Animation, Intent, Scene, Seat};
use ratatui::layout::Rect;

use crate::{
    Options,
    bindings::{Action, Binding, bindings},
    help,
    layout::Layout,
    log::{Entry, Log},
    menu::Menu,
    theme::Theme,
};

const FRAME: Duration = Duration::from_millis(25);
const BOT_PAUSE: Duration = Duration::from_millis(450);
/// A longer text than this gets a window of its own.
const MAX_INLINE_CHARS: usize = 78;

/// A window over the game, which the next key closes.
#[derive(Clone, Debug)]
pub struct Popup {
    pub title: &'static str,
    pub lines: Vec<String>,
    pub scroll: usize,
}

pub struct App {
    pub seat: Seat,
    pub options: Options,
    pub bindings: Vec<Binding>,
    pub menu: Option<Menu>,
    pub popup: Option<Popup>,
    /// The command line, while it is open.
    pub line: Option<String>,
    /// What the last key came to, if that is worth saying.
    pub message: Option<(String, Tone)>,
    pub log: Log,
    /// What the end screen says about records.
    pub verdict: Vec<String>,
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
            menu: options.starts_at_menu.then_some(menu),
            seat: Seat::new(controller),
            options,
            bindings: Vec::new(),
            popup: None,
            line: None,
            message: None,
            log: Log::default(),
            verdict: Vec::new(),
            animation: Animation::default(),
            bot_pause: None,
            layout: None,
            buttons: Vec::new(),
            has_quit: false,
        };
        app.begin_game(notices);
        app.bot_pause = app.options.starts_watching.then_some(BOT_PAUSE);
        app
    }

    pub fn scene(&self) -> &Scene {
        self.seat.scene()
    }

    pub fn theme(&self) -> Theme {
        Theme { colors: self.options.colors, is_ascii: self.options.is_ascii }
    }

    /// The coach's line, unless there is something more pressing to say.
    pub fn advice(&self) -> (String, Tone) {
        self.message.clone().unwrap_or_else(|| match self.bot_pause {
            Some(_) if self.scene().ending.is_none() => {
                ("The bot is playing. Press b to take over.".to_owned(), Tone::Plain)
            }
            _ => (self.seat.coach(), Tone::Plain),
        })
    }

    /// The keys of the end screen, once the game is over.
    pub fn end_keys(&self) -> Vec<Binding> {
        let Some(ending) = &self.scene().ending else { return Vec::new() };
        let run = |key: char, label: &'static str, line: &str| Binding {
            key,
            label,
            about: label,
            action: Action::Run(line.to_owned()),
        };
        let (own, usual) = match self.seat.controller().session().rule_set().has_scenarios() {
            true if ending.is_win() => {
                (vec![run('\n', "next", "next"), run('t', "try again", "reset")], "nq")
            }
            true => (vec![run('\n', "try again", "reset")], "unq"),
            false => (Vec::new(), "nusq"),
        };
        let usual =
            usual.chars().filter_map(|key| self.bindings.iter().find(|it| it.key == key).cloned());
        own.into_iter().chain(usual).collect()
    }

    pub fn act(&mut self, intent: Intent) {
        self.through_seat(|seat| seat.act(intent));
    }

    /// Has the controller do something, and shows what came of it. Says whether it was accepted.
    pub fn submit(&mut self, request: impl FnOnce(&mut Controller) -> Response) -> bool {
        self.through_seat(|seat| Some(seat.submit(request)))
    }

    fn through_seat(&mut self, request: impl FnOnce(&mut Seat) -> Option<Response>) -> bool {
        let one_turn_on = self.seat.game().cycle() + self.seat.game().duration(Move::Wait);
        let Some(Response { reply, events, notices, .. }) = request(&mut self.seat) else {
            return true;
        };
        let (is_accepted, mut notes) = (reply.is_ok(), Vec::new());
        match reply {
            Err(error) => self.message = Some((error.to_string(), Tone::Bad)),
            Ok(Reply::Exit) => self.has_quit = true,
            Ok(Reply::NewGame) => {
                self.begin_game(notices);
                return true;
            }
            Ok(Reply::Board) => self.verdict.clear(),
            Ok(Reply::Help { .. }) => self.show("Help", help::lines(&self.seat, &self.bindings)),
            Ok(Reply::Hint(_, reason)) if self.scene().turn.is_some() => {
                notes.extend([self.seat.coach(), reason])
            }
            Ok(Reply::Hint(_, reason)) => notes.push(reason),
            Ok(other) => match &other.lines()[..] {
                [] => {}
                [line] if line.len() <= MAX_INLINE_CHARS => {
                    self.message = Some((line.clone(), Tone::Plain))
                }
                lines => self.show("", lines.to_vec()),
            },
        }
        let cycle = self.seat.game().cycle();
        if self.options.is_animated && cycle <= one_turn_on {
            self.animation = Animation::of(&events);
        }
        self.record(Entry { cycle, story: explain::story(&events), notes }, notices);
        is_accepted
    }

    pub fn begin_game(&mut self, notices: Vec<Notice>) {
        let (rule_set, cycle) =
            (self.seat.controller().session().rule_set(), self.seat.game().cycle());
        let is_introduced = cycle == 0 && rule_set.rules().scenario().is_none();
        let notes = if is_introduced { rule_set.introduction().to_vec() } else { Vec::new() };
        self.bindings = bindings(rule_set, self.scene());
        (self.log, self.verdict, self.bot_pause) = (Log::default(), Vec::new(), None);
        self.record(Entry { cycle, story: Vec::new(), notes }, notices);
        // What a battle is about comes before any notice.
        self.message.take_if(|_| cycle == 0);
    }

    pub fn show(&mut self, title: &'static str, lines: Vec<String>) {
        self.popup = Some(Popup { title, lines, scroll: 0 });
    }

    fn record(&mut self, mut entry: Entry, mut notices: Vec<Notice>) {
        // The last notes are the first to be left out, and this matters least.
        notices.sort_by_key(|notice| matches!(notice, Notice::Unranked(_)));
        for notice in notices {
            match notice {
                Notice::NewRecord(_) | Notice::RecordStands(_) => {
                    self.verdict.push(notice.to_string())
                }
                Notice::Warning(warning) => self.show("Warning", vec![warning]),
                _ => entry.notes.push(notice.to_string()),
            }
        }
        // With a preview and a timeline to show, a small window has no room left for the log.
        if self.scene().turn.is_some()
            && !entry.notes.is_empty()
            && self.layout.is_none_or(|it| it.log.is_none())
        {
            self.message = Some((std::mem::take(&mut entry.notes).join(" "), Tone::Plain));
        }
        self.log.write(entry);
    }

    pub fn toggle_bot(&mut self) {
        self.bot_pause = self.bot_pause.xor(Some(BOT_PAUSE));
    }

    /// The bot's wait, unless something is in front of the game or it has ended.
    fn bot_due_in(&self) -> Option<Duration> {
        self.bot_pause.filter(|_| {
            self.menu.is_none() && self.popup.is_none() && self.scene().ending.is_none()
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
            let chosen = Search::default().choose(self.seat.game());
            let takes_time = self.seat.game().duration(chosen) > 0;
            self.through_seat(|seat| Some(seat.play_for_player(chosen)));
            self.bot_pause = Some(if takes_time { BOT_PAUSE } else { BOT_PAUSE / 2 });
        }
    }
}
