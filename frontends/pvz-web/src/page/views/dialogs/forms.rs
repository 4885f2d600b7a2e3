//! The windows in which something is typed.

use pvz_core::Level;
use pvz_view::Request;
use web_sys::{FormData, HtmlInputElement};
use yew::prelude::*;

use crate::{
    library::{self, Origin},
    link::parse_seed,
    page::{
        App,
        battle::perform,
        browser,
        views::{
            daily,
            widgets::{file_button, icon, on_submit},
        },
    },
    play::words::introduction,
    state::{Dialog, Setup, State},
    text::capitalised,
};

const MAX_COMPLETIONS: usize = 24;

pub fn new_game(app: &App, setup: &Setup) -> Html {
    let level = |level: &Level| {
        html! {
            <label class="button">
                <input type="radio" class="unseen" name="level" value={level.name()}
                    ~defaultChecked={*level == setup.level} />
                {capitalised(&level.name().to_lowercase())}
            </label>
        }
    };
    let chosen = setup.clone();
    html! {
        <form onsubmit={on_submit(app, move |app, form| start(&mut app.state, &chosen, form))}>
            <p>{ library::rule_set(setup.rules).map(introduction).ok() }</p>
            <div class="choices" role="radiogroup" aria-label="Level">
                { for Level::ALL.iter().map(level) }
            </div>
            if setup.is_daily {
                { daily::before_attempt(&app.state.overview.profile.daily, app.state.data.today(), setup.rules) }
            } else {
                <label>
                    { "Seed" }
                    <input type="text" name="seed" placeholder="any" autocomplete="off" />
                </label>
            }
            if let Some(fault) = &setup.fault {
                <p class="bad" role="alert">{ capitalised(fault) }{ "." }</p>
            }
            <button class="primary" autofocus=true>{ icon("play") }{ "Start" }</button>
        </form>
    }
}

fn start(state: &mut State, setup: &Setup, form: &FormData) {
    let (seed, rank) = match field(form, "seed").trim() {
        _ if setup.is_daily => (Ok(state.data.today().seed()), 0),
        "" => (Ok(browser::fresh_seed()), setup.rank),
        typed => (parse_seed(typed), 0),
    };
    let level = field(form, "level").parse().unwrap_or_default();
    match seed {
        Ok(seed) => {
            let rule_set = library::rule_set(setup.rules);
            state.try_open(rule_set.map(|it| Origin::New(it.clone(), level, seed, rank)));
        }
        Err(error) => {
            let fault = Some(error.to_string());
            state.dialog = Some(Dialog::NewGame(Setup { fault, ..setup.clone() }));
        }
    }
}

fn field(form: &FormData, name: &str) -> String {
    form.get(name).as_string().unwrap_or_default()
}

pub fn open(app: &App) -> Html {
    let follow =
        on_submit(app, |app, form| app.state.follow(&field(form, "code"), browser::fresh_seed()));
    html! {
        <>
            <form onsubmit={follow}>
                <label>
                    { "A code or a link" }
                    <input
                        type="text"
                        name="code"
                        placeholder="pvz:…"
                        autocomplete="off"
                        autofocus=true
                    />
                </label>
                <button class="primary">{ icon("play") }{ "Open it" }</button>
            </form>
            <p>
                { "Or choose a save, a scenario or an export, from here or from pvz." }
            </p>
            { file_button(app, "Choose a file", App::open_file) }
        </>
    }
}

pub fn command_line(app: &App, line: &str) -> Html {
    let (start, mut completions) =
        app.state.play.as_ref().map(|it| it.seat.controller().complete(line)).unwrap_or_default();
    completions.truncate(MAX_COMPLETIONS);
    let completion = |word: String| {
        let completed = Dialog::CommandLine(format!("{}{word} ", &line[..start]));
        let complete = app.on(move |app| {
            app.state.dialog = Some(completed.clone());
            browser::focus("dialog input");
        });
        html! { <button type="button" class="chip" onclick={complete}>{ word }</button> }
    };
    let oninput = app.with(|app, event: InputEvent| {
        let typed = event.target_unchecked_into::<HtmlInputElement>().value();
        app.state.dialog = app.state.dialog.take().map(|_| Dialog::CommandLine(typed));
    });
    let run =
        on_submit(app, |app, form| perform(&mut app.state, Request::Run(field(form, "line"))));
    html! {
        <form onsubmit={run}>
            <label>
                { "Any command of the terminal game" }
                <input
                    type="text"
                    name="line"
                    autocomplete="off"
                    autocapitalize="off"
                    spellcheck="false"
                    autofocus=true
                    value={line.to_owned()}
                    {oninput}
                />
            </label>
            <button class="primary">{ icon("type") }{ "Run" }</button>
            <div class="buttons">{ for completions.into_iter().map(completion) }</div>
        </form>
    }
}
