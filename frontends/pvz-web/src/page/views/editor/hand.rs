//! What the player starts with.

use pvz_adventure::ScenarioFile;
use pvz_core::{Kind, Perk};
use yew::prelude::*;

use crate::{
    editor::Editor,
    page::{
        App,
        views::{art, entries},
    },
};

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

pub fn perks(app: &App, file: &ScenarioFile) -> Html {
    let held = file.perks();
    let perk = |perk: &'static Perk| {
        let toggle = move |editor: &mut Editor| editor.change(|file| file.toggle_perk(perk));
        html! {
            <button
                aria-pressed={held.contains(&perk).to_string()}
                aria-label={perk.name()}
                title={format!("{}. {}", perk.name(), perk.about())}
                onclick={app.on(move |app| app.edit(toggle))}
            >
                { art::of_perk(perk) }
            </button>
        }
    };
    html! {
        <section class="panel whole" aria-labelledby="perks">
            <h2 id="perks">{ "Perks" }</h2>
            <div class="brushes">{ for file.roster().perks().map(perk) }</div>
            <ul class="entries">{ for held.iter().map(|perk| entries::perk(perk)) }</ul>
        </section>
    }
}
