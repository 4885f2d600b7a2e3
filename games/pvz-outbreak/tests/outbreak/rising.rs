use pvz_core::{GameStatus, Move, Outcome, Position};
use pvz_outbreak::{kinds::*, statuses::DAZED};
use pvz_testkit::Stage;

use crate::{TRIALS, assert_frequency, entries, seeded, stage, trials};

fn wait_for_the_rising(stage: &mut Stage) {
    while stage.told("rises") == 0 {
        stage.wait(1);
    }
}

#[test]
fn a_dead_villager_or_farmer_leaves_a_corpse_which_rises_on_that_tile() {
    for person in ["v", "f"] {
        let mut stage = stage(&format!(". WN {person}:1 Sz\n . . WN"));
        stage.wait(1).assert_board(". WN x Sz\n . . WN");
        stage.play("cheatPlant p 0 0");
        wait_for_the_rising(&mut stage);
        assert_eq!(entries(&stage, &GHOUL), [Position::new(2, 0)]);
    }
}

#[test]
fn it_rises_evenly_5_to_10_cycles_later() {
    let stages = trials(". . . x", wait_for_the_rising);
    let after = |delay: u32| stages.iter().filter(|stage| stage.cycle() == delay + 1).count();
    (5..=10).for_each(|delay| assert_frequency(after(delay), TRIALS, 1.0 / 6.0));
    assert_eq!((5..=10).map(after).sum::<usize>(), TRIALS);
}

#[test]
fn it_twitches_from_the_fifth_cycle_and_waits_for_its_tile() {
    let mut stage = stage("x+@");
    stage.wait(4).assert_board("x+@");
    stage.wait(1).assert_board("X+@");
    stage.wait(10).play("move down").assert_board("G\n @");
}

#[test]
fn a_risen_ghoul_is_dazed_for_4_cycles_and_scores_nothing() {
    let mut stage = stage(". WN x");
    wait_for_the_rising(&mut stage);
    assert!(stage.wait(2).at(2, 0).is(&DAZED));
    assert_eq!(stage.wait(1).events().len(), 3, "an entry, its telling and the corpse's exit");
    assert!(stage.wait(1).events().len() > 3);
    assert_eq!(stage.play("add c 3 0").wait(2).told("The Ghoul at (2, 0) dies"), 1);
    assert_eq!(stage.score(), 0);
}

#[test]
fn a_corpse_bars_a_win_until_it_is_buried_planted_on_or_blown_up() {
    for ending in [&["dig right"][..], &["add s 1 0"], &["add c 2 1", "none", "none"]] {
        let mut stage = stage("@ x\n .\n .\n v").last_wave();
        assert_eq!(stage.wait(1).outcome(), None);
        ending.iter().for_each(|line| _ = stage.play(line));
        assert_eq!((stage.outcome(), stage.score()), (Some(Outcome::PlayerWins), 20), "{ending:?}");
    }
}

#[test]
fn an_imagined_game_does_not_know_when_it_rises() {
    let future = |trial| {
        let mut game = seeded(". . . x", trial).imagine(5);
        (0..11).for_each(|_| game.play(Move::Wait, &mut ()).unwrap());
        game.digest()
    };
    assert!((1..50).all(|trial| future(trial) == future(0)));
}
