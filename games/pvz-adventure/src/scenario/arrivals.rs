//! The zombies that a scenario sends.

use std::iter;

use pvz_commands::Mistake;
use pvz_core::{Kind, Position};

use super::{
    catalogue::{Catalogue, Side},
    keys::MAX_TURNS,
    value::Value,
};
use crate::{
    battle::{schedule::Due, setup::Placement},
    capabilities::{BOSS, GRAVE},
};

const MAX_ARRIVALS: u32 = 5000;

/// Zombies of one kind that are due together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Group {
    /// The turn, from 1.
    pub turn: u32,
    /// The row, from 0.
    pub row: i8,
    /// What they are.
    pub kind: &'static Kind,
    /// How many they are.
    pub count: u32,
    /// The column of the gravestone that they rise from, if they do.
    pub col: Option<i8>,
}

pub fn read_one(arrival: Value<'_>, catalogue: &Catalogue) -> Result<Group, Mistake> {
    let arrival = arrival.with_keys(&["turn", "row", "zombie", "count", "col"])?;
    Ok(Group {
        turn: arrival.need("turn")?.number(1..=MAX_TURNS)?,
        row: arrival.need("row")?.number(0..=Position::ROWS as u32 - 1)?,
        kind: catalogue.find(Side::Zombie, arrival.need("zombie")?)?,
        count: arrival.get("count").map_or(Ok(1), |it| it.number(1..=MAX_ARRIVALS))?,
        col: arrival
            .get("col")
            .map(|it| it.number(0..=Position::LAWN_COLS as u32 - 1))
            .transpose()?,
    })
}

pub fn read(
    list: Value<'_>,
    turns: u32,
    ground: &[Placement],
    catalogue: &Catalogue,
) -> Result<Vec<Due>, Mistake> {
    let mut arrivals = Vec::new();
    for arrival in list.items("an arrival")? {
        let Group { turn, row, kind, count, col } = read_one(arrival, catalogue)?;
        if turn > turns {
            let cause = format!("turn {turn} is after the last, which is {turns}");
            return Err(arrival.mistake(format!("{cause}; \"turns\" sets that")));
        }
        if let Some(at) = col.map(|col| Position::new(col, row)) {
            if !ground.iter().any(|it| it.at == at && it.kind.can(&GRAVE)) {
                return Err(
                    arrival.mistake(format!("the ground has no gravestone at {at} to rise from"))
                );
            }
            if kind.can(&BOSS) {
                return Err(
                    arrival.mistake(format!("the {kind} is a boss, and cannot rise from a grave"))
                );
            }
        }
        arrivals.extend(iter::repeat_n(Due { turn, row, kind, col }, count as usize));
        if arrivals.len() > MAX_ARRIVALS as usize {
            return Err(arrival.mistake(format!("a scenario has at most {MAX_ARRIVALS} arrivals")));
        }
    }
    Ok(arrivals)
}
