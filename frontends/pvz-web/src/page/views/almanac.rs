//! The plants and zombies of each game, in the rules' own words and figures.

use pvz_commands::RuleSet;
use pvz_core::Kind;
use yew::prelude::*;

use super::{entries::entry, sheet, widgets::choice};
use crate::{library, page::App, state::Screen, text::capitalised};

type Kinds = Vec<&'static Kind>;

/// From a battle it opens at that battle's rules.
pub fn view(app: &App) -> Html {
    let play =
        app.state.play.as_ref().filter(|_| app.state.navigation.previous() == Screen::Battle);
    let rules = play.map(|play| play.session().rule_set().name());
    let first = pages().iter().position(|(name, ..)| Some(*name) == rules).unwrap_or(0);
    sheet(app, "Almanac", Html::default(), html! { <Pages {first} /> })
}

#[derive(PartialEq, Properties)]
struct Props {
    first: usize,
}

#[function_component(Pages)]
fn open_page(props: &Props) -> Html {
    let (pages, open) = (pages(), use_state(|| props.first));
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
            <ul class="entries">{ for plants.iter().map(|kind| entry(kind, None)) }</ul>
            <h2>{ "Zombies" }</h2>
            <ul class="entries">{ for zombies.iter().map(|kind| entry(kind, None)) }</ul>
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
