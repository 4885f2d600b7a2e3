//! What every site of the latest revision holds to by construction.

use pvz_core::{
    Cause, Game, GameStatus, GameWorld, JavaRandom, Kind, Level, Manner, Move, Position, Rule,
};

use crate::ranks::{battles, start};

/// Each with its number in its run.
fn all() -> impl Iterator<Item = (usize, Game)> {
    let run = |(number, level): (u64, &Level)| {
        (1..).zip(battles(start(*level, number as u8 % 11, number), number as usize % 2))
    };
    (0..132).zip(Level::ALL.iter().cycle()).flat_map(run)
}

/// The zombies that start on the lawn or rise on it, less any boss.
fn on_the_lawn(game: &Game) -> Vec<(&'static Kind, Position)> {
    let standing = game.objects().filter(|it| it.kind().prevents_victory() && it.kind().pace() > 0);
    let arrivals = game.outlook().arrivals.into_iter();
    let rising = arrivals.filter_map(|it| Some((it.kind, Position::new(it.col?, it.row))));
    standing.map(|it| (it.kind(), it.position())).chain(rising).collect()
}

#[test]
fn no_battle_has_more_than_36_zombies_or_one_due_after_turn_5() {
    for (_, game) in all() {
        let (standing, arrivals) =
            (game.objects().filter(|it| it.kind().prevents_victory()), game.outlook().arrivals);
        assert!(standing.count() + arrivals.len() <= 36);
        assert!(arrivals.iter().all(|it| it.after < 5));
    }
}

#[test]
fn every_zombie_leaves_three_tiles_to_plant_on_and_a_turn_to_do_it() {
    for (number, game) in all() {
        let is_barren = |at: Position| {
            game.piles_at(at).any(|it| ["Paving", "Gravestone"].contains(&it.oldest.kind().name()))
        };
        for (kind, at) in on_the_lawn(&game) {
            let open = (0..at.col).filter(|col| !is_barren(Position::new(*col, at.row)));
            assert!(open.count() >= 3, "{kind} at {at}");
            assert!((at.col + 1) * kind.pace() as i8 > 4, "{kind} at {at}");
        }
        let near = game.objects().find(|it| it.kind().prevents_victory() && it.position().col < 6);
        assert!(number > 2 || near.is_none());
    }
}

/// Kills each zombie as soon as it is on the lawn, so that only the queue at a gate holds any up.
struct Sweeper;

impl Rule for Sweeper {
    type State = ();

    fn after_cycle(&self, (): &mut (), world: &mut dyn GameWorld) {
        let zombies = world.objects().filter(|it| it.kind().prevents_victory());
        for id in Vec::from_iter(zombies.filter(|it| it.position().is_on_lawn()).map(|it| it.id()))
        {
            world.remove(id, Cause::Killed(Manner::Blow));
        }
    }
}

#[test]
fn in_a_hold_each_zombie_enters_in_time_to_reach_the_house() {
    let (rules, mut holds) = (pvz_adventure::expedition().rules().clone().with_rule(Sweeper), 0);
    let starts =
        (0..130).map(|seed| Game::new(&rules, Level::Insane, JavaRandom::scattered_seed(seed)));
    for mut game in starts.flat_map(|start| battles(start, 1)) {
        let hold = game.outlook().terms.into_iter().find(|it| it.name == "hold");
        let Some(dawn) = hold.map(|it| it.value) else { continue };
        holds += 1;
        for turn in 0..dawn {
            for it in game.outlook().arrivals {
                let walk = i64::from(it.col.unwrap_or(8) + 1) * i64::from(it.kind.pace());
                assert!(4 * (turn + i64::from(it.after)) + walk < 4 * dawn, "{it:?} in {turn}");
            }
            _ = game.play(Move::Wait, &mut ());
        }
    }
    assert!(holds > 100);
}
