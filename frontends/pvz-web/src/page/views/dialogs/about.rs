//! The windows that say what something on the screen is.

use pvz_commands::explain::{Role, Sentence};
use pvz_core::{Kind, Note, Offer, Position};
use pvz_view::{Group, LogEntry, Piece, Scene};
use yew::prelude::*;

use crate::{
    page::{
        App,
        views::{
            art,
            battle::timeline,
            entries::{self, changed_entry, entry},
            sketch,
            widgets::tone_class,
        },
    },
    play::{Play, words::future},
    text::capitalised,
};

pub fn kind(app: &App, kind: &'static Kind) -> Html {
    html! { <ul class="entries">{ changed_entry(kind, app.state.usual(kind)) }</ul> }
}

pub fn perks(scene: &Scene) -> Html {
    let changed = scene.packets.iter().filter(|it| it.changes().is_some());
    let changed: Vec<Html> = changed.map(|it| changed_entry(it.kind, it.usual)).collect();
    html! {
        <>
            <ul class="entries">{ for scene.perks.iter().map(|it| entries::perk(it)) }</ul>
            { handicaps(scene) }
            if !changed.is_empty() {
                <h3>{ "The packets that they change" }</h3>
                <ul class="entries">{ for changed }</ul>
            }
        </>
    }
}

fn handicaps(scene: &Scene) -> Html {
    html! {
        if scene.rank() > 0 {
            <h3>{ format!("The handicaps of rank {}", scene.rank()) }</h3>
            <ul class="handicaps">
                for handicap in &scene.handicaps {
                    <li><b>{ handicap.name() }{ ". " }</b>{ handicap.about() }</li>
                }
            </ul>
        }
    }
}

pub fn prizes(offer: &Offer) -> Html {
    html! {
        <ul class="entries">
            { for offer.prize_plants.iter().map(|it| entry(it, None)) }
            { for offer.prize_perks.iter().map(|it| entries::perk(it)) }
        </ul>
    }
}

pub fn tile(app: &App, scene: &Scene, at: Position) -> Html {
    let tile = scene.tile(at);
    let expected =
        |kind: &&Kind| entry(kind, Some("It will be here when the turn has ended.".into()));
    let entries: Vec<Html> = tile
        .pieces()
        .map(|piece| present(app, piece))
        .chain(scene.rising_at(at).map(coming))
        .chain(tile.expected.iter().map(expected))
        .collect();
    html! {
        <>
            if entries.is_empty() { <p>{ "Nothing is here." }</p> }
            if tile.is_in_blast { <p>{ "A bomb that is planted reaches this tile." }</p> }
            <ul class="entries">{ for entries }</ul>
        </>
    }
}

/// The entry for something that is on the lawn, with its own state and endurance.
fn present(app: &App, piece: &Piece) -> Html {
    let effects = piece.statuses.iter().map(|it| it.status.effect().to_owned());
    let facts = effects.chain([future(piece)]).filter(|it| !it.is_empty());
    let state = Some(piece.state()).filter(|it| !it.is_empty());
    let state = state.map(|state| capitalised(&state) + ".");
    let sentences = Vec::from_iter(state.into_iter().chain(facts.map(|it| format!("It {it}."))));
    entries::of_piece(piece, app.state.usual(piece.kind), sentences.join(" "))
}

pub fn lawn(lawn: &[(Position, &'static Kind)]) -> Html {
    let mut kinds: Vec<&Kind> = lawn.iter().map(|(_, kind)| *kind).collect();
    kinds.sort_by_key(|kind| (Role::of(kind), kind.name()));
    kinds.dedup();
    let of_kind = |kind: &Kind| {
        let tiles = lawn.iter().filter(|(_, it)| *it == kind).map(|(at, _)| at.to_string());
        entry(kind, Some(format!("At {}.", Vec::from_iter(tiles).join(", "))))
    };
    html! {
        <>
            { sketch::view(lawn) }
            if kinds.is_empty() { <p>{ "The lawn is bare." }</p> }
            <ul class="entries">{ for kinds.into_iter().map(of_kind) }</ul>
        </>
    }
}

pub fn row(scene: &Scene, row: i8) -> Html {
    let Some(lane) = scene.lanes.iter().find(|lane| lane.row == row) else {
        return Html::default();
    };
    let outlook = match &lane.danger {
        Some(danger) => format!("Unless you act, the game is lost in this row {}.", danger.when),
        None => "As things stand, the game is not lost in this row.".to_owned(),
    };
    let guard = lane.guard.map(|look| {
        let due = if lane.guard_runs { " It runs this turn." } else { "" };
        html! {
            <p class="line">
                <span class="plot">{ art::of_thing(look.label, look.symbol) }</span>
                <span>{ format!("The {} saves this row, once.{due}", look.label) }</span>
            </p>
        }
    });
    let arrivals = lane.arrivals.iter().map(coming);
    html! { <><p>{ outlook }</p>{ guard }<ul class="entries">{ for arrivals }</ul></> }
}

fn coming(group: &Group) -> Html {
    entry(group.kind, Some(format!("Coming this turn: {group}.")))
}

/// All that the battle's screen may have cut short, the arrivals to come, and the story so far.
pub fn story(app: &App, scene: &Scene) -> Html {
    let goal = |note: &Note| {
        let piece = scene.pieces().find(|it| Some(it.kind) == note.kind);
        html! {
            <>
                <p><b>{ &note.text }</b></p>
                if let Some(piece) = piece { <ul class="entries">{ present(app, piece) }</ul> }
            </>
        }
    };
    let play = app.state.battle();
    html! {
        <>
            <h3>{ scene.title.join(", ") }</h3>
            <p class="facts">for figure in &scene.figures { <span>{ figure }</span> }</p>
            if let Some(play) = play { <p>{ play.introduction() }</p> }
            { for scene.notes.iter().map(goal) }
            if !scene.perks.is_empty() {
                <ul class="entries">{ for scene.perks.iter().map(|it| entries::perk(it)) }</ul>
            }
            { handicaps(scene) }
            if !scene.waves.is_empty() {
                <h3>{ "To come" }</h3>
                { timeline::view(app, scene, scene.waves.iter()) }
            }
            { play.map(log) }
        </>
    }
}

fn log(play: &Play) -> Html {
    let told = Vec::from_iter(play.feedback.log.entries().filter(|it| !it.story.is_empty()));
    let sentence =
        |it: &Sentence| html! { <span class={tone_class(it.tone)}>{ &it.text }{ " " }</span> };
    let turn = |moves: &[&LogEntry]| {
        let sentences = moves.iter().rev().flat_map(|entry| &entry.story);
        html! { <p><b>{ &moves[0].clock }{ ": " }</b>{ for sentences.map(sentence) }</p> }
    };
    html! {
        <>
            <h3>{ "So far" }</h3>
            if told.is_empty() { <p>{ "Nothing has happened yet." }</p> }
            { for told.chunk_by(|one, next| one.clock == next.clock).map(turn) }
        </>
    }
}
