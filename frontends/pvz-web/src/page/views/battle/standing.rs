//! What holds for more than a turn: the goal, the boss ahead, the hand and the perks.

use pvz_commands::count;
use pvz_core::Note;
use pvz_view::{Packet, Scene};
use yew::prelude::*;

use crate::{
    page::{App, views::art},
    state::Dialog,
};

/// The most perks that are drawn. Their window lists them all.
const MAX_DRAWN: usize = 7;

/// Over the lawn: what bears on this battle, the most important first. A screen shows as many lines
/// of it as the lawn can spare, and a press opens it in full.
pub fn brief(app: &App, scene: &Scene, introduction: &str) -> Html {
    let goal = |note: &Note| {
        html! { <b>{ note.kind.map(art::of_kind) }{ &note.text }{ " " }</b> }
    };
    let goals = Vec::from_iter(scene.pressing_notes().map(goal));
    html! {
        <div class="standing brief">
            if !(goals.is_empty() && introduction.is_empty()) {
                <button class="bare gist" onclick={app.opening(Dialog::Story)}>
                    <span>{ for goals }<span class="about">{ introduction }</span></span>
                </button>
            }
            { perks(app, scene) }
        </div>
    }
}

/// A decision hides the lawn, and so the mowers are counted here.
pub fn at_decision(app: &App, scene: &Scene) -> Html {
    html! {
        <div class="standing">
            { for scene.notes.iter().map(|it| note(app, it)) }
            { guards(scene) }
            { perks(app, scene) }
        </div>
    }
}

fn note(app: &App, note: &Note) -> Html {
    match note.kind {
        Some(kind) => html! {
            <button class="bare aim" onclick={app.opening(Dialog::Kind(kind))}>
                { art::of_kind(kind) }<span>{ &note.text }</span>
            </button>
        },
        None => html! { <p class="aim">{ &note.text }</p> },
    }
}

fn guards(scene: &Scene) -> Html {
    let guards = Vec::from_iter(scene.lanes.iter().filter_map(|lane| lane.guard));
    html! {
        if let Some(look) = guards.first() {
            <p class="kept">
                { art::of_thing(look.label, look.symbol) }{ count(guards.len(), look.label) }
            </p>
        }
    }
}

/// The hand, where it cannot be planted from.
pub fn packets(app: &App, scene: &Scene) -> Html {
    let packet = |&Packet { kind, .. }: &Packet| {
        let ask = app.opening(Dialog::Kind(kind));
        html! {
            <button class="bare" aria-label={kind.name()} title={kind.name()} onclick={ask}>
                { art::of_kind(kind) }
            </button>
        }
    };
    html! {
        <div class="in-hand" role="group" aria-label="In hand">
            { for scene.packets.iter().map(packet) }
        </div>
    }
}

pub fn perks(app: &App, scene: &Scene) -> Html {
    let names = Vec::from_iter(scene.perks.iter().map(|perk| perk.name())).join(", ");
    let label = format!("{}: {names}", count(scene.perks.len(), "perk"));
    html! {
        if !scene.perks.is_empty() {
            <button class="bare held" title={names} onclick={app.opening(Dialog::Perks)}>
                <span class="unseen">{ label }</span>
                { for scene.perks.iter().take(MAX_DRAWN).map(|perk| art::of_perk(perk)) }
                if let Some(more @ 1..) = scene.perks.len().checked_sub(MAX_DRAWN) {
                    <b aria-hidden="true">{ format!("+{more}") }</b>
                }
            </button>
        }
    }
}
