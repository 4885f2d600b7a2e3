//! Today's puzzle, the lessons and the ladder.

use pvz_commands::{Date, Listing, count};
use yew::prelude::*;

use super::{
    art,
    map::{current, standing},
    sheet,
    widgets::{icon, tally},
};
use crate::{
    library::adventure,
    overview::{PUZZLES, Stop, stops},
    page::App,
    text::capitalised,
};

pub fn view(app: &App) -> Html {
    // Until a puzzle has been solved, the screen opens at its top.
    let current = current(app, PUZZLES).filter(|_| app.state.overview.stars(PUZZLES).0 > 0);
    let (ladder, lessons): (Vec<&Stop>, Vec<&Stop>) =
        stops(PUZZLES).partition(|it| it.listing.grade.is_some());
    let grades = ladder.chunk_by(|one, next| one.listing.grade == next.listing.grade);
    let content = html! {
        <>
            { today(app) }
            <h2>{ "Lessons" }</h2>
            <ul class="entries">{ for lessons.iter().map(|it| lesson(app, it, current)) }</ul>
            { for grades.map(|it| grade(app, it, &ladder, current)) }
        </>
    };
    sheet(app, "Puzzles", tally(app.state.overview.stars(PUZZLES)), content)
}

/// Today's puzzle, and yesterday's while it can be finished.
fn today(app: &App) -> Html {
    let (results, today) = (&app.state.overview.profile.daily, app.state.data.today());
    let streak = count(results.puzzle_streak(today), "day");
    let entry = |date: Date| {
        let name = adventure().daily_puzzle(date)?.puzzle()?.name.clone();
        let result = results.of_puzzle(date).map(ToString::to_string);
        let result = result.map_or("The same for everyone today".to_owned(), |it| capitalised(&it));
        // Today's is the one of the moment at which it is pressed.
        let day = Some(date).filter(|date| *date != today);
        let note =
            day.map_or(format!("Streak: {streak}."), |_| "It can be finished today.".to_owned());
        Some(html! {
            <li>
                <button class="entry" onclick={app.on_state(move |it| it.open_daily_puzzle(day))}>
                    <span class="plot">{ art::drawing("art-sun") }</span>
                    <span><b>{ name }</b>{ " " }<small>{ format!("{result}. {note}") }</small></span>
                </button>
            </li>
        })
    };
    html! { <ul class="entries">{ for results.open_puzzles(today).into_iter().filter_map(entry) }</ul> }
}

fn lesson(app: &App, stop: &'static Stop, current: Option<&Listing>) -> Html {
    let listing = stop.listing;
    html! {
        <li>
            <button
                class="entry"
                data-asked={(current == Some(listing)).then_some("")}
                onclick={app.on(|app| app.state.open_scenario(listing.id))}
            >
                <span class="plot">{ for stop.emblem.map(art::of_kind) }</span>
                <span>
                    <b>{ &listing.name }</b>
                    { " " }
                    <small>{ &listing.about }</small>
                    { standing(app, listing) }
                </span>
            </button>
        </li>
    }
}

fn grade(app: &App, own: &[&'static Stop], ladder: &[&Stop], current: Option<&Listing>) -> Html {
    let medal = |stop: &Stop| app.state.overview.profile.progress.of(stop.listing.id);
    let puzzle = |stop: &&'static Stop| {
        let (listing, won) = (stop.listing, medal(stop));
        let number = ladder.iter().take_while(|it| it.listing.id != listing.id).count() + 1;
        let result = match (won.stars, won.is_assisted) {
            (0, _) => "",
            (_, false) => ", solved",
            (_, true) => ", solved with help",
        };
        html! {
            <li>
                <button
                    class={classes!((won.stars > 0).then_some("won"))}
                    aria-label={format!("{}{result}", listing.name)}
                    title={format!("{}{result}", listing.name)}
                    data-asked={(current == Some(listing)).then_some("")}
                    onclick={app.on(|app| app.state.open_scenario(listing.id))}
                >
                    { number }
                    if won.stars > 0 { { icon(if won.is_assisted { "hint" } else { "check" }) } }
                </button>
            </li>
        }
    };
    let solved = own.iter().filter(|it| medal(it).stars > 0).count();
    html! {
        <>
            <h2 class="line">
                <b>{ format!("Ladder, grade {}", own[0].listing.grade.unwrap_or(0)) }</b>
                <small>{ format!("{solved} of {} solved", own.len()) }</small>
            </h2>
            <ul class="ladder">{ for own.iter().map(puzzle) }</ul>
        </>
    }
}
