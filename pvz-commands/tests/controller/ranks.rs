//! Choosing a rank, keeping it, and going on to the next.

use pvz_commands::{Controller, Prospect, TypedLine, completions};
use pvz_core::{GameStatus, Level};

use crate::{
    climb,
    device::{Device, day},
    notices, refusal, run,
};

fn said(controller: &mut Controller, line: &str) -> Vec<String> {
    run(controller, line).reply.unwrap().lines()
}

#[test]
fn a_rank_is_chosen_before_the_kit_and_a_wrong_one_is_refused_as_it_is_typed() {
    let mut game = Device::default().climb(7, "rank 2;rank 1");
    for (line, why) in [
        ("rank 3", "Invalid rank: it must be 0 to 2, not \"3\""),
        ("rank -1", "Invalid rank: it must be 0 to 2, not \"-1\""),
        ("rank x", "Invalid rank: it must be 0 to 2, not \"x\""),
    ] {
        assert_eq!(refusal(&mut game, line), why);
        assert!(matches!(TypedLine::read(game.session(), line).prospect, Prospect::Refused(_)));
    }
    let notes = completions(game.session(), "rank ").1.into_iter().map(|it| it.note);
    assert_eq!(Vec::from_iter(notes), [None, Some("Fog".into()), Some("Rain".into())]);

    run(&mut game, "kit axe");
    assert_eq!(refusal(&mut game, "rank 2"), "Cannot choose a rank: you have set out");
    assert_eq!(said(&mut game, "perks"), ["Rank 1 has 1 handicap:", "Fog: You see less."]);
    assert_eq!(said(&mut game, "rank")[1..], [" 1. Fog: You see less.", " 2. Rain: You get wet."]);
}

#[test]
fn another_run_keeps_the_rank_unless_a_seed_names_it() {
    for (line, rank) in
        [("reset", 2), ("new", 2), ("new easy", 2), ("new 9", 0), ("reset easy 9", 0)]
    {
        let game = Device::default().climb(7, &format!("rank 2;kit axe;end lost;{line}"));
        assert_eq!(game.session().rank(), rank, "{line}");
    }
    let device = Device::default();
    let mut game = device.climb(7, "rank 2;kit axe");
    game.start_again();
    assert_eq!((game.session().rank(), game.game().seed()), (2, 7));
    // A rank alone is no unfinished game.
    assert_eq!(device.profile().games().len(), 0);
}

#[test]
fn only_a_win_below_the_highest_rank_leads_on() {
    let mut game = Device::default().climb(7, "rank 1;kit axe;end lost");
    assert!(refusal(&mut game, "next").contains("this run is not won"));
    run(&mut game, "reset;kit axe;end won;next");
    assert_eq!((game.session().rank(), game.game().level()), (2, Level::Hard));
    assert_ne!(game.game().seed(), 7);
    run(&mut game, "kit axe;end won");
    assert!(refusal(&mut game, "next").contains("there is no higher rank"));
}

#[test]
fn an_earlier_revision_has_no_ranks_and_starts_again_under_the_latest() {
    let first = climb::rule_set().revisions().last().unwrap();
    let mut game = Device::default().start_under(first, Level::Easy, 7);
    assert!(refusal(&mut game, "rank 1").ends_with("this earlier revision of climb has no ranks"));
    run(&mut game, "reset;rank 1");
}

#[test]
fn the_daily_run_has_no_rank() {
    let (device, today) = (Device::default(), day(0).seed());
    let mut game = device.climb(today, "board");
    assert!(refusal(&mut game, "rank 1").contains("the daily run has none"));
    let chosen = game.session().rule_set().choosing_rank(1).unwrap();
    assert!(game.play(chosen).reply.is_err() && game.choose_rank(1).reply.is_err());
    assert!(!game.session().can_choose_rank() && game.complete("rank ").1.is_empty());
    run(&mut game, "kit axe;end won;next");
    assert_eq!((game.session().rank(), game.session().daily()), (1, None));
}

#[test]
fn a_game_with_a_rank_never_becomes_a_daily_result() {
    let device = Device::default();
    let mut early = device.climb(day(1).seed(), "rank 2;save it");
    device.go_to_day(1);
    run(&mut early, "kit axe;end won");

    let save = String::from_utf8(device.files.get("it").unwrap()).unwrap();
    let dated = format!("\"opened\": \"{}\", \"attempt\": 1, \"seed\"", day(1));
    device.files.set("it", save.replace("\"seed\"", &dated));
    device.climb(0, "load it;kit bow;end won");
    assert_eq!(device.daily(), [""; 0]);

    let told = notices(&run(&mut early, "reset")).join(" ");
    assert!(told.contains("first attempt") && told.contains("the daily run has none"), "{told}");
    assert_eq!(early.session().rank(), 0);
}
