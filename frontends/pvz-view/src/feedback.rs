//! What the player is told of each response.

use pvz_commands::{
    ErrorKind, Notice, Reply, Response,
    explain::{self, Sentence, Tone},
};
use pvz_core::{Event, GameStatus, Move};

use crate::{Log, LogEntry, Mode, Seat};

/// A longer reply than this needs a window of its own.
const MAX_MESSAGE_CHARS: usize = 100;

/// The words that go with a [`Seat`]: what the last input came to, and the log.
///
/// ```
/// use pvz_commands::{Controller, RuleSet};
/// use pvz_view::{Feedback, FollowUp, Intent, Seat};
///
/// let mut seat = Seat::new(Controller::new(RuleSet::standard(), pvz_core::Level::Easy, 25));
/// let mut feedback = Feedback::default();
/// let update = feedback.track(&mut seat, |seat| seat.act(Intent::Confirm));
/// assert_eq!(update.follow_up, FollowUp::Moved);
/// let story = &feedback.log.entries().next().unwrap().story;
/// assert_eq!(story[0].text, "A Sunflower appears at (0, 0).");
/// ```
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Feedback {
    /// Why the last input was refused, or its short answer.
    pub message: Option<(String, Tone)>,
    /// What else came of it, such as the reason for a hint. The log has these too.
    pub notes: Vec<String>,
    /// What the ending says about records.
    pub verdict: Vec<String>,
    /// All that happened in the last move, for a player who cannot see the board.
    pub story: Vec<Sentence>,
    /// What has happened in this game.
    pub log: Log,
    /// How many times the player has been answered in words, as when asked to think again.
    messages: u32,
}

/// What a response leaves for the frontend to do.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Update {
    /// What to do next.
    pub follow_up: FollowUp,
    /// The events to animate. There are none for a wait of over one turn.
    pub events: Vec<Event>,
    /// Failures that the player must not miss, such as a game that could not be stored.
    pub warnings: Vec<String>,
}

/// What a frontend does after a response, besides drawing again.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum FollowUp {
    /// Nothing.
    #[default]
    None,
    /// Nothing, and the input was refused.
    Refused,
    /// Shows that the game has changed.
    Moved,
    /// Shows another game.
    NewGame,
    /// Opens its help.
    Help,
    /// Shows these lines in a window.
    Text(Vec<String>),
    /// Works out a hint, as [`Reply::HintWanted`] asks.
    FindHint,
    /// Works out a review, as [`Reply::ReviewWanted`] asks.
    FindReview,
    /// Leaves the game.
    Exit,
}

impl Feedback {
    /// Begins with the story of the game so far.
    pub fn of(seat: &Seat) -> Self {
        Self { log: Log::of(seat.controller().session()), ..Self::default() }
    }

    /// Has the seat do something, and takes in the response, if there is one.
    pub fn track(
        &mut self,
        seat: &mut Seat,
        request: impl FnOnce(&mut Seat) -> Option<Response>,
    ) -> Update {
        let one_turn_on = seat.game().cycle() + seat.game().duration(Move::Wait);
        let (clock, moves) = (seat.scene().clock.clone(), seat.controller().session().moves_made());
        self.dismiss();
        let Some(Response { reply, mut events, notices, .. }) = request(seat) else {
            return Update::default();
        };
        let follow_up = match reply {
            Ok(Reply::Review(_)) if seat.is_reviewing() => FollowUp::None,
            Ok(reply) => self.take_reply(reply),
            // The ending is in view, with what can be done next.
            Err(error) if error.kind() == ErrorKind::GameOver => FollowUp::Refused,
            Err(error) => {
                self.message = Some((error.to_string(), Tone::Bad));
                FollowUp::Refused
            }
        };
        let session = seat.controller().session();
        if follow_up == FollowUp::NewGame || session.moves_made() < moves {
            self.log = Log::of(session);
        }
        let (warnings, cycle) = (self.take_notices(notices), seat.game().cycle());
        if matches!(follow_up, FollowUp::Moved | FollowUp::NewGame) {
            self.story = explain::story(&events);
        }
        let (story, notes) = (explain::news(seat.game(), &events), self.notes.clone());
        self.log.write(LogEntry { clock, cycle, story, notes });
        events.retain(|_| cycle <= one_turn_on);
        Update { follow_up, events, warnings }
    }

    /// Tells of notices that came with no response, as when a game is opened. Returns the warnings.
    pub fn notify(&mut self, seat: &Seat, notices: Vec<Notice>) -> Vec<String> {
        let (clock, cycle) = (seat.scene().clock.clone(), seat.game().cycle());
        let (known, warnings) = (self.notes.len(), self.take_notices(notices));
        let notes = self.notes[known..].to_vec();
        self.log.write(LogEntry { clock, cycle, story: Vec::new(), notes });
        warnings
    }

    /// Answers the last input in words. Pressing it again at once does not pass them by.
    pub fn say(&mut self, text: String) {
        self.say_in(Tone::Plain, text);
    }

    fn say_in(&mut self, tone: Tone, text: String) {
        self.message = Some((text, tone));
        self.messages = self.messages.wrapping_add(1);
    }

    /// What an input would mean now, for an [`InputGuard`](crate::InputGuard).
    pub fn mode(&self, seat: &Seat) -> Mode {
        let question = seat.question().map(|question| question.text.clone());
        Mode { is_over: seat.scene().ending.is_some(), question, messages: self.messages }
    }

    /// Drops the message and the notes.
    pub fn dismiss(&mut self) {
        (self.message, self.notes) = (None, Vec::new());
    }

    /// The message or else the notes, for a frontend that does not show the log.
    pub fn latest(&self) -> Option<(String, Tone)> {
        let notes = (!self.notes.is_empty()).then(|| (self.notes.join(" "), Tone::Plain));
        self.message.clone().or(notes)
    }

    fn take_reply(&mut self, reply: Reply) -> FollowUp {
        match reply {
            Reply::Exit => return FollowUp::Exit,
            Reply::Help { .. } => return FollowUp::Help,
            Reply::HintWanted => return FollowUp::FindHint,
            Reply::ReviewWanted => return FollowUp::FindReview,
            Reply::Board => {
                self.verdict.clear();
                return FollowUp::Moved;
            }
            Reply::NewGame => {
                self.verdict.clear();
                return FollowUp::NewGame;
            }
            Reply::Preview { cycle: Some(_), .. } => {}
            Reply::Caution(reason) => self.say_in(Tone::Bad, reason),
            Reply::Hint(_, reason) => self.notes.push(reason),
            other => match &other.lines()[..] {
                [] => {}
                [line] if line.chars().count() <= MAX_MESSAGE_CHARS => self.say(line.clone()),
                lines => return FollowUp::Text(lines.to_vec()),
            },
        }
        FollowUp::None
    }

    fn take_notices(&mut self, mut notices: Vec<Notice>) -> Vec<String> {
        // The last notes are the first to be left out, and this matters least.
        notices.sort_by_key(|notice| matches!(notice, Notice::Unranked(_)));
        let mut warnings = Vec::new();
        for notice in notices {
            match notice {
                Notice::Warning(warning) => warnings.push(warning),
                Notice::NewRecord(score) => {
                    self.verdict.push(format!("It is a new record: {score}."))
                }
                Notice::RecordStands(score) => self.verdict.push(format!("The record is {score}.")),
                other => self.notes.push(other.to_string()),
            }
        }
        warnings
    }
}
