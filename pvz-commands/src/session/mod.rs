//! The game in play, as commands work on it and frontends read it.

mod advice;
mod last_chance;
mod ranks;
mod saves;

use std::{fmt, mem};

use advice::Advice;
pub use advice::Review;
use pvz_core::{Event, Game, GameStatus, Level, Move};

use crate::{
    Assistance, CommandError, Date, ErrorKind, Listing, Notice, RuleSet, command_line, commands,
    explain,
    host::Host,
    playthrough::{Playthrough, Version},
    printable,
    timeline::{Entry, Timeline},
};

/// The game in play with its history, as commands work on it and frontends read it. It stores
/// no result: the [`Controller`](crate::Controller) does that after each line.
pub struct Session {
    pub(crate) current: Playthrough,
    pub(crate) host: Host,
    advice: Advice,
    is_starting_cycle: bool,
    // What the line in hand has done.
    pub(crate) events: Vec<Event>,
    pub(crate) notices: Vec<Notice>,
    pub(crate) has_moved: bool,
    pub(crate) change_of_game: Option<ChangeOfGame>,
}

pub(crate) struct ChangeOfGame {
    pub left: Playthrough,
    pub is_given_up: bool,
    /// That of the new game as it came.
    pub version: Version,
}

impl Session {
    pub(crate) fn new(rule_set: RuleSet, level: Level, seed: i64) -> Self {
        Self {
            current: Playthrough::new(rule_set.clone(), level, seed, None),
            host: Host::new(rule_set),
            advice: Advice::default(),
            is_starting_cycle: false,
            events: Vec::new(),
            notices: Vec::new(),
            has_moved: false,
            change_of_game: None,
        }
    }

    /// The game as it stands.
    pub fn game(&self) -> &Game {
        self.current.game()
    }

    /// The rule set in play.
    pub fn rule_set(&self) -> &RuleSet {
        &self.current.rule_set
    }

    /// Every rule set on offer.
    pub fn rule_sets(&self) -> &[RuleSet] {
        &self.host.library
    }

    /// The proved puzzle in play, unless a cheat has changed it.
    pub fn puzzle(&self) -> Option<&Listing> {
        self.current.puzzle()
    }

    /// Whether the game is a position that came by a link, which earns nothing and costs nothing.
    pub fn came_by_link(&self) -> bool {
        self.current.came_by_link
    }

    /// The date now, if the frontend has a [clock](crate::Controller::with_clock).
    pub fn today(&self) -> Option<Date> {
        self.host.today()
    }

    /// Whether the game is in a journal, from which it can be resumed.
    pub fn is_autosaved(&self) -> bool {
        self.host.has_journal
    }

    pub(crate) fn timeline(&self) -> &Timeline {
        &self.current.timeline
    }

    /// Makes a move, and tells every command if a new cycle has started.
    ///
    /// # Errors
    ///
    /// If the game refuses it, or if it would take a cycle from within `new_cycle_started`.
    pub fn play(&mut self, chosen: Move) -> Result<(), CommandError> {
        if self.current.chooses_rank(chosen) {
            self.check_rank(chosen)?;
        }
        let takes_time = self.game().duration(chosen) > 0;
        if self.is_starting_cycle {
            if takes_time {
                let why = "an automatic move cannot take a cycle";
                return Err(CommandError::new(ErrorKind::Impossible, why));
            }
            return Ok(self.current.push(Entry::Automatic(chosen), &mut self.events)?);
        }
        self.current.push(Entry::Move(chosen), &mut self.events)?;
        (self.has_moved, self.advice.cautioned) = (true, None);
        if chosen.is_cheat() {
            self.assist(Assistance::Cheat);
        }
        if takes_time {
            self.is_starting_cycle = true;
            let registry = self.rule_set().registry().clone();
            registry.commands().for_each(|command| command.new_cycle_started(self));
            self.is_starting_cycle = false;
        }
        Ok(())
    }

    /// How many moves the player has made, less those undone.
    pub fn moves_made(&self) -> usize {
        self.timeline().moves_made()
    }

    /// The last of them.
    pub fn last_move(&self) -> Option<Move> {
        self.timeline().moves().next_back()
    }

    /// What has happened since the line in hand was typed.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// The value of a setting.
    pub fn setting(&self, name: &str) -> Option<&str> {
        self.timeline().now().settings.get(name).map(|value| &**value)
    }

    /// Every setting of the commands with its value, by name.
    pub fn settings(&self) -> impl Iterator<Item = (&str, &str)> {
        self.timeline().now().settings.iter().map(|(name, value)| (&**name, &**value))
    }

    /// Sets a setting, or clears it if `value` is blank. Settings are undone, saved and reset with
    /// the game. A name is one word, and a save holds up to 64 settings of 4 KiB.
    pub fn set_setting(&mut self, name: &'static str, value: &str) {
        let value = printable(value);
        if self.setting(name).unwrap_or("") != value.trim() {
            let pushed =
                self.current.push(Entry::Setting(name.into(), value.trim().into()), &mut ());
            debug_assert!(pushed.is_ok(), "only moves are refused");
        }
    }

    /// The first help that this game has had.
    pub fn assistance(&self) -> Option<Assistance> {
        self.current.assistance
    }

    /// Notes that the game has had help. Undo does not take this back.
    pub fn assist(&mut self, assistance: Assistance) {
        self.current.assistance.get_or_insert(assistance);
    }

    /// A move as the player knows it: by its command, or [in words](crate::Controller::use_plain_words).
    pub fn name_move(&self, chosen: Move) -> String {
        if self.host.uses_plain_words {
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
        self.host.fresh_seed(self.game().digest())
    }

    /// Whether taking back `most` moves would be assistance.
    pub(crate) fn minds_undo(&self, most: usize) -> bool {
        !self.current.forgives(self.timeline().moves().rev().take(most))
    }

    pub(crate) fn undo(&mut self, most: usize) -> Vec<Move> {
        if self.minds_undo(most) {
            self.assist(Assistance::Undo);
        }
        self.current.undo(most)
    }

    pub(crate) fn redo(&mut self) -> Option<Move> {
        self.current.redo(&mut self.events)
    }

    pub(crate) fn restart(&mut self, rule_set: RuleSet, level: Level, seed: i64) {
        let latest = rule_set.revisions().next();
        let mut new = Playthrough::new(latest.unwrap_or(rule_set), level, seed, self.host.now());
        let start = |it: &Playthrough| (it.rule_set.name(), it.game().seed());
        // Starting again just after midnight keeps the day.
        if start(&new) == start(&self.current) && new.opened.is_some() {
            new.opened = self.current.opened.or(new.opened);
        }
        // Nobody goes back to a try that they have given up.
        let is_retry = self.puzzle().is_some_and(|it| Some(it) == new.puzzle());
        self.change_game(new, is_retry);
        if let Some(attempt) = self.daily() {
            self.inform(attempt.to_string());
        }
    }

    fn change_game(&mut self, new: Playthrough, is_given_up: bool) {
        let (version, left) = (new.version(), self.adopt(new));
        self.change_of_game = Some(ChangeOfGame { left, is_given_up, version });
    }

    /// Returns the game that was in play.
    pub(crate) fn adopt(&mut self, new: Playthrough) -> Playthrough {
        self.advice = Advice::default();
        mem::replace(&mut self.current, new)
    }
}

impl fmt::Debug for Session {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Session")
            .field("now", self.timeline().now())
            .field("assistance", &self.assistance())
            .finish_non_exhaustive()
    }
}
