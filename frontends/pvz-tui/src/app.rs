//! What is on the screen besides the game, and how a response changes it.

use std::time::Duration;

use pvz_bot::{Coach, Hint};
use pvz_commands::{Controller, Notice, Response, explain::Tone};
use pvz_core::GameStatus;
use pvz_view::{Animation, Feedback, FollowUp, Intent, Scene, Seat};
use ratatui::layout::Rect;

use crate::{
    Options,
    bindings::{Action, Binding, ESC, bindings},
    help,
    layout::Layout,
    menu::Menu,
    theme::Theme,
};

const FRAME: Duration = Duration::from_millis(25);
const BOT_PAUSE: Duration = Duration::from_millis(450);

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
    pub feedback: Feedback,
    pub animation: Animation,
    /// While the bot plays, the time until its next move.
    pub bot_pause: Option<Duration>,
    /// The last frame's layout and buttons, for the mouse. Later buttons lie over earlier ones.
    pub layout: Option<Layout>,
    pub buttons: Vec<(Rect, Action)>,
    /// Whether a review is to be worked out, once the screen has said so.
    pub is_reviewing: bool,
    pub has_quit: bool,
}

impl App {
    pub fn new(mut controller: Controller, mut options: Options) -> Self {
        controller.defer_reviews();
        let (session, notices) = (controller.session(), std::mem::take(&mut options.notices));
        let menu = Menu::new(session, &options, session.game().seed(), false);
        let seat = Seat::new(controller);
        let mut app = Self {
            menu: options.starts_at_menu.then_some(menu),
            feedback: Feedback::of(&seat),
            seat,
            options,
            bindings: Vec::new(),
            popup: None,
            line: None,
            animation: Animation::default(),
            bot_pause: None,
            layout: None,
            buttons: Vec::new(),
            is_reviewing: false,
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
        let said = match self.feedback.latest().filter(|_| self.is_cramped()) {
            Some((reason, tone)) if self.seat.hint().is_some() => {
                Some((format!("{} {reason}", self.seat.coach()), tone))
            }
            latest => latest.or(self.feedback.message.clone()),
        };
        said.unwrap_or_else(|| match self.is_bot_playing() {
            true => ("The bot is playing. Press b to take over.".to_owned(), Tone::Plain),
            false => (self.seat.coach(), Tone::Plain),
        })
    }

    /// With a preview and a timeline to show, a small window has no room for notes in the log.
    pub fn is_cramped(&self) -> bool {
        self.scene().has_turns && self.layout.is_none_or(|it| it.log.is_none())
    }

    pub fn say(&mut self, text: impl Into<String>, tone: Tone) {
        self.feedback.message = Some((text.into(), tone));
    }

    /// The keys of the end screen, once the game is over.
    pub fn end_keys(&self) -> Vec<Binding> {
        let Some(ending) = &self.scene().ending else { return Vec::new() };
        let run = |key, label, line: &str| Binding::new(key, label, Action::Run(line.to_owned()));
        let (mut own, usual) = match self.seat.controller().session().rule_set().has_scenarios() {
            true if ending.is_win() => {
                let onward = ending.leads_to.unwrap_or("next");
                (vec![run('\n', onward, "next"), run('t', "try again", "reset")], "nq")
            }
            true => (vec![run('\n', "try again", "reset")], "unq"),
            false if ending.next_rank.is_some() => (vec![run('\n', "next rank", "next")], "nusq"),
            false => (Vec::new(), "nusq"),
        };
        own.extend(ending.can_be_reviewed.then(|| run('v', "review", "review")));
        if self.scene().has_turns && !ending.is_win() {
            own.push(Binding::new(',', "last turn", Action::Act(Intent::StepBy(-1))));
        }
        let usual =
            usual.chars().filter_map(|key| self.bindings.iter().find(|it| it.key == key).cloned());
        own.into_iter().chain(usual).collect()
    }

    /// The keys while a step is on show.
    pub fn step_keys(&self) -> Vec<Binding> {
        let act = |key, label, intent| Binding::new(key, label, Action::Act(intent));
        let go_on = self
            .seat
            .is_reviewing()
            .then(|| act('\n', "go on from there, as a hint", Intent::Confirm));
        let usual = [
            act(',', "back", Intent::StepBy(-1)),
            act('.', "next", Intent::StepBy(1)),
            Binding::new('i', "in full", Action::TellStep),
            act(ESC, "close", Intent::Cancel),
        ];
        usual.into_iter().chain(go_on).collect()
    }

    pub fn act(&mut self, intent: Intent) {
        self.track(|seat| seat.act(intent));
    }

    /// Has the controller do something, and shows what came of it. Says whether it was accepted.
    pub fn submit(&mut self, request: impl FnOnce(&mut Controller) -> Response) -> bool {
        self.track(|seat| Some(seat.submit(request)))
    }

    fn track(&mut self, request: impl FnOnce(&mut Seat) -> Option<Response>) -> bool {
        let update = self.feedback.track(&mut self.seat, request);
        match &update.follow_up {
            FollowUp::Exit => self.has_quit = true,
            FollowUp::NewGame => self.begin_game(Vec::new()),
            FollowUp::Help => self.show("Help", help::lines(&self.seat, &self.bindings)),
            FollowUp::Text(lines) => self.show("", lines.clone()),
            FollowUp::FindReview => {
                self.is_reviewing = true;
                self.show("Review", vec!["Looking for the turn where it went wrong…".to_owned()]);
            }
            FollowUp::Moved => {
                self.bindings = bindings(self.seat.controller().session().rule_set(), self.scene());
                if self.options.is_animated {
                    self.animation = Animation::of(&update.events);
                }
            }
            _ => {}
        }
        self.warn(update.warnings);
        update.follow_up != FollowUp::Refused
    }

    /// Works out the review that is wanted, and shows it.
    pub fn review(&mut self, is_cancelled: impl FnMut() -> bool) {
        (self.is_reviewing, self.popup) = (false, None);
        let Some(review) = Coach::review(self.seat.controller().session(), is_cancelled) else {
            return;
        };
        self.submit(|controller| controller.give_review(review));
    }

    pub fn begin_game(&mut self, notices: Vec<Notice>) {
        let rule_set = self.seat.controller().session().rule_set();
        let is_new = self.seat.game().cycle() == 0;
        let is_introduced = is_new && rule_set.rules().scenario().is_none();
        let introduction = rule_set.introduction().iter().filter(|_| is_introduced);
        let notices = introduction.cloned().map(Notice::Info).chain(notices).collect();
        (self.bindings, self.bot_pause) = (bindings(rule_set, self.scene()), None);
        let warnings = self.feedback.notify(&self.seat, notices);
        self.warn(warnings);
        // What a battle is about comes before any notice.
        if is_new {
            self.feedback.dismiss();
        }
    }

    pub fn show(&mut self, title: &'static str, lines: Vec<String>) {
        self.popup = Some(Popup { title, lines, scroll: 0 });
    }

    fn warn(&mut self, warnings: Vec<String>) {
        if !warnings.is_empty() {
            self.show("Warning", warnings);
        }
    }

    pub fn is_bot_playing(&self) -> bool {
        self.bot_pause.is_some() && self.scene().ending.is_none()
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
            let chosen = Hint::choose(self.seat.controller().session());
            let takes_time = self.seat.game().duration(chosen) > 0;
            self.track(|seat| Some(seat.play_for_player(chosen)));
            self.bot_pause = Some(if takes_time { BOT_PAUSE } else { BOT_PAUSE / 2 });
        }
    }
}
