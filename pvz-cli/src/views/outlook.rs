//! What the rules tell of things off the board, in sentences that every text view can use.

use pvz_commands::{command_line, explain};
use pvz_core::{Choice, Decision, Kind, Move};
use pvz_view::{Group, Scene};

/// The most waves that are spelled out.
const MAX_WAVES: usize = 4;

pub fn waves(scene: &Scene) -> Vec<String> {
    let sentence = |wave: &pvz_view::Wave| {
        let groups: Vec<String> = wave.groups.iter().map(Group::to_string).collect();
        format!("Coming {}: {}.", wave.when(), groups.join(", "))
    };
    scene.waves.iter().take(MAX_WAVES).map(sentence).collect()
}

pub fn guards(scene: &Scene) -> Option<String> {
    let guard = scene.lanes.iter().find_map(|lane| lane.guard)?;
    let guarded = scene.lanes.iter().filter(|lane| lane.guard.is_some());
    let rows: Vec<String> = guarded.map(|lane| lane.row.to_string()).collect();
    Some(format!("Rows with a {}: {}.", guard.label, rows.join(", ")))
}

/// The question, the kinds that it concerns, and what can be typed.
pub fn decision(decision: &Decision) -> Vec<String> {
    let about = |kind: &Kind| format!("{kind}: it {}.", kind.about());
    let priced = |kind: &Kind| format!("{kind} ({}): it {}.", kind.cost(), kind.about());
    let offer = |chosen: &Move| match *chosen {
        Move::Order(order, Choice::Of(kind)) => {
            format!("\"{} {}\" for the {}", order.name(), kind.word(), priced(kind))
        }
        Move::Order(order, Choice::Swap(kind, _)) => {
            format!("\"{} {} <dropped>\" for the {}", order.name(), kind.word(), priced(kind))
        }
        _ => format!("\"{}\"", command_line(*chosen)),
    };
    let mut lines = vec![decision.question.clone()];
    let advised = |kind: &&Kind| {
        explain::answers(kind)
            .into_iter()
            .fold(about(kind), |line, answers| format!("{line} {answers}"))
    };
    lines.extend(decision.concerning.iter().map(advised));
    lines.extend(decision.moves.iter().map(|chosen| format!("Type {}", offer(chosen))));
    lines.dedup();
    lines
}
