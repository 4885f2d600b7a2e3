use crate::{Choice, Kind, Obstacle, Order, Position};

/// Something that the player does. All but a catch take one cycle, unless a [`Rule`](crate::Rule) says
/// otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// Do nothing.
    Wait,
    /// Buy a plant for a tile of the lawn.
    Plant(&'static Kind, Position),
    /// Take every sun on a tile. One catch may succeed in each cycle.
    Catch(Position),
    /// Give an order that the rules add.
    Order(&'static Order, Choice),
    /// A cheat: plant for free.
    CheatPlant(&'static Kind, Position),
    /// A cheat: put a zombie on any free tile of the board.
    AddZombie(&'static Kind, Position),
}

impl Move {
    /// Whether it is a cheat.
    pub const fn is_cheat(self) -> bool {
        matches!(self, Self::CheatPlant(..) | Self::AddZombie(..))
    }

    /// Whether it takes a cycle in the standard game. [`GameStatus::duration`](crate::GameStatus::duration)
    /// knows for any.
    pub const fn takes_cycle(self) -> bool {
        !matches!(self, Self::Catch(_))
    }

    /// The tile that it names.
    pub const fn tile(self) -> Option<Position> {
        match self {
            Self::Plant(_, at)
            | Self::CheatPlant(_, at)
            | Self::AddZombie(_, at)
            | Self::Catch(at) => Some(at),
            Self::Order(_, choice) => choice.tile(),
            Self::Wait => None,
        }
    }
}

/// Why a [`Move`] was refused. The game is as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// The move cannot reach that position.
    #[error("{0} is off the lawn")]
    OutOfBounds(Position),
    /// The rules do not have that plant, zombie, order or choice.
    #[error("these rules have no {0}")]
    NotInRules(&'static str),
    /// Something fills the tile or bars planting there.
    #[error("{at} is taken by {}", .by.indefinite())]
    #[non_exhaustive]
    Taken {
        /// The tile.
        at: Position,
        /// What is there.
        by: &'static Kind,
    },
    /// The plant costs too much.
    #[error("{} costs {} and you have {coins}", .kind.indefinite(), .kind.cost())]
    #[non_exhaustive]
    TooPoor {
        /// The plant.
        kind: &'static Kind,
        /// The suncoins in the purse.
        coins: u32,
    },
    /// This cycle has had its catch.
    #[error("only one catch is allowed in each cycle")]
    AlreadyCaught,
    /// Nothing on the tile can be caught.
    #[error("there is nothing to catch in {0}")]
    NothingToCatch(Position),
    /// An order cannot be carried out, or a rule has vetoed the move.
    #[error(transparent)]
    Impossible(#[from] Obstacle),
}
