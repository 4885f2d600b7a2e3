//! Saving, resuming and undoing never change how a game goes on, under any rule set with extras.

use proptest::{prelude::*, sample::Index, test_runner::RngSeed};
use pvz_commands::{Controller, MemoryStorage, Reply, command_line};
use pvz_core::{GameStatus, Level};

/// The line for a step of random play, in which catches and the commands' own state are common.
fn line(controller: &Controller, (sort, pick): (u8, Index)) -> String {
    let game = controller.game();
    let legal = game.legal_moves();
    match (sort, game.best_catch()) {
        (0..=3, Some(at)) => format!("catch {} {}", at.col, at.row),
        (4, _) => (*pick.get(&["catch auto", "catch off", "wait 3", "undo"])).to_owned(),
        (5 | 6, _) => format!(
            "cp {} {} {}",
            pick.get(&["s", "p", "p"]),
            pick.index(1024) % 3,
            pick.index(256) % 4
        ),
        _ if legal.is_empty() => "undo".to_owned(),
        _ => command_line(*pick.get(&legal)),
    }
}

fn standing(controller: &Controller) -> String {
    format!(
        "{:x} {:?}",
        controller.game().digest(),
        controller.session().settings().collect::<Vec<_>>()
    )
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: if std::env::var_os("PVZ_EXHAUSTIVE").is_some() { 24 } else { 6 },
        rng_seed: RngSeed::Fixed(2),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_game_broken_off_after_every_move_goes_on_as_the_unbroken_one_does(
        seed in prop_oneof![Just(i64::MIN), Just(i64::MAX), any::<i64>()],
        level in prop::sample::select(Level::ALL),
        steps in prop::collection::vec((0..10_u8, any::<Index>()), 70),
    ) {
        for rule_set in pvz_cli::rule_sets().into_iter().filter(|it| !it.dialect().is_course_edition) {
            let start = |storage: &MemoryStorage| Controller::new(rule_set.clone(), level, seed).with_storage(storage.clone());
            let blank = |storage: &MemoryStorage| Controller::new(rule_set.clone(), Level::Easy, 0).with_storage(storage.clone());
            let stores: [MemoryStorage; 4] = Default::default();
            let [mut unbroken, mut loaded, mut redone, mut resumed] = stores.each_ref().map(start);
            for (step, depth) in steps.iter().zip((1..6).cycle()) {
                let line = line(&unbroken, *step);
                let expected = unbroken.run(&line);
                for other in [&mut loaded, &mut redone, &mut resumed] {
                    let response = other.run(&line);
                    prop_assert_eq!((&response.reply, &response.events), (&expected.reply, &expected.events), "{}", line);
                }

                prop_assert!(loaded.run("save it").reply.is_ok());
                loaded = blank(&stores[1]);
                prop_assert_eq!(loaded.run("load it").reply, Ok(Reply::NewGame));

                let undone = (0..depth).take_while(|_| redone.run("undo").reply.is_ok()).count();
                prop_assert!((0..undone).all(|_| redone.run("redo").reply.is_ok()));

                if let Some(journal) = stores[3].get(MemoryStorage::JOURNAL).filter(|_| depth == 1) {
                    resumed = blank(&stores[3]);
                    prop_assert_eq!(resumed.resume("it", &journal).reply, Ok(Reply::NewGame));
                }

                prop_assert_eq!([&loaded, &redone, &resumed].map(standing), [&unbroken; 3].map(standing));
            }
        }
    }
}
