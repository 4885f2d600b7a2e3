use std::collections::{BTreeSet, HashSet};

use pvz_core::{Event, Game, GameStatus, JavaRandom, Kind, Level};
use pvz_outbreak::kinds::*;

#[test]
fn the_seed_lays_out_the_lawn() {
    let (rules, mut layouts) = (pvz_outbreak::rules(), HashSet::new());
    for seed in 0..200 {
        let game = Game::new(&rules, Level::Easy, seed);
        let at = |kind: &Kind| game.objects().find(|it| it.kind() == kind).unwrap().position();
        for (kind, cols) in [
            (&GARDENER, 0..=2),
            (&FARMER, 0..=2),
            (&VILLAGER, 0..=2),
            (&WALL, 3..=5),
            (&TREE, 3..=5),
            (&SPADE, 5..=7),
        ] {
            assert!(cols.contains(&at(kind).col), "{kind} on seed {seed}");
        }
        assert_eq!(at(&POWER_STAR), at(&TREE));
        assert_eq!(game.objects().map(|it| it.position()).collect::<HashSet<_>>().len(), 6);
        layouts.insert(pvz_testkit::picture(&game));
    }
    assert!(layouts.len() > 190);
}

#[test]
fn the_six_kinds_enter_evenly() {
    let stages = crate::trials("", |stage| {
        stage.arrange(|world| world.set_invasion(1, 1.0));
        stage.wait(1);
    });
    assert_eq!(pvz_outbreak::rules().zombies().kinds().len(), 6);
    for kind in pvz_outbreak::rules().zombies().kinds() {
        let entered = stages.iter().filter(|stage| !crate::entries(stage, kind).is_empty());
        crate::assert_frequency(entered.count(), stages.len(), 1.0 / 6.0);
    }
}

#[test]
fn ten_thousand_random_games_all_end_and_between_them_show_everything() {
    let (rules, mut seen) = (pvz_outbreak::rules(), BTreeSet::new());
    for seed in 0..10_000 {
        let mut game = Game::new(&rules, Level::ALL[seed as usize % 3], seed);
        let (mut random, mut events) = (JavaRandom::new(seed * 7919 + 1), Vec::new());
        for _ in 0..3000 {
            let legal = game.legal_moves();
            let Some(chosen) = legal.get(random.next_int(legal.len() as u32) as usize) else {
                break;
            };
            game.play(*chosen, &mut events).unwrap();
        }
        assert!(game.outcome().is_some(), "seed {seed}:\n{}", pvz_testkit::picture(&game));
        seen.extend(events.iter().filter_map(|event| match event {
            Event::Narrated { code, .. } => Some(*code),
            Event::Hit { attack, .. } => Some(attack.verb),
            _ => None,
        }));
    }
    let everything = "punches punch_missed bite_missed bite_healed weapon_taken batters groaned limb_lost \
        weapon_dropped picked_up dug_up hits crafted rose laid_to_rest sowed fertilised ripened crop_eaten \
        harvested dormant woke smashed consumed shrugged_off jumped fell out_of_reach flattened coin_taken";
    let unseen: Vec<&str> = everything.split(' ').filter(|code| !seen.contains(code)).collect();
    assert!(unseen.is_empty(), "{unseen:?}");
}

#[test]
fn zombies_come_at_the_levels_rate_and_twice_that_on_insane() {
    let rules = pvz_outbreak::rules();
    for (level, chance) in [(Level::Easy, 0.1), (Level::Hard, 0.2), (Level::Insane, 0.6)] {
        let has_entered = |seed: &i64| {
            let mut game = Game::new(&rules, level, seed * 7919);
            game.play(pvz_core::Move::Wait, &mut ()).unwrap();
            game.remaining_zombies() < level.zombies()
        };
        crate::assert_frequency((0..2000).filter(has_entered).count(), 2000, chance);
    }
}

#[test]
fn the_piles_hold_just_what_lies_on_each_tile() {
    for seed in 0..30 {
        let mut game = Game::new(&pvz_outbreak::rules(), Level::Insane, seed);
        let mut random = JavaRandom::new(seed);
        while let legal @ [_, ..] = &game.legal_moves()[..] {
            game.play(legal[random.next_int(legal.len() as u32) as usize], &mut ()).unwrap();
            for at in pvz_core::Position::board() {
                let lying: Vec<_> =
                    game.objects_at(at).filter(|it| !it.kind().fills_tile()).collect();
                assert_eq!(game.piles_at(at).map(|pile| pile.count).sum::<usize>(), lying.len());
                for pile in game.piles_at(at) {
                    let ids: Vec<_> = lying
                        .iter()
                        .filter(|it| it.kind() == pile.oldest.kind())
                        .map(|it| it.id())
                        .collect();
                    assert_eq!((ids[0], ids[pile.count - 1]), (pile.oldest.id(), pile.newest.id()));
                }
            }
        }
    }
}
