use std::fmt;

use pvz_commands::explain;
use pvz_core::{Arrival, Kind, Outlook, Position, Subject};

use super::preview::Preview;
use crate::Scene;

/// The arrivals that are due in one turn.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Wave {
    /// The turns that end before theirs. At 0 they come with this turn's end.
    pub after: u32,
    /// Whether they are due already, but find no room this turn.
    pub is_waiting: bool,
    /// Row by row, each in the order in which it enters.
    pub groups: Vec<Group>,
}

/// Zombies of one kind that enter a row one after another. It displays as "2 Zombies in row 1".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Group {
    /// Their kind.
    pub kind: &'static Kind,
    /// Their row.
    pub row: i8,
    /// How many.
    pub count: u32,
    /// The column in which they rise, unless they come in from the right.
    pub col: Option<i8>,
}

impl Wave {
    /// When it comes: "this turn", "next turn", "in 3 turns" or "waiting to enter".
    pub fn when(&self) -> String {
        if self.is_waiting { "waiting to enter".to_owned() } else { explain::when(self.after) }
    }
}

impl Group {
    /// The symbol, after the number if there are several: `2Vz`.
    pub fn label(&self) -> String {
        let number = if self.count > 1 { self.count.to_string() } else { String::new() };
        number + self.kind.look().symbol
    }
}

impl fmt::Display for Group {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let zombies = pvz_commands::count(self.count, self.kind.name());
        match self.col {
            Some(col) => write!(f, "{zombies} rising at {}", Position::new(col, self.row)),
            None => write!(f, "{zombies} in row {}", self.row),
        }
    }
}

impl Scene {
    /// The zombies that rise from a tile when the turn is ended.
    pub fn rising_at(&self, at: Position) -> impl Iterator<Item = &Group> {
        let due = self.lanes.iter().flat_map(|lane| &lane.arrivals);
        due.filter(move |group| (group.col, group.row) == (Some(at.col), at.row))
    }

    /// The arrivals after this turn's, in a line of at most `width` columns, if there are any:
    /// `Turn 3: Z>0 2Vz>1` is a Zombie into row 0 and two Vaulters into row 1, and `Z^5,1`
    /// is a Zombie that rises at (5, 1).
    pub fn timeline(&self, width: usize) -> Option<String> {
        const MORE: &str = " ...";
        let mut line = String::new();
        for wave in self.waves.iter().filter(|wave| wave.after > 0) {
            let when = match self.turn {
                _ if wave.is_waiting => "Waiting".to_owned(),
                Some(turn) => format!("Turn {}", turn + wave.after),
                None => wave.when(),
            };
            let mut heading = format!("{}{when}:", if line.is_empty() { "" } else { "  " });
            for group in &wave.groups {
                let place = match group.col {
                    Some(col) => format!("^{col},{}", group.row),
                    None => format!(">{}", group.row),
                };
                let entry = format!("{} {}{place}", std::mem::take(&mut heading), group.label());
                if line.len() + entry.len() + MORE.len() > width {
                    return Some(line + MORE);
                }
                line += &entry;
            }
        }
        (!line.is_empty()).then_some(line)
    }
}

pub(super) fn waves(outlook: &Outlook, preview: Option<&Preview>) -> Vec<Wave> {
    let mut entrants = preview.map(Preview::entrants);
    let mut is_waiting = |due: &Arrival| {
        let Some(entrants) = entrants.as_mut().filter(|_| due.after == 0) else { return false };
        let is_it = |who: &Subject| {
            let Position { col, row } = who.position;
            (who.kind, row) == (due.kind, due.row)
                && (col == Position::LAWN_COLS || Some(col) == due.col)
        };
        entrants.iter().position(is_it).map(|index| entrants.remove(index)).is_none()
    };
    let mut arrivals = Vec::from_iter(outlook.arrivals.iter().map(|due| (is_waiting(due), *due)));
    arrivals.sort_by_key(|(is_waiting, due)| (due.after, *is_waiting, due.row));
    let wave = |arrivals: &[(bool, Arrival)]| {
        let groups = arrivals.chunk_by(|one, next| one == next).map(|alike| {
            let Arrival { kind, row, col, .. } = alike[0].1;
            Group { kind, row, col, count: alike.len() as u32 }
        });
        let (is_waiting, first) = arrivals[0];
        Wave { after: first.after + u32::from(is_waiting), is_waiting, groups: groups.collect() }
    };
    arrivals
        .chunk_by(|one, next| (one.0, one.1.after) == (next.0, next.1.after))
        .map(wave)
        .collect()
}
