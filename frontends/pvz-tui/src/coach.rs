//! The words that teach the game as it is played.

use pvz_commands::{
    command_line,
    explain::{self, Tone},
};
use pvz_core::{GameStatus, Move, Order, Refusal};

use crate::app::{App, Mode};

/// The line under the lawn: what just went wrong, or else what is worth doing next.
pub fn advice(app: &App) -> (String, Tone) {
    let game = app.game();
    if let Some(message) = &app.message {
        return message.clone();
    }
    let text = match (&app.mode, app.hint) {
        _ if game.outcome().is_some() => String::new(),
        _ if app.bot_pause.is_some() => "The bot is playing. Press b to take over.".to_owned(),
        (Mode::Choosing(order), _) => choices(app, order),
        (_, Some(hint)) => format!("Enter follows the hint: {}.", command_line(hint)),
        _ if app.is_steering => {
            "The arrows walk, and fight what is in the way. Tab goes back to planting.".to_owned()
        }
        _ => planting_advice(app),
    };
    (text, Tone::Plain)
}

fn choices(app: &App, order: &'static Order) -> String {
    let offers: Vec<String> = app
        .allowed(order)
        .into_iter()
        .zip(1_usize..)
        .map(|(choice, number)| match choice.direction() {
            Some(_) => format!("{} arrow", choice.word()),
            None => format!("{number} {}", choice.word()),
        })
        .collect();
    format!("{} which {}? {}. Esc cancels.", order.name(), order.parameter(), offers.join(", "))
}

fn planting_advice(app: &App) -> String {
    let (game, chosen) = (app.game(), app.move_for_enter());
    let description = || explain::tile(game, app.cursor).swap_remove(0);
    match (chosen, game.check(chosen)) {
        (Move::Catch(_), Ok(())) => "Enter catches the sun here.".to_owned(),
        (_, Err(Refusal::Taken { .. } | Refusal::OutOfBounds(_))) => description(),
        _ if game.best_catch().is_some() => {
            "Click a sun or press c to catch it: each is worth 10 suncoins.".to_owned()
        }
        (Move::Plant(kind, _), Ok(())) => {
            format!("Enter plants {}: it {}.", kind.indefinite(), kind.about())
        }
        (_, Err(Refusal::TooPoor { kind, coins, .. })) => {
            format!("The {kind} needs {} more suncoins. Space passes a cycle.", kind.cost() - coins)
        }
        (_, Err(Refusal::AlreadyCaught)) => "One catch a cycle. Space passes a cycle.".to_owned(),
        _ => description(),
    }
}

pub fn help(app: &App) -> Vec<String> {
    let mut lines: Vec<String> = [
        "Zombies walk in from the right. Stop them all before one reaches the house.",
        "Sunflowers make suns, suns buy plants, and time moves only when you do.",
        "Under a zombie, ◀ means that it steps next cycle, and ! that it attacks.",
        "",
        "arrows, mouse  pick a tile       1-9, click on a packet  pick a plant",
        "Enter, click   plant or catch    right click             describe a tile",
    ]
    .map(str::to_owned)
    .into();
    lines.splice(2..2, app.controller.session().rule_set().introduction().iter().cloned());
    lines.extend(app.bindings.iter().map(|it| format!("{:<14} {}", it.key_name(), it.about)));
    lines.extend([String::new(), "After \":\" you can type:".to_owned()]);
    let specs = app.controller.session().rule_set().registry().specs();
    lines.extend(specs.map(|spec| format!("{:<31}{}", spec.usage(), spec.brief)));
    lines
}
