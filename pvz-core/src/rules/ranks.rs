use crate::{Choice, Move, Order, Perk};

/// The ranks at which a run can be played. Rank 0 is the plain game, and each rank above it adds a
/// handicap. The player may choose one before the run's first decision is answered.
///
/// A [`Rule`](crate::Rule) carries out the order, and [publishes](crate::Outlook::handicaps) the handicaps.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ranks {
    /// The order that chooses a rank, by its [number](Choice::Number).
    pub order: &'static Order,
    /// What each rank adds, from rank 1.
    pub handicaps: Vec<&'static Perk>,
    /// The word for each kit. Records keep the highest rank that has been won with each.
    pub kits: Vec<&'static str>,
}

impl Ranks {
    /// Each part is as the field with its name.
    pub fn new(
        order: &'static Order,
        handicaps: Vec<&'static Perk>,
        kits: Vec<&'static str>,
    ) -> Self {
        Self { order, handicaps, kits }
    }

    /// The highest rank.
    pub fn highest(&self) -> u8 {
        self.handicaps.len() as u8
    }

    /// The move that chooses a rank.
    pub fn choosing(&self, rank: u8) -> Move {
        Move::Order(self.order, Choice::Number(rank.into()))
    }

    /// The rank that a move chooses, if it chooses one.
    pub fn chosen_by(&self, chosen: Move) -> Option<u8> {
        (0..=self.highest()).find(|rank| self.choosing(*rank) == chosen)
    }
}
