use pvz_core::{
    Game, GameStatus, JavaRandom, Level, Move, Outcome, Position, Rules, plants, zombies,
};
use pvz_testkit::Stage;

#[test]
fn each_kind_steps_at_its_own_pace() {
    let mut stage = Stage::standard().picture(
        ". . . . . . . . Z
         . . . . . . . . Bz
         . . . . . . . . Sz
         . . . . . . . . Ez",
    );
    stage.wait(5).assert_board(
        ". . . .  . . Z  .
         . . . .  . . .  Bz
         . . . . Sz
         . . . .  . . Ez",
    );
}

#[test]
fn a_zombie_bites_in_the_update_in_which_it_arrives() {
    Stage::standard().picture("WN . Sz").wait(2).assert_board("WN:9 Sz");
}

#[test]
fn a_blocked_step_is_lost() {
    let mut stage = Stage::standard().picture(". WN:5 Bz");
    stage.wait(8).assert_board(". . Bz");
    stage.wait(1).assert_board(". Bz");
}

#[test]
fn a_zombie_blocks_another_and_is_not_bitten() {
    Stage::standard().picture(". Bz Sz").wait(4).assert_board(". Bz Sz");
}

#[test]
fn a_dead_zombie_neither_blocks_nor_bites() {
    let mut stage = Stage::standard().picture("P . WN Bz:2 Sz");
    stage.wait(2).assert_board("P . WN:8 Sz");
    assert_eq!(stage.told("The BucketHead Zombie bites"), 1);
}

#[test]
fn objects_update_in_order_of_creation() {
    Stage::standard().picture(". . Sz Sz").wait(2).assert_board(". Sz Sz");
    let mut rear_first =
        Stage::standard().place(&zombies::SPORTY, 3, 0).place(&zombies::SPORTY, 2, 0);
    rear_first.wait(2).assert_board(". Sz . Sz");
}

#[test]
fn stepping_off_column_0_loses_but_the_cycle_is_finished() {
    let mut stage = Stage::standard().picture("Sz\n P . . . Bz");
    stage.wait(2).assert_board(".\n P . . . Bz:6");
    assert_eq!((stage.outcome(), stage.cycle()), (Some(Outcome::ZombiesWin), 2));
}

#[test]
fn a_zombie_past_the_edge_cannot_be_hurt() {
    let mut stage = Stage::standard().last_wave().picture(". Sz\n c");
    stage.wait(3);
    assert_eq!((stage.told("explodes"), stage.told("blasts")), (1, 0));
    assert_eq!((stage.outcome(), stage.score()), (Some(Outcome::ZombiesWin), 0));
}

#[test]
fn added_zombies_must_die_for_a_win_and_leave_the_count_alone() {
    let mut stage = Stage::standard().last_wave().place(&plants::PEASHOOTER, 0, 0);
    stage.play("addZombie sporty 7 0");
    assert_eq!((stage.outcome(), stage.remaining_zombies()), (None, 0));
    assert_eq!((stage.wait(1).outcome(), stage.score()), (Some(Outcome::PlayerWins), 10));
}

#[test]
fn entries_follow_the_draws_for_row_chance_and_kind() {
    let rules = Rules::standard().with_sky_sun_period(0);
    for (level, count, chance) in
        [(Level::Easy, 3, 0.1), (Level::Hard, 5, 0.2), (Level::Insane, 10, 0.3)]
    {
        for seed in 0..200 {
            let mut random = JavaRandom::new(seed * 7919);
            let (row, enters, kind) =
                (random.next_int(4), random.next_double() < chance, random.next_int(4));
            let mut game = Game::new(&rules, level, seed * 7919);
            game.play(Move::Wait, &mut ()).unwrap();
            let entered = game.occupant(Position::new(8, row as i8)).map(|it| it.kind());
            assert_eq!(entered, enters.then_some(rules.zombies().kinds()[kind as usize]));
            assert_eq!(game.remaining_zombies(), count - u32::from(enters));
        }
    }
}

#[test]
fn no_zombie_enters_on_a_filled_tile() {
    let mut stage = Stage::standard().picture(&". . . . . . . . Bz\n".repeat(4));
    stage.arrange(|world| world.set_invasion(5, 1.0));
    assert_eq!(stage.wait(5).remaining_zombies(), 5);
    assert_eq!(stage.wait(1).remaining_zombies(), 4);
}

#[test]
fn a_zombie_steps_when_it_says_that_it_will_whatever_slows_it() {
    use pvz_core::{Status, zombies::BUCKETHEAD};
    static STALLED: Status = Status::new("stalled", "").stalling();
    static SLOWED: Status = Status::new("slowed", "").slowing(3);
    static BUSY: Status = Status::new("busy", "");
    for (status, pace) in [(&BUSY, 4), (&STALLED, 8), (&SLOWED, 12)] {
        for delay in 0..5 {
            let mut stage = Stage::standard().place(&BUCKETHEAD, 8, 0);
            let id = stage.at(8, 0).id();
            stage.wait(delay).arrange(|world| world.give_status(id, status, None));
            for _ in 0..30 {
                let before = stage.object(id).unwrap();
                let (col, due) = (before.position().col, before.steps_in().unwrap());
                assert_eq!(before.pace(), pace);
                let after = stage.wait(1).object(id).unwrap();
                let next = if due == 1 { (col - 1, pace.into()) } else { (col, due - 1) };
                assert_eq!((after.position().col, after.steps_in().unwrap()), next);
                if after.position().col == 0 {
                    break;
                }
            }
        }
    }
    assert_eq!(Stage::standard().picture("P").at(0, 0).steps_in(), None);
}
