//! "Twelve plants": INSANE under the course's rules. In cycle n, up to 11, a free plant goes on
//! (n / 4, n % 4) if that tile is empty: sunflowers in column 0, then peashooters. Then the player
//! waits for the end.

use pvz_core::{Game, GameStatus, Level, Move, Position, Rules, plants};

/// Plays the next cycle of a game that is not over.
#[inline]
pub fn step(game: &mut Game) {
    if game.cycle() < 12 {
        let at = Position::new(game.cycle() as i8 / 4, game.cycle() as i8 % 4);
        let kind = if at.col == 0 { &plants::SUNFLOWER } else { &plants::PEASHOOTER };
        if game.play(Move::CheatPlant(kind, at), &mut ()).is_ok() {
            return;
        }
    }
    game.play(Move::Wait, &mut ()).expect("waiting is legal until the game is over");
}

/// Plays seeds 1 to 20,000 and returns the number of cycles that they took.
pub fn run() -> u32 {
    let rules = Rules::course();
    let play = |seed: i64| {
        let mut game = Game::new(&rules, Level::Insane, seed);
        while game.outcome().is_none() {
            step(&mut game);
        }
        game.cycle()
    };
    (1..=20_000).map(play).sum()
}
