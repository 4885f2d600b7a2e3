//! A scenario's name and figures.

use pvz_adventure::{Field, Form, ScenarioFile};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::page::App;

pub fn view(app: &App, file: &ScenarioFile) -> Html {
    html! {
        <section class="panel">
            <h2>{ "Details" }</h2>
            <div class="fields">{ for file.fields(None).into_iter().map(|it| field(app, it)) }</div>
        </section>
    }
}

fn field(app: &App, Field { key, label, form, written, usual, .. }: Field) -> Html {
    let set = move |app: &mut App, typed: &str| {
        app.edit(|editor| editor.change(|file| file.set(None, key, typed)));
    };
    if form == Form::Flag {
        let checked = written.parse().ok().or(usual.and_then(|it| it.parse().ok())) == Some(true);
        let onclick = app.on(move |app| set(app, &(!checked).to_string()));
        return html! {
            <label class="tick"><input type="checkbox" {checked} {onclick} />{ label }</label>
        };
    }
    let oninput = app.with(move |app, event: InputEvent| {
        set(app, &event.target_unchecked_into::<HtmlInputElement>().value());
    });
    html! {
        <label class={classes!((form == Form::Text).then_some("whole"))}>
            { label }
            <input
                type="text"
                inputmode={(form == Form::Number).then_some("numeric")}
                placeholder={usual}
                value={written}
                {oninput}
            />
        </label>
    }
}
