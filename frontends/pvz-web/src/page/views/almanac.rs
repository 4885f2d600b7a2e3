//! The plants, zombies, ground and perks of each game, in the rules' own words and figures.

use pvz_commands::RuleSet;
use pvz_core::{Kind, Perk};
use yew::prelude::*;

use super::{entries, sheet, widgets::choice};
use crate::{library, page::App, state::Screen, text::capitalised};

/// What one game has, or several games that have the same plants.
struct Page {
    name: &'static str,
    plants: Vec<&'static Kind>,
    zombies: Vec<&'static Kind>,
    scenery: Vec<&'static Kind>,
    perks: Vec<&'static Perk>,
}

/// From a battle it opens at that battle's rules.
pub fn view(app: &App) -> Html {
    let play =
        app.state.play.as_ref().filter(|_| app.state.navigation.previous() == Screen::Battle);
    let rules = play.map(|play| play.session().rule_set().name());
    let first = pages().iter().position(|page| Some(page.name) == rules).unwrap_or(0);
    sheet(app, "Almanac", Html::default(), html! { <Pages {first} /> })
}

#[derive(PartialEq, Properties)]
struct Props {
    first: usize,
}

#[function_component(Pages)]
fn open_page(props: &Props) -> Html {
    let (pages, open) = (pages(), use_state(|| props.first));
    let tab = |(index, page): (usize, &Page)| {
        let turn = open.setter();
        choice(&capitalised(page.name), index == *open, Callback::from(move |_| turn.set(index)))
    };
    let kinds = |kinds: &[&Kind]| kinds.iter().map(|kind| entries::entry(kind, None)).collect();
    let page = &pages[*open];
    html! {
        <>
            <div class="choices" role="group" aria-label="Rules">
                { for pages.iter().enumerate().map(tab) }
            </div>
            { section("Plants", kinds(&page.plants)) }
            { section("Zombies", kinds(&page.zombies)) }
            { section("Ground and markers", kinds(&page.scenery)) }
            { section("Perks", page.perks.iter().map(|perk| entries::perk(perk)).collect()) }
        </>
    }
}

fn section(title: &'static str, entries: Vec<Html>) -> Html {
    html! {
        if !entries.is_empty() {
            <h2>{ title }</h2>
            <ul class="entries" aria-label={title}>{ for entries }</ul>
        }
    }
}

/// Adventure's page, and then one for each rule set that is not played in turns.
fn pages() -> Vec<Page> {
    let mut pages = vec![Page {
        plants: pvz_adventure::plants().collect(),
        zombies: pvz_adventure::zombies().collect(),
        ..Page::of(library::adventure())
    }];
    for rule_set in library::rule_sets().iter() {
        let page = Page::of(rule_set);
        if rule_set.rules().has_turns() {
            add_new(&mut pages[0].scenery, page.scenery);
            add_new(&mut pages[0].perks, page.perks);
        } else {
            pages.push(page);
        }
    }
    pages
}

fn add_new<T: PartialEq>(known: &mut Vec<T>, mut others: Vec<T>) {
    others.retain(|other| !known.contains(other));
    known.append(&mut others);
}

impl Page {
    fn of(rule_set: &RuleSet) -> Self {
        let rules = rule_set.rules();
        Self {
            name: rule_set.name(),
            plants: rules.plants().kinds().to_vec(),
            zombies: rules.zombies().kinds().to_vec(),
            scenery: rules.scenery().to_vec(),
            perks: rules.perks().to_vec(),
        }
    }
}
