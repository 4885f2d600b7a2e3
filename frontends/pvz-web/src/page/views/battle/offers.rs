//! The answers to a decision, each with what it brings.

use pvz_core::{Kind, Offer, Perk};
use pvz_view::{Answer, Intent};
use yew::prelude::*;

use crate::{
    page::{
        App,
        views::{art, entries, sketch, widgets::on_ask},
    },
    state::Dialog,
    text::capitalised,
};

/// An answer's place among the answers, and whether Enter gives it.
#[derive(Clone, Copy)]
pub struct Place {
    pub index: usize,
    pub is_selected: bool,
}

pub fn view(app: &App, answer: &Answer, place: Place) -> Html {
    match &answer.offer {
        Some(offer) if has_kinds(offer) => card(app, offer, place),
        _ => plain(app, answer, place),
    }
}

fn has_kinds(offer: &Offer) -> bool {
    !(offer.plants.is_empty() && offer.zombies.is_empty() && offer.lawn.is_empty())
}

/// One button, which says all that there is to say.
fn plain(app: &App, answer: &Answer, place: Place) -> Html {
    let (perks, lines) =
        answer.offer.as_ref().map_or((&[][..], &[][..]), |it| (&it.perks, &it.lines));
    let drawing = answer.kind.map(art::of_kind).or(perks.first().map(|it| art::of_perk(it)));
    let about = answer.kind.map(entries::about).into_iter().chain(answer.kind.and_then(recharge));
    let about =
        about.chain(perks.iter().map(|it| it.about().to_owned())).chain(lines.iter().cloned());
    let about = Vec::from_iter(about).join(" ");
    let content = html! {
        <>
            { drawing }
            <b>{ capitalised(&answer.label) }</b>
            { answer.kind.map(|kind| price(app, kind)) }
            if !about.is_empty() { <small>{ about }</small> }
        </>
    };
    choose(app, place, answer.kind, content)
}

fn price(app: &App, kind: &'static Kind) -> Html {
    let usual = Some(app.state.usual(kind).cost()).filter(|usual| *usual != kind.cost());
    let aside = usual.map_or(String::new(), |usual| format!(" (usually {usual})"));
    html! {
        <span class={classes!("cost", usual.map(|_| "changed"))}>
            { kind.cost() }<span class="unseen">{ format!(" suncoins{aside}.") }</span>
        </span>
    }
}

/// Nearly every packet is back by the next turn, so only a longer wait is told.
fn recharge(kind: &Kind) -> Option<String> {
    (kind.recharge() > 1).then(|| format!("It recharges in {} turns.", kind.recharge()))
}

/// Each picture can be asked about, so only the button takes the offer.
fn card(app: &App, offer: &Offer, place: Place) -> Html {
    let plant = |kind: &&'static Kind| {
        html! {
            <button class="bare" onclick={app.opening(Dialog::Kind(kind))}>
                <span class="priced">{ art::of_kind(kind) }{ price(app, kind) }</span>
                <span class="name">{ kind.name() }</span>
            </button>
        }
    };
    let zombie = |&(kind, count): &(&'static Kind, u32)| {
        html! {
            <button class="bare" title={kind.name()} onclick={app.opening(Dialog::Kind(kind))}>
                <span class="unseen">{ kind.name() }{ " " }</span>
                <span class="group">{ art::of_kind(kind) }<b>{ format!("×{count}") }</b></span>
            </button>
        }
    };
    let perk = |perk: &&Perk| {
        html! {
            <p class="perk">
                { art::of_perk(perk) }
                <span><b>{ perk.name() }{ ". " }</b>{ perk.about() }</span>
            </p>
        }
    };
    let lawn = Dialog::Lawn { title: offer.title.clone(), lawn: offer.lawn.clone() };
    let label =
        html! { <span>{ "Choose" }<span class="unseen">{ " " }{ &offer.title }</span></span> };
    html! {
        <div class="bundle" role="group" aria-label={offer.title.clone()}>
            <header><h3>{ capitalised(&offer.title) }</h3>{ choose(app, place, None, label) }</header>
            <div class="pictures">
                if !(offer.lawn.is_empty() && offer.zombies.is_empty()) {
                    <button class="bare" aria-label="Its lawn" onclick={app.opening(lawn)}>
                        { sketch::view(&offer.lawn) }
                    </button>
                    <div class="zombies">{ for offer.zombies.iter().map(zombie) }{ prizes(app, offer) }</div>
                }
                if !offer.plants.is_empty() {
                    <div class="plants">{ for offer.plants.iter().map(plant) }</div>
                }
            </div>
            { for offer.perks.iter().map(perk) }
            <div>for line in &offer.lines { <p>{ line }</p> }</div>
        </div>
    }
}

fn prizes(app: &App, offer: &Offer) -> Html {
    html! {
        if !(offer.prize_plants.is_empty() && offer.prize_perks.is_empty()) {
            <button class="bare prizes" onclick={app.opening(Dialog::Prizes(offer.clone()))}>
                { "Rewards" }
            </button>
        }
    }
}

fn choose(app: &App, place: Place, kind: Option<&'static Kind>, content: Html) -> Html {
    html! {
        <button
            class="offer"
            aria-current={place.is_selected.to_string()}
            data-asked={place.is_selected.then_some("")}
            oncontextmenu={kind.map(|kind| on_ask(app, Dialog::Kind(kind)))}
            onclick={app.on_intent(Intent::Select(place.index))}
        >
            <kbd>{ place.index + 1 }</kbd>
            { content }
        </button>
    }
}
