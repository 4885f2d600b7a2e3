use pvz_commands::{
    Assistance, command_line,
    explain::{self, Tone},
};
use pvz_core::{Choice, GameStatus, Move, Order, Position};

use super::start_screen;
use crate::{
    app::{App, Mode, Popup},
    bindings::Action,
    menu::Menu,
};

pub fn perform(app: &mut App, action: Action) {
    match action {
        Action::Run(line) => _ = app.submit(|controller| controller.run(&line)),
        Action::Prompt(line) => app.mode = Mode::Typing(line),
        Action::Order(order) => begin_order(app, order),
        Action::PickPacket(index) if index < app.game().rules().plants().kinds().len() => {
            (app.packet, app.is_steering, app.hint) = (index, false, None);
        }
        Action::PickPacket(_) => {}
        Action::UseTile(at) => app.play(app.move_for_click(at)),
        // The course's rule sets have no "catch best", but they do have the key.
        Action::CatchBest => match app.game().best_catch() {
            Some(at) => app.play(Move::Catch(at)),
            None if app.game().has_caught() => app.play(Move::Catch(Position::new(0, 0))),
            None => app.message = Some(("There is no sun to catch.".to_owned(), Tone::Bad)),
        },
        Action::ToggleAutoCatch => {
            let is_on = app.controller.session().is_catching_automatically();
            app.submit(|controller| controller.run(if is_on { "catch off" } else { "catch auto" }));
        }
        Action::ToggleSteering => app.is_steering ^= true,
        Action::ToggleAnimations => {
            app.options.is_animated ^= true;
            let state = if app.options.is_animated { "on" } else { "off" };
            app.message = Some((format!("Animations are {state}."), Tone::Plain));
        }
        Action::ToggleBot => {
            match app.bot_pause.map_or_else(|| app.controller.caution(Assistance::Hint), |_| None) {
                Some(caution) => app.message = Some((caution, Tone::Plain)),
                None => app.toggle_bot(),
            }
        }
        Action::OpenMenu => {
            let (seed, can_resume) = ((app.options.new_seed)(), app.options.resume.is_some());
            app.menu = Some(Menu::new(app.controller.session(), seed, can_resume, true));
        }
        Action::MenuRow(index, by) => start_screen::click(app, index, by),
    }
}

pub fn give(app: &mut App, order: &'static Order, choice: Choice) {
    app.submit(|controller| controller.run(&command_line(Move::Order(order, choice))));
}

pub fn describe(app: &mut App, at: Position) {
    app.popup = Some(Popup { title: "", lines: explain::tile(app.game(), at), scroll: 0 });
}

/// Asks for the order's parameter, unless there is nothing to choose between.
fn begin_order(app: &mut App, order: &'static Order) {
    let choices = order.choices();
    if choices.len() > 1 && !app.allowed(order).is_empty() {
        app.mode = Mode::Choosing(order);
        return;
    }
    // If every choice is refused, the rarest reason says the most.
    let verdict = |choice: &Choice| app.game().check(Move::Order(order, *choice));
    let rarity =
        |choice: &&Choice| choices.iter().filter(|it| verdict(it) == verdict(choice)).count();
    if let Some(choice) = choices.iter().min_by_key(rarity) {
        give(app, order, *choice);
    }
}
