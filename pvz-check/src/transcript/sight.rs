use super::{Board, REFUSAL};
use crate::model::Reason;

/// The game as a turn leaves it, apart from wording and layout.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Sight {
    /// The latest, which may be from an earlier turn.
    pub board: Board,
    pub reply: Reply,
    pub ending: Option<Ending>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Reply {
    Board,
    /// Only the model knows a reason.
    Refusal(Option<Reason>),
    #[default]
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    PlayerWins,
    ZombiesWin,
    PlayerLeaves,
}

impl Ending {
    const ALL: [Self; 3] = [Self::PlayerWins, Self::ZombiesWin, Self::PlayerLeaves];

    pub fn words(self) -> &'static str {
        match self {
            Self::PlayerWins => "Player wins",
            Self::ZombiesWin => "Zombies win",
            Self::PlayerLeaves => "Player leaves",
        }
    }

    pub fn read(line: &str) -> Option<Self> {
        let starts = |words: &str| {
            line.trim_start().get(..words.len()).is_some_and(|it| it.eq_ignore_ascii_case(words))
        };
        Self::ALL.into_iter().find(|ending| starts(ending.words()))
    }
}

impl Sight {
    /// Whether two games are in step. A counter can be wrong without any effect on the rest.
    pub fn is_in_step(&self, other: &Self) -> bool {
        self.board.pieces == other.board.pieces && self.ending == other.ending
    }
}

pub(crate) fn sights(turns: &[&str]) -> Vec<Sight> {
    let mut board = Board::default();
    let see = |turn: &&str| {
        let drawn = Board::read(turn).map(|drawn| board = drawn);
        let reply = match (turn.contains(REFUSAL), drawn) {
            (true, _) => Reply::Refusal(None),
            (_, Some(())) => Reply::Board,
            _ => Reply::Other,
        };
        Sight { board: board.clone(), reply, ending: turn.lines().find_map(Ending::read) }
    };
    turns.iter().map(see).collect()
}
