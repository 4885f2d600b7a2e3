//! The editor, and the list of the player's own scenarios.

mod boards;
mod fields;

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::{
    records::stored_line,
    sheet,
    widgets::{button, file_button, icon, icon_button, primary_button},
};
use crate::{
    editor::{BLANK, Editor, name_of},
    page::App,
    storage::StoredText,
    text::capitalised,
};

pub fn workshop(app: &App) -> Html {
    let line = |stored: StoredText| {
        let opened = stored.clone();
        let edit = app.on(move |app| app.open_editor(opened.text.clone(), Some(opened.clone())));
        stored_line(app, &name_of(&stored.text), "", &stored, button("edit", "Edit", edit))
    };
    let begin = app.on(|app| app.open_editor(BLANK.to_owned(), None));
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
                <ul>{ for app.state.data.drafts().all().map(line) }</ul>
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
    let painting = editor.file.as_ref().map(|file| {
        html! {
            <>
                { boards::lawn(app, editor, file) }
                { boards::arrivals(app, editor, file) }
                { boards::packets(app, file) }
                { fields::view(app, file) }
            </>
        }
    });
    let content = html! {
        <div class="sections">
            <section class="panel whole">
                <details open={editor.has_been_unreadable}>
                    <summary>
                        <h2>{ "As text" }</h2>
                        <small>{ "New kinds and other figures are written here." }</small>
                    </summary>
                    <textarea
                        aria-label="The scenario as TOML"
                        rows="14"
                        spellcheck="false"
                        wrap="off"
                        value={editor.text.clone()}
                        oninput={retype}
                    />
                </details>
            </section>
            { painting }
        </div>
    };
    let undo = html! {
        if editor.can_undo() {
            { icon_button("undo", "Undo", app.on(|app| app.edit(Editor::undo))) }
        }
    };
    html! { <>{ sheet(app, "Editor", undo, content) }{ verdict(app, editor) }</> }
}

/// Whether it can be played, and what can be done with it.
fn verdict(app: &App, editor: &Editor) -> Html {
    let is_solving = app.thinker.job().is_some();
    let (sign, text) = match (&editor.checked, &editor.report) {
        (Err(error), _) => ("warning", error.detail().trim_start_matches("the text, ").to_owned()),
        _ if is_solving => ("bot", "The solver is looking for a win…".to_owned()),
        (_, Some(report)) => ("bot", report.clone()),
        _ => ("check", "No mistakes. Solve checks that it can be won, and sets par.".to_owned()),
    };
    html! {
        <footer class="verdict">
            <p role="status" class={classes!(editor.checked.is_err().then_some("bad"))}>
                { icon(sign) }
                { capitalised(&text) }
            </p>
            <div class="buttons">
                if editor.checked.is_ok() {
                    { primary_button("play", "Try it", app.on(App::try_draft)) }
                    { match (is_solving, &editor.solution) {
                        (true, _) => button("close", "Cancel", app.on(App::stop_thinking)),
                        (_, Some(_)) => button("replay", "Solution", app.on(App::watch_solution)),
                        _ => button("bot", "Solve", app.on(App::solve_draft)),
                    } }
                    { icon_button("share", "Share", app.on(App::share_draft)) }
                }
                { icon_button("download", "Download", app.on(App::download_draft)) }
            </div>
        </footer>
    }
}
