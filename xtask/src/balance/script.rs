//! The recipe that wins the standard game, which Adventure must not fall to.

use pvz_core::{Game, GameStatus, Kind, Move, Position};

const MOST_SUNFLOWERS: usize = 12;
/// The turns whose arrivals count as coming.
const SIGHT: u32 = 2;

/// Plants only sunflowers and peashooters, and picks nothing.
#[derive(Clone, Copy)]
pub struct Script {
    sunflowers: usize,
    /// Whether a row that has zombies and no shooter comes before the sunflowers.
    is_wary: bool,
}

impl Script {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..=MOST_SUNFLOWERS)
            .flat_map(|sunflowers| [false, true].map(|is_wary| Self { sunflowers, is_wary }))
    }

    pub fn play(self, mut game: Game) -> Game {
        while game.outcome().is_none() {
            let declining =
                game.outlook().decision.and_then(|decision| decision.moves.last().copied());
            let planting = || self.planting(&game).filter(|planting| game.check(*planting).is_ok());
            _ = game.play(declining.or_else(planting).unwrap_or(Move::Wait), &mut ());
        }
        game
    }

    fn planting(self, game: &Game) -> Option<Move> {
        let plants = game.rules().plants();
        let (sunflower, peashooter) = (plants.find("sunflower"), plants.find("peashooter")?);
        let arrivals = game.outlook().arrivals;
        let on_lawn = |row: i8| game.objects().filter(move |it| it.position().row == row);
        let present = |row: i8| {
            on_lawn(row)
                .filter(|it| it.kind().prevents_victory())
                .map(|it| u32::from(it.endurance()))
                .sum::<u32>()
        };
        let due = |row: i8| {
            arrivals
                .iter()
                .filter(|it| it.row == row && it.after < SIGHT)
                .map(|it| u32::from(it.kind.endurance()))
                .sum::<u32>()
        };
        let shooters = |row: i8| on_lawn(row).filter(|it| it.kind() == peashooter).count() as u32;

        let bare_row = (0..Position::ROWS)
            .filter(|row| self.is_wary && present(*row) > 0 && shooters(*row) == 0)
            .max_by_key(|row| present(*row));
        let grown = game.objects().filter(|it| Some(it.kind()) == sunflower).count();
        if let Some(sunflower) = sunflower.filter(|_| grown < self.sunflowers && bare_row.is_none())
        {
            return leftmost(game, sunflower, |_| true);
        }
        let need = |row: &i8| 100 * (present(*row) + due(*row)) / (shooters(*row) + 1);
        let open_rows = (0..Position::ROWS)
            .filter(|row| leftmost(game, peashooter, |at| at.row == *row).is_some());
        let row = bare_row.or(open_rows.max_by_key(need))?;
        leftmost(game, peashooter, |at| at.row == row)
    }
}

pub fn leftmost(
    game: &Game,
    kind: &'static Kind,
    is_wanted: impl Fn(&Position) -> bool,
) -> Option<Move> {
    let free = Position::lawn()
        .filter(is_wanted)
        .filter(|at| game.check(Move::CheatPlant(kind, *at)).is_ok());
    free.min().map(|at| Move::Plant(kind, at))
}
