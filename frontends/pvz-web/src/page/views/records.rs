//! Records, stars and unfinished games.

use pvz_commands::{CommandError, RecordRow};
use pvz_core::Level;
use yew::prelude::*;

use super::{
    daily, runs, sheet,
    widgets::{button, file_button, icon_button, tally},
};
use crate::{
    library::{Origin, rule_sets},
    overview::{CAMPAIGN, PUZZLES, UnfinishedGame},
    page::{App, browser},
    state::Dialog,
    storage::{File, StoredText},
    text::capitalised,
};

pub fn view(app: &App) -> Html {
    let overview = &app.state.overview;
    let last = app.state.data.last_game().map(|save| {
        button(
            "replay",
            "Replay the last finished game",
            app.on(move |app| app.state.watch(Origin::Save(save.clone().into()))),
        )
    });
    let unreadable = overview
        .damaged
        .iter()
        .filter_map(|(stored, why)| Some(damaged(app, stored.as_ref()?, why)));
    let content = html! {
        <div class="sections">
            if !overview.damaged.is_empty() {
                <section class="panel whole">
                    <h2>{ "Damaged" }</h2>
                    <p>{ "These are left as they are. New results wait, and count once you delete them." }</p>
                    <ul>{ for unreadable }</ul>
                </section>
            }
            <section class="panel">
                <h2>{ "Best scores" }</h2>
                { by_level("Game", overview.profile.record_rows(rule_sets()).iter().map(scores).collect()) }
                <p>
                    <small>
                        { "A game that uses a hint, the bot or an undo of time sets no record." }
                    </small>
                </p>
            </section>
            { runs::grids(app) }
            <section class="panel whole">
                <h2>{ "Stars" }</h2>
                <p class="line"><b>{ "Campaign" }</b>{ tally(overview.stars(CAMPAIGN)) }</p>
                <p class="line"><b>{ "Puzzles" }</b>{ tally(overview.stars(PUZZLES)) }</p>
            </section>
            { daily::results(app) }
            <section class="panel whole">
                <h2>{ "Take it with you" }</h2>
                <p>
                    { "One file holds your stars, records, daily results, runs, games, scenarios and settings, " }
                    { "for another browser or for pvz. Keep one, since a browser may clear them. " }
                    { "Importing adds to what you have." }
                </p>
                <div class="buttons">
                    { button("download", "Export everything", app.on(App::export)) }
                    { file_button(app, "Import", App::import) }
                </div>
            </section>
            <section class="panel whole">
                <h2>{ "Unfinished games" }</h2>
                if overview.games.is_empty() {
                    <p>{ "None. A game that you leave waits here." }</p>
                }
                <ul>{ for overview.games.iter().map(|it| game(app, it)) }</ul>
                <div class="buttons">{ last }</div>
            </section>
            { runs::latest(app) }
        </div>
    };
    sheet(app, "Records", Html::default(), content)
}

/// A table with a column for each level, after the one called `first`.
pub fn by_level(first: &'static str, rows: Html) -> Html {
    let heading = |level: &Level| {
        html! { <th scope="col">{ capitalised(&level.name().to_lowercase()) }</th> }
    };
    html! {
        <table>
            <thead><tr><th scope="col">{ first }</th>{ for Level::ALL.iter().map(heading) }</tr></thead>
            <tbody>{ rows }</tbody>
        </table>
    }
}

fn scores(RecordRow { title, scores, .. }: &RecordRow) -> Html {
    let score = |(_, score): &(Level, u32)| {
        html! { <td>{ if *score == 0 { "–".to_owned() } else { score.to_string() } }</td> }
    };
    html! {
        <tr>
            <th scope="row">{ capitalised(title) }</th>
            { for scores.iter().map(score) }
        </tr>
    }
}

fn game(app: &App, UnfinishedGame { stored, name }: &UnfinishedGame) -> Html {
    match name {
        Ok((title, clock)) => {
            let origin = Origin::Journal(stored.clone());
            stored_line(
                app,
                title,
                clock,
                stored,
                button("play", "Resume", app.on(move |app| app.state.open(origin.clone()))),
            )
        }
        Err(error) => damaged(app, stored, error),
    }
}

fn damaged(app: &App, stored: &StoredText, error: &CommandError) -> Html {
    let file = File::from(stored.clone());
    let download = button("download", "Download", app.on(move |_| browser::download(&file)));
    stored_line(app, error.headline(), &capitalised(error.detail()), stored, download)
}

/// Something that is kept, with what can be done with it.
pub fn stored_line(app: &App, name: &str, note: &str, stored: &StoredText, action: Html) -> Html {
    let question = Dialog::Delete { name: name.to_owned(), stored: stored.clone() };
    html! {
        <li class="line">
            <span><b>{ name }</b>{ " " }<small>{ note }</small></span>
            { action }
            { icon_button("bin", &format!("Delete {name}"), app.opening(question)) }
        </li>
    }
}
