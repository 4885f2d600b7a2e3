use pvz_commands::explain::{self, Forecast, Role};
use pvz_core::{
    ActiveStatus, Area, Badge, Game, GameStatus, Kind, Look, ObjectId, ObjectView, Outlook,
    Position, zombies::HOSTILE,
};

use super::preview::Preview;
use crate::Fate;

/// The columns that a pile's label may take up with badges.
const PILE_WIDTH: usize = 5;

/// A tile, with what is on it and what is coming to it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Tile {
    /// Where it is.
    pub at: Position,
    /// What fills it.
    pub occupant: Option<Piece>,
    /// What lies on it, a piece for each kind, the one that matters most first.
    pub piles: Vec<Piece>,
    /// Whether a bomb that has been planted reaches it.
    pub is_in_blast: bool,
    /// The enemies that will have come to it once the turn has ended.
    pub expected: Vec<&'static Kind>,
    /// A sentence on the enemies that are due to rise from it.
    pub rising: Option<String>,
}

impl Tile {
    /// The occupant, and then the piles.
    pub fn pieces(&self) -> impl Iterator<Item = &Piece> {
        self.occupant.iter().chain(&self.piles)
    }

    /// The pieces that have an endurance to show.
    pub fn fighters(&self) -> impl Iterator<Item = &Piece> {
        self.pieces().filter(|piece| piece.health.is_some())
    }

    /// A short sentence on what rises from it, and one for each piece: its name and its state.
    pub fn summary(&self) -> String {
        let sentence = |piece: &Piece| match piece.state() {
            state if state.is_empty() => format!("{}.", piece.look.label),
            state => format!("{}: {state}.", piece.look.label),
        };
        self.rising.iter().cloned().chain(self.pieces().map(sentence)).collect::<Vec<_>>().join(" ")
    }
}

/// An object as it is shown, or the oldest of a pile of them.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Piece {
    /// Which object.
    pub id: ObjectId,
    /// Where it is.
    pub at: Position,
    /// Its kind, by whose name art may be keyed.
    pub kind: &'static Kind,
    /// What it means to the player.
    pub role: Role,
    /// How it looks now.
    pub look: &'static Look,
    /// What is shown beside its symbol.
    pub badges: Vec<Badge>,
    /// Its statuses.
    pub statuses: Vec<ActiveStatus>,
    /// How many there are.
    pub count: usize,
    /// Its endurance and the most that it can have, if it is something that fights.
    pub health: Option<(u16, u16)>,
    /// The figure beside its symbol: its endurance, or the time that it has left.
    pub figure: String,
    /// Its state, as short phrases.
    pub condition: Vec<String>,
    /// Whether it steps in the next cycle, in a game that counts cycles or in a [`Step`](crate::Step).
    pub steps: bool,
    /// Whether it attacks in the next cycle, likewise.
    pub attacks: bool,
    /// What ending the turn would do to it, in a game that counts turns.
    pub fate: Option<Fate>,
}

impl Piece {
    fn of(
        object: ObjectView<'_>,
        count: usize,
        forecast: &Forecast,
        preview: Option<&Preview>,
    ) -> Self {
        let (id, kind) = (object.id(), object.kind());
        let fights = kind.fills_tile() || kind.can(&HOSTILE);
        // Where turns are counted, the preview tells when an enemy acts, but not what it has left.
        let figure = match (Role::of(kind), preview) {
            (Role::Threat, Some(_)) => object.endurance().to_string(),
            _ => explain::gauge(object),
        };
        Self {
            id,
            at: object.position(),
            kind,
            role: Role::of(kind),
            look: object.look(),
            badges: object.badges(),
            statuses: object.statuses().collect(),
            count,
            health: fights.then(|| (object.endurance(), object.max_endurance())),
            figure,
            condition: explain::condition(object),
            steps: preview.map_or_else(|| forecast.steps(id), |preview| preview.steps(id)),
            attacks: preview.map_or_else(|| forecast.attacks(id), |preview| preview.attacks(id)),
            fate: preview.and_then(|preview| preview.fate_of(object)),
        }
    }

    /// Its symbol, with as many of its badges as leave room for its figure in `width` columns.
    pub fn symbols(&self, width: usize) -> String {
        let mut symbols = self.look.symbol.to_owned();
        for badge in &self.badges {
            if symbols.len() + badge.symbol.len() + self.figure.len() <= width {
                symbols += badge.symbol;
            }
        }
        symbols
    }

    /// What stands for it where it lies: `2*7` for two suns, of which the older has 7 cycles left.
    pub fn pile_label(&self) -> String {
        let (symbol, figure) = (self.look.symbol, &self.figure);
        match (self.role, self.count) {
            (Role::Prize, 2..) => format!("{}{symbol}{figure}", self.count),
            (Role::Prize, _) => format!("{symbol}{figure}"),
            _ if self.health.is_some() => format!("{}{figure}", self.symbols(PILE_WIDTH)),
            _ => symbol.to_owned(),
        }
    }

    /// Its condition and its badges in words.
    pub fn state(&self) -> String {
        let (first, rest) = self.condition.split_at(self.condition.len().min(1));
        let badges = self.badges.iter().map(|badge| &badge.label);
        first.iter().chain(badges).chain(rest).cloned().collect::<Vec<_>>().join(", ")
    }
}

pub(super) fn all(
    game: &Game,
    outlook: &Outlook,
    forecast: &Forecast,
    preview: Option<&Preview>,
) -> Vec<Tile> {
    let plants = Position::lawn().filter_map(|at| game.occupant(at));
    let plants = plants.filter(|it| Role::of(it.kind()) == Role::Plant);
    let blasts: Vec<Area> = plants.filter_map(|it| it.kind().blast_area(it.position())).collect();
    let piece = |(object, count)| Piece::of(object, count, forecast, preview);
    let tile = |at: Position| Tile {
        at,
        occupant: game.occupant(at).map(|object| piece((object, 1))),
        piles: explain::piles(game, at).into_iter().map(piece).collect(),
        is_in_blast: blasts.iter().any(|blast| blast.contains(at)),
        rising: explain::rising(&outlook.arrivals, at),
        expected: preview.map_or(Vec::new(), |preview| preview.newcomers(game, at)),
    };
    Position::board().map(tile).collect()
}
