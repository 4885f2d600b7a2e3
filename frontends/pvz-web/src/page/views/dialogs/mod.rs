//! What is in each window.

mod about;
mod forms;
mod help;
mod share;

use pvz_core::Order;
use pvz_view::{Intent, Request, Scene};
use yew::prelude::*;

use super::{
    art, daily, home,
    widgets::{button, choice, icon_button, primary_button},
};
use crate::{
    page::{
        App, browser,
        settings::{self, Setting},
    },
    play::{Play, keys},
    state::{Dialog, Screen, State},
    text::capitalised,
};

pub fn view(app: &App, dialog: &Dialog) -> Html {
    let in_play =
        |view: fn(&App, &Play) -> Html| app.state.play.iter().map(|play| view(app, play)).collect();
    let of_scene =
        |view: &dyn Fn(&Scene) -> Html| app.state.scene().into_iter().map(view).collect();
    let close = || app.on(|app| app.state.dialog = None);
    let (title, content): (String, Html) = match dialog {
        Dialog::Menu => ("Menu".into(), in_play(menu)),
        Dialog::MoreGames => ("More games".into(), home::more_games(app)),
        Dialog::Help => ("How to play".into(), help::view(app)),
        Dialog::Settings => {
            let licences = button("book", "Licences", app.opening(Dialog::Licences));
            let settings = settings::ALL.iter().map(|it| setting(app, it));
            (
                "Settings".into(),
                html! { <>{ for settings }<div class="buttons">{ licences }</div></> },
            )
        }
        Dialog::Licences => (
            "Licences".into(),
            html! { <pre translate="no">{ browser::licences().unwrap_or_default() }</pre> },
        ),
        Dialog::Story => ("Timeline".into(), of_scene(&|scene| about::story(app, scene))),
        Dialog::Tile(at) => (format!("Tile {at}"), of_scene(&|scene| about::tile(app, scene, *at))),
        Dialog::Row(row) => (format!("Row {row}"), of_scene(&|scene| about::row(scene, *row))),
        Dialog::Kind(kind) => ("Almanac".into(), about::kind(app, kind)),
        Dialog::Lawn { title, lawn } => (capitalised(title), about::lawn(lawn)),
        Dialog::Prizes(offer) => ("Rewards".into(), about::prizes(offer)),
        Dialog::Perks => ("Your perks".into(), of_scene(&about::perks)),
        Dialog::Restart => {
            let again = button("restart", "Start again", app.on_state(State::restart));
            let buttons = html! {
                <div class="buttons">{ primary_button("play", "Play on", close()) }{ again }</div>
            };
            let cost = in_play(daily::cost_of_restart);
            (
                "Start again?".into(),
                html! { <><p>{ "The game so far is dropped." }</p>{ cost }{ buttons }</> },
            )
        }
        Dialog::Orders => ("Act".into(), in_play(orders)),
        Dialog::Open => ("Open".into(), forms::open(app)),
        Dialog::CommandLine(line) => ("Command".into(), forms::command_line(app, line)),
        Dialog::NewGame(setup) => {
            let sort = if setup.is_daily { "daily " } else { "" };
            (capitalised(&format!("{sort}{}", setup.rules)), forms::new_game(app, setup))
        }
        Dialog::Abandon(next) => {
            let next = next.clone();
            let leave = app.on_state(move |state| {
                state.play = None;
                state.open(next.clone());
            });
            ("This game is not kept".into(), abandon(app.on(App::download_save), leave))
        }
        Dialog::AbandonDraft { text, stored } => {
            let (text, stored) = (text.clone(), stored.clone());
            let leave = app.on_state(move |state| {
                state.editor = None;
                state.open_editor(text.clone(), stored.clone());
            });
            ("Your last scenario is not kept".into(), abandon(app.on(App::download_draft), leave))
        }
        Dialog::Share(it) => ("Share".into(), share::view(app, it)),
        Dialog::Delete { name, stored } => {
            let stored = stored.clone();
            let delete = button("bin", "Delete", app.on(move |app| app.delete(&stored)));
            let buttons = html! {
                <div class="buttons">{ primary_button("check", "Keep it", close()) }{ delete }</div>
            };
            ("Delete it for good?".into(), html! { <><p>{ name }</p>{ buttons }</> })
        }
        Dialog::Text { title, lines } => {
            (title.clone(), lines.iter().map(|line| html! { <p>{ line }</p> }).collect())
        }
    };
    // With no control in it, it could not be scrolled by keyboard.
    let is_only_text = matches!(
        dialog,
        Dialog::Help
            | Dialog::Licences
            | Dialog::Story
            | Dialog::Tile(_)
            | Dialog::Row(_)
            | Dialog::Kind(_)
            | Dialog::Perks
            | Dialog::Prizes(_)
            | Dialog::Lawn { .. }
            | Dialog::Text { .. }
    );
    html! {
        <div key={title.clone()} class="window">
            <header>
                <h2 id="dialog-title">{ title }</h2>
                { icon_button("close", "Close", close()) }
            </header>
            <div class="content" tabindex={is_only_text.then_some("0")}>{ content }</div>
        </div>
    }
}

fn menu(app: &App, play: &Play) -> Html {
    let source = play.session().rule_set().rules().scenario().map(|it| it.source.clone());
    let is_draft = app.state.navigation.previous() == Screen::Editor
        && app.state.is_trial(play.session().rule_set());
    let onward = match app.state.series_screen() {
        Some(Screen::Puzzles) => Some(("back", "Puzzles")),
        Some(_) => Some(("back", "Campaign")),
        None if source.is_none() => Some(("add", "New game")),
        None => is_draft.then_some(("back", "Editor")),
    };
    let edit = source.clone().filter(|_| !is_draft).map(|text| {
        button(
            "edit",
            "Edit a copy",
            app.on_state(move |state| state.open_editor(text.clone(), None)),
        )
    });
    html! {
        <div class="menu">
            { button("restart", "Start again", app.on_state(State::offer_restart)) }
            { for onward.map(|(sign, name)| button(sign, name, app.on_request(Request::NewGame))) }
            { button("bot", "Watch the bot", app.on_request(Request::ToggleBot)) }
            { button("replay", "Replay", app.on_state(State::watch_this_game)) }
            { button("share", "Share", app.on_state(State::share_game)) }
            { button("download", "Download save", app.on(App::download_save)) }
            { button("type", "Command", app.on_request(Request::Prompt(String::new()))) }
            { edit }
            { button("book", "Almanac", app.going_to(Screen::Almanac)) }
            { button("settings", "Settings", app.opening(Dialog::Settings)) }
            { button("help", "Help", app.opening(Dialog::Help)) }
            { button("home", "Home", app.going_to(Screen::Home)) }
        </div>
    }
}

fn abandon(download: Callback<MouseEvent>, leave: Callback<MouseEvent>) -> Html {
    html! {
        <>
            <p>{ "It could not be stored, so it is lost if another takes its place." }</p>
            <div class="buttons">
                { primary_button("download", "Download it", download) }
                { button("forward", "Leave it", leave) }
            </div>
        </>
    }
}

fn setting(app: &App, setting: &'static Setting) -> Html {
    let option = |(value, label): (&'static str, &str)| {
        choice(
            label,
            setting.get() == value,
            app.on(move |app| setting.set(&app.state.data.store, value)),
        )
    };
    html! {
        <>
            <h3>{ setting.label }</h3>
            <div class="choices" role="group" aria-label={setting.label}>
                { for setting.values.map(option) }
            </div>
        </>
    }
}

fn orders(app: &App, play: &Play) -> Html {
    let order = |order: &'static Order| {
        html! {
            <button
                class={classes!("order", (!play.seat.can_give(order)).then_some("idle"))}
                onclick={app.on_intent(Intent::Order(order))}
            >
                <b>{ capitalised(order.name()) }</b>
                { " " }
                <small>{ order.about() }if !play.seat.can_give(order) { { " (not now)" } }</small>
            </button>
        }
    };
    html! {
        <>
            if let Some(me) = &play.scene().player {
                <p class="line">
                    <span class="plot">{ art::of_kind(me.kind) }</span>
                    <span>{ capitalised(&me.state()) }</span>
                </p>
            }
            <div class="menu">{ for keys::orders(&play.seat).map(order) }</div>
        </>
    }
}
