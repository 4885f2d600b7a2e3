//! The first screen.

use yew::prelude::*;

use super::{
    art, daily,
    widgets::{button, icon, tally},
};
use crate::{
    library::{Origin, adventure},
    overview::{CAMPAIGN, PUZZLES},
    page::App,
    state::{Dialog, Screen, Setup},
};

const EXPEDITION: &str = "expedition";
const PLANTS: [&str; 4] = ["sunflower", "repeater", "peashooter", "wall-nut"];
const ZOMBIES: [&str; 3] = ["zombie", "balloon-zombie", "buckethead-zombie"];

pub fn view(app: &App) -> Html {
    let series = |emblem: &str, name: &str, groups: &[&str], screen: Screen| {
        mode(emblem, name, tally(app.state.overview.stars(groups)), app.going_to(screen))
    };
    let cast = |names: &[&str]| {
        names.iter().map(|it| art::drawing(&format!("art-{it}"))).collect::<Html>()
    };
    html! {
        <div class="scroll">
            <header class="hero">
                <h1><svg class="logo" role="img" aria-label="pvz"><use href="#logo" /></svg></h1>
                <p>{"Hold the lawn, one turn at a time."}</p>
                <div class="cast"><span>{cast(&PLANTS)}</span><span>{cast(&ZOMBIES)}</span></div>
            </header>
            <div class="ground">
                <div class="lead">{lead(app)}</div>
                <nav class="modes" aria-label="Ways to play">
                    {series("peashooter", "Campaign", CAMPAIGN, Screen::Campaign)}
                    {mode("hurler", "Expedition", "A new run each time".into(), new(app, EXPEDITION))}
                    {series("chomper", "Puzzles", PUZZLES, Screen::Puzzles)}
                    {mode("sun", "Daily", daily::note(app, EXPEDITION), of_today(app, EXPEDITION))}
                </nav>
                <nav class="buttons" aria-label="More">
                    {button("add", "More games", app.opening(Dialog::MoreGames))}
                    {button("book", "Almanac", app.going_to(Screen::Almanac))}
                    {button("cup", "Records", app.going_to(Screen::Records))}
                    {button("edit", "Editor", app.going_to(Screen::Workshop))}
                    {button("open", "Open", app.opening(Dialog::Open))}
                    {button("settings", "Settings", app.opening(Dialog::Settings))}
                    {button("help", "Help", app.opening(Dialog::Help))}
                </nav>
            </div>
        </div>
    }
}

/// The games that are one step further in.
pub fn more_games(app: &App) -> Html {
    html! {
        <div class="modes">
            {mode("giant", "Siege", "Six battles, one hand".into(), new(app, "siege"))}
            {mode("sun", "Daily siege", "The same siege for all".into(), of_today(app, "siege"))}
            {mode("sunflower", "Standard", "The classic rules".into(), new(app, "standard"))}
            {mode("gardener", "Outbreak", "Fight on the lawn".into(), new(app, "outbreak"))}
        </div>
    }
}

fn new(app: &App, rules: &'static str) -> Callback<MouseEvent> {
    app.opening(Dialog::NewGame(Setup::of(rules)))
}

fn of_today(app: &App, rules: &'static str) -> Callback<MouseEvent> {
    app.on_state(move |it| it.open_daily(rules))
}

/// The one button that most visits need: the game that was left, or else the next battle.
fn lead(app: &App) -> Html {
    let latest = app.state.overview.latest_game();
    let (verb, what, onclick) = match latest {
        Some((stored, (title, clock))) => {
            let origin = Origin::Journal(stored.clone());
            (
                "Continue",
                format!("{title} · {clock}"),
                app.on(move |app| app.state.open(origin.clone())),
            )
        }
        None => {
            let listings = adventure().listings();
            let Some(next) =
                app.state.overview.profile.progress.next(listings).or(listings.first())
            else {
                return Html::default();
            };
            ("Play", next.name.clone(), app.on(|app| app.state.open_scenario(next.id)))
        }
    };
    html! {
        <>
            <button class="primary" data-first="" {onclick}>
                { icon("play") }
                <span><b>{ verb }</b>{ " " }<small>{ what }</small></span>
            </button>
            if app.state.overview.games.len() > usize::from(latest.is_some()) {
                <button class="chip" onclick={app.going_to(Screen::Records)}>
                    { "Unfinished games" }
                </button>
            }
        </>
    }
}

fn mode(emblem: &str, name: &str, note: Html, onclick: Callback<MouseEvent>) -> Html {
    html! {
        <button class="mode" {onclick}>
            { art::drawing(&format!("art-{emblem}")) }
            <span><b>{ name }</b>{ " " }<small>{ note }</small></span>
        </button>
    }
}
