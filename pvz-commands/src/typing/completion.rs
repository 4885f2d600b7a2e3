use pvz_core::{GameStatus, Move, Outlook, Packet};

use super::{foresight::Foresight, is_command};
use crate::{Session, command::Purpose, count};

/// Something that could stand at the end of a line.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Completion {
    /// The word, or several.
    pub text: String,
    /// What a command does, what a plant costs, or what an answer chooses.
    pub note: Option<String>,
}

/// Where the last word of a half-typed `line` starts, and what could stand there. A plant that is
/// in hand is offered even if it cannot be bought yet; nothing else is that would be refused.
pub fn completions(session: &Session, line: &str) -> (usize, Vec<Completion>) {
    let (mut foresight, mut parts) = (Foresight::new(session), session.rule_set().parts_of(line));
    let last = parts.pop().unwrap_or(line);
    for part in parts.into_iter().filter(|part| is_command(part)) {
        foresight.pass(part, foresight.judge(part).unwrap_or_default());
    }
    let (head, words) = foresight.candidates(last);
    let outlook = foresight.game().map(GameStatus::outlook);
    let complete = |text: String| {
        let note = if head.trim().is_empty() {
            Some(brief_if_usable(&foresight, &text)?)
        } else {
            let chosen = offer(&foresight, head, &text)?;
            outlook.as_ref().and_then(|Outlook { packets, decision, .. }| {
                let title = || Some(decision.as_ref()?.offer(chosen?)?.title.clone());
                let title = || title().or_else(|| handicap(session, chosen?));
                title().or_else(|| packets.iter().find(|it| it.kind.word() == text).map(price))
            })
        };
        Some(Completion { note: note.filter(|it| !it.eq_ignore_ascii_case(&text)), text })
    };
    (line.len() - last.len() + head.len(), words.into_iter().filter_map(complete).collect())
}

/// Nothing if `word` would be refused after `head`, and otherwise the move that it completes, if any.
fn offer(foresight: &Foresight<'_>, head: &str, word: &str) -> Option<Option<Move>> {
    match foresight.judge(&format!("{head}{word}")) {
        Err(error) => error.is_for_lack_of_words().then_some(None),
        Ok(chosen) => Some(chosen),
    }
}

fn brief_if_usable(foresight: &Foresight<'_>, name: &str) -> Option<String> {
    let spec = foresight.identify(name).ok()?.spec;
    let has_a_use = || {
        let head = format!("{name} ");
        foresight.candidates(&head).1.iter().any(|word| offer(foresight, &head, word).is_some())
    };
    let is_usable = foresight.fault(name).is_none()
        && match spec.purpose {
            Purpose::Moving if !spec.stands_alone() && foresight.game().is_some() => has_a_use(),
            _ => true,
        };
    is_usable.then(|| spec.brief.to_owned())
}

/// The name of what a rank adds to the one below it, if the move chooses one.
fn handicap(session: &Session, chosen: Move) -> Option<String> {
    let ranks = session.game().rules().ranks()?;
    Some(ranks.handicaps[..ranks.chosen_by(chosen)?.into()].last()?.to_string())
}

fn price(packet: &Packet) -> String {
    match (packet.kind.cost(), packet.recharge, packet.kind.recharge()) {
        (cost, 0, 0) => format!("cost {cost}"),
        (cost, 0, recharge) => format!("cost {cost}, recharge {recharge}"),
        (cost, turns, _) => format!("cost {cost}, ready in {}", count(turns, "turn")),
    }
}
