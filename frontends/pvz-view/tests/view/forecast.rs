//! The forecast and the log lead with what matters.

use pvz_commands::explain::{self, Tone};
use pvz_view::{Fate, Feedback, Seat};

use super::{at, battle, built_in, run, scenario, top_row};

fn forecast(seat: &Seat) -> (&str, Tone) {
    let sentence = seat.scene().preview.as_deref().unwrap();
    (sentence.strip_prefix("If you end the turn: ").unwrap(), seat.scene().preview_tone)
}

#[test]
fn the_loss_of_the_game_comes_first_and_then_a_mower() {
    let lawn = top_row("lawn", "sz . . . . . . .");
    assert_eq!(
        forecast(&battle(&format!("mowers = false\n{lawn}"))),
        ("the zombies win in row 0.", Tone::Bad)
    );
    assert_eq!(
        forecast(&battle(&lawn)),
        ("the mower in row 0 runs; the Sporty Zombie in row 0 dies.", Tone::Bad)
    );
}

#[test]
fn a_bomb_that_is_eaten_is_named_and_marked_unlike_one_that_works() {
    let fate = |seat: &Seat| seat.scene().tile(at(3, 0)).occupant.as_ref().unwrap().fate;
    let eaten = battle(&top_row("lawn", ". . . j fz . s z"));
    assert_eq!(
        forecast(&eaten),
        (
            "the Jalapeno at (3, 0) is eaten before it goes off; you lose the Sunflower at (6, 0).",
            Tone::Bad
        )
    );
    let works = battle(&top_row("lawn", ". . . j . . . z"));
    assert_eq!((fate(&eaten), fate(&works)), (Some(Fate::Dies), Some(Fate::Spent)));
}

#[test]
fn harm_to_a_guarded_plant_is_told_and_its_row_is_in_danger() {
    let seat = battle(&(top_row("lawn", ". . . . wn z . .") + "guard = { col = 4, row = 0 }"));
    assert_eq!(forecast(&seat), ("the guarded Wall-Nut is left with 8.", Tone::Bad));
    assert_eq!(
        seat.scene().lanes[0].danger.as_ref().unwrap().loss,
        "the guarded Wall-Nut dies in 3 turns"
    );
}

#[test]
fn it_says_whether_a_boss_is_countered() {
    for (id, boss) in [("the-hurler", "Hurler"), ("the-gravedigger", "Gravedigger")] {
        assert!(forecast(&built_in(id, "")).0.starts_with(&format!("the {boss} is not countered")));
    }
    let countered = built_in("the-hurler", "add wall-nut 1 2");
    assert!(forecast(&countered).0.starts_with("you counter the Hurler"));
}

#[test]
fn the_log_has_losses_first_and_nothing_that_the_board_shows() {
    let mut seat = battle(&top_row("lawn", "r . sz . . s . z"));
    let mut feedback = Feedback::of(&seat);
    feedback.track(&mut seat, |seat| Some(run(seat, "go")));
    let logged = feedback.log.entries().flat_map(|entry| &entry.story).map(|it| &it.text);
    assert_eq!(
        Vec::from_iter(logged),
        [
            "The Sunflower at (5, 0) dies.",
            "The Sporty Zombie at (2, 0) dies.",
            "The Zombie at (6, 0) dies."
        ]
    );
    assert!(
        feedback.story.iter().any(|it| it.text.contains("shoots") || it.text.contains("takes"))
    );
}

#[test]
fn a_zombie_that_cannot_enter_yet_is_waiting_and_not_coming() {
    let seat = scenario(
        "arrivals = [{ turn = 1, row = 2, zombie = 'bz' }, { turn = 1, row = 2, zombie = 'z' }]",
    );
    let waves = seat.scene().waves.iter().map(|wave| format!("{} {}", wave.groups[0], wave.when()));
    assert_eq!(
        Vec::from_iter(waves),
        ["1 BucketHead Zombie in row 2 this turn", "1 Zombie in row 2 waiting to enter"]
    );
    assert_eq!(
        (seat.scene().lanes[2].arrivals.len(), seat.scene().timeline(80).unwrap()),
        (1, "Waiting: Z>2".to_owned())
    );
}

#[test]
fn a_gravestone_tells_of_the_zombie_that_rises_from_it() {
    let arrivals = "arrivals = [{ turn = 2, row = 0, col = 5, zombie = 'z' }]";
    let seat = scenario(&(top_row("ground", ". . . . . grave . .") + arrivals));
    let told = "Due to rise here: a Zombie next turn.";
    assert_eq!(seat.scene().tile(at(5, 0)).summary(), format!("{told} Gravestone."));
    assert_eq!(explain::tile(seat.game(), at(5, 0))[0], told);
}

#[test]
fn every_puzzle_names_its_perk() {
    let book = pvz_adventure::rule_set();
    let with_perk =
        book.listings().iter().filter(|it| it.grade.is_some() && it.source.contains("perks"));
    let scenes = Vec::from_iter(with_perk.map(|it| built_in(it.id, "").scene().clone()));
    assert!(!scenes.is_empty());
    for scene in scenes {
        let perk = scene.perks[0];
        assert!(scene.about.unwrap().ends_with(&format!("Perk: {perk}. {}", perk.about())));
    }
}

#[test]
fn a_boss_is_described_with_the_endurance_that_it_has_on_the_lawn() {
    for (id, boss) in [
        ("the-hurler", "hurler"),
        ("marching-orders", "drummer"),
        ("the-gravedigger", "gravedigger"),
    ] {
        let mut seat = built_in(id, "");
        let kind = seat.scene().notes[0].kind.unwrap();
        let (_, most) = seat.scene().pieces().find(|it| it.kind == kind).unwrap().health.unwrap();
        assert!(most > kind.original().endurance() && most == kind.endurance(), "{id}");
        let told = run(&mut seat, &format!("info {boss}")).reply.unwrap().lines().concat();
        assert!(told.contains(&format!("endurance {most};")), "{told}");
    }
}

#[test]
fn the_last_puzzle_leads_on_to_the_first() {
    let mut seat = built_in("ladder-100", "");
    run(&mut seat, "next");
    assert_eq!(seat.scene().title, ["Ladder 1"]);
}
