//! The packets and the tools.

use pvz_core::Order;
use pvz_view::{Intent, Packet, Readiness, Request};
use yew::prelude::*;

use crate::{
    page::{
        App,
        views::{
            art,
            widgets::{icon, on_ask},
        },
    },
    play::{Play, keys},
    state::Dialog,
    text::capitalised,
};

/// The most cards that go in one row on an upright screen that has the height for two.
const MAX_ACROSS: usize = 5;

pub fn view(app: &App, play: &Play) -> Html {
    let packets = play.scene().packets.iter().enumerate();
    let mut cards: Vec<Html> = packets.map(|(index, it)| packet(app, play, index, it)).collect();
    match &play.scene().player {
        Some(player) => {
            let steer = Request::Act(Intent::ToggleSteering);
            let is_steering = Some(play.seat.is_steering());
            cards.push(tool("Walk", art::of_kind(player.kind), is_steering, app.on_request(steer)));
            cards.push(tool("Act", art::drawing("art-spade"), None, app.opening(Dialog::Orders)));
        }
        None => cards.extend(keys::orders(&play.seat).map(|it| order(app, play, it))),
    }
    let across = cards.len().div_ceil(if cards.len() > MAX_ACROSS { 2 } else { 1 });
    let style = format!("--across:{across}");
    let is_idle = play.scene().has_panel();
    html! {
        <fieldset class="hand" aria-label="Packets" disabled={is_idle} {style}>
            { for cards }
        </fieldset>
    }
}

fn packet(app: &App, play: &Play, index: usize, packet: &Packet) -> Html {
    let (kind, seat) = (packet.kind, &play.seat);
    let is_taken_up = seat.selected() == index && seat.question().is_none() && !seat.is_steering();
    let changes = packet.changes().map(|changes| format!("With your perks: {changes}."));
    let sentences = [format!("{kind}, {} suncoins.", kind.cost())].into_iter();
    let label = Vec::from_iter(sentences.chain(packet.excuse()).chain(changes.clone())).join(" ");
    let has_other_cost = kind.cost() != packet.usual.cost();
    let (state, note) = match packet.readiness {
        Readiness::Short(lack) => ("short", html! { { format!("−{lack}") } }),
        Readiness::Recharging(turns) => ("recharging", html! { <>{ icon("clock") }{ turns }</> }),
        _ => ("ready", Html::default()),
    };
    html! {
        <button
            class={classes!("card", state)}
            aria-pressed={is_taken_up.to_string()}
            title={label.clone()}
            oncontextmenu={on_ask(app, Dialog::Kind(kind))}
            onclick={app.on_state(move |state| state.by_player(|play| play.take_up(index)))}
        >
            if index < 10 { <kbd aria-hidden="true">{ (index + 1) % 10 }</kbd> }
            { art::of_kind(kind) }
            <span class="unseen">{ label }</span>
            <span class="name" aria-hidden="true">{ kind.name() }</span>
            <span
                class={classes!("cost", has_other_cost.then_some("changed"))}
                style={format!("--digits:{}", kind.cost().to_string().len())}
                aria-hidden="true"
            >
                { kind.cost() }
            </span>
            if changes.is_some() { <span class="perked">{ art::drawing("perk") }</span> }
            if !packet.is_ready() { <span class="note" aria-hidden="true">{ note }</span> }
        </button>
    }
}

fn order(app: &App, play: &Play, order: &'static Order) -> Html {
    let is_taken_up = play.seat.order_awaiting_tile() == Some(order);
    let intent = if is_taken_up { Intent::Cancel } else { Intent::Order(order) };
    let onclick = app.on_intent(intent);
    let drawing = art::of_thing(order.name(), order.name().get(..1).unwrap_or("?"));
    tool(&capitalised(order.name()), drawing, Some(is_taken_up), onclick)
}

fn tool(
    name: &str,
    drawing: Html,
    is_taken_up: Option<bool>,
    onclick: Callback<MouseEvent>,
) -> Html {
    html! {
        <button class="card tool" aria-pressed={is_taken_up.map(|it| it.to_string())} {onclick}>
            { drawing }
            <span class="cost">{ name }</span>
        </button>
    }
}
