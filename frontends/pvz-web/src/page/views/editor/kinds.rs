//! A scenario's own plants and zombies.

use pvz_core::Kind;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{brushes, fields};
use crate::{
    editor::{Brush, Editor},
    page::{
        App,
        views::{
            art,
            widgets::{button, icon, on_submit},
        },
    },
    text::capitalised,
};

pub fn view(app: &App, editor: &Editor) -> Html {
    let kinds = || editor.file.plants().chain(editor.file.zombies());
    let form = &editor.new_kind;
    let oninput = app.with(|app, event: InputEvent| {
        let name = event.target_unchecked_into::<HtmlInputElement>().value();
        app.edit(|editor| (editor.new_kind.name, editor.new_kind.refusal) = (name, None));
    });
    let own = kinds().filter(|kind| kind.is_drafted());
    html! {
        <section class="panel whole kinds" aria-labelledby="kinds">
            <h2 id="kinds">{ "A new plant or zombie" }</h2>
            <p>{ "Choose what it behaves like and name it. Then give it figures of its own." }</p>
            { brushes::view(app, "Like", kinds().map(Brush::Piece), form.like, |it, like| it.new_kind.like = like) }
            { brushes::caption(form.like) }
            <form onsubmit={on_submit(app, |app, _| app.edit(Editor::add_kind))}>
                <label>
                    { "Call it" }
                    <input type="text" autocomplete="off" value={form.name.clone()} {oninput} />
                </label>
                <button>{ icon("add") }<span>{ "Add" }</span></button>
            </form>
            <p class="bad" role="alert">{ form.refusal.as_ref().map(|it| capitalised(it) + ".") }</p>
            <div>{ for own.map(|kind| figures(app, editor, kind)) }</div>
        </section>
    }
}

fn figures(app: &App, editor: &Editor, kind: &'static Kind) -> Html {
    let remove = app.on(move |app| app.edit(|editor| editor.remove_kind(kind)));
    html! {
        <details key={kind.word()} open={editor.new_kind.made == Some(kind.word())}>
            <summary><span class="likeness">{ art::of_kind(kind) }</span><b>{ kind.name() }</b></summary>
            <div role="group" aria-label={kind.name()}>
                { fields::view(app, editor, Some(kind)) }
                if kind.word() != kind.original().word() { { button("bin", "Remove", remove) } }
            </div>
        </details>
    }
}
