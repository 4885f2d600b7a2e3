//! What has happened, a response at a time.

use std::collections::VecDeque;

use pvz_commands::explain::{self, Sentence, Tone};

const MAX_ENTRIES: usize = 100;

#[derive(Clone, Debug)]
pub struct Entry {
    pub cycle: u32,
    pub story: Vec<Sentence>,
    pub notes: Vec<String>,
}

impl Entry {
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

/// The newest entry is first.
#[derive(Clone, Debug, Default)]
pub struct Log(VecDeque<Entry>);

impl Log {
    pub fn write(&mut self, entry: Entry) {
        if !entry.story.is_empty() || !entry.notes.is_empty() {
            self.0.truncate(MAX_ENTRIES);
            self.0.push_front(entry);
        }
    }

    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.0.iter()
    }
}
