//! The name and the figures of the battle, or of a kind.

use pvz_adventure::{Field, Form};
use pvz_core::Kind;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::{editor::Editor, page::App};

pub fn view(app: &App, editor: &Editor, of: Option<&'static Kind>) -> Html {
    let field = |it: Field| match it.form {
        Form::Flag => checkbox(app, of, it),
        _ => text_box(app, of, it),
    };
    html! { <div class="fields">{ for editor.fields(of).into_iter().map(field) }</div> }
}

fn checkbox(app: &App, of: Option<&'static Kind>, field: Field) -> Html {
    let Field { key, label, written, usual, .. } = field;
    let usual = usual.and_then(|it| it.parse().ok()).unwrap_or(false);
    let checked = written.parse().unwrap_or(usual);
    let other = if checked == usual { (!checked).to_string() } else { String::new() };
    // The click has the page drawn again, which resets the box before it could be read.
    let onclick = app.on(move |app| app.edit(|it| it.change(|file| file.set(of, key, &other))));
    html! { <label class="tick"><input type="checkbox" {checked} {onclick} />{ label }</label> }
}

fn text_box(app: &App, of: Option<&'static Kind>, field: Field) -> Html {
    let Field { key, label, form, written, usual, .. } = field;
    let oninput = app.with(move |app, event: InputEvent| {
        let typed = event.target_unchecked_into::<HtmlInputElement>().value();
        app.edit(|editor| editor.type_in(of, key, &typed));
    });
    html! {
        <label class={classes!((form == Form::Text && of.is_none()).then_some("whole"))}>
            { label }
            <input
                type="text"
                inputmode={(form == Form::Number).then_some("numeric")}
                autocomplete="off"
                placeholder={usual}
                value={written}
                {oninput}
            />
        </label>
    }
}
