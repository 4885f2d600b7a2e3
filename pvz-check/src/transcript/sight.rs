use super::{Board, REFUSAL, Reason};

/// The game as a turn leaves it, apart from wording and layout.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Sight {
    /// The latest, which may be from an earlier turn.
    pub board: Board,
    pub reply: Reply,
    pub ending: Option<Ending>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reply {
    Board,
    /// Only the model knows a reason.
    Refusal(Option<Reason>),
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    PlayerWins,
    ZombiesWin,
    PlayerLeaves,
    /// It refuses to start a game.
    NoStart,
}

impl Ending {
    const PRINTED: [Self; 3] = [Self::PlayerWins, Self::ZombiesWin, Self::PlayerLeaves];

    pub fn words(self) -> &'static str {
        match self {
            Self::PlayerWins => "Player wins",
            Self::ZombiesWin => "Zombies win",
            Self::PlayerLeaves => "Player leaves",
            Self::NoStart => "it never starts",
        }
    }

    pub fn read(line: &str) -> Option<Self> {
        let starts = |words: &str| {
            line.trim_start().get(..words.len()).is_some_and(|it| it.eq_ignore_ascii_case(words))
        };
        Self::PRINTED.into_iter().find(|ending| starts(ending.words()))
    }
}

impl Sight {
    /// Whether two games are in step. A counter can be wrong without any effect on the rest.
    pub fn is_in_step(&self, other: &Self) -> bool {
        self.board.pieces == other.board.pieces && self.ending == other.ending
    }
}

/// What each turn shows in the first `cols` columns.
pub(crate) fn sights(turns: &[&str], cols: i8) -> Vec<Sight> {
    let mut board = Board::empty(cols);
    let see = |turn: &&str| {
        let drawn = Board::read(turn, cols).map(|drawn| board = drawn);
        let reply = match (turn.contains(REFUSAL), drawn) {
            (true, _) => Reply::Refusal(None),
            (_, Some(())) => Reply::Board,
            _ => Reply::Other,
        };
        let never_starts = turns.len() == 1 && drawn.is_none() && reply != Reply::Other;
        let printed = || turn.lines().find_map(Ending::read);
        let ending = never_starts.then_some(Ending::NoStart).or_else(printed);
        Sight { board: board.clone(), reply, ending }
    };
    turns.iter().map(see).collect()
}
