//! The two ends of each row. Either can be pressed to ask about the row.

use pvz_core::Kind;
use pvz_view::{Group, Lane};
use yew::prelude::*;

use crate::{
    page::{
        App,
        views::{art, widgets::icon},
    },
    play::Show,
    state::Dialog,
};

/// The most groups that are drawn beside a row.
const MAX_WAITING: usize = 3;

/// Forecasts wait until the move has been shown.
pub fn view(app: &App, now: &Lane, show: &Show) -> Html {
    let (is_moving, ask) = (show.is_moving(), app.opening(Dialog::Row(now.row)));
    let lost_row = show.scene.ending.as_ref().and_then(|ending| ending.lost_row);
    let is_lost = lost_row == Some(now.row) && !is_moving;
    let is_due = now.guard_runs && !is_moving;
    let guard = now.guard.map(|look| {
        let fate = if is_due { ", about to run" } else { "" };
        html! {
            <span
                class={classes!("guard", is_due.then_some("due"))}
                role="img"
                aria-label={format!("{} in row {}{fate}", look.label, now.row)}
            >
                { art::of_thing(look.label, look.symbol) }
                if is_due { <span class="badge bite">{ "!" }</span> }
            </span>
        }
    });
    let alarm = now.alarm().filter(|_| !is_moving).map(|danger| {
        html! {
            <span
                class="alarm"
                role="img"
                aria-label={format!("Row {} is lost {}", now.row, danger.when)}
            >
                { icon("warning") }
                { danger.turns }
            </span>
        }
    });
    let waiting = Vec::from_iter(now.arrivals.iter().filter(|it| it.col.is_none() && !is_moving));
    html! {
        <div
            class={classes!("lane", (is_due || alarm.is_some()).then_some("alarmed"), is_lost.then_some("fallen"))}
            style={format!("--y:{}", now.row)}
        >
            <button class="bare porch" tabindex="-1" onclick={&ask}>
                <span class="unseen">{ format!("Row {}", now.row) }</span>
                if alarm.is_none() { <span class="row-number" aria-hidden="true">{ now.row }</span> }
                { guard }
                { alarm }
            </button>
            if !waiting.is_empty() {
                <button class="bare waiting" tabindex="-1" onclick={ask}>
                    { for waiting.iter().copied().take(MAX_WAITING).map(group) }
                    if waiting.len() > MAX_WAITING { <b>{ "…" }</b> }
                </button>
            }
        </div>
    }
}

pub fn group(group: &Group) -> Html {
    html! {
        <span class="group" role="img" aria-label={group.to_string()} title={group.to_string()}>
            { badged(group.kind, group.col, group.count) }
        </span>
    }
}

/// A zombie, with the column in which it rises and how many there are.
pub fn badged(kind: &Kind, col: Option<i8>, count: u32) -> Html {
    html! {
        <>
            { art::of_kind(kind) }
            if let Some(col) = col { <b class="column">{ format!("↑{col}") }</b> }
            if count > 1 { <b>{ format!("×{count}") }</b> }
        </>
    }
}
