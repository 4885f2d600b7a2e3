use pvz_core::Level;
use pvz_terminal::Key;
use pvz_view::{Feedback, Seat};

use super::letters::letter;
use crate::{app::App, campaign::COLUMN, menu::Row};

pub fn press(app: &mut App, key: Key) {
    let Some(menu) = &mut app.menu else { return };
    let (rule_sets, new_seed) = (app.seat.controller().session().rule_sets(), app.options.new_seed);
    menu.error = None;
    if let Some(campaign) = menu.map() {
        match key {
            Key::Up | Key::BackTab => campaign.select_next(-1),
            Key::Down | Key::Tab => campaign.select_next(1),
            Key::Left => campaign.select_next(-COLUMN.cast_signed()),
            Key::Right => campaign.select_next(COLUMN.cast_signed()),
            Key::Enter | Key::Char(' ') => confirm(app),
            Key::Esc => campaign.is_open = false,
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

pub fn click(app: &mut App, index: usize, by: isize) {
    if let Some(campaign) = app.menu.as_mut().and_then(|menu| menu.map()) {
        campaign.selected = index;
        return confirm(app);
    }
    let Some(menu) = app.menu.as_mut().filter(|menu| index < menu.rows.len()) else { return };
    menu.selected = index;
    match menu.row() {
        Row::Adventure | Row::Map | Row::Play | Row::Resume | Row::Watch => confirm(app),
        Row::Rules | Row::Level | Row::Seed => {
            menu.change(by, app.seat.controller().session().rule_sets(), app.options.new_seed);
        }
    }
}

fn confirm(app: &mut App) {
    let Some(mut menu) = app.menu.take() else { return };
    if let (row @ (Row::Adventure | Row::Map), Some(campaign)) = (menu.row(), &mut menu.campaign) {
        match campaign.host.built_in(campaign.listing().id) {
            _ if row == Row::Map && !campaign.is_open => campaign.is_open = true,
            Ok(chosen) => {
                app.submit(|controller| controller.start(chosen, Level::default(), 0));
                return;
            }
            Err(error) => menu.error = Some(error.to_string()),
        }
        app.menu = Some(menu);
        return;
    }
    let started = match (menu.row(), &mut app.options.resume, menu.seed.parse()) {
        (Row::Resume, Some(resume), _) => resume().map(|controller| {
            app.seat = Seat::new(controller);
            app.feedback = Feedback::of(&app.seat);
            app.begin_game(Vec::new());
        }),
        (row, _, Ok(seed)) => {
            app.submit(|controller| controller.start(menu.rule_set.clone(), menu.level, seed));
            if row == Row::Watch {
                app.toggle_bot();
            }
            Ok(())
        }
        (.., Err(_)) => Err("The seed must be a signed 64-bit number.".to_owned()),
    };
    if let Err(why) = started {
        menu.error = Some(pvz_commands::printable(&why).into_owned());
        app.menu = Some(menu);
    }
}
