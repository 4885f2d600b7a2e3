//! What a player can see that is not on the board.

use crate::{Decision, Kind, Look, Perk};

/// The facts that the [`Rule`](crate::Rule)s tell of a game as it stands, for frontends, bots and
/// learning agents alike. What they say of it in sentences is the [`Commentary`](crate::Commentary).
///
/// Time is counted in turns: a turn is as long as a [`Move::Wait`](crate::Move::Wait) takes, which is
/// one cycle unless a rule says otherwise.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outlook {
    /// The number of the turn under way, in a game that counts turns and not cycles.
    pub turn: Option<u32>,
    /// The plants in the player's hand. It starts as every plant of the rules.
    pub packets: Vec<Packet>,
    /// The arrivals that have been announced, soonest first.
    pub arrivals: Vec<Arrival>,
    /// What stands between a row and the house.
    pub guards: Vec<Guard>,
    /// The perks that the player holds.
    pub perks: Vec<&'static Perk>,
    /// The handicaps of the [rank](Self::rank), in the order in which the ranks add them.
    pub handicaps: Vec<&'static Perk>,
    /// A choice that must be made before the game can go on.
    pub decision: Option<Decision>,
    /// Figures to show, the most important first.
    pub readings: Vec<Reading>,
    /// The terms on which the game is played, such as the income. Frontends do not list them.
    pub terms: Vec<Reading>,
    /// The kinds of zombie that have been announced, with no word of when or where they enter.
    pub expected_zombies: Vec<&'static Kind>,
    /// The packets that the player owns and that are left out of the hand for now.
    pub spare_plants: Vec<&'static Kind>,
    /// The packets from which one may be chosen after a win.
    pub prize_plants: Vec<&'static Kind>,
    /// The same for perks.
    pub prize_perks: Vec<&'static Perk>,
    /// The stars won, out of [`MAX_STARS`](Self::MAX_STARS), in a game that gives them. It is 0 until the game is won.
    pub stars: Option<u8>,
}

impl Outlook {
    /// The most stars that a game gives.
    pub const MAX_STARS: u8 = 3;

    /// Empties it, and keeps its memory.
    pub(crate) fn clear(&mut self) {
        let Self {
            turn,
            packets,
            arrivals,
            guards,
            perks,
            handicaps,
            decision,
            readings,
            terms,
            expected_zombies,
            spare_plants,
            prize_plants,
            prize_perks,
            stars,
        } = self;
        (*turn, *decision, *stars) = (None, None, None);
        packets.clear();
        arrivals.clear();
        guards.clear();
        [readings, terms].into_iter().for_each(Vec::clear);
        [perks, handicaps, prize_perks].into_iter().for_each(Vec::clear);
        [expected_zombies, spare_plants, prize_plants].into_iter().for_each(Vec::clear);
    }

    /// The [rank](crate::Ranks) at which the game is played. It is 0 in a game that has none.
    pub fn rank(&self) -> u8 {
        self.handicaps.len() as u8
    }

    /// The value of the reading called `name`.
    pub fn reading(&self, name: &str) -> Option<i64> {
        self.readings.iter().find(|reading| reading.name == name).map(|reading| reading.value)
    }
}

/// A plant in the player's hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Packet {
    /// The plant.
    pub kind: &'static Kind,
    /// The turns that must end before it can be used again.
    pub recharge: u32,
    /// The plant as it would be with no perk, so that a changed figure can be shown as changed.
    pub usual: &'static Kind,
}

impl Packet {
    /// Whether it has recharged, and a purse of so many `coins` pays for it.
    #[inline]
    pub fn is_usable(&self, coins: u32) -> bool {
        (self.recharge == 0) & (self.kind.cost() <= coins)
    }
}

/// A zombie that is going to enter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Arrival {
    /// Its kind.
    pub kind: &'static Kind,
    /// Its row.
    pub row: i8,
    /// The turns that end before the one in which it is due. At 0 it comes with this turn's end.
    pub after: u32,
    /// The column in which it rises, unless it comes in from the right.
    pub col: Option<i8>,
}

impl Arrival {
    /// An arrival.
    pub const fn new(kind: &'static Kind, row: i8, after: u32) -> Self {
        Self { kind, row, after, col: None }
    }
}

/// Something off the board that would [stop a breach](crate::Rule::stop_breach) in a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Guard {
    /// The row.
    pub row: i8,
    /// How it is shown.
    pub look: &'static Look,
}

impl Guard {
    /// A guard.
    pub const fn new(row: i8, look: &'static Look) -> Self {
        Self { row, look }
    }
}

/// A named number that a player can see.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// What it counts, in lower case: "stars".
    pub name: &'static str,
    /// The number.
    pub value: i64,
}

impl Reading {
    /// A reading.
    pub fn new(name: &'static str, value: impl Into<i64>) -> Self {
        Self { name, value: value.into() }
    }
}
