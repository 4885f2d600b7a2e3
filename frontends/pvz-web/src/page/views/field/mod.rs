//! The lawn with the house on one side and the road on the other, in a battle or a replay.

mod animated_lawn;
mod effects;
mod lanes;
mod sprite;

use std::rc::Rc;

use animated_lawn::AnimatedLawn;
pub use lanes::{badged, group};
use pvz_commands::explain::Role;
use pvz_core::{Kind, Position};
use pvz_view::Intent;
use sprite::Spot;
use yew::prelude::*;

use super::{art, widgets::on_ask};
use crate::{
    page::{App, input},
    play::{Play, Show, words::tile_name},
    state::Dialog,
};

/// With no `play` it is only looked at.
pub fn view(app: &App, show: &Rc<Show>, play: Option<&Play>) -> Html {
    let aim = play.and_then(Play::aim);
    let forecast = aim.and_then(|aim| aim.scene.clone()).unwrap_or_else(|| show.scene.clone());
    let ghost = aim.and_then(|aim| Some((aim.at, aim.plant?))).map(|(at, kind)| {
        let planted = forecast.tile(at).pieces().find(|piece| piece.kind == kind);
        html! {
            <div class="sprite plant ghost" style={Spot::on(at).style()}>
                { art::of_kind(kind) }
                { planted.map(|piece| sprite::badges(piece, piece.fate)) }
            </div>
        }
    });
    let lanes = forecast.lanes.iter().map(|it| lanes::view(app, it, show));
    html! {
        <div class="viewport">
            <div class="field">
                <div class="board">
                    <div class="house" aria-hidden="true" />
                    <div class="fence" aria-hidden="true">
                        for col in 0..Position::LAWN_COLS { <b>{ col }</b> }
                    </div>
                    { grid(app, show, play) }
                    { for lanes }
                    <div aria-hidden="true">{ ghost }</div>
                    <AnimatedLawn
                        show={show.clone()}
                        forecast={forecast.clone()}
                        on_settled={app.with(input::settle)}
                    />
                </div>
            </div>
        </div>
    }
}

fn grid(app: &App, show: &Show, play: Option<&Play>) -> Html {
    let (scene, is_moving) = (&*show.scene, show.is_moving());
    let step = play.and_then(|play| play.seat.step());
    let placing = play.filter(|_| step.is_none());
    let legal = Vec::from_iter(placing.iter().flat_map(|play| play.seat.legal_tiles()));
    let cell = |at: Position| {
        let marks = play.map(|play| marks(play, at, &legal));
        let in_blast = scene.tile(at).is_in_blast.then_some("in-blast");
        let taken = scene.tile(at).pieces().any(|it| it.role == Role::Threat).then_some("taken");
        html! {
            <div
                role="gridcell"
                id={cell_id(at)}
                class={classes!("tile", marks, in_blast, taken)}
                aria-label={tile_name(scene, at)}
                onclick={app.on_state(move |state| state.press_tile(at))}
                oncontextmenu={on_ask(app, Dialog::Tile(at))}
                onpointerenter={play.map(|_| on_hover(app, Some(at)))}
            >
                { terrain(scene.tile(at).pieces().map(|piece| piece.kind)) }
                { step.map(|step| numbers(&step.marked, at)) }
                if !is_moving {
                    <span class="rising" aria-hidden="true">{ for scene.rising_at(at).map(group) }</span>
                }
            </div>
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

/// Rings a tile on which moves are supposed, and gives their places in order if there are several.
fn numbers(marked: &[Position], at: Position) -> Html {
    let here = (1..).zip(marked).filter(|(_, it)| **it == at);
    let numbers = Vec::from_iter(here.map(|(number, _): (u32, _)| number.to_string()));
    html! {
        if !numbers.is_empty() {
            <span class="supposed">if marked.len() > 1 { <b>{ numbers.join(",") }</b> }</span>
        }
    }
}

/// What covers a tile on which there are these kinds.
pub fn terrain(kinds: impl Iterator<Item = &'static Kind>) -> Html {
    let layers: Vec<Html> = kinds.filter_map(art::of_ground).collect();
    html! { if !layers.is_empty() { <span class="terrain">{ for layers }</span> } }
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
    let aim = play.aim();
    let marks = [
        ("legal", legal.contains(&at)),
        ("cursor", is_steered || seat.pointed_tile() == Some(at)),
        ("reach", aim.is_some_and(|aim| aim.reach.contains(&at))),
        ("hinted", seat.hinted_tile() == Some(at)),
    ];
    marks.into_iter().filter(|(_, holds)| *holds).map(|(class, _)| class).collect()
}
