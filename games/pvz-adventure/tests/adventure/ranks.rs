//! Choosing a rank, and what each handicap does.

use pvz_core::{Cause, Game, GameStatus, JavaRandom, Kind, Level, Move, Outcome, Position};

use crate::{
    Battle,
    expedition::{sites, walk, win_battle},
};

pub fn start(level: Level, rank: u8, number: u64) -> Game {
    let rules = pvz_adventure::expedition().rules().clone();
    let mut game = Game::new(&rules, level, JavaRandom::scattered_seed(number));
    game.play(rules.ranks().unwrap().choosing(rank), &mut ()).unwrap();
    game
}

/// The game with only these plants and zombies on its lawn, and a full purse.
pub fn staged(mut game: Game, lawn: &[(&str, i8, i8)]) -> Game {
    for id in Vec::from_iter(game.objects().map(|it| it.id())) {
        game.arrange(|world| world.remove(id, Cause::Removed));
    }
    for &(word, col, row) in lawn {
        let mut kinds = pvz_adventure::plants().chain(pvz_adventure::zombies());
        let kind = kinds.find(|kind| kind.answers_to(word)).unwrap();
        game.arrange(|world| world.spawn(kind, Position::new(col, row)).unwrap());
    }
    game.arrange(|world| world.add_coins(1000));
    game
}

/// The left half of the top row, a turn after it was staged in a first battle, with `rank` and with one less.
fn after_a_turn(rank: u8, lawn: &[(&str, i8, i8)], stir: fn(&mut Game)) -> [String; 2] {
    [rank, rank - 1].map(|rank| {
        let mut game = start(Level::Easy, rank, 1);
        while let Some(decision) = game.outlook().decision {
            game.play(decision.moves[0], &mut ()).unwrap();
        }
        let mut game = staged(game, lawn);
        stir(&mut game);
        game.play(Move::Wait, &mut ()).unwrap();
        let near = game.objects().filter(|it| it.position().row == 0 && it.position().col < 4);
        let told =
            near.map(|it| format!("{} {} at {}", it.kind(), it.endurance(), it.position().col));
        Vec::from_iter(told).join(", ")
    })
}

/// The game as each battle of a run starts, where every choice gets its answer at `index`.
pub fn battles(mut game: Game, index: usize) -> Vec<Game> {
    let mut starts = Vec::new();
    while let Some(decision) = game.outlook().decision {
        game.play(decision.moves[index], &mut ()).unwrap();
        starts.extend(game.outlook().decision.is_none().then(|| game.clone()));
        win_battle(&mut game, 0);
    }
    starts
}

#[test]
fn a_rank_is_chosen_before_the_kit_and_can_be_changed_until_then() {
    let mut run = Battle::of(pvz_adventure::expedition());
    let kits = run.outlook().decision.unwrap();
    assert_eq!((run.outlook().rank(), run.outlook().reading("rank")), (0, None));
    assert_eq!(run.play("rank 10; rank 3").outlook().reading("rank"), Some(3));
    assert_eq!(run.play("undo").outlook().rank(), 10);
    assert_eq!(run.0.session().assistance(), None);
    assert_eq!(run.outlook().decision.unwrap().moves, kits.moves);
    run.play(&format!("kit {}", kits.offers[0].title));
    assert_eq!(run.refusal("rank 2"), "a rank is chosen before the kit");
    assert_eq!((run.outlook().handicaps.len(), run.outlook().perks.len()), (10, 1));
}

#[test]
fn the_last_rank_lasts_the_whole_run_and_is_in_its_boast() {
    for number in 0..20 {
        let mut game = start(Level::Insane, 10, number);
        let decisions = walk(&mut game, number as usize % 2, 0);
        assert_eq!(game.outcome(), Some(Outcome::PlayerWins));
        assert!(game.commentary().boast.unwrap().starts_with("rank 10, "));
        let run = game.commentary().run.unwrap();
        assert!(run.hand.len() == 5 && run.perks.len() <= 4 && game.outlook().guards.is_empty());
        for site in decisions.iter().filter_map(sites).flatten() {
            assert!(site.prize_plants.len() + site.prize_perks.len() > 0, "{number}");
        }
    }
}

#[test]
fn ranks_bound_the_hand_the_perks_and_the_mowers() {
    let most = |rank: u8| {
        let ends = (0..20).map(|number| battles(start(Level::Insane, rank, number), 1).remove(7));
        let held = ends.map(|game| game.outlook());
        held.fold([0; 3], |[hand, perks, mowers], it| {
            [
                hand.max(it.packets.len()),
                perks.max(it.perks.len()),
                mowers.max(it.guards.len().min(1)),
            ]
        })
    };
    assert_eq!([0, 1, 2, 6].map(most), [[6, 8, 1], [5, 8, 1], [5, 8, 0], [5, 4, 0]]);
}

#[test]
fn escort_and_patio_change_the_ground() {
    let count =
        |game: &Game, word: &str| game.objects().filter(|it| it.kind().answers_to(word)).count();
    for number in 0..10 {
        let boss = |rank| battles(start(Level::Hard, rank, number), 0).remove(3);
        assert_eq!([3, 4].map(|rank| count(&boss(rank), "gravestone")), [0, 1]);
        assert_eq!([7, 8].map(|rank| count(&boss(rank), "paving")), [0, 4]);
        for game in battles(start(Level::Hard, 8, number), 1) {
            let by_house = game.objects().filter(|it| it.position().col == 0);
            assert_eq!(Vec::from_iter(by_house.map(|it| it.kind().name())), ["Paving"; 4]);
        }
    }
}

#[test]
fn bombs_and_sunflowers_recharge_longer() {
    let recharges = |rank: u8| {
        let game = start(Level::Easy, rank, 1);
        ["cherry-bomb", "jalapeno", "gust", "potato-mine", "sunflower"]
            .map(|word| game.rules().plants().find(word).unwrap().recharge())
    };
    assert_eq!([4, 5, 9].map(recharges), [[3, 3, 2, 1, 0], [4, 4, 3, 1, 0], [4, 4, 3, 1, 1]]);
}

#[test]
fn no_bargains_raises_only_the_prices_that_it_names() {
    let [before, after] =
        [2, 3].map(|rank| start(Level::Easy, rank, 1).rules().plants().kinds().to_vec());
    let raised = before.iter().zip(&after).filter(|(old, new)| new.cost() != old.cost());
    let raised = Vec::from_iter(raised.map(|(_, new)| (new.word(), new.cost())));
    assert_eq!(raised, [("wall-nut", 30), ("potato-mine", 20), ("garlic", 30), ("gust", 30)]);
}

#[test]
fn a_kit_shows_the_figures_that_its_packets_will_have() {
    for number in 0..10 {
        let game = start(Level::Easy, 10, number);
        for offer in game.outlook().decision.unwrap().offers {
            let mut game = game.clone();
            game.play(offer.answer, &mut ()).unwrap();
            let figures = |kind: &Kind| (kind.cost(), kind.recharge());
            let held = game.outlook().packets.into_iter().map(|it| figures(it.kind));
            assert!(held.eq(offer.plants.into_iter().map(figures)), "{}", offer.title);
        }
    }
}

#[test]
fn trampling_paves_where_a_plant_is_eaten() {
    let [with, without] = after_a_turn(7, &[("s", 1, 0), ("bz", 2, 0)], |_| ());
    assert!(with.contains("Paving") && !without.contains("Paving"), "{with}; {without}");
}

#[test]
fn mending_heals_two() {
    let hurt = |game: &mut Game| {
        let id = game.objects().next().unwrap().id();
        game.arrange(|world| world.set_endurance(id, 3, 8));
    };
    let [with, without] = after_a_turn(10, &[("bz", 3, 0)], hurt);
    assert!(with.contains(" 5 at") && without.contains(" 3 at"), "{with}; {without}");
}
