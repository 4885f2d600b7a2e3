//! What a program showed in a probe, and ways to measure one thing in it.

use pvz_core::Position;

use crate::{
    diagnosis::Part,
    transcript::{self, Ending, Piece, Records, Reply, Side, Sight},
};

/// Probes stage their zombies left of this column, where a stray arrival is slow to come.
const STAGE_COLS: i8 = 6;

#[derive(Clone, Debug)]
pub(crate) struct Shown {
    pub turns: Vec<String>,
    pub sights: Vec<Sight>,
    pub has_ended_well: bool,
    pub is_stuck: bool,
    /// What it left in `record.txt`.
    pub records: Option<Records>,
}

impl Shown {
    /// The first `turns` of an output.
    pub fn read(output: &str, turns: usize, cols: i8) -> Self {
        let mut all = transcript::turns(output);
        all.truncate(turns);
        Self {
            sights: transcript::sights(&all, cols),
            turns: all.into_iter().map(str::to_owned).collect(),
            has_ended_well: true,
            is_stuck: false,
            records: None,
        }
    }

    pub fn has_board(&self) -> bool {
        self.sights.iter().any(|it| it.reply == Reply::Board)
    }

    pub fn text(&self, turn: usize) -> &str {
        self.turns.get(turn).map_or("", String::as_str)
    }

    pub(super) fn lines(&self, turn: usize, part: Part) -> Vec<String> {
        part.words_in(self.text(turn))
    }

    pub(super) fn last_turn(&self) -> usize {
        self.sights.len() - 1
    }

    pub(super) fn ending(&self) -> Option<Ending> {
        self.sights[self.last_turn()].ending
    }

    pub(super) fn at<T>(&self, turn: usize, aspect: impl Fn(&Sight) -> T) -> Option<T> {
        self.sights.get(turn).map(aspect)
    }

    /// The first `count` values that an aspect takes, however long each lasts.
    pub(super) fn values<T: PartialEq>(
        &self,
        count: usize,
        aspect: impl Fn(&Sight) -> T,
    ) -> Vec<T> {
        let mut values: Vec<T> = self.sights.iter().map(aspect).collect();
        values.dedup();
        values.truncate(count);
        values
    }

    /// The turn in which an aspect changes for the `nth` time, counting from 1.
    pub(super) fn change<T: PartialEq>(
        &self,
        nth: usize,
        aspect: impl Fn(&Sight) -> T,
    ) -> Option<usize> {
        let differs = |turn: &usize| aspect(&self.sights[turn - 1]) != aspect(&self.sights[*turn]);
        (1..self.sights.len()).filter(differs).nth(nth - 1)
    }

    /// The turns from that change to the next.
    pub(super) fn wait<T: PartialEq>(
        &self,
        nth: usize,
        aspect: impl Fn(&Sight) -> T,
    ) -> Option<usize> {
        Some(self.change(nth + 1, &aspect)? - self.change(nth, &aspect)?)
    }

    /// By how much a number goes up in a turn.
    pub(super) fn gain(&self, turn: usize, number: impl Fn(&Sight) -> Option<i32>) -> Option<i32> {
        self.at(turn, &number)??.checked_sub(self.at(turn - 1, &number)??)
    }

    /// By how much it goes up in its first `count` changes, whenever those are.
    pub(super) fn gains(&self, count: usize, number: impl Fn(&Sight) -> Option<i32>) -> Vec<i32> {
        let gains = (1..self.sights.len()).filter_map(|turn| self.gain(turn, &number));
        gains.filter(|gain| *gain != 0).take(count).collect()
    }
}

pub(super) fn counter(index: usize) -> impl Fn(&Sight) -> Option<i32> + Copy {
    move |sight| sight.board.counters[index]
}

/// How many pieces of a side are on the board.
pub(super) fn number_of(side: Side) -> impl Fn(&Sight) -> Option<i32> + Copy {
    move |sight| sight.board.on(side).count().try_into().ok()
}

/// The zombie that the [lone seed](super::Probe::lone) brings, once it is on the lawn.
pub(super) fn lone_zombie(sight: &Sight) -> Option<Piece> {
    sight.board.on(Side::Zombie).find(|it| it.row == 0 && it.col < Position::LAWN_COLS).copied()
}

/// The staged zombies of a row, from the left.
pub(super) fn zombies(row: i8, sight: &Sight) -> impl Iterator<Item = Piece> {
    sight.board.on(Side::Zombie).filter(move |it| it.row == row && it.col < STAGE_COLS).copied()
}

pub(super) fn zombie(row: i8, sight: &Sight) -> Option<Piece> {
    zombies(row, sight).next()
}

/// The leftmost plant of a row.
pub(super) fn plant(row: i8, sight: &Sight) -> Option<Piece> {
    sight.board.on(Side::Plant).find(|it| it.row == row).copied()
}

pub(super) fn column(piece: Option<Piece>) -> Option<i8> {
    piece.map(|it| it.col)
}

pub(super) fn endurance(piece: Option<Piece>) -> Option<i32> {
    piece.map(|it| it.endurance.into())
}
