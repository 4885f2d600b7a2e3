use std::{iter, slice};

use pvz_core::Level;

use super::{
    Confirmed, Edition, Recording, Slips, Switches, TextKind,
    command::Command,
    state::{LevelAndSeed, State},
};
use crate::{
    Case, RecordAccess,
    transcript::{Board, Ending, Reason, Records, Reply, Sight},
};

/// A case, ready to be played with any slips.
#[derive(Clone, Debug)]
pub(crate) struct ModelCase {
    pub edition: Edition,
    /// Those that it starts with, unless the file is missing or corrupt.
    pub records: Option<Records>,
    start: LevelAndSeed,
    commands: Vec<Command>,
}

/// What a program shows in each turn of a [`ModelCase`].
pub(crate) struct Play<'a> {
    state: State<'a>,
    opening: Option<Sight>,
    commands: slice::Iter<'a, Command>,
}

impl ModelCase {
    pub fn new(edition: Edition, case: &Case) -> Self {
        let input = String::from_utf8_lossy(&case.input);
        let commands = input.lines().map(|line| Command::parse(line, &edition));
        let records = Records::parse(case.record.as_deref().unwrap_or_default());
        Self {
            edition,
            records: records.filter(|_| case.record_access != RecordAccess::Missing),
            start: (case.level, case.seed),
            commands: commands.chain([Command::Exit]).collect(),
        }
    }

    pub fn play(&self, slips: Slips) -> Play<'_> {
        let mut state = State::new(&self.edition, slips, self.start);
        let mut opening = state.sight(Reply::Board);
        if self.records.is_none() && self.edition.records == Some(Recording::OnAnyEnding) {
            state.ending = Some(Ending::NoStart);
            let reply = Reply::Refusal(Some(Reason::BadRecords));
            opening = Sight { board: Board::empty(self.edition.cols), reply, ending: state.ending };
        }
        Play { state, opening: Some(opening), commands: self.commands.iter() }
    }

    pub fn text_kind(&self, turn: usize) -> TextKind {
        match turn.checked_sub(1).map(|index| self.commands.get(index)) {
            None | Some(Some(Command::Reset(_))) => TextKind::Start,
            Some(Some(Command::Tell(text_kind))) => *text_kind,
            Some(_) => TextKind::Other,
        }
    }

    /// Whether the command of a turn is one that the course may not ask a program to refuse.
    pub fn is_open_refusal(&self, turn: usize) -> bool {
        let command = turn.checked_sub(1).and_then(|index| self.commands.get(index));
        matches!(command, Some(Command::Refused(it)) if self.edition.confirms(*it) == Confirmed::Nothing)
    }

    /// The level in each turn.
    pub fn levels(&self) -> impl Iterator<Item = Level> {
        let later = self.commands.iter().scan(self.start.0, |level, command| {
            if let Command::Reset(Some(start)) = command {
                *level = start.0;
            }
            Some(*level)
        });
        iter::once(self.start.0).chain(later)
    }

    /// What `record.txt` should hold after a game that showed `sights`.
    pub fn records_after(&self, sights: &[Sight]) -> Option<Records> {
        let (mut records, last) = (self.records?, sights.last()?);
        if self.edition.records?.counts(last.ending) {
            let level = self.levels().nth(sights.len() - 1)?;
            records[level] = records[level].max(last.board.counters[Board::SCORE]?);
        }
        Some(records)
    }

    /// Whether the game goes the same way however the open points are settled.
    pub fn is_confirmed(&self) -> bool {
        let Edition { rules, interpretations, .. } = self.edition;
        let sights: Vec<Sight> = self.play(rules).collect();
        let differs = |play: &mut Play<'_>| play.zip(&sights).any(|(one, other)| one != *other);
        !(0..sights.len()).any(|turn| self.is_open_refusal(turn))
            && self.find_variant(rules, interpretations, &differs).is_none()
    }

    /// Whether the course's own printer can draw each board.
    pub fn is_printable(&self) -> bool {
        let mut play = self.play(self.edition.rules);
        let mut is_crowded = iter::from_fn(|| play.next().map(|_| play.state.is_crowded()));
        !self.edition.has_narrow_cells || !is_crowded.any(|it| it)
    }

    /// A variant of `slips` whose play `is_wanted`, among all that differ only in `open` switches.
    /// Those that a play never looks at are not tried.
    pub fn find_variant(
        &self,
        slips: Slips,
        mut open: Switches,
        is_wanted: &dyn Fn(&mut Play<'_>) -> bool,
    ) -> Option<Slips> {
        let mut play = self.play(slips);
        if is_wanted(&mut play) {
            return Some(slips);
        }
        open.iter().filter(|slip| play.consulted().has(*slip)).find_map(|slip| {
            open = open.toggled(slip);
            self.find_variant(slips.toggled(slip), open, is_wanted)
        })
    }
}

impl Play<'_> {
    /// The switches that can have had an effect on the turns so far.
    pub fn consulted(&self) -> Switches {
        self.state.consulted.get()
    }
}

impl Iterator for Play<'_> {
    type Item = Sight;

    fn next(&mut self) -> Option<Sight> {
        self.opening.take().or_else(|| {
            let command = self.commands.next().filter(|_| self.state.ending.is_none())?;
            let reply = self.state.obey(*command);
            Some(self.state.sight(reply))
        })
    }
}
