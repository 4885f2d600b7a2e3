//! What has happened, a response at a time.

use std::collections::VecDeque;

use pvz_commands::{
    Replay, Session,
    explain::{self, Sentence, Tone},
};
use pvz_core::GameStatus;

use crate::scene::clock;

const MAX_ENTRIES: usize = 200;

/// What came of one move or command.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct LogEntry {
    /// The time at which it began, as [`Scene::clock`](crate::Scene::clock) gives it.
    pub clock: String,
    /// The cycle that it left the game in.
    pub cycle: u32,
    /// What happened in the game, as [`explain::news`] tells it.
    pub story: Vec<Sentence>,
    /// What else the player was told.
    pub notes: Vec<String>,
}

impl LogEntry {
    /// The sentences that matter most, if there is only `room` for so many.
    pub fn sentences(&self, room: usize) -> Vec<(String, Tone)> {
        let mut story = self.story.clone();
        // The best of the story is never crowded out.
        explain::abridge(&mut story, room.saturating_sub(self.notes.len()).max(1));
        let notes = self.notes.iter().map(|note| (note.clone(), Tone::Plain));
        let told = story.into_iter().map(|sentence| (sentence.text, sentence.tone));
        told.chain(notes).take(room).collect()
    }
}

/// The last 200 entries of a game. Moves that were undone are not among them.
#[derive(Clone, Debug, Default)]
pub struct Log(VecDeque<LogEntry>);

impl Log {
    /// The story of the moves that stand, played over.
    pub(crate) fn of(session: &Session) -> Self {
        let (mut log, mut replay) = (Self::default(), Replay::of(session));
        replay.seek(replay.total().saturating_sub(MAX_ENTRIES));
        while let (clock, Some(step)) = (clock(replay.game()), replay.forward()) {
            let (cycle, story) =
                (replay.game().cycle(), explain::news(replay.game(), &step.events));
            log.write(LogEntry { clock, cycle, story, notes: Vec::new() });
        }
        log
    }

    pub(crate) fn write(&mut self, entry: LogEntry) {
        if !entry.story.is_empty() || !entry.notes.is_empty() {
            self.0.push_front(entry);
            self.0.truncate(MAX_ENTRIES);
        }
    }

    /// The entries, the newest first.
    pub fn entries(&self) -> impl Iterator<Item = &LogEntry> {
        self.0.iter()
    }
}
