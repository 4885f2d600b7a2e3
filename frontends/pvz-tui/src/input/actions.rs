use pvz_commands::{Assistance, explain::Tone};

use super::start_screen;
use crate::{app::App, bindings::Action, menu::Menu};

pub fn perform(app: &mut App, action: Action) {
    match action {
        Action::Act(intent) => app.act(intent),
        Action::Run(line) => _ = app.submit(|controller| controller.run(&line)),
        Action::Prompt(line) => app.line = Some(line),
        Action::ToggleAnimations => {
            app.options.is_animated ^= true;
            let state = if app.options.is_animated { "on" } else { "off" };
            app.say(format!("Animations are {state}."), Tone::Plain);
        }
        Action::ToggleBot => {
            match app.bot_pause.map_or_else(|| app.seat.caution(Assistance::Hint), |_| None) {
                Some(caution) => app.feedback.say(caution),
                None => app.toggle_bot(),
            }
        }
        Action::OpenMenu => {
            let (session, seed) = (app.seat.controller().session(), (app.options.new_seed)());
            app.menu = Some(Menu::new(session, &app.options, seed, true));
        }
        Action::TellStep => {
            let story = app.seat.step().into_iter().flat_map(|step| &step.story);
            app.show("", story.map(|it| it.text.clone()).collect());
        }
        Action::MenuRow(index, by) => start_screen::click(app, index, by),
    }
}
