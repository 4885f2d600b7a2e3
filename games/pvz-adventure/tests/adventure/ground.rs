use pvz_core::{Cause, GameStatus, Outlook, Position};

use crate::{Battle, battle_2, picture};

fn on(ground: &str, lawn: &str, rest: &str) -> Battle {
    battle_2(lawn, &(picture("ground", ground) + rest))
}

#[test]
fn a_gravestone_stops_peas_but_not_lobs_or_walkers() {
    on(
        ". . . grave/. . . . grave//. . . grave",
        "P . . . . . . Bz/. . . . . Sz//MP . . . . . . Bz",
        "",
    )
    .play("go")
    .shows("P . . ++ . . . Bz/. . Sz . ++//MP . . ++ . . . Bz:5");
}

#[test]
fn nothing_grows_on_a_gravestone_or_paving_but_a_blast_breaks_the_gravestone() {
    let mut battle = on(". grave paving mud", "", "");
    assert!(battle.0.run("add p 1 0").reply.is_err() && battle.0.run("add sw 2 0").reply.is_err());
    battle.play("add wn 3 0; add c 1 1; go; add p 1 0").shows(". P [] ~~+WN");
}

#[test]
fn mud_takes_a_walker_twice_as_long_to_cross() {
    on(". . . . . . mud/. . . . . . mud", ". . . . . . . Z/. . . . . . . Sz/. . . . . . . Z", "")
        .play("go; go")
        .shows(". . . . . Z ~~/. Sz . . . . ~~/. . . . Z");
}

#[test]
fn a_zombie_rises_from_its_gravestone_or_comes_by_the_gate_if_that_is_broken() {
    let arrivals = "arrivals = [{ turn = 2, row = 0, col = 4, zombie = 'bz' }, { turn = 2, row = 3, col = 4, zombie = 'bz' }]";
    let mut battle = on(". . . . grave///. . . . grave", "", arrivals);
    let columns = |it: &Battle| it.outlook().arrivals.iter().map(|it| it.col).collect::<Vec<_>>();
    assert_eq!(columns(&battle), [Some(4), Some(4)]);
    assert_eq!(columns(battle.play("add j 0 3; go")), [Some(4), None]);
    battle.play("go").shows(". . . . +++Bz///. . . . . . . . Bz");
}

#[test]
fn a_gravestone_that_goes_within_a_turn_is_news_and_a_plant_underfoot_is_not() {
    let arrivals = "arrivals = [{ turn = 2, row = 0, col = 4, zombie = 'bz' }]";
    let (mut battle, mut edition, mut outlook) =
        (on(". . . . grave", "", arrivals), None, Outlook::default());
    assert!(battle.0.game().write_news(&mut edition, &mut outlook));
    let mut game = battle.play("add sw 1 1").0.game().clone();
    assert!(!game.write_news(&mut edition, &mut outlook));
    assert_eq!(outlook.arrivals[0].col, Some(4));

    let grave = game.objects_at(Position::new(4, 0)).next().unwrap().id();
    game.arrange(|world| world.remove(grave, Cause::Removed));
    assert!(game.write_news(&mut edition, &mut outlook));
    assert_eq!(outlook.arrivals[0].col, None);
}
