use pvz_commands::Replay;
use pvz_core::{GameStatus, Outcome};

use crate::{notices, refusal, run, standard};

#[test]
fn a_catch_is_a_move_and_undo_gives_the_catch_back() {
    let mut controller = standard();
    let response = run(&mut controller, "add s 0 0;;;;catch 0 0;undo");
    assert_eq!(
        notices(&response),
        ["This game sets no record, as it used an undo.", r#"Undid "catch 0 0"."#]
    );
    assert_eq!((controller.game().cycle(), controller.game().coins()), (4, 30));
    run(&mut controller, "catch 0 0");
}

#[test]
fn an_automatic_catch_goes_back_and_forth_with_its_move() {
    let mut controller = standard();
    let mut after = |lines| {
        run(&mut controller, lines);
        (controller.game().cycle(), controller.game().coins())
    };
    assert_eq!(after("catch auto;add s 0 0;;;"), (4, 40));
    assert_eq!(after("undo"), (3, 30));
    assert_eq!(after("redo"), (4, 40));
}

#[test]
fn a_new_move_ends_what_can_be_redone_and_a_refused_one_does_not() {
    let mut controller = standard();
    assert_eq!(refusal(&mut controller, "undo"), "Not possible: there is no move to undo");
    run(&mut controller, ";;undo;undo");
    refusal(&mut controller, "catch 0 0");
    run(&mut controller, "redo;add s 0 0");
    assert_eq!(refusal(&mut controller, "redo"), "Not possible: there is no move to redo");
}

#[test]
fn a_loss_can_be_undone() {
    let mut controller = standard();
    run(&mut controller, "az sz 0 0;");
    assert_eq!(controller.game().outcome(), Some(Outcome::ZombiesWin));
    assert!(refusal(&mut controller, "").starts_with("The game is over"));
    run(&mut controller, "undo");
    assert_eq!(controller.game().outcome(), None);
}

#[test]
fn undo_redo_and_replay_reach_every_move_of_a_long_game() {
    let mut controller = standard();
    run(&mut controller, "cp p 0 0;cp p 0 1;cp p 0 2;cp p 0 3;catch auto");
    let mut digests = Vec::new();
    for number in 0..700 {
        digests.push(controller.game().digest());
        run(
            &mut controller,
            match number % 10 {
                0 => "az bz 7 3",
                5 => "az bz 7 2",
                _ => "",
            },
        );
    }
    let (last, mut replay) = (controller.game().digest(), Replay::of(controller.session()));
    for number in [699, 3, 255, 256, 254, 600, 0] {
        assert!(replay.seek(number + 4).is_some());
        assert_eq!(replay.game().digest(), digests[number]);
    }
    for digest in digests.iter().rev() {
        run(&mut controller, "undo");
        assert_eq!(controller.game().digest(), *digest);
    }
    while controller.run("redo").reply.is_ok() {}
    assert_eq!(controller.game().digest(), last);
}

#[test]
fn undo_and_redo_take_a_count_and_go_as_far_as_they_can() {
    let mut controller = standard();
    run(&mut controller, "catch auto;;;;;;undo");
    for (line, said, cycle) in [
        ("undo 3", "Undid 3 moves.", 1),
        ("redo 2", "Redid 2 moves.", 3),
        ("undo 99", "Undid 3 moves.", 0),
        ("redo 99", "Redid 5 moves.", 5),
    ] {
        assert_eq!(notices(&run(&mut controller, line)), [said]);
        assert_eq!(controller.game().cycle(), cycle);
    }
}

#[test]
fn an_undo_that_would_cost_the_record_is_asked_for_twice_in_a_row() {
    let caution = "With an undo, this game sets no record. Ask again to go ahead.";
    let mut controller = crate::standard();
    controller.ask_before_help();
    for lines in ["none; undo", "none; undo"] {
        assert_eq!(run(&mut controller, lines).reply.unwrap().lines(), [caution]);
    }
    assert_eq!((controller.game().cycle(), controller.session().assistance()), (2, None));
    run(&mut controller, "undo; undo");
    assert_eq!(controller.game().cycle(), 0);
}
