use pvz_core::{Game, GameStatus, Kind, Move, Position, Refusal, plants, zombies};
use pvz_testkit::Stage;

#[test]
fn planting_costs_and_a_cheat_does_not() {
    let mut stage = Stage::standard().with_coins(170);
    stage.play("add s 0 0").play("add p 1 0").play("add wn 2 0").play("add c 7 3");
    assert_eq!((stage.coins(), stage.cycle()), (0, 4));
    assert_eq!((stage.play("cheatPlant p 0 1").coins(), stage.cycle()), (0, 5));
}

#[test]
fn refusals_come_in_order_and_say_what_is_wrong() {
    let mut stage = Stage::standard().with_coins(10).picture("WN . Ez");
    for (line, why) in [
        ("add p 8 0", "(8, 0) is off the lawn"),
        ("add p -128 127", "(-128, 127) is off the lawn"),
        ("catch 8 0", "(8, 0) is off the lawn"),
        ("addZombie z 9 0", "(9, 0) is off the lawn"),
        ("add p 0 0", "(0, 0) is taken by a Wall-Nut"),
        ("cheatPlant p 2 0", "(2, 0) is taken by an Explosive Zombie"),
        ("addZombie z 0 0", "(0, 0) is taken by a Wall-Nut"),
        ("add s 1 0", "a Sunflower costs 20 and you have 10"),
    ] {
        assert_eq!(stage.refuse(line).to_string(), why);
    }
}

#[test]
fn only_the_rules_own_kinds_can_be_added() {
    let (stage, at) = (Stage::standard(), Position::new(3, 3));
    assert_eq!(stage.check(Move::Plant(&zombies::ZOMBIE, at)), Err(Refusal::NotInRules("Zombie")));
    assert_eq!(
        stage.check(Move::AddZombie(&plants::WALL_NUT, at)),
        Err(Refusal::NotInRules("Wall-Nut"))
    );
}

#[test]
fn equal_moves_add_the_games_own_kind_at_its_own_price() {
    static FREE_NUT: Kind = Kind::like(&plants::WALL_NUT).with_cost(0).with_endurance(99);
    let at = Position::new(0, 0);
    assert_eq!(Move::Plant(&FREE_NUT, at), Move::Plant(&plants::WALL_NUT, at));

    let mut game = Game::clone(&Stage::standard().with_coins(50));
    game.play(Move::Plant(&FREE_NUT, at), &mut ()).unwrap();
    assert_eq!((game.coins(), game.occupant(at).unwrap().endurance()), (0, 10));
    assert_eq!(game.planting_tiles(&FREE_NUT), 0);
}

#[test]
fn a_finished_game_refuses_every_move() {
    let mut stage = Stage::standard().last_wave().picture("*");
    stage.wait(1);
    for line in ["none", "catch 0 0", "add s 1 1", "cheatPlant s 1 1", "addZombie z 1 1"] {
        assert_eq!(stage.refuse(line), Refusal::GameOver);
    }
    assert_eq!(stage.legal_moves(), []);
}
