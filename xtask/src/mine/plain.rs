//! The search with no pruning, as a check on the prover and as the benchmark's yardstick.

use std::collections::BTreeSet;

use pvz_bot::Purchase;
use pvz_core::{Game, GameStatus, Outcome};

/// Plants and their rows, in order.
pub type Basket = Vec<(&'static str, i8)>;

pub fn basket(purchases: &[Purchase]) -> Basket {
    let mut basket: Basket = purchases.iter().map(|it| (it.kind.name(), it.row)).collect();
    basket.sort_unstable();
    basket
}

/// What each winning line buys, less the baskets that hold another. It takes its positions out of
/// `budget`, and gives nothing if that runs out.
pub fn ways(game: &Game, budget: &mut u64) -> Option<BTreeSet<Basket>> {
    let mut all = BTreeSet::new();
    search(game, &mut Vec::new(), &mut all, budget)?;
    let holds = |large: &Basket, small: &Basket| {
        let mut rest = large.iter();
        small.len() < large.len() && small.iter().all(|one| rest.any(|it| it == one))
    };
    Some(all.iter().filter(|it| !all.iter().any(|other| holds(it, other))).cloned().collect())
}

fn search(
    game: &Game,
    bought: &mut Vec<Purchase>,
    wins: &mut BTreeSet<Basket>,
    budget: &mut u64,
) -> Option<()> {
    if game.outcome() == Some(Outcome::PlayerWins) {
        wins.insert(basket(bought));
    }
    for chosen in game.outcome().is_none().then(|| game.legal_moves()).into_iter().flatten() {
        *budget = budget.checked_sub(1)?;
        let (mut next, before) = (game.clone(), bought.len());
        next.play(chosen, &mut ()).ok()?;
        bought.extend(Purchase::of(chosen));
        search(&next, bought, wins, budget)?;
        bought.truncate(before);
    }
    Some(())
}

#[cfg(test)]
mod tests {
    use pvz_bot::Prover;
    use pvz_core::{Game, GameStatus, Level};

    use super::{basket, ways};
    use crate::mine::{bench::random_board, dice::Dice, lines::start};

    /// Says how many ways there are, unless the plain search would take too long.
    #[track_caller]
    fn compare(game: &Game) -> Option<usize> {
        let plain = ways(game, &mut 60_000)?;
        let proof = Prover::default().prove(game);
        assert!(proof.is_complete);
        let mut found: Vec<_> = proof.ways.iter().map(|way| basket(&way.purchases)).collect();
        found.sort();
        assert_eq!(found, Vec::from_iter(plain), "{:?}", game.rules().scenario());
        Some(found.len())
    }

    #[test]
    fn the_prover_finds_the_ways_that_the_plain_search_does() {
        let counts = (0..120).filter_map(|seed| {
            let mut dice = Dice::new(seed);
            let mut board = random_board(&mut dice);
            board.pieces.truncate(4);
            board.perk =
                crate::mine::stock::perk_for(&board.packets, &mut dice).filter(|_| seed % 3 == 0);
            board.is_hold = seed % 2 == 0;
            board.coins = board.packets.iter().map(|it| it.cost()).min()? * 2;
            compare(&start(&board)?)
        });
        let counts: Vec<usize> = counts.collect();
        for least in [0, 1, 2] {
            assert!(counts.iter().filter(|it| least == (**it).min(2)).count() >= 5, "{counts:?}");
        }
    }

    #[test]
    fn and_so_it_does_where_there_is_a_shovel() {
        let host = pvz_adventure::rule_set();
        let counts = (0..60).filter_map(|seed| {
            let mut board = random_board(&mut Dice::new(seed));
            // One zombie, and a plant to dig up.
            board.pieces.drain(1..board.pieces.len() - 1);
            board.coins = board.packets.iter().map(|it| it.cost()).min()?;
            let text = board.scenario("It").replace("shovel = false", "shovel = true");
            compare(&Game::new(host.playing(text.as_bytes()).unwrap().rules(), Level::Easy, 0))
        });
        let counts: Vec<usize> = counts.collect();
        assert!(counts.iter().filter(|ways| **ways > 0).count() >= 10, "{counts:?}");
    }

    #[test]
    fn and_where_digging_gives_the_suncoins_back() {
        let host = pvz_adventure::rule_set();
        let hands = ["'p', 'pm'", "'p', 'ch'", "'sw', 'p'", "'sw', 'ch'"];
        let counts = (0..24).filter_map(|nth: usize| {
            // Paving leaves the plain search one tile in each of two rows.
            let row = |open: usize| (0..8).map(move |col| if col == open { ". " } else { "[] " });
            let ground = [3 + nth % 3, 2 + nth / 12, 8, 8].map(|open| String::from_iter(row(open)));
            let text = format!(
                "version = 2\nname = 'It'\ncoins = 50\nsky = 0\nmowers = false\nturns = 4\n\
                 perks = ['transplant']\npackets = [{}]\nground = '''\n{}'''\narrivals = [\
                 {{ turn = 1, row = 0, zombie = 'z' }}, {{ turn = 2, row = 1, zombie = 'z' }}]",
                hands[nth % 4],
                ground.join("\n"),
            );
            compare(&Game::new(host.playing(text.as_bytes()).unwrap().rules(), Level::Easy, 0))
        });
        let counts: Vec<usize> = counts.collect();
        assert!(counts.iter().filter(|ways| **ways > 1).count() >= 5, "{counts:?}");
    }
}
