//! A game's past and undone future, as a list of entries with a checkpoint now and then.

use std::{collections::BTreeMap, fmt, sync::Arc};

use pvz_core::{Event, EventSink, Game, GameStatus, Move, Refusal};

use crate::command_line;

/// Going back replays at most this many entries, and memory stays in step with the game's length.
const CHECKPOINT_EVERY: usize = 256;

/// One change to a game or to its commands' state.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Entry {
    /// A move by the player. Undo stops before each of these.
    Move(Move),
    /// A move that a command made as a cycle began.
    Automatic(Move),
    /// A setting's name and its new value, which is empty to clear it.
    Setting(Arc<str>, Arc<str>),
}

impl Entry {
    pub fn as_move(&self) -> Option<Move> {
        match self {
            Self::Move(chosen) | Self::Automatic(chosen) => Some(*chosen),
            Self::Setting(..) => None,
        }
    }

    fn as_player_move(&self) -> Option<Move> {
        if let Self::Move(chosen) = self { Some(*chosen) } else { None }
    }
}

/// As a save lists it.
impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move(chosen) => f.write_str(&command_line(*chosen)),
            Self::Automatic(chosen) => write!(f, "auto: {}", command_line(*chosen)),
            Self::Setting(name, value) => write!(f, "setting: {name}={value}"),
        }
    }
}

/// Everything that undo restores.
#[derive(Clone, Debug)]
pub(crate) struct Moment {
    pub game: Game,
    pub settings: BTreeMap<Arc<str>, Arc<str>>,
}

impl Moment {
    fn apply(&mut self, entry: &Entry, events: &mut impl EventSink) -> Result<(), Refusal> {
        match entry {
            Entry::Move(chosen) | Entry::Automatic(chosen) => self.game.play(*chosen, events)?,
            Entry::Setting(name, value) if value.is_empty() => _ = self.settings.remove(name),
            Entry::Setting(name, value) => _ = self.settings.insert(name.clone(), value.clone()),
        }
        Ok(())
    }

    fn repeat(&mut self, entries: &[Entry], events: &mut impl EventSink) {
        for entry in entries {
            let repeated = self.apply(entry, events);
            debug_assert!(repeated.is_ok(), "games are deterministic");
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Timeline {
    entries: Vec<Entry>,
    /// How many entries are in the past.
    cursor: usize,
    /// The lowest that `cursor` has been since [`take_low_mark`](Self::take_low_mark).
    low_mark: usize,
    now: Moment,
    checkpoints: Vec<Moment>,
}

impl Timeline {
    pub fn new(game: Game) -> Self {
        let now = Moment { game, settings: BTreeMap::new() };
        Self { entries: Vec::new(), cursor: 0, low_mark: 0, checkpoints: vec![now.clone()], now }
    }

    pub fn now(&self) -> &Moment {
        &self.now
    }

    pub fn past(&self) -> &[Entry] {
        &self.entries[..self.cursor]
    }

    /// The player's moves in the past.
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = Move> {
        self.past().iter().filter_map(Entry::as_player_move)
    }

    pub fn moves_made(&self) -> usize {
        self.moves().count()
    }

    pub fn has_cheated(&self) -> bool {
        self.past().iter().filter_map(Entry::as_move).any(Move::is_cheat)
    }

    /// Applies a new entry, which ends what could be redone.
    pub fn push(&mut self, entry: Entry, events: &mut impl EventSink) -> Result<(), Refusal> {
        self.now.apply(&entry, events)?;
        self.entries.truncate(self.cursor);
        self.checkpoints.truncate(self.cursor / CHECKPOINT_EVERY + 1);
        self.entries.push(entry);
        self.cursor += 1;
        if self.cursor.is_multiple_of(CHECKPOINT_EVERY) {
            self.checkpoints.push(self.now.clone());
        }
        Ok(())
    }

    /// Takes back up to `most` of the player's moves, and returns them, the latest first.
    pub fn undo(&mut self, most: usize) -> Vec<Move> {
        let latest_first = self.past().iter().enumerate().rev();
        let moves =
            latest_first.filter_map(|(index, entry)| Some((index, entry.as_player_move()?)));
        let (indices, undone): (Vec<usize>, Vec<Move>) = moves.take(most).unzip();
        if let Some(earliest) = indices.last() {
            self.go_back_to(*earliest);
        }
        undone
    }

    /// Repeats the next undone move with all that followed it, and returns the move.
    pub fn redo(&mut self, events: &mut Vec<Event>) -> Option<Move> {
        let future = &self.entries[self.cursor..];
        let mut moves = future.iter().enumerate().filter(|(_, it)| it.as_player_move().is_some());
        let chosen = moves.next()?.1.as_move();
        let length = moves.next().map_or(future.len(), |(index, _)| index);
        self.now.repeat(&future[..length], events);
        self.cursor += length;
        chosen
    }

    /// Goes back to when only `index` entries were in the past.
    pub fn go_back_to(&mut self, index: usize) {
        self.now = self.moment_at(index);
        self.cursor = index;
        self.low_mark = self.low_mark.min(index);
    }

    /// The events of the last move that took time, played over.
    pub fn last_cycle(&self) -> Vec<Event> {
        let mut events = Vec::new();
        let takes_time =
            |entry: &Entry| entry.as_move().is_some_and(|it| self.now.game.duration(it) > 0);
        if let Some(index) = self.past().iter().rposition(takes_time) {
            self.moment_at(index).repeat(&self.entries[index..=index], &mut events);
        }
        events
    }

    /// How many entries have stayed in the past ever since the last call.
    pub fn take_low_mark(&mut self) -> usize {
        std::mem::replace(&mut self.low_mark, self.cursor)
    }

    fn moment_at(&self, index: usize) -> Moment {
        let checkpoint = index / CHECKPOINT_EVERY;
        let mut moment = self.checkpoints[checkpoint].clone();
        moment.repeat(&self.entries[checkpoint * CHECKPOINT_EVERY..index], &mut ());
        moment
    }
}
