//! What revision 2 of the expedition prices anew, and that revision 1 stays as it was.

use pvz_adventure::{Roster, drawn_battle, perk_trial};
use pvz_core::{Game, GameStatus, JavaRandom, Level, Move, Position, Rules};

use crate::{expedition::win_battle, ranks::staged};

/// A hash of 300 whole runs, at every level and rank.
fn draws_of(rules: &Rules) -> u64 {
    let mut sum = 0_u64;
    for (number, level) in (0..300).zip(Level::ALL.iter().cycle()) {
        let mut game = Game::new(rules, *level, JavaRandom::scattered_seed(number));
        if let Some(ranks) = rules.ranks() {
            game.play(ranks.choosing((number % 11) as u8), &mut ()).unwrap();
        }
        while let Some(decision) = game.outlook().decision {
            let answer = decision.moves[(game.digest() % decision.moves.len() as u64) as usize];
            game.play(answer, &mut ()).unwrap();
            sum = sum.rotate_left(1) ^ game.digest();
            win_battle(&mut game, 0);
        }
    }
    sum
}

#[test]
fn each_revision_draws_what_it_was_released_with() {
    let all =
        Vec::from_iter(pvz_adventure::expedition().revisions().map(|it| draws_of(it.rules())));
    assert_eq!(all, [0x39e1_50da_186e_5d28, 0x1c6b_f11c_c8cb_c172]);
}

#[test]
fn drawn_battles_keep_to_the_first_revision() {
    let levels = Level::ALL.iter().copied().cycle();
    let start = |(seed, level)| Game::new(&drawn_battle(level, seed).unwrap(), Level::Easy, 0);
    let battles = (0..900).zip(levels).map(start);
    let sum = battles.fold(0_u64, |sum, game| sum.rotate_left(1) ^ game.digest());
    assert_eq!(sum, 0xddc6_7f79_82ae_9459);
}

/// A battle with the perks as revision 2 has them, and only `lawn` on the lawn.
fn holding(words: &[&str], lawn: &[(&str, i8, i8)]) -> Game {
    let perks = Vec::from_iter(Roster::THIRD.perks().filter(|it| words.contains(&it.word())));
    staged(Game::new(&perk_trial(0, &perks, &perks).unwrap(), Level::Easy, 0), lawn)
}

fn plant(game: &mut Game, word: &str, col: i8, row: i8) {
    let kind = game.rules().plants().find(word).unwrap();
    game.play(Move::Plant(kind, Position::new(col, row)), &mut ()).unwrap();
}

fn refund(game: &mut Game, tile: &str) -> u32 {
    let (coins, shovel) = (game.coins(), game.rules().orders()[0]);
    game.play(shovel.with(tile).unwrap(), &mut ()).unwrap();
    game.coins() - coins
}

#[test]
fn transplant_refunds_only_what_was_bought() {
    let mut game = holding(&["transplant", "runners", "compost"], &[("p", 0, 0), ("bz", 1, 2)]);
    plant(&mut game, "spikeweed", 1, 1);
    plant(&mut game, "sunflower", 0, 2);
    game.play(Move::Wait, &mut ()).unwrap();
    let [found, spread, bought, composted] =
        ["0 0", "0 1", "1 1", "0 2"].map(|it| refund(&mut game, it));
    assert_eq!([found, spread, bought, composted], [0, 0, 30, 0]);
}

#[test]
fn sunburst_and_chain_have_a_price() {
    let game = holding(&["sunburst", "chain"], &[]);
    let sold = |word| game.rules().plants().find(word).map(|it| (it.cost(), it.recharge()));
    assert_eq!([sold("sunflower"), sold("potato-mine")], [Some((40, 1)), Some((30, 1))]);
}

#[test]
fn chain_no_longer_kills_a_whole_zombie() {
    let mut game = holding(&["sunburst", "chain"], &[("s", 0, 0), ("z", 1, 0), ("z", 2, 1)]);
    game.play(Move::Wait, &mut ()).unwrap();
    let left = game.objects().filter(|it| it.position().col < 4).map(|it| it.endurance());
    assert_eq!(Vec::from_iter(left), [1]);
}
