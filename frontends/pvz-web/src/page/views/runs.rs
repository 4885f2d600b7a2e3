//! What Records says of runs: the ranks that have been won, and the latest runs.

use pvz_commands::{PastRun, RankGrid};
use yew::prelude::*;

use super::{records::by_level, widgets::icon};
use crate::{library::rule_sets, page::App, text::capitalised};

pub fn grids(app: &App) -> Html {
    app.state.overview.profile.runs.grids(rule_sets()).iter().map(grid).collect()
}

fn grid(RankGrid { title, kits, .. }: &RankGrid) -> Html {
    let cell = |rank: &Option<u8>| match rank {
        Some(rank) => html! { <td><b class="rank">{ *rank }</b></td> },
        None => html! { <td>{ "–" }</td> },
    };
    let row = |(kit, ranks): &(&str, Vec<Option<u8>>)| {
        html! { <tr><th scope="row">{ capitalised(kit) }</th>{ for ranks.iter().map(cell) }</tr> }
    };
    html! {
        <section class="panel">
            <h2>{ format!("{} ranks", capitalised(title)) }</h2>
            { by_level("Kit", kits.iter().map(row).collect()) }
            <p><small>{ "The highest rank that you have won with each kit, without help." }</small></p>
        </section>
    }
}

pub fn latest(app: &App) -> Html {
    let runs = &app.state.overview.profile.runs;
    html! {
        <section class="panel whole runs">
            <h2>{ "Past runs" }</h2>
            if runs.iter().len() == 0 { <p>{ "None. The last 50 that you finish are listed here." }</p> }
            <ul>{ for runs.iter().map(|it| run(app, it)) }</ul>
        </section>
    }
}

fn run(app: &App, run: &PastRun) -> Html {
    let (start, &PastRun { level, seed, rank, .. }) = (capitalised(&run.start(rule_sets())), run);
    let again = run.rule_set(rule_sets()).map(|rule_set| {
        let onclick = app.on_state(move |state| state.open_named(rule_set, level, seed, rank));
        html! {
            <button aria-label={format!("Play again: {start}")} {onclick}>
                { icon("restart") }<span>{ "Play again" }</span>
            </button>
        }
    });
    let date = run.played.map(|time| format!("{}. ", time.date()));
    html! {
        <li>
            <div>
                <b>{ &start }</b>
                <p class={classes!(run.is_won.then_some("good"))}>{ date }{ run.result() }</p>
                for line in run.details() { <small>{ line }</small> }
            </div>
            { again }
        </li>
    }
}
