//! What the prover says. `xtask` compares its pruning with a plain search.

use pvz_bot::{Proof, Prover};
use pvz_core::{Game, GameStatus, Level, Move, Outcome, Position};

fn battle(coins: u32, rest: &str) -> Game {
    let text = format!(
        "version = 2\nname = 'It'\ncoins = {coins}\nsky = 0\nmowers = false\nturns = 3\n{rest}"
    );
    Game::new(pvz_adventure::rule_set().playing(text.as_bytes()).unwrap().rules(), Level::Easy, 0)
}

/// A peashooter wins in its row, and a cherry in that or the next.
fn one_zombie(coins: u32) -> Game {
    battle(coins, "packets = ['p', 'c']\narrivals = [{ turn = 1, row = 0, zombie = 'z' }]")
}

fn ways(proof: &Proof) -> Vec<String> {
    proof.ways.iter().map(ToString::to_string).collect()
}

#[test]
fn it_finds_each_way_once_and_the_cheapest_first() {
    let proof = Prover::default().prove(&one_zombie(80));
    assert_eq!((proof.can_be_won(), proof.least_cost()), (Some(true), Some(50)));
    let expected = [
        "a Peashooter in row 0: 50 suncoins, 2 turns",
        "a Cherry-Bomb in row 0: 80 suncoins, 1 turn",
        "a Cherry-Bomb in row 1: 80 suncoins, 1 turn",
    ];
    assert_eq!(ways(&proof), expected);
    for way in proof.ways {
        let mut game = one_zombie(80);
        way.moves.into_iter().for_each(|chosen| game.play(chosen, &mut ()).unwrap());
        assert_eq!(game.outcome(), Some(Outcome::PlayerWins));
    }
}

#[test]
fn a_way_with_a_plant_to_spare_is_no_other_way() {
    assert_eq!(Prover::default().prove(&one_zombie(100)).ways.len(), 3);
}

#[test]
fn it_says_that_a_battle_cannot_be_won_only_when_it_has_searched_it_all() {
    let proof = Prover::default().prove(&one_zombie(40));
    assert_eq!(proof.can_be_won(), Some(false));
    assert!(proof.sentences()[0].starts_with("It cannot be won."));

    let cut_short = Prover::with_budget(2).prove(&one_zombie(80));
    assert_eq!((cut_short.can_be_won(), cut_short.positions), (None, 2));
    assert!(cut_short.sentences()[0].starts_with("It is not known"));

    let half_done = Prover::with_budget(20).prove(&one_zombie(80));
    assert_eq!((half_done.can_be_won(), half_done.least_cost()), (Some(true), None));
}

#[test]
fn it_digs_where_there_is_a_shovel() {
    // The wall-nut keeps the zombie from the spikeweed.
    let lawn = format!("lawn = '''\n. . . . sw sw wn:99 z\n{}'''", ". . . . . . . .\n".repeat(3));
    let prove = |shovel: bool| {
        Prover::default()
            .prove(&battle(0, &format!("shovel = {shovel}\npackets = []\narrivals = []\n{lawn}")))
    };
    assert_eq!(ways(&prove(true)), ["no plant: 0 suncoins, 2 turns"]);
    assert_eq!(prove(false).can_be_won(), Some(false));
}

#[test]
fn lines_that_dig_their_way_to_one_position_are_searched_once() {
    let rest = "perks = ['transplant']\npackets = ['p', 'wn']\narrivals = [{ turn = 3, row = 0, zombie = 'bz' }]";
    assert_eq!(Prover::with_budget(300_000).prove(&battle(50, rest)).can_be_won(), Some(false));
}

#[test]
fn positions_have_one_key_only_if_they_are_the_same() {
    let after = |col: i8| {
        let mut game =
            battle(80, "packets = ['p', 'c']\narrivals = [{ turn = 3, row = 0, zombie = 'z' }]");
        let kinds = game.rules().plants().kinds().to_vec();
        let keys = kinds.into_iter().map(|kind| {
            let mut game = game.clone();
            game.play(Move::Plant(kind, Position::new(col, 0)), &mut ()).unwrap();
            game.play(Move::Wait, &mut ()).unwrap();
            game.position_key()
        });
        let keys: Vec<u64> = keys.collect();
        game.play(Move::Wait, &mut ()).unwrap();
        assert!(!keys.contains(&game.position_key()));
        keys
    };
    // The peashooter is still there, and the cherry has gone off.
    assert_ne!(after(0)[0], after(1)[0]);
    assert_eq!(after(0)[1], after(1)[1]);
}
