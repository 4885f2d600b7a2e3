//! What is painted: the lawn, the arrivals and the packets.

use std::collections::BTreeSet;

use pvz_adventure::{ScenarioFile, Tile};
use pvz_core::{Kind, Position};
use yew::prelude::*;

use crate::{
    editor::Editor,
    page::{
        App,
        views::{art, widgets::icon},
    },
};

/// The empty turns that are offered: at least so many, and so many after each that is used.
const FEWEST_TURNS: u32 = 8;
const SPARE_TURNS: u32 = 3;
const MAX_COLUMNS: usize = 200;

type Brush = Option<&'static Kind>;

pub fn lawn(app: &App, editor: &Editor, file: &ScenarioFile) -> Html {
    let tile = |at: Position| {
        let (name, drawing, endurance) = match file.tile(at) {
            Tile::Bare => ("empty", Html::default(), None),
            Tile::Filled(kind, left) => {
                (kind.name(), art::of_kind(kind), (left != kind.endurance()).then_some(left))
            }
            _ => ("a mistake", "?".into(), None),
        };
        html! {
            <button
                class={classes!("tile", ((at.col + at.row) % 2 == 1).then_some("odd"))}
                id={format!("plot_{}_{}", at.col, at.row)}
                aria-label={format!("Column {}, row {}: {name}", at.col, at.row)}
                onclick={app.on(move |app| app.edit(|editor| editor.paint(at)))}
            >
                { drawing }
                if let Some(endurance) = endurance { <b>{ endurance }</b> }
            </button>
        }
    };
    let kinds = file.plants().chain(file.zombies());
    html! {
        <section class="panel painted" aria-labelledby="lawn">
            <h2 id="lawn">{ "Lawn" }</h2>
            { brushes(app, "Brush", with_rubber(kinds), editor.lawn_brush, |editor, brush| editor.lawn_brush = brush) }
            <div class="plots">{ for Position::lawn().map(tile) }</div>
        </section>
    }
}

pub fn arrivals(app: &App, editor: &Editor, file: &ScenarioFile) -> Html {
    let (groups, kinds) = (file.arrivals(), file.zombies());
    let used = groups.iter().flat_map(|it| it.turn..=it.turn + SPARE_TURNS);
    let turns: BTreeSet<u32> = (1..=FEWEST_TURNS).chain(used).collect();
    let cell = |turn: u32, row: i8| {
        let here = || groups.iter().filter(move |it| (it.turn, it.row) == (turn, row));
        let names: Vec<String> = here().map(|it| format!("{} {}", it.count, it.kind)).collect();
        let names = if names.is_empty() { "nobody".to_owned() } else { names.join(", ") };
        html! {
            <button class="tile" id={format!("turn_{turn}_{row}")}
                aria-label={format!("Turn {turn}, row {row}: {names}")}
                onclick={app.on(move |app| app.edit(|editor| editor.send(turn, row)))}>
                for arrival in here() {
                    <span class="group">
                        { art::of_kind(arrival.kind) }
                        if arrival.count > 1 { <b>{format!("×{}", arrival.count)}</b> }
                    </span>
                }
            </button>
        }
    };
    let column = |turn: u32| {
        html! {
            <div key={turn} class="turn">
                <b>{ turn }</b>
                { for (0..Position::ROWS).map(|row| cell(turn, row)) }
            </div>
        }
    };
    html! {
        <section class="panel painted" aria-labelledby="arrivals">
            <h2 id="arrivals">{ "Arrivals, by turn" }</h2>
            { brushes(app, "Brush", with_rubber(kinds), editor.arrival_brush, |it, brush| it.arrival_brush = brush) }
            <div class="turns">{ for turns.into_iter().take(MAX_COLUMNS).map(column) }</div>
        </section>
    }
}

pub fn packets(app: &App, file: &ScenarioFile) -> Html {
    let hand = file.packets();
    let packet = |kind: &'static Kind| {
        let place = hand.iter().position(|it| *it == kind);
        let toggle = move |editor: &mut Editor| editor.change(|file| file.toggle_packet(kind));
        html! {
            <button
                class="card"
                aria-pressed={place.is_some().to_string()}
                title={kind.name()}
                onclick={app.on(move |app| app.edit(toggle))}
            >
                <span class="unseen">{ format!("{kind}, {} suncoins", kind.cost()) }</span>
                if let Some(place) = place {
                    <span class="note" aria-hidden="true">{ place + 1 }</span>
                }
                { art::of_kind(kind) }
                <span class="cost" aria-hidden="true">{ kind.cost() }</span>
            </button>
        }
    };
    html! {
        <section class="panel" aria-labelledby="packets">
            <h2 id="packets">{ "Packets" }</h2>
            <div class="packets">{ for file.plants().map(packet) }</div>
        </section>
    }
}

fn with_rubber(kinds: impl Iterator<Item = &'static Kind>) -> impl Iterator<Item = Brush> {
    [None].into_iter().chain(kinds.map(Some))
}

pub fn brushes(
    app: &App,
    label: &'static str,
    all: impl Iterator<Item = Brush>,
    chosen: Brush,
    take_up: fn(&mut Editor, Brush),
) -> Html {
    let brush = |brush: Brush| {
        let name = brush.map_or("Rub out", Kind::name);
        html! {
            <button
                aria-pressed={(brush == chosen).to_string()}
                aria-label={name}
                title={name}
                onclick={app.on(move |app| app.edit(|editor| take_up(editor, brush)))}
            >
                { brush.map_or_else(|| icon("bin"), art::of_kind) }
            </button>
        }
    };
    html! { <div class="brushes" role="group" aria-label={label}>{ for all.map(brush) }</div> }
}
