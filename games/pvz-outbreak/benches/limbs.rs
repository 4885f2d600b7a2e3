//! A long game in which limbs pile up. No cycle should have to visit them.

use pvz_core::{Game, GameStatus, Level, Move, Position, plants::PEASHOOTER};
use pvz_outbreak::kinds::GHOUL;

fn main() {
    divan::main();
}

/// Twelve peashooters face a new Ghoul in every other cycle.
#[divan::bench(args = [500, 4000], sample_count = 10)]
fn ghoul_after_ghoul(cycles: u32) -> Game {
    let mut game = Game::blank(&pvz_outbreak::rules(), Level::Easy, 1);
    game.arrange(|world| {
        world.set_invasion(1, 0.0);
        for at in Position::lawn().filter(|at| at.col < 3) {
            world.spawn(&PEASHOOTER, at);
        }
    });
    while game.cycle() < cycles {
        let entry = Position::new(7, (game.cycle() / 2 % 4) as i8);
        if game.cycle() % 2 == 1 || game.play(Move::AddZombie(&GHOUL, entry), &mut ()).is_err() {
            game.play(Move::Wait, &mut ()).expect("the peashooters hold");
        }
    }
    game
}
