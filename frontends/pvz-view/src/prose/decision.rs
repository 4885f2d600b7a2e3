//! A choice that the game waits for, in sentences.

use pvz_commands::{command_line, explain};
use pvz_core::{Choice, Decision, Kind, Move, Offer};

/// The question, the kinds that it concerns, and what can be typed.
pub fn in_words(decision: &Decision) -> Vec<String> {
    let told =
        |offer: &Offer| explain::offer(offer).into_iter().chain(explain::lawn_in_words(offer));
    let mut lines = question(decision);
    for (line, offer) in answers(decision) {
        lines.extend([line].into_iter().chain(offer.into_iter().flat_map(told)));
    }
    lines
}

/// The question, and a sentence on each kind that it concerns.
pub fn question(decision: &Decision) -> Vec<String> {
    let advised = |kind: &&Kind| {
        let about = format!("{kind}: it {}.", kind.about());
        explain::answers(kind).into_iter().fold(about, |line, answers| format!("{line} {answers}"))
    };
    [decision.question.clone()].into_iter().chain(decision.concerning.iter().map(advised)).collect()
}

/// A sentence on how to give each answer, with what more there is to tell of it.
pub fn answers(decision: &Decision) -> Vec<(String, Option<&Offer>)> {
    let priced = |kind: &Kind| format!("the {kind} ({}): it {}.", kind.cost(), kind.about());
    let answer = |chosen: &Move| {
        let (typed, offer) = (command_line(*chosen), decision.offer(*chosen));
        let line = match (*chosen, offer) {
            (Move::Order(order, Choice::Swap(kind, _)), _) => {
                format!("Type \"{} {} <dropped>\" for {}", order.name(), kind.word(), priced(kind))
            }
            (_, Some(offer)) => format!("Type \"{typed}\" for {}.", offer.title),
            (Move::Order(_, Choice::Of(kind)), _) => {
                format!("Type \"{typed}\" for {}", priced(kind))
            }
            _ => format!("Type \"{typed}\""),
        };
        (line, offer)
    };
    let mut answers: Vec<_> = decision.moves.iter().map(answer).collect();
    answers.dedup_by(|next, first| next.0 == first.0);
    answers
}
