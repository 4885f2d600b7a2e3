use std::fmt;

use crate::{Direction, Kind, Position};

/// The parameter of an [`Order`](crate::Order). It displays as it is typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Choice {
    /// The order has no parameter.
    Nothing,
    /// A side of the controlled object's tile.
    Toward(Direction),
    /// A kind of object.
    Of(&'static Kind),
    /// A word, or several.
    Word(&'static str),
    /// A tile.
    Tile(Position),
    /// A kind of object, in the place of another.
    Swap(&'static Kind, &'static Kind),
    /// A number.
    Number(i32),
}

impl Choice {
    /// One choice for each direction.
    pub const DIRECTIONS: &[Self] = &[
        Self::Toward(Direction::Up),
        Self::Toward(Direction::Down),
        Self::Toward(Direction::Left),
        Self::Toward(Direction::Right),
    ];

    /// One choice for each tile of the lawn, for a parameter called "col row".
    pub const TILES: &[Self] = &{
        let mut tiles = [Self::Nothing; (Position::LAWN_COLS * Position::ROWS) as usize];
        let mut index = 0;
        while index < tiles.len() {
            let (col, row) = (index as i8 % Position::LAWN_COLS, index as i8 / Position::LAWN_COLS);
            tiles[index] = Self::Tile(Position::new(col, row));
            index += 1;
        }
        tiles
    };

    /// The word for it, or the first. A tile or a number has none, and is only displayed.
    pub const fn word(self) -> &'static str {
        match self {
            Self::Nothing | Self::Tile(_) | Self::Number(_) => "",
            Self::Toward(direction) => direction.name(),
            Self::Of(kind) | Self::Swap(kind, _) => kind.word(),
            Self::Word(word) => word,
        }
    }

    /// The direction, if it is one.
    pub const fn direction(self) -> Option<Direction> {
        if let Self::Toward(direction) = self { Some(direction) } else { None }
    }

    /// The tile, if it is one.
    pub const fn tile(self) -> Option<Position> {
        if let Self::Tile(at) = self { Some(at) } else { None }
    }

    /// The one of `choices` that `text` names. One that it spells out comes before a short form.
    pub(crate) fn named(text: &str, choices: &[Self]) -> Option<Self> {
        let words: Vec<&str> = text.split_whitespace().collect();
        let spelled_out = choices.iter().find(|choice| is_spelled(&choice.to_string(), &words));
        spelled_out.or_else(|| choices.iter().find(|choice| choice.answers_to(&words))).copied()
    }

    fn answers_to(self, words: &[&str]) -> bool {
        match (self, words) {
            (Self::Toward(direction), [word]) => direction.name()[..1].eq_ignore_ascii_case(word),
            (Self::Of(kind), [word]) => kind.answers_to(word),
            (Self::Swap(new, old), [first, second]) => {
                new.answers_to(first) && old.answers_to(second)
            }
            (Self::Tile(at), [col, row]) => col.parse() == Ok(at.col) && row.parse() == Ok(at.row),
            (Self::Number(number), [word]) => word.parse() == Ok(number),
            _ => false,
        }
    }
}

fn is_spelled(text: &str, words: &[&str]) -> bool {
    let mut own = text.split_whitespace();
    words.iter().all(|word| own.next().is_some_and(|own| own.eq_ignore_ascii_case(word)))
        && own.next().is_none()
}

impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Tile(at) => write!(f, "{} {}", at.col, at.row),
            Self::Swap(new, old) => write!(f, "{} {}", new.word(), old.word()),
            Self::Number(number) => write!(f, "{number}"),
            _ => f.write_str(self.word()),
        }
    }
}
