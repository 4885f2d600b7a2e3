//! The editor, and the list of the player's own scenarios.

mod arrivals;
mod brushes;
mod fields;
mod hand;
mod kinds;
mod lawn;

use pvz_adventure::ScenarioFile;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::{
    records::stored_line,
    sheet,
    widgets::{button, file_button, icon, icon_button, primary_button},
};
use crate::{
    adviser::Job,
    editor::{BLANK, Editor, Verdict, name_of},
    page::App,
    state::{Screen, State},
    storage::StoredText,
    text::capitalised,
};

pub fn workshop(app: &App) -> Html {
    let line = |stored: StoredText| {
        let opened = stored.clone();
        let edit =
            app.on_state(move |state| state.open_editor(opened.text.clone(), Some(opened.clone())));
        stored_line(app, &name_of(&stored.text), "", &stored, button("edit", "Edit", edit))
    };
    let unstored = app.state.editor.iter().filter(|it| it.fault.is_some()).map(|editor| {
        html! {
            <li class="line">
                <span><b>{ name_of(&editor.text) }</b>{ " " }<small>{ "not stored" }</small></span>
                { button("edit", "Edit", app.going_to(Screen::Editor)) }
            </li>
        }
    });
    let begin = app.on_state(|state| state.open_editor(BLANK.to_owned(), None));
    let content = html! {
        <div class="sections">
            <section class="panel whole">
                <h2>{ "Your scenarios" }</h2>
                <p>
                    { "Paint a lawn, choose the packets and lay out the zombies. " }
                    { "Then play it, or send it to a friend." }
                </p>
                <div class="buttons">
                    { primary_button("add", "New scenario", begin) }
                    { file_button(app, "Open a file", App::edit_file) }
                </div>
                <ul>{ for unstored }{ for app.state.data.drafts().all().map(line) }</ul>
            </section>
        </div>
    };
    sheet(app, "Editor", Html::default(), content)
}

pub fn view(app: &App, editor: &Editor) -> Html {
    let retype = app.with(|app, event: InputEvent| {
        app.edit(|editor| {
            editor.retype(event.target_unchecked_into::<HtmlTextAreaElement>().value())
        });
    });
    let file = &editor.file;
    let content = html! {
        <div class="sections">
            <div class="boards" inert={!editor.is_readable}>
                if file.is_outdated() { { upgrade(app) } }
                { lawn::view(app, editor) }
                { arrivals::view(app, editor) }
                { hand::packets(app, file) }
                <section class="panel" aria-labelledby="details">
                    <h2 id="details">{ "Details" }</h2>
                    { fields::view(app, editor, None) }
                </section>
                if !file.is_outdated() { { hand::perks(app, file) } }
                { kinds::view(app, editor) }
            </div>
            <section class="panel whole">
                <details open={editor.shows_text}>
                    <summary>
                        <h2>{ "As text" }</h2>
                        <small>{ "The same scenario, as its file." }</small>
                    </summary>
                    <textarea
                        aria-label="The scenario as TOML"
                        rows="14"
                        spellcheck="false"
                        autocapitalize="off"
                        autocorrect="off"
                        wrap="off"
                        value={editor.text.clone()}
                        oninput={retype}
                    />
                </details>
            </section>
        </div>
    };
    let undo = html! {
        if editor.can_undo() {
            { icon_button("undo", "Undo", app.on(|app| app.edit(Editor::undo))) }
        }
    };
    html! { <>{ sheet(app, "Editor", undo, content) }{ verdict(app, editor) }</> }
}

fn upgrade(app: &App) -> Html {
    let upgrade = app.on(|app| app.edit(|editor| editor.change(ScenarioFile::upgrade)));
    html! {
        <p class="panel whole outdated">
            <span>{ "This file is of an earlier version, with no ground, goals, bosses or perks." }</span>
            { button("add", "Upgrade", upgrade) }
        </p>
    }
}

/// Whether it can be played, and what can be done with it.
fn verdict(app: &App, editor: &Editor) -> Html {
    let is_solving = app.thinker.job().is_some();
    let (sign, text) = match editor.verdict() {
        Verdict::Mistake(mistake) => ("warning", mistake.to_string()),
        _ if matches!(app.thinker.job(), Some(Job::Prove { .. })) => {
            ("bot", "The prover is searching every line…".to_owned())
        }
        _ if is_solving => ("bot", "The solver is looking for a win…".to_owned()),
        Verdict::Doubt(doubt) => ("warning", doubt),
        Verdict::Solved(report) => ("bot", report),
        Verdict::Unsolved => {
            ("check", "No mistakes. Solve checks that it can be won, and sets par.".to_owned())
        }
    };
    html! {
        <footer class="verdict">
            <p role="status" class={classes!(editor.checked.is_err().then_some("bad"))}>
                { icon(sign) }
                { capitalised(&text) }
            </p>
            <div class="buttons">
                if editor.checked.is_ok() {
                    { primary_button("play", "Try it", app.on_state(State::try_draft)) }
                    if is_solving {
                        { button("close", "Cancel", app.on(App::stop_thinking)) }
                    } else if !editor.has_solvers_par() {
                        { button("bot", "Solve", app.on(App::solve_draft)) }
                    } else {
                        { button("replay", "Solution", app.on(App::watch_solution)) }
                    }
                    if !is_solving { { button("check", "Prove", app.on(App::prove_draft)) } }
                    { icon_button("share", "Share", app.on_state(State::share_draft)) }
                }
                { icon_button("download", "Download", app.on(App::download_draft)) }
            </div>
        </footer>
    }
}
