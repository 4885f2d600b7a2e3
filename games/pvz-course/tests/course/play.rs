use pvz_commands::RuleSet;
use pvz_core::{Event, Game, GameStatus, JavaRandom, Level, Move, Position};
use pvz_course::{course_1, course_2026_2, course_2026_3};
use pvz_testkit::Stage;

fn stage(rule_set: RuleSet, picture: &str) -> Stage {
    Stage::new(rule_set.rules(), 0).picture(picture)
}

/// Plays a cycle, and returns the tiles and the symbols of what entered in it.
fn newcomers(game: &mut Game) -> Vec<(Position, &'static str)> {
    let mut events = Vec::new();
    game.play(Move::Wait, &mut events).unwrap();
    let newcomer = |event: &Event| match event {
        Event::Entered { who, .. } => Some((who.position, who.kind.look().symbol)),
        _ => None,
    };
    events.iter().filter_map(newcomer).collect()
}

#[test]
fn in_2026_the_draws_are_row_kind_and_chance_and_then_a_suns_row_and_column() {
    for seed in 0..200 {
        let mut game = Game::new(course_2026_2().rules(), Level::Insane, seed);
        let (mut random, mut remaining) = (JavaRandom::new(seed), 10);
        while game.outcome().is_none() {
            let (row, kind) = (random.next_int(4) as i8, random.next_int(4) as usize);
            let mut expected = Vec::new();
            if remaining > 0 && random.next_double() < 0.3 {
                expected.push((Position::new(8, row), ["Z", "Bz", "Sz", "Ez"][kind]));
                remaining -= 1;
            }
            if game.cycle() > 0 && game.cycle().is_multiple_of(5) {
                let (row, col) = (random.next_int(4) as i8, random.next_int(8) as i8);
                expected.push((Position::new(col, row), "*"));
            }
            assert_eq!((newcomers(&mut game), game.remaining_zombies()), (expected, remaining));
        }
    }
}

#[test]
fn in_the_first_assignment_no_kind_is_drawn_and_an_arrival_needs_a_free_tile() {
    let mut turned_away = 0;
    for seed in 0..200 {
        let mut game = Game::new(course_1().rules(), Level::Insane, seed);
        let mut random = JavaRandom::new(seed);
        while game.outcome().is_none() {
            let at = Position::new(8, random.next_int(4) as i8);
            let is_drawn = game.remaining_zombies() > 0 && random.next_double() < 0.3;
            let is_free = game.occupant(at).is_none();
            turned_away += u32::from(is_drawn && !is_free);
            assert_eq!(
                newcomers(&mut game),
                Vec::from_iter((is_drawn && is_free).then_some((at, "Z")))
            );
        }
    }
    assert!(turned_away > 0);
}

#[test]
fn zombies_that_share_column_8_all_bite_and_leave_it_oldest_first() {
    let mut stage = stage(course_2026_2(), ". . . . . . . WN:6 Ez");
    let zombie = stage.rules().zombies().kinds()[0];
    stage.arrange(|world| world.spawn_sharing(zombie, Position::new(8, 0)));
    stage.wait(2).assert_board(". . . . . . . WN:2 Ez+Z");
    stage.wait(2).assert_board(". . . . . . . Ez Z");
    stage.wait(2).assert_board(". . . . . . Ez Z .");
}

#[test]
fn a_cherry_hits_every_zombie_on_a_tile_of_column_8() {
    let mut stage = stage(course_2026_3(), ". . . . . . . c\n. . . . . . . . Bz");
    let buckethead = stage.at(8, 1).kind();
    stage.arrange(|world| world.spawn_sharing(buckethead, Position::new(8, 1)));
    stage.wait(3).assert_board("");
    assert_eq!(stage.score(), 40);
}

#[test]
fn a_blocked_step_is_taken_as_soon_as_the_way_is_free_and_the_pace_runs_from_there() {
    for rule_set in [course_1(), course_2026_2()] {
        let mut stage = stage(rule_set, ". . . . S:3 Z");
        stage.wait(3).assert_board(". . . . . Z");
        assert_eq!(stage.at(5, 0).steps_in(), Some(1));
        stage.wait(1).assert_board(". . . . Z");
        stage.wait(1).assert_board(". . . . Z");
        stage.wait(1).assert_board(". . . Z");
    }
}

#[test]
fn a_zombie_bites_in_the_cycle_of_its_step() {
    for rule_set in [course_1(), course_2026_2()] {
        stage(rule_set, "S . Z").wait(3).assert_board(". Z");
    }
}

#[test]
fn a_blast_spares_its_own_tile() {
    let mut stage = stage(course_2026_2(), ". c . .\n. . Bz");
    stage.wait(1).play("addZombie sz 2 0").wait(1).assert_board(". Sz");
}

#[test]
fn blasts_chain_and_score_double() {
    let mut stage = stage(course_2026_3(), ". c\n. . . Ez\n. . . WN");
    stage.wait(3).assert_board(".\n.\n. . . WN:7");
    assert_eq!(stage.score(), 20);
}

#[test]
fn in_the_first_assignment_plants_act_before_older_zombies() {
    let play = |rule_set: RuleSet| stage(rule_set, ". Z:1").play("add p 0 0").at(0, 0).endurance();
    assert_eq!((play(course_1()), play(course_2026_2())), (3, 2));
}

#[test]
fn the_first_sunflower_pays_and_the_later_one_drops_suns() {
    let mut first = stage(course_1(), "S");
    assert_eq!(first.wait(3).coins(), 50);
    assert_eq!((first.wait(4).coins(), first.generated_suns()), (70, 0));
    let mut later = stage(course_2026_2(), "S");
    assert_eq!((later.wait(7).coins(), later.generated_suns()), (50, 2));
}

#[test]
fn in_2026_no_zombie_is_added_in_column_8() {
    let refusal = stage(course_2026_2(), "").refuse("addZombie z 8 0");
    assert_eq!(refusal.to_string(), "a zombie can only be added on the lawn");
}
