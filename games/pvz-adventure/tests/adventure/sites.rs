//! What every site of the latest revision holds to by construction.

use pvz_core::{Game, GameStatus, Kind, Level, Move, Position};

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

#[test]
fn in_a_hold_each_zombie_enters_in_time_to_reach_the_house() {
    let mut holds = 0;
    for (_, mut game) in all() {
        let Some(dawn) =
            game.outlook().terms.iter().find(|it| it.name == "hold").map(|it| it.value)
        else {
            continue;
        };
        holds += 1;
        // Zombies are taken off half-way, so that they queue at the gate and do not end the battle.
        for turn in 0..dawn {
            let outlook = game.outlook();
            for it in outlook.arrivals.iter().filter(|_| outlook.decision.is_none()) {
                let walk = i64::from(it.col.unwrap_or(8) + 1) * i64::from(it.kind.pace());
                assert!(4 * (turn + i64::from(it.after)) + walk <= 4 * dawn, "{it:?} in {turn}");
            }
            let near =
                game.objects().filter(|it| it.kind().prevents_victory() && it.position().col < 7);
            for id in Vec::from_iter(near.map(|it| it.id())) {
                game.arrange(|world| world.remove(id, pvz_core::Cause::Removed));
            }
            _ = game.play(Move::Wait, &mut ());
        }
    }
    assert!(holds > 100);
}
