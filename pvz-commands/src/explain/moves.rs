use pvz_core::{Choice, Game, GameStatus, Move};

use crate::command_line;

/// A move in words, for a player who does not type commands: "plant a Sunflower at (4, 1)".
pub fn deed(game: &Game, chosen: Move) -> String {
    if let Some(rank) = game.rules().ranks().and_then(|ranks| ranks.chosen_by(chosen)) {
        return format!("choose rank {rank}");
    }
    match chosen {
        Move::Plant(kind, at) => format!("plant {} at {at}", kind.indefinite()),
        Move::Catch(at) => format!("catch at {at}"),
        Move::Wait if game.rules().has_turns() => "end the turn".to_owned(),
        Move::Wait => "pass".to_owned(),
        Move::Order(_, Choice::Swap(new, old)) => format!("take the {new} and give up the {old}"),
        Move::Order(order, _) => match (chosen.tile(), title_of_offer(game, chosen)) {
            (Some(at), _) => format!("{} at {at}", order.name()),
            (None, Some(title)) => format!("choose {title}"),
            (None, None) => command_line(chosen),
        },
        other => command_line(other),
    }
}

fn title_of_offer(game: &Game, chosen: Move) -> Option<String> {
    Some(game.outlook().decision?.offer(chosen)?.title.clone())
}
