//! The plants and zombies of each game, in the rules' own words and figures.

use pvz_commands::{RuleSet, count, explain};
use pvz_core::Kind;
use yew::prelude::*;

use super::{art, sheet, widgets::choice};
use crate::{library, page::App, text::capitalised};

type Kinds = Vec<&'static Kind>;

pub fn view(app: &App) -> Html {
    sheet(app, "Almanac", Html::default(), html! { <Pages /> })
}

#[function_component(Pages)]
fn open_page() -> Html {
    let (pages, open) = (pages(), use_state(|| 0));
    let tab = |(index, (name, ..)): (usize, &(&str, Kinds, Kinds))| {
        let turn = open.setter();
        choice(&capitalised(name), index == *open, Callback::from(move |_| turn.set(index)))
    };
    let (_, plants, zombies) = &pages[*open];
    html! {
        <>
            <div class="choices" role="group" aria-label="Rules">
                { for pages.iter().enumerate().map(tab) }
            </div>
            <h2>{ "Plants" }</h2>
            <ul class="entries">{ for plants.iter().map(|kind| entry(kind)) }</ul>
            <h2>{ "Zombies" }</h2>
            <ul class="entries">{ for zombies.iter().map(|kind| entry(kind)) }</ul>
        </>
    }
}

/// Adventure's kinds, and then those of each rule set that has others.
fn pages() -> Vec<(&'static str, Kinds, Kinds)> {
    let is_adventures = |kind: &&Kind| pvz_adventure::plants().any(|own| std::ptr::eq(own, *kind));
    let page = |rule_set: &RuleSet| {
        let rules = rule_set.rules();
        (rule_set.name(), rules.plants().kinds().to_vec(), rules.zombies().kinds().to_vec())
    };
    let others = library::rule_sets().iter().map(page);
    let others = others.filter(|(_, plants, _)| !plants.iter().all(is_adventures));
    let (plants, zombies) = (pvz_adventure::plants().collect(), pvz_adventure::zombies().collect());
    [(library::adventure().name(), plants, zombies)].into_iter().chain(others).collect()
}

/// What a kind does, as a sentence.
pub fn about(kind: &Kind) -> String {
    if kind.about().is_empty() { String::new() } else { format!("{}.", capitalised(kind.about())) }
}

fn entry(kind: &Kind) -> Html {
    let facts = [
        (kind.cost() > 0).then(|| count(kind.cost(), "suncoin")),
        Some(format!("endurance {}", kind.endurance())),
        (kind.recharge() > 0).then(|| format!("recharges in {}", count(kind.recharge(), "turn"))),
        (kind.pace() > 0).then(|| format!("{} a step", count(kind.pace(), "cycle"))),
    ];
    html! {
        <li class="entry">
            <span class="plot">{ art::of_kind(kind) }</span>
            <div>
                <h3>{ kind.name() }</h3>
                <small>{ about(kind) }{ " " }{ explain::answers(kind) }</small>
                <p class="facts">
                    { for facts.into_iter().flatten().map(|it| html! { <span>{it}</span> }) }
                </p>
            </div>
        </li>
    }
}
