use pvz_commands::explain::{self, Forecast};
use pvz_core::{GameStatus, Position};

use crate::{run, standard};

#[test]
fn look_says_all_that_is_on_a_tile() {
    let mut controller = standard();
    assert_eq!(
        run(&mut controller, "add s 0 0;;;;;look 0 0").reply.unwrap().lines(),
        [
            "Sunflower at (0, 0): endurance 1 of 1. It makes a sun every 3 cycles.",
            "Sun at (0, 0): 9 cycles left. It is worth 10 suncoins if it is caught before it fades.",
        ]
    );
    assert_eq!(
        run(&mut controller, "look 8 3").reply.unwrap().lines(),
        ["There is nothing at (8, 3)."]
    );
}

#[test]
fn a_story_adds_up_like_events_and_keeps_what_matters_when_cut() {
    let mut controller = standard();
    let mut story = explain::story(
        &run(&mut controller, "catch auto;cp s 0 3;cp p 0 0;az bz 6 0;wait 7").events,
    );
    let texts =
        |story: &[explain::Sentence]| story.iter().map(|it| it.text.clone()).collect::<Vec<_>>();
    assert_eq!(
        texts(&story),
        [
            "The BucketHead Zombie at (5, 0) takes 7 from 7 shots.",
            "You catch 40 suncoins in all.",
            "A Sun appears at (0, 3).",
            "The BucketHead Zombie at (5, 0) dies.",
        ]
    );
    explain::abridge(&mut story, 1);
    assert_eq!(texts(&story), ["The BucketHead Zombie at (5, 0) dies."]);
}

#[test]
fn a_forecast_tells_steps_bites_and_falling_lanes_whatever_the_generator_holds() {
    let mut controller = standard();
    run(&mut controller, "cp p 0 3;cp wn 2 1;az bz 3 1;az z 7 3;az sz 7 2;az sz 3 0");
    let (game, forecast) = (controller.game(), Forecast::of(controller.game()));
    let id = |col, row| game.occupant(Position::new(col, row)).unwrap().id();
    assert!(forecast.steps(id(3, 0)) && !forecast.attacks(id(3, 0)));
    assert!(forecast.attacks(id(3, 1)) && !forecast.steps(id(3, 1)));
    assert_eq!(
        [0, 1, 2, 3].map(|row| forecast.lane_lost_in(row)),
        [Some(4), Some(21), Some(7), None]
    );
    assert_eq!(
        forecast.warning().unwrap(),
        "Unless you act, row 0 falls in 4 cycles, and row 2 falls in 7 cycles!"
    );
    assert_eq!(Forecast::of(&game.imagine(99)), forecast);
}
