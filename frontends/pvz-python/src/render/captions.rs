//! The words that the text and the image share.

use pvz_core::{Decision, Move};
use pvz_view::{Lane, Piece, Readiness, Scene};

/// The lines above the board: where the game stands, and the hand.
pub fn heading(scene: &Scene) -> Vec<String> {
    let purse = format!("Suncoins {}", scene.purse);
    let status = [&scene.title[..], &[scene.clock.clone(), purse], &scene.figures].concat();
    let hand = scene.packets.iter().map(|packet| {
        let label = format!("{} {}", packet.kind.look().symbol, packet.kind.cost());
        match packet.readiness {
            Readiness::Recharging(turns) => format!("{label} (in {turns})"),
            _ => label,
        }
    });
    vec![status.join("  "), hand.collect::<Vec<_>>().join("  ")]
}

/// The line below the board: the ending, the question, or the later arrivals.
pub fn footing(scene: &Scene, width: usize) -> Option<String> {
    let ending = scene.ending.as_ref().map(|ending| ending.outcome.to_string());
    ending.or_else(|| scene.decision.as_ref().map(question)).or_else(|| scene.timeline(width))
}

fn question(decision: &Decision) -> String {
    let word = |answer: &Move| if let Move::Order(_, choice) = answer { choice.word() } else { "" };
    let mut words: Vec<&str> = decision.moves.iter().map(word).collect();
    words.dedup();
    format!("{} {}", decision.question, words.join(", "))
}

/// What enters a lane when the turn ends.
pub fn arrivals(lane: &Lane) -> Vec<String> {
    lane.arrivals.iter().map(|group| format!("<{}", group.label())).collect()
}

pub fn label(piece: &Piece) -> String {
    if piece.kind.fills_tile() {
        format!("{}{}", piece.symbols(usize::MAX), piece.figure)
    } else {
        piece.pile_label()
    }
}
