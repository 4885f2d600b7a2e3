//! Hints in a proved puzzle. They come in steps: a plant, its row, and then the move.

use pvz_commands::{Assistance, Listing, Reply, Session, count};
use pvz_core::{Game, GameStatus, Move, Outcome};

use crate::{Prover, Purchase, suggestion::Suggestion};

const NO_WIN: &str = "No line wins from here. Try again, or undo.";

/// A win from a position of `puzzle`. If there is none by its answer, there is none at all.
pub(crate) fn winning_line(puzzle: &Listing, game: &Game) -> Option<Vec<Move>> {
    let answer = puzzle.answer.iter().map(|&(kind, row)| Purchase { kind, row });
    let proof = Prover::default().buying_only(answer).prove_until(game, |_| true);
    proof.ways.into_iter().next().map(|way| way.moves)
}

/// The last step, if a proved puzzle is in play.
pub(crate) fn suggest(session: &Session) -> Option<Suggestion> {
    let (puzzle, kept) = (session.puzzle()?, session.plan());
    let mut game = session.game().clone();
    let still_wins = kept.iter().all(|chosen| game.play(*chosen, &mut ()).is_ok())
        && game.outcome() == Some(Outcome::PlayerWins);
    let plan =
        if still_wins { kept } else { winning_line(puzzle, session.game()).unwrap_or_default() };
    let reason = match next_purchase(&plan) {
        _ if plan.is_empty() => NO_WIN.to_owned(),
        None => "Your plants can finish alone.".to_owned(),
        Some((0, _)) => "The puzzle can be won from there.".to_owned(),
        Some((waits, it)) => format!("The {} comes {} later.", it.kind, count(waits, "turn")),
    };
    Some(Suggestion { chosen: plan.first().copied().unwrap_or(Move::Wait), reason, plan })
}

/// Gives the next step, if a proved puzzle is in play.
pub(crate) fn next_step(session: &mut Session) -> Option<Reply> {
    let Suggestion { chosen, reason, plan } = suggest(session)?;
    let left = plan.iter().filter_map(|chosen| Purchase::of(*chosen)).count();
    let next = next_purchase(&plan).map(|(_, purchase)| purchase);
    session.assist(Assistance::Hint);
    let reply = match (next, session.count_hint(left)) {
        _ if plan.is_empty() => Reply::line(reason),
        (Some(it), 1) => {
            Reply::line(format!("You need {}. Ask again for its row.", it.kind.indefinite()))
        }
        (Some(it), 2) => Reply::line(format!("You need {it}. Ask again for the move.")),
        _ => Reply::Hint(chosen, reason),
    };
    session.keep_plan(plan);
    Some(reply)
}

/// With the turns that end before it.
fn next_purchase(plan: &[Move]) -> Option<(usize, Purchase)> {
    plan.iter().enumerate().find_map(|(waits, chosen)| Some((waits, Purchase::of(*chosen)?)))
}
