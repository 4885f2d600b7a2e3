//! What the page looks like. Text goes in only as text nodes and attributes, never as markup.

mod almanac;
mod art;
mod battle;
mod daily;
mod dialogs;
mod editor;
mod entries;
mod field;
mod home;
mod map;
mod puzzles;
mod records;
mod replay;
mod runs;
mod sketch;
mod widgets;

use widgets::{icon, icon_button};
use yew::prelude::*;

use super::App;
use crate::state::{Screen, State};

pub fn page(app: &App) -> Html {
    let (name, content) =
        match (app.state.screen(), &app.state.play, &app.state.watch, &app.state.editor) {
            (Screen::Battle, Some(play), ..) => ("battle", battle::view(app, play)),
            (Screen::Replay, _, Some(watch), _) => ("replay", replay::view(app, watch)),
            (Screen::Editor, .., Some(editor)) => ("editor", editor::view(app, editor)),
            (Screen::Workshop, ..) => ("workshop", editor::workshop(app)),
            (Screen::Campaign, ..) => ("campaign", map::campaign(app)),
            (Screen::Puzzles, ..) => ("puzzles", puzzles::view(app)),
            (Screen::Almanac, ..) => ("almanac", almanac::view(app)),
            (Screen::Records, ..) => ("records", records::view(app)),
            _ => ("home", home::view(app)),
        };
    html! {
        <>
            <div key="alerts" class="alerts" role="alert">
                { for app.state.alerts.iter().map(|it| alert(app, it)) }
            </div>
            <main key={name} class={name}>{ content }</main>
            <dialog
                key="dialog"
                aria-labelledby="dialog-title"
                oncancel={app.on(|app| app.state.dialog = None)}
            >
                { for app.state.dialog.iter().map(|dialog| dialogs::view(app, dialog)) }
            </dialog>
        </>
    }
}

fn alert(app: &App, text: &str) -> Html {
    let seen = text.to_owned();
    let dismiss = app.on(move |app| app.state.alerts.retain(|it| *it != seen));
    html! {
        <div class="alert">
            { icon("warning") }
            <p>{ text }</p>
            { icon_button("close", "Dismiss", dismiss) }
        </div>
    }
}

/// A screen of the menus: a bar with the way back, over content that scrolls.
fn sheet(app: &App, title: &str, extra: Html, content: Html) -> Html {
    html! {
        <>
            <header class="bar">
                { icon_button("back", "Back", app.on_state(State::go_back)) }
                <h1 tabindex="-1" data-first="">{ title }</h1>
                { extra }
            </header>
            <div class="scroll">{ content }</div>
        </>
    }
}
