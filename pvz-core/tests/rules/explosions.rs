use pvz_core::{
    Cause, Direction, Event, Game, GameObject, GameStatus, Kind, Level, Me, Move, Plant, Position,
    Rules, plants, zombies,
};
use pvz_testkit::Stage;

#[test]
fn a_cherry_lights_then_blasts_the_zombies_around_it_for_double_score() {
    let mut stage = Stage::standard().picture(". Bz . Bz Bz\n . WN\n . . Bz\n . . Bz");
    stage.play("add cherry-bomb 2 1").assert_board(". Bz . Bz Bz\n . WN c\n . . Bz\n . . Bz");
    stage.wait(1).assert_board(". Bz . Bz Bz\n . WN C\n . . Bz\n . . Bz");
    stage.wait(1).assert_board(". . . . Bz\n . WN\n .\n . . Bz");
    assert_eq!(stage.score(), 60);
}

#[test]
fn a_cherry_reaches_column_8() {
    Stage::standard().picture(". . . . . . . c\n . . . . . . . . Bz").wait(3).assert_board("");
}

#[test]
fn a_cherry_reaches_a_zombie_that_has_just_stepped_onto_its_tile() {
    let mut stage = Stage::standard().picture(". . c . Sz");
    stage.wait(3).assert_board("");
    assert_eq!(stage.told("blasts the Sporty Zombie at (2, 0)"), 1);
}

#[test]
fn a_cherry_waits_for_every_update_before_it_explodes() {
    Stage::standard().picture(". . . c\n . . . Sz . Z").wait(3).assert_board(".\n . Sz");
}

#[test]
fn an_eaten_cherry_does_not_explode() {
    let mut stage = Stage::standard().picture(". c Bz");
    stage.wait(4).assert_board(". . Bz");
    assert_eq!(stage.told("explodes"), 0);
}

#[test]
fn a_cherry_eaten_in_its_last_cycle_does_not_explode() {
    let mut stage =
        Stage::standard().place(&zombies::SPORTY, 3, 0).place(&plants::CHERRY_BOMB, 1, 0);
    stage.wait(3).assert_board(". . Sz");
}

#[test]
fn an_explosive_zombie_killed_by_a_pea_hurts_only_the_plants_around_it() {
    let mut stage = Stage::standard().picture(". . S WN Bz\n P . . Ez:1 . S\n . . P");
    stage.wait(1).assert_board(". . . WN:6 Bz\n P . . . . S");
    assert_eq!(stage.score(), 10);
}

#[test]
fn a_cherry_sets_off_an_explosive_zombie_which_kills_a_plant_beyond_the_cherrys_reach() {
    let mut stage = Stage::standard().picture(". . c\n . . . . Ez\n . . . . P WN");
    stage.wait(3).assert_board(".\n .\n . . . . . WN");
    assert_eq!(stage.score(), 20);
}

#[test]
fn actions_run_last_in_first_out_so_a_spent_cherry_still_explodes() {
    let mut stage = Stage::standard().picture(". . c\n P . . . Ez:3");
    stage.wait(3);
    let exploded = stage.events().iter().filter_map(|event| match event {
        Event::Exploded { who, .. } => Some(who.kind),
        _ => None,
    });
    assert_eq!(exploded.collect::<Vec<_>>(), [&zombies::EXPLOSIVE, &plants::CHERRY_BOMB]);
}

#[test]
fn a_cherry_that_an_explosion_kills_does_not_explode() {
    let mut stage = Stage::standard().picture(". . c Bz\n P . Ez:1");
    stage.wait(3).assert_board(". . . Bz\n P");
}

/// As it leaves, it removes its neighbours in the row.
struct Domino;

impl GameObject for Domino {
    type State = ();

    fn on_exit(&self, me: &mut Me<'_>, _: Cause) {
        let at = me.position();
        me.tell("fell", format_args!("{}", at.col));
        for way in [Direction::Left, Direction::Right] {
            if let Some(neighbour) = me.occupant(at.step(way)).map(|it| it.id()) {
                me.remove(neighbour, Cause::Removed);
            }
        }
    }
}

#[test]
fn those_that_die_as_another_leaves_go_in_the_same_round_only_if_they_are_younger() {
    static DOMINO: Kind = Kind::new("Domino", "D", &Plant(Domino));
    let (mut game, mut events) = (Game::new(&Rules::standard(), Level::Easy, 1), Vec::new());
    let last = Position::new(7, 0);
    game.arrange(|world| {
        let row = [0, 1, 2, 3, 4].map(|col| world.spawn(&DOMINO, Position::new(col, 0)).unwrap());
        world.spawn(&plants::WALL_NUT, last);
        world.remove(row[2], Cause::Removed);
    });
    game.play(Move::Wait, &mut events).unwrap();
    let fallen = events.iter().filter_map(|event| match event {
        Event::Narrated { text, .. } => Some(text.as_str()),
        _ => None,
    });
    assert_eq!(Vec::from_iter(fallen), ["2", "3", "4", "1", "0"]);
    assert_eq!(game.occupant(last).map(|it| it.kind()), Some(&plants::WALL_NUT));
}
