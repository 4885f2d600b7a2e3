use pvz_core::{Game, GameStatus, JavaRandom, Level, Move, Position, Refusal, Rules};
use pvz_testkit::Stage;

fn boards_with_a_new_sun(rules: &Rules) -> Vec<u32> {
    let mut game = Game::new(rules, Level::Easy, 25);
    let is_new = |_: &u32| {
        let before = game.generated_suns();
        game.play(Move::Wait, &mut ()).unwrap();
        game.generated_suns() > before
    };
    (1..=18).filter(is_new).collect()
}

#[test]
fn the_sky_drops_a_sun_every_5_cycles_or_every_6_in_the_course() {
    assert_eq!(boards_with_a_new_sun(&Rules::standard()), [5, 10, 15]);
    assert_eq!(boards_with_a_new_sun(&Rules::course()), [6, 12, 18]);
}

#[test]
fn in_the_course_a_sunflowers_sun_lands_on_a_drawn_column_and_row() {
    let mut random = JavaRandom::new(9);
    for _ in 0..4 {
        _ = (random.next_int(4), random.next_double(), random.next_int(4));
    }
    let drawn = Position::new(random.next_int(8) as i8, random.next_int(4) as i8);
    assert_eq!(Stage::new(&Rules::course(), 9).picture("S").wait(4).best_catch(), Some(drawn));
}

#[test]
fn a_sun_shows_from_10_down_to_1() {
    let mut stage = Stage::standard().picture("*");
    stage.wait(1).assert_board("*");
    stage.wait(9).assert_board("*:1");
    stage.wait(1).assert_board("");
}

#[test]
fn a_sun_blocks_nothing_and_takes_no_damage() {
    let mut stage = Stage::standard().picture("* * * Sz\n . c+*");
    stage.play("add wall-nut 0 0").wait(1).assert_board("*:9+WN *:9 *:9+Sz\n . C+*:9");
    stage.wait(1).assert_board("*:8+WN:9 *:8 *:8\n . *:8");
}

#[test]
fn a_catch_takes_a_whole_stack_and_no_time() {
    let mut stage = Stage::standard().picture("*+*+* *");
    stage.play("catch 0 0").assert_board(". *");
    assert_eq!(
        (stage.coins(), stage.caught_suns(), stage.generated_suns(), stage.cycle()),
        (80, 3, 4, 0)
    );
}

#[test]
fn one_catch_succeeds_in_a_cycle_and_a_refused_one_does_not_count() {
    let mut stage = Stage::standard().picture("* *");
    assert_eq!(stage.refuse("catch 5 0"), Refusal::NothingToCatch(Position::new(5, 0)));
    assert_eq!(stage.play("catch 0 0").refuse("catch 1 0"), Refusal::AlreadyCaught);
    assert_eq!(stage.refuse("catch 5 0"), Refusal::AlreadyCaught);
    assert_eq!(stage.wait(1).play("catch 1 0").coins(), 70);
}

#[test]
fn the_best_catch_is_the_richest_and_then_the_oldest() {
    let mut stage = Stage::standard().picture(". . * *+* *");
    assert_eq!(stage.best_catch(), Some(Position::new(3, 0)));
    assert_eq!(stage.play("catch 3 0").best_catch(), None);
    assert_eq!(stage.wait(1).best_catch(), Some(Position::new(2, 0)));
}
