//! The lawn and the purse, in sentences.

use pvz_commands::{count, explain::Role};
use pvz_core::{Game, GameStatus, Kind};

use super::{Detail, outlook};
use crate::{Danger, Fate, Lane, Packet, Piece, Readiness, Scene};

/// What is on the lawn as a game begins, less what every turn tells, and the perks.
pub fn standing(scene: &Scene) -> Vec<String> {
    let groups = [Role::Plant, Role::Bystander, Role::Scenery].map(|role| by_kind(scene, role));
    let lines = groups.into_iter().flatten().map(|(_, sentence)| sentence);
    lines.chain(outlook::held(scene).filter(|_| !scene.has_panel())).collect()
}

pub(super) fn ground(scene: &Scene) -> impl Iterator<Item = String> {
    by_kind(scene, Role::Scenery).into_iter().map(|(_, sentence)| sentence)
}

pub(super) fn markers(scene: &Scene) -> impl Iterator<Item = String> {
    let explained = |(kind, sentence): (&Kind, String)| format!("{sentence} It {}.", kind.about());
    by_kind(scene, Role::Marker).into_iter().map(explained)
}

/// Each kind in a role, with a sentence on where it is.
fn by_kind(scene: &Scene, role: Role) -> Vec<(&'static Kind, String)> {
    let mut pieces: Vec<&Piece> = scene.pieces().filter(|it| it.role == role).collect();
    pieces.sort_by_key(|it| it.look.label);
    let sentence = |alike: &[&Piece]| {
        let tiles: Vec<String> = alike.iter().map(|it| it.at.to_string()).collect();
        (alike[0].kind, format!("{} at {}.", alike[0].look.label, tiles.join("; ")))
    };
    pieces.chunk_by(|one, next| one.look == next.look).map(sentence).collect()
}

pub(super) fn rows(game: &Game, scene: &Scene, detail: Detail) -> Vec<String> {
    let (mut lines, mut clear) = (Vec::new(), Vec::new());
    for lane in &scene.lanes {
        let pieces = || scene.pieces().filter(|it| it.at.row == lane.row);
        let is_told = |piece: &&Piece| match piece.role {
            Role::Plant | Role::Bystander => detail == Detail::Full,
            role => role == Role::Threat,
        };
        let sentence = |piece| fighter(game, piece, detail);
        let mut told = Vec::from_iter(pieces().filter(is_told).map(sentence));
        let has_threat = pieces().any(|piece| piece.role == Role::Threat);
        let danger = if has_threat { lane.danger.as_ref() } else { lane.alarm() };
        let trouble = trouble(scene, lane, danger);
        if told.is_empty() && trouble.is_none() {
            clear.push(lane.row.to_string());
        } else {
            told.push(trouble.unwrap_or("The row is safe for now.".to_owned()));
            lines.push(format!("Row {}: {}", lane.row, told.join(" ")));
        }
    }
    match &clear[..] {
        [] => {}
        [row] => lines.push(format!("Row {row} is clear.")),
        _ if lines.is_empty() => lines.push("All rows are clear.".to_owned()),
        [most @ .., last] => lines.push(format!("Rows {} and {last} are clear.", most.join(", "))),
    }
    lines
}

fn fighter(game: &Game, piece: &Piece, detail: Detail) -> String {
    let mut phrases = vec![format!("{} at column {}", piece.look.label, piece.at.col)];
    phrases.extend(piece.condition.iter().cloned());
    if detail == Detail::Full {
        let steps_in = game.object(piece.id).and_then(|object| object.steps_in());
        phrases.extend(steps_in.map(|cycles| format!("next step in {}", count(cycles, "cycle"))));
    }
    phrases.extend(piece.attacks.then(|| "about to attack".to_owned()));
    phrases.extend(piece.fate.map(|fate| match fate {
        Fate::Hurt(left) => format!("{left} after this turn"),
        _ => "dies this turn".to_owned(),
    }));
    phrases.join(", ") + "."
}

/// The worst that is about to happen in a row, if anything is.
fn trouble(scene: &Scene, lane: &Lane, danger: Option<&Danger>) -> Option<String> {
    let guard = lane
        .guard
        .filter(|_| lane.guard_runs)
        .map(|it| format!("The {} runs this turn.", it.label));
    let is_doomed = |it: &&Piece| {
        it.at.row == lane.row && it.role == Role::Plant && it.fate == Some(Fate::Dies)
    };
    let doomed = scene.pieces().filter(is_doomed);
    let plants =
        doomed.map(|it| format!("You lose the {} at column {} this turn.", it.kind, it.at.col));
    let danger = danger.map(|danger| match danger.victim {
        Some(_) => format!("Unless you act, {}.", danger.loss),
        None => format!("Unless you act, you lose there {}.", danger.when),
    });
    danger.into_iter().chain(guard).chain(plants).reduce(|all, next| all + " " + &next)
}

pub(super) fn suns(scene: &Scene) -> Vec<String> {
    let sentence = |pile: &Piece| {
        let what = count(pile.count, &pile.kind.name().to_lowercase());
        [format!("{what} at {}", pile.at)]
            .iter()
            .chain(&pile.condition)
            .cloned()
            .collect::<Vec<_>>()
            .join(", ")
            + "."
    };
    let lines: Vec<String> =
        scene.pieces().filter(|it| it.role == Role::Prize).map(sentence).collect();
    if lines.is_empty() && scene.turn.is_none() {
        vec!["No suns to catch.".to_owned()]
    } else {
        lines
    }
}

pub(super) fn purse(scene: &Scene) -> Vec<String> {
    let ready: Vec<&str> =
        scene.packets.iter().filter(|it| it.is_ready()).map(|it| it.kind.name()).collect();
    let reach = match ready.len() {
        0 => String::new(),
        number if number == scene.packets.len() => ", enough for any plant".to_owned(),
        _ => format!(", enough for {}", ready.join(" or ")),
    };
    let recharging =
        scene.packets.iter().filter(|it| matches!(it.readiness, Readiness::Recharging(_)));
    let purse = format!("You have {}{reach}.", count(scene.purse, "suncoin"));
    [purse].into_iter().chain(recharging.filter_map(Packet::excuse)).collect()
}
