//! The built-in commands, a file each.

mod add;
mod add_zombie;
mod arrivals;
mod board;
mod catch;
mod cheat_plant;
mod exit;
mod help;
mod info;
mod list;
mod list_zombies;
mod load;
mod log;
mod look;
mod new;
mod next;
mod next_rank;
mod none;
mod order;
mod perks;
mod preview;
mod rank;
mod record;
mod redo;
mod reset;
mod save;
mod scenarios;
mod undo;
mod wait;
mod wait_turns;

pub(crate) use catch::{NAME as CATCH, is_automatic as catches_automatically};
use pvz_core::{Kind, Position, Rules};
pub(crate) use undo::take_back;

use crate::{Command, Dialect, Registry};

pub(crate) fn registry(rules: &Rules, dialect: &Dialect) -> Registry {
    let has_extras = !dialect.is_course_edition;
    let has_turns = rules.has_turns();
    let mut registry = Registry::default();
    registry.register(add::Add { has_turns });
    registry.register(list::List);
    registry.register(reset::Reset { has_extras });
    registry.register(help::Help { has_extras });
    registry.register(exit::Exit { has_extras });
    registry.register(none::Pass { has_turns });
    registry.register(list_zombies::ListZombies);
    registry.register(add_zombie::AddZombie { parameter: dialect.zombie_parameter });
    registry.register(cheat_plant::CheatPlant);
    registry.register(catch::Catch { has_extras });
    for order in rules.orders() {
        registry.register(order::GiveOrder(order));
    }
    if let Some(ranks) = rules.ranks() {
        registry.register(rank::Rank(ranks.clone()));
        registry.register(next_rank::NextRank);
    }
    if has_extras {
        if has_turns {
            registry.register(wait_turns::WaitTurns);
            registry.register(arrivals::Arrivals);
            registry.register(info::Info);
            registry.register(preview::Preview);
        } else {
            registry.register(wait::Wait);
        }
        if !rules.perks().is_empty() || rules.ranks().is_some() {
            registry.register(perks::Perks);
        }
        registry.register(look::Look);
        registry.register(board::Board);
        registry.register(log::Log { has_turns });
        registry.register(undo::Undo { has_turns });
        registry.register(redo::Redo);
        registry.register(new::New);
        registry.register(save::Save);
        registry.register(load::Load);
    }
    if dialect.record_book.is_some() {
        registry.register(record::Record { has_extras });
    }
    registry
}

/// The course's `record`, for a rule set that is given a record file.
pub(crate) fn offer_record(registry: &mut Registry) {
    registry.register(record::Record { has_extras: false });
}

/// Scenarios have stars and no seed, so they are chosen and ranked by other commands.
pub(crate) fn offer_scenarios(registry: &mut Registry) {
    registry.remove(|spec| {
        [new::New.spec().name, record::Record { has_extras: true }.spec().name].contains(&spec.name)
    });
    // Any scenario may give perks.
    registry.register(perks::Perks);
    registry.register(next::Next);
    registry.register(scenarios::Scenarios);
}

/// Completes `<col> <row>` from `tiles`.
fn complete_tile(typed: &[&str], tiles: impl Iterator<Item = Position>) -> Vec<String> {
    let completion = |at: Position| match typed {
        [] => Some(format!("{} {}", at.col, at.row)),
        [col] if col.parse() == Ok(at.col) => Some(at.row.to_string()),
        _ => None,
    };
    let mut tiles = Vec::from_iter(tiles);
    tiles.sort_by_key(|at| (at.col, at.row));
    tiles.into_iter().filter_map(completion).collect()
}

/// Completes `<kind> <col> <row>`.
fn complete_placing(
    typed: &[&str],
    kinds: &[&Kind],
    tiles: impl Iterator<Item = Position>,
) -> Vec<String> {
    match typed {
        [] => kinds.iter().map(|kind| kind.word().to_owned()).collect(),
        [_, tile @ ..] => complete_tile(tile, tiles),
    }
}
