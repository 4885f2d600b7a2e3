use pvz_commands::{Date, Notice, RuleSet};
use pvz_core::{GameStatus, Level};
use pvz_terminal::Key;
use pvz_view::{Feedback, Seat};

use super::letters::letter;
use crate::{
    Resumed,
    app::App,
    menu::{Menu, Row},
};

pub fn press(app: &mut App, key: Key) {
    let Some(menu) = &mut app.menu else { return };
    let (rule_sets, new_seed) = (app.seat.controller().session().rule_sets(), app.options.new_seed);
    menu.error = None;
    if let Some(series) = &mut menu.map {
        match key {
            Key::Up | Key::BackTab => series.select_next(-1),
            Key::Down | Key::Tab => series.select_next(1),
            Key::Left => series.select_beside(-1),
            Key::Right => series.select_beside(1),
            Key::Enter | Key::Char(' ') => confirm(app),
            Key::Esc => menu.map = None,
            _ => app.has_quit = letter(key) == Some('q'),
        }
        return;
    }
    match key {
        Key::Up | Key::BackTab => menu.select_next(-1),
        Key::Down | Key::Tab => menu.select_next(1),
        Key::Left => menu.change(-1, rule_sets, new_seed),
        Key::Right => menu.change(1, rule_sets, new_seed),
        Key::Char(digit @ ('0'..='9' | '-')) => menu.type_seed(Some(digit)),
        Key::Backspace => menu.type_seed(None),
        Key::Enter | Key::Char(' ') => confirm(app),
        Key::Esc if !menu.is_at_home() => menu.select(Row::More),
        Key::Esc if menu.can_go_back => app.menu = None,
        _ => app.has_quit = key == Key::Esc || letter(key) == Some('q'),
    }
}

/// Takes a pasted seed.
pub fn paste(app: &mut App, text: &str) {
    if text.trim().parse::<i64>().is_ok() {
        text.trim().chars().for_each(|digit| press(app, Key::Char(digit)));
    }
}

/// Chooses a row, or steps through its values unless `by` is 0.
pub fn click(app: &mut App, index: usize, by: isize) {
    let Some(menu) = &mut app.menu else { return };
    let has_row = index < menu.rows().len();
    match &mut menu.map {
        Some(series) if index < series.listings.len() => series.selected = index,
        None if has_row => menu.selected = index,
        _ => return,
    }
    match by {
        0 => confirm(app),
        _ => menu.change(by, app.seat.controller().session().rule_sets(), app.options.new_seed),
    }
}

fn confirm(app: &mut App) {
    let Some(mut menu) = app.menu.take() else { return };
    match menu.row() {
        Row::Campaign | Row::Puzzles if menu.map.is_none() => menu.map = menu.series().cloned(),
        Row::More => menu.select(Row::Start),
        _ => match start(app, &menu) {
            Ok(()) => return,
            Err(why) => menu.error = Some(pvz_commands::printable(&why).into_owned()),
        },
    }
    app.menu = Some(menu);
}

/// Starts or opens the game that the selected row stands for.
fn start(app: &mut App, menu: &Menu) -> Result<(), String> {
    if let Some(series) = menu.map.as_ref().or(menu.series()) {
        let (chosen, seed) =
            series.chosen(app.seat.controller().session()).map_err(|why| why.to_string())?;
        app.submit(|controller| controller.start(chosen, Level::default(), seed));
        return Ok(());
    }
    let today = app.seat.controller().session().today();
    match (menu.row(), &menu.featured, today) {
        (Row::GoBack, ..) => {}
        (Row::Resume, ..) => {
            if let Some(resume) = &mut app.options.resume {
                let resumed = resume()?;
                take_over(app, resumed);
            }
            // There may be no other unfinished game.
            app.options.resume = None;
        }
        (Row::Run, Some(featured), _) => {
            let (seed, session) = ((app.options.new_seed)(), app.seat.controller().session());
            let rank =
                if session.rule_set().name() == featured.name() { session.rank() } else { 0 };
            app.submit(|controller| controller.start(featured.clone(), menu.level, seed));
            if rank > 0 {
                app.submit(|controller| controller.choose_rank(rank));
            }
        }
        (Row::Daily, Some(featured), Some(today)) => daily(app, featured, menu.level, today),
        (row, ..) => {
            let seed = menu.seed.parse().map_err(|_| "The seed must be a signed 64-bit number.")?;
            app.submit(|controller| controller.start(menu.rule_set.clone(), menu.level, seed));
            if row == Row::Watch {
                app.toggle_bot();
            }
        }
    }
    Ok(())
}

/// Only the first attempt counts, so one that is under way goes on.
fn daily(app: &mut App, rule_set: &RuleSet, level: Level, today: Date) {
    let (session, game) = (app.seat.controller().session(), app.seat.game());
    let is_todays = (game.rules().name(), game.seed()) == (rule_set.name(), today.seed());
    if !(is_todays && session.moves_made() > 0 && game.outcome().is_none()) {
        match app.options.resume_daily.as_mut().and_then(|resume| resume()) {
            Some(resumed) => take_over(app, resumed),
            None => _ = app.submit(|it| it.start(rule_set.clone(), level, today.seed())),
        }
    }
    let attempt = app.seat.controller().session().daily();
    app.feedback.notify(&app.seat, Vec::from_iter(attempt.map(|it| Notice::Info(it.to_string()))));
}

fn take_over(app: &mut App, (mut controller, notices): Resumed) {
    controller.defer_reviews();
    app.seat = Seat::new(controller);
    app.feedback = Feedback::of(&app.seat);
    app.begin_game(notices);
}
