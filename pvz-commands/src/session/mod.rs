mod advice;
mod daily;
mod going_back;
mod persistence;
mod puzzles;
mod required_records;
mod stars;

use std::{fmt, mem};

use advice::Advice;
pub use advice::Review;
pub use daily::DailyAttempt;
use pvz_core::{Event, Game, GameStatus, JavaRandom, Level, Move};
use serde::{Deserialize, Serialize};

use crate::{
    CommandError, Date, ErrorKind, NoStorage, Notice, Reply, Response, RuleSet, Storage,
    command_line, commands, explain, printable,
    stored::{Autosave, Restored},
    timeline::{Entry, Timeline},
};

/// Help that keeps a game from setting a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Assistance {
    /// `cheatPlant` or `addZombie`.
    Cheat,
    /// `undo`.
    Undo,
    /// A hint, or a bot's move.
    Hint,
}

impl fmt::Display for Assistance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Cheat => "a cheat",
            Self::Undo => "an undo",
            Self::Hint => "a hint",
        })
    }
}

/// The game in play with its history, as commands work on it and frontends read it.
pub struct Session {
    rule_set: RuleSet,
    /// The rule sets that a save may ask for.
    pub(crate) library: Vec<RuleSet>,
    pub(crate) storage: Box<dyn Storage>,
    pub(crate) timeline: Timeline,
    pub(crate) draw_seed: Option<fn() -> i64>,
    pub(crate) today: Option<Date>,
    pub(crate) asks_before_help: bool,
    pub(crate) uses_plain_words: bool,
    pub(crate) defers_reviews: bool,
    advice: Advice,
    /// The help that the player has just been cautioned about.
    cautioned: Option<Assistance>,
    assistance: Option<Assistance>,
    autosave: Autosave,
    is_starting_cycle: bool,
    events: Vec<Event>,
    notices: Vec<Notice>,
}

impl Session {
    pub(crate) fn new(rule_set: RuleSet, level: Level, seed: i64) -> Self {
        Self {
            timeline: Timeline::new(Game::new(rule_set.rules(), level, seed)),
            library: vec![rule_set.clone()],
            rule_set,
            storage: Box::new(NoStorage),
            draw_seed: None,
            today: None,
            asks_before_help: false,
            uses_plain_words: false,
            defers_reviews: false,
            advice: Advice::default(),
            cautioned: None,
            assistance: None,
            autosave: Autosave::default(),
            is_starting_cycle: false,
            events: Vec::new(),
            notices: Vec::new(),
        }
    }

    /// The game as it stands.
    pub fn game(&self) -> &Game {
        &self.timeline.now().game
    }

    /// The rule set in play.
    pub fn rule_set(&self) -> &RuleSet {
        &self.rule_set
    }

    /// Every rule set on offer.
    pub fn rule_sets(&self) -> &[RuleSet] {
        &self.library
    }

    /// Makes a move, and tells every command if a new cycle has started.
    ///
    /// # Errors
    ///
    /// If the game refuses it, or if it would take a cycle from within `new_cycle_started`.
    pub fn play(&mut self, chosen: Move) -> Result<(), CommandError> {
        let takes_time = self.game().duration(chosen) > 0;
        if self.is_starting_cycle {
            if takes_time {
                let why = "an automatic move cannot take a cycle";
                return Err(CommandError::new(ErrorKind::Impossible, why));
            }
            return Ok(self.timeline.push(Entry::Automatic(chosen), &mut self.events)?);
        }
        self.game().check(chosen)?;
        self.begin_daily_attempt();
        self.timeline.push(Entry::Move(chosen), &mut self.events)?;
        self.cautioned = None;
        if chosen.is_cheat() {
            self.assist(Assistance::Cheat);
        }
        if takes_time {
            self.is_starting_cycle = true;
            let registry = self.rule_set.registry().clone();
            registry.commands().for_each(|command| command.new_cycle_started(self));
            self.is_starting_cycle = false;
        }
        if takes_time || self.game().outcome().is_some() {
            self.keep_daily_result();
            self.keep_puzzle_result();
        }
        if self.game().outcome().is_some() {
            self.submit_score();
            self.submit_stars();
            self.keep_finished_game();
        }
        Ok(())
    }

    /// How many moves the player has made, less those undone.
    pub fn moves_made(&self) -> usize {
        self.timeline.moves_made()
    }

    /// What has happened since the line in hand was typed.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// The value of a setting.
    pub fn setting(&self, name: &str) -> Option<&str> {
        self.timeline.now().settings.get(name).map(|value| &**value)
    }

    /// Every setting of the commands with its value, by name.
    pub fn settings(&self) -> impl Iterator<Item = (&str, &str)> {
        let all = self.timeline.now().settings.iter().map(|(name, value)| (&**name, &**value));
        all.filter(|(name, _)| *name != daily::ATTEMPT)
    }

    /// Sets a setting, or clears it if `value` is blank. Settings are undone, saved and reset with
    /// the game. A name is one word, and a save holds up to 64 settings of 4 KiB.
    pub fn set_setting(&mut self, name: &'static str, value: &str) {
        let value = printable(value);
        if self.setting(name).unwrap_or("") != value.trim() {
            let pushed =
                self.timeline.push(Entry::Setting(name.into(), value.trim().into()), &mut ());
            debug_assert!(pushed.is_ok(), "only moves are refused");
        }
    }

    /// The first help that this game has had.
    pub fn assistance(&self) -> Option<Assistance> {
        self.assistance
    }

    /// Notes that the game has had help. Undo does not take this back.
    pub fn assist(&mut self, assistance: Assistance) {
        if self.assistance.is_none() {
            self.assistance = Some(assistance);
            self.notices.extend(self.unranked_by().map(Notice::Unranked));
            self.keep_puzzle_result();
            if self.earns_stars() {
                self.inform(format!(
                    "Stars won in this game are marked as assisted, as it used {assistance}."
                ));
            } else if assistance == Assistance::Cheat && self.rule_set.listing().is_some() {
                self.inform("Stars won with a cheat are not kept.");
            }
        }
    }

    /// What the player should be told in the place of `help`, if it would end this game's chance of a
    /// record and the frontend [asks first](crate::Controller::ask_before_help). Asking for the same
    /// help again, before any other move, goes ahead.
    pub fn caution(&mut self, help: Assistance) -> Option<String> {
        let cost = match self.assistance {
            None if self.can_set_record() => "this game sets no record",
            None if self.earns_stars() => "your stars are marked as assisted",
            None if self.is_daily_puzzle_unsolved() => "today's result is marked as assisted",
            _ => return None,
        };
        let is_due = self.asks_before_help && self.cautioned.replace(help) != Some(help);
        is_due.then(|| format!("With {help}, {cost}. Ask again to go ahead."))
    }

    /// A move as the player knows it: by its command, or [in words](crate::Controller::use_plain_words).
    pub fn name_move(&self, chosen: Move) -> String {
        if self.uses_plain_words {
            explain::deed(self.game(), chosen)
        } else {
            command_line(chosen)
        }
    }

    /// Tells the player something beside the reply.
    pub fn inform(&mut self, text: impl AsRef<str>) {
        self.notices.push(Notice::Info(printable(text.as_ref()).into_owned()));
    }

    /// Whether the best catch is made for the player in each new cycle.
    pub fn is_catching_automatically(&self) -> bool {
        commands::catches_automatically(self)
    }

    /// A seed for another game, short enough to tell a friend.
    pub(crate) fn fresh_seed(&self) -> i64 {
        let follower = || JavaRandom::scattered_seed(self.game().digest()) % 1_000_000_000;
        self.draw_seed.map_or_else(follower, |draw| draw())
    }

    /// Whether taking back `most` moves would be assistance.
    pub(crate) fn minds_undo(&self, most: usize) -> bool {
        !self.forgives(self.timeline.moves().rev().take(most))
    }

    fn forgives(&self, undone: impl IntoIterator<Item = Move>) -> bool {
        undone.into_iter().all(|chosen| self.rule_set.rules().forgives_undo(chosen))
    }

    pub(crate) fn undo(&mut self, most: usize) -> Vec<Move> {
        if self.minds_undo(most) {
            self.assist(Assistance::Undo);
        }
        self.timeline.undo(most)
    }

    pub(crate) fn redo(&mut self) -> Option<Move> {
        self.timeline.redo(&mut self.events)
    }

    pub(crate) fn restart(&mut self, rule_set: RuleSet, level: Level, seed: i64) {
        let latest = rule_set.revisions().next();
        let rule_set = latest.unwrap_or(rule_set);
        let timeline = Timeline::new(Game::new(rule_set.rules(), level, seed));
        // Nobody goes back to a try that they have given up.
        let is_retry = self.puzzle().is_some_and(|it| Some(it) == rule_set.puzzle());
        match self.storage.journal().filter(|_| is_retry) {
            Some(journal) => journal.discard(),
            None => self.set_game_aside(),
        }
        self.adopt(Restored { rule_set, timeline, assistance: None });
        if let Some(attempt) = self.daily() {
            self.inform(attempt.to_string());
        }
    }

    fn adopt(&mut self, Restored { rule_set, mut timeline, assistance }: Restored) {
        (self.cautioned, self.advice) = (None, Advice::default());
        self.autosave = Autosave::after(&mut timeline, assistance);
        (self.rule_set, self.timeline, self.assistance) = (rule_set, timeline, assistance);
    }

    /// Ends the work on one line.
    pub(crate) fn respond(&mut self, reply: Result<Reply, CommandError>) -> Response {
        self.sync_journal();
        if reply == Ok(Reply::Exit) {
            self.secure_journal();
        }
        Response {
            reply,
            events: mem::take(&mut self.events),
            notices: mem::take(&mut self.notices),
        }
    }
}

impl fmt::Debug for Session {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Session")
            .field("now", self.timeline.now())
            .field("assistance", &self.assistance)
            .finish_non_exhaustive()
    }
}
