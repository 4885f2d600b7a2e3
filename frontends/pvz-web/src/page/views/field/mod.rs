//! The lawn with the house on one side and the road on the other, in a battle or a replay.

mod effects;
mod sprite;
mod stage;

use std::rc::Rc;

use pvz_core::Position;
use pvz_view::{Group, Intent, Lane, Scene};
use sprite::Spot;
use stage::Stage;
use yew::prelude::*;

use super::{art, widgets::icon};
use crate::{
    page::App,
    play::{Play, Show, words::tile_name},
    state::State,
};

/// The most groups that are drawn beside a row.
const MAX_WAITING: usize = 3;

/// With no `play` it is only looked at.
pub fn view(app: &App, show: &Rc<Show>, play: Option<&Play>) -> Html {
    let aim = play.and_then(|play| play.seat.aim()).filter(|_| !show.is_moving());
    let forecast = aim.and_then(|aim| aim.scene.clone()).unwrap_or_else(|| show.scene.clone());
    let ghost = aim.and_then(|aim| Some((aim.at, aim.plant?))).map(|(at, kind)| {
        html! {
            <div class="sprite plant ghost" style={Spot::on(at).style()}>
                { art::of_kind(kind) }
            </div>
        }
    });
    let lanes = forecast.lanes.iter().map(|it| lane(it, show.is_moving()));
    html! {
        <div class="field">
            <div class="board">
                <div class="house" aria-hidden="true" />
                <div class="fence" aria-hidden="true">
                    for col in 0..Position::LAWN_COLS { <b>{ col }</b> }
                </div>
                { grid(app, &show.scene, play) }
                { for lanes }
                <div aria-hidden="true">{ ghost }</div>
                <Stage
                    show={show.clone()}
                    forecast={forecast.clone()}
                    on_settled={app.on_state(State::skip_animation)}
                />
            </div>
        </div>
    }
}

fn grid(app: &App, scene: &Scene, play: Option<&Play>) -> Html {
    let legal: Vec<Position> = play.map_or(Vec::new(), |play| play.seat.legal_tiles().collect());
    let cell = |at: Position| {
        let marks = play.map(|play| marks(play, at, &legal));
        let (onclick, onpointerenter) =
            play.map(|_| (app.on_intent(Intent::Press(at)), on_hover(app, Some(at)))).unzip();
        let in_blast = scene.tile(at).is_in_blast.then_some("in-blast");
        html! {
            <div
                role="gridcell"
                id={cell_id(at)}
                class={classes!("tile", marks, in_blast)}
                aria-label={tile_name(scene, at)}
                {onclick}
                {onpointerenter}
            />
        }
    };
    let row = |row: i8| {
        html! {
            <div role="row">
                { for (0..Position::BOARD_COLS).map(|col| cell(Position::new(col, row))) }
            </div>
        }
    };
    let focus = |play: &Play| match &scene.player {
        Some(player) if play.seat.is_steering() => player.at,
        _ => play.seat.cursor(),
    };
    html! {
        <div
            role="grid"
            class="tiles"
            aria-label="Lawn"
            tabindex={play.map(|_| "0")}
            data-first={play.map(|_| "")}
            aria-activedescendant={play.map(focus).map(cell_id)}
            onpointerleave={play.map(|_| on_hover(app, None))}
        >
            { for (0..Position::ROWS).map(row) }
        </div>
    }
}

/// A finger does not hover.
fn on_hover(app: &App, at: Option<Position>) -> Callback<PointerEvent> {
    app.with(move |app, event: PointerEvent| {
        if let Some(play) = app.state.play.as_mut().filter(|_| event.pointer_type() != "touch") {
            play.seat.act(Intent::Hover(at));
        }
    })
}

fn cell_id(at: Position) -> String {
    format!("tile-{}-{}", at.col, at.row)
}

fn marks(play: &Play, at: Position, legal: &[Position]) -> Classes {
    let seat = &play.seat;
    let is_steered =
        seat.is_steering() && play.scene().player.as_ref().is_some_and(|me| me.at == at);
    let aim = seat.aim().filter(|_| !play.show.is_moving());
    let marks = [
        ("legal", legal.contains(&at)),
        ("cursor", is_steered || seat.pointed_tile() == Some(at)),
        ("reach", aim.is_some_and(|aim| aim.reach.contains(&at))),
        ("hinted", seat.hinted_tile() == Some(at)),
    ];
    marks.into_iter().filter(|(_, holds)| *holds).map(|(class, _)| class).collect()
}

/// What stands at either end of a row. Forecasts wait until the move has been shown.
fn lane(now: &Lane, is_moving: bool) -> Html {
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
    let waiting = if is_moving { &[][..] } else { &now.arrivals };
    html! {
        <div
            class={classes!("lane", (is_due || alarm.is_some()).then_some("alarmed"))}
            style={format!("--y:{}", now.row)}
        >
            <span class="row-number" aria-hidden="true">{ now.row }</span>
            { guard }
            { alarm }
            <span class="waiting">
                { for waiting.iter().take(MAX_WAITING).map(group) }
                if waiting.len() > MAX_WAITING { <b>{ "…" }</b> }
            </span>
        </div>
    }
}

pub fn group(group: &Group) -> Html {
    html! {
        <span class="group" role="img" aria-label={group.to_string()} title={group.to_string()}>
            { art::of_kind(group.kind) }
            if group.count > 1 { <b>{ format!("×{}", group.count) }</b> }
        </span>
    }
}
