//! The board on which the arrivals are painted.

use std::collections::BTreeSet;

use pvz_adventure::Group;
use pvz_core::Position;
use yew::prelude::*;

use super::brushes;
use crate::{
    editor::{Brush, Editor},
    page::{
        App,
        views::{field::badged, widgets::choice},
    },
};

/// The empty turns that are offered: at least so many, and so many after each that is used.
const FEWEST_TURNS: u32 = 8;
const SPARE_TURNS: u32 = 3;
const MAX_COLUMNS: usize = 200;

pub fn view(app: &App, editor: &Editor) -> Html {
    let groups = editor.file.arrivals();
    let used = groups.iter().flat_map(|it| it.turn..=it.turn + SPARE_TURNS);
    let turns: BTreeSet<u32> = (1..=FEWEST_TURNS).chain(used).collect();
    let column = |turn: u32| {
        html! {
            <div key={turn} class="turn">
                <b>{ turn }</b>
                { for (0..Position::ROWS).map(|row| cell(app, &groups, turn, row)) }
            </div>
        }
    };
    let all = [Brush::Rubber].into_iter().chain(editor.file.zombies().map(Brush::Piece));
    html! {
        <section class="panel painted" aria-labelledby="arrivals">
            <h2 id="arrivals">{ "Arrivals, by turn" }</h2>
            <div>
                { brushes::view(app, "Brush", all, editor.arrival_brush, |it, brush| it.arrival_brush = brush) }
                { entrances(app, editor) }
            </div>
            <div class="easel">
                <div class="turns">{ for turns.into_iter().take(MAX_COLUMNS).map(column) }</div>
                { brushes::caption(editor.arrival_brush) }
            </div>
        </section>
    }
}

fn cell(app: &App, groups: &[Group], turn: u32, row: i8) -> Html {
    let here = || groups.iter().filter(move |it| (it.turn, it.row) == (turn, row));
    let name = |it: &Group| match it.col {
        Some(col) => format!("{} {} rising in column {col}", it.count, it.kind),
        None => format!("{} {}", it.count, it.kind),
    };
    let names = Vec::from_iter(here().map(name));
    let names = if names.is_empty() { "nobody".to_owned() } else { names.join(", ") };
    html! {
        <button
            class="tile"
            id={format!("turn_{turn}_{row}")}
            aria-label={format!("Turn {turn}, row {row}: {names}")}
            onclick={app.on(move |app| app.edit(|editor| editor.send(turn, row)))}
        >
            for it in here() { <span class="group">{ badged(it.kind, it.col, it.count) }</span> }
        </button>
    }
}

/// Where the zombies that are painted come from. Without ground there is only the road.
fn entrances(app: &App, editor: &Editor) -> Html {
    let entrance = |col: Option<i8>| {
        let label = col.map_or("By the road".to_owned(), |col| format!("Rising in column {col}"));
        let choose = app.on(move |app| app.edit(|editor| editor.rising_col = col));
        choice(&label, col == editor.rising_col, choose)
    };
    let cols = Vec::from_iter(editor.cols_with_ground().map(Some));
    html! {
        if !cols.is_empty() {
            <div class="entrances" role="group" aria-label="How they come">
                { for [None].into_iter().chain(cols).map(entrance) }
            </div>
        }
    }
}
