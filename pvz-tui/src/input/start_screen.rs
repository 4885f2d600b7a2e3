use crossterm::event::KeyCode;

use crate::{app::App, menu::Row};

pub fn press(app: &mut App, key: KeyCode) {
    let Some(menu) = &mut app.menu else { return };
    let (rule_sets, new_seed) = (app.controller.session().rule_sets(), app.options.new_seed);
    menu.error = None;
    match key {
        KeyCode::Up | KeyCode::BackTab => menu.select_next(-1),
        KeyCode::Down | KeyCode::Tab => menu.select_next(1),
        KeyCode::Left => menu.change(-1, rule_sets, new_seed),
        KeyCode::Right => menu.change(1, rule_sets, new_seed),
        KeyCode::Char(digit @ ('0'..='9' | '-')) => menu.type_seed(Some(digit)),
        KeyCode::Backspace => menu.type_seed(None),
        KeyCode::Enter | KeyCode::Char(' ') => confirm(app),
        KeyCode::Esc if menu.can_go_back => app.menu = None,
        KeyCode::Esc | KeyCode::Char('q') => app.has_quit = true,
        _ => {}
    }
}

pub fn click(app: &mut App, index: usize, by: isize) {
    let Some(menu) = app.menu.as_mut().filter(|menu| index < menu.rows.len()) else { return };
    menu.selected = index;
    match menu.row() {
        Row::Play | Row::Resume | Row::Watch => confirm(app),
        Row::Rules | Row::Level | Row::Seed => {
            menu.change(by, app.controller.session().rule_sets(), app.options.new_seed);
        }
    }
}

fn confirm(app: &mut App) {
    let Some(mut menu) = app.menu.take() else { return };
    let started = match (menu.row(), &mut app.options.resume, menu.seed.parse()) {
        (Row::Resume, Some(resume), _) => resume().map(|controller| {
            app.controller = controller;
            app.begin_game();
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
