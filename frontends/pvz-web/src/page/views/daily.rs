//! What the menus say of daily runs.

use pvz_commands::{DailyResult, DailyResults, Date, count};
use yew::prelude::*;

use crate::{page::App, play::Play, text::capitalised};

/// The most results that Records lists. An export has them all.
const LISTED: usize = 14;

/// A few words for the button that leads to the day's run.
pub fn note(app: &App, rules: &str) -> Html {
    let (results, today) = (&app.state.overview.profile.daily, app.state.data.today());
    match (results.of(today, rules), results.streak(today)) {
        (None, 0) => "One run for all".to_owned(),
        (None, days) => format!("Streak {days}, play today"),
        (Some(result), 0) => format!("Score {}", result.score),
        (Some(result), days) => format!("Score {}, streak {days}", result.score),
    }
    .into()
}

/// Which day it is, and whether the attempt that is about to begin will count.
pub fn before_attempt(results: &DailyResults, day: Date, rules: &str) -> Html {
    let standing = match results.of(day, rules) {
        None => "Your first attempt is the one that counts.".to_owned(),
        Some(first) => format!(
            "Your first attempt stands: {first}. The line to share will mark this as attempt {}.",
            results.next_attempt(day, rules)
        ),
    };
    html! {
        <>
            <p>{ format!("Everyone has the same run on {day}. Days go by UTC.") }</p>
            <p><b>{ standing }</b>{ " " }{ streak(results, day) }</p>
        </>
    }
}

pub fn cost_of_restart(_: &App, play: &Play) -> Html {
    html! {
        if play.session().daily().is_some_and(|attempt| attempt.number == 1) {
            <p><b>{ "It is your first attempt at this daily run, and no other will count." }</b></p>
        }
    }
}

/// The streak and the latest results.
pub fn results(app: &App) -> Html {
    let results = &app.state.overview.profile.daily;
    let line = |it: &DailyResult| {
        let attempts = (it.attempts > 1 && !it.is_puzzle())
            .then(|| format!(" (first of {} attempts)", it.attempts));
        html! {
            <li>
                <b>{ format!("{} · {}", it.date, capitalised(&it.game)) }</b>
                { " " }
                <small>{ it.to_string() }{ attempts }</small>
            </li>
        }
    };
    html! {
        <section class="panel whole">
            <h2>{ "Daily runs and puzzles" }</h2>
            <p>
                { "Each run's first attempt, and each puzzle's tries, by date in UTC. " }
                { streaks(results, app.state.data.today()) }
            </p>
            <ul>{ for results.iter().take(LISTED).map(line) }</ul>
        </section>
    }
}

fn streaks(results: &DailyResults, today: Date) -> String {
    match (results.streak(today), results.puzzle_streak(today)) {
        (0, 0) => "Play one to its end to begin a streak.".to_owned(),
        (runs, puzzles) => {
            format!("Streak: {} of runs, {} of puzzles.", count(runs, "day"), count(puzzles, "day"))
        }
    }
}

fn streak(results: &DailyResults, today: Date) -> String {
    match results.streak(today) {
        0 => "Play one to its end to begin a streak.".to_owned(),
        days => format!("Streak: {}.", count(days, "day")),
    }
}
