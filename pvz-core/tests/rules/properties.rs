use proptest::{prelude::*, test_runner::RngSeed};
use pvz_core::{Event, Game, GameStatus, Level, Move, Position, Rules};

fn any_move() -> impl Strategy<Value = Move> {
    (0..8, 0..4_usize, -1..10_i8, -1..5_i8).prop_map(|(sort, index, col, row)| {
        let (rules, at) = (Rules::standard(), Position::new(col, row));
        match sort {
            0 => Move::Plant(rules.plants().kinds()[index], at),
            1..=3 => Move::CheatPlant(rules.plants().kinds()[index], at),
            4 => Move::AddZombie(rules.zombies().kinds()[index], Position::new(col.max(5), row)),
            5 | 6 => Move::Catch(at),
            _ => Move::Wait,
        }
    })
}

fn any_game() -> impl Strategy<Value = (Game, Vec<Move>)> {
    let start = (any::<bool>(), 0..3_usize, any::<i64>()).prop_map(|(is_course, level, seed)| {
        Game::new(
            &if is_course { Rules::course() } else { Rules::standard() },
            Level::ALL[level],
            seed,
        )
    });
    (start, prop::collection::vec(any_move(), 150))
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 128,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn legal_moves_are_those_accepted_and_a_refusal_changes_nothing((mut game, moves) in any_game()) {
        for chosen in moves {
            let (before, is_listed, mut events) = (game.digest(), game.legal_moves().contains(&chosen), Vec::new());
            let is_accepted = game.play(chosen, &mut events).is_ok();
            prop_assert_eq!(is_listed, is_accepted && !chosen.is_cheat());
            prop_assert_eq!(game.digest() != before, is_accepted);
            prop_assert!(is_accepted || events.is_empty());
        }
    }

    #[test]
    fn a_clone_goes_on_alike_whether_or_not_anyone_listens((mut game, moves) in any_game()) {
        for chosen in moves {
            let mut clone = game.clone();
            prop_assert_eq!(clone.play(chosen, &mut ()), game.play(chosen, &mut Vec::new()));
            prop_assert_eq!(clone.digest(), game.digest());
        }
    }

    #[test]
    fn the_board_stays_sound((mut game, moves) in any_game()) {
        for chosen in moves {
            _ = game.play(chosen, &mut ());
            prop_assert!(game.objects().map(|it| it.id()).is_sorted_by(|a, b| a < b));
            prop_assert!(game.objects().all(|it| (1..=it.max_endurance()).contains(&it.endurance())));
            for at in Position::board() {
                let filling: Vec<_> = game.objects_at(at).filter(|it| it.kind().fills_tile()).map(|it| it.id()).collect();
                prop_assert_eq!(filling, Vec::from_iter(game.occupant(at).map(|it| it.id())));
            }
        }
    }

    #[test]
    fn the_events_alone_tell_where_everything_is((mut game, moves) in any_game()) {
        let mut told = std::collections::BTreeMap::new();
        for chosen in moves {
            let mut events = Vec::new();
            _ = game.play(chosen, &mut events);
            for event in events {
                match event {
                    Event::Entered { who, .. } | Event::Moved { who, .. } => _ = told.insert(who.id, who.position),
                    Event::Left { who, .. } | Event::Breached { who, .. } => prop_assert!(told.remove(&who.id).is_some()),
                    _ => {}
                }
            }
            prop_assert_eq!(&told, &game.objects().map(|it| (it.id(), it.position())).collect());
        }
    }
}

#[test]
fn a_game_can_be_shared_between_threads() {
    let game = Game::new(&Rules::standard(), Level::Easy, 1);
    let clone = std::thread::scope(|scope| scope.spawn(|| game.clone()).join().unwrap());
    assert_eq!(clone.digest(), game.digest());
}
