//! Faults of play that no slip explains. All that can be said is what differs.

use super::{Agreement, Symptom};
use crate::{
    Cause, Evidence,
    grade::Topic,
    model::{Confirmed, Edition},
    transcript::{self, Board, Ending, Piece, Reply, Side, Sight},
};

pub(super) fn unexplained(edition: &Edition, expected: &[Sight], found: &[Sight]) -> Vec<Symptom> {
    let agreement = Agreement::of(expected, found);
    let counters = agreement.counters.into_iter().enumerate();
    let counters = counters.filter(|(_, turn)| *turn < agreement.in_step);
    let counters = counters
        .map(|(index, turn)| (Cause::of_count(index, "is wrong, though the board is right"), turn));
    let turn = agreement.in_step;
    let both = expected.get(turn).zip(found.get(turn));
    let lawn = both.map(|(one, other)| (describe(edition, one, other), turn));
    let symptom = |(cause, turn)| Symptom::of_play(cause, turn, evidence(expected, found, turn));
    counters.chain(lawn).map(symptom).collect()
}

fn describe(edition: &Edition, expected: &Sight, found: &Sight) -> Cause {
    let differ = |side| !expected.board.on(side).eq(found.board.on(side));
    let misplaced = |side| {
        let place = |it: &Piece| (it.row, it.col, it.symbol);
        !expected.board.on(side).map(place).eq(found.board.on(side).map(place))
    };
    let plays_on =
        found.reply == Reply::Board || expected.board.disputes(&found.board, Board::CYCLES);
    let (topic, id, sentence) = match (expected.reply, found.reply) {
        (Reply::Refusal(reason), _) if plays_on => {
            let what = reason.map_or("a command", |reason| reason.words());
            let sentence = format!("It plays on, where it should refuse {what}.");
            let is_interpretation =
                reason.is_some_and(|it| edition.confirms(it) == Confirmed::Nothing);
            return Cause {
                is_interpretation,
                ..Cause::new("not-refused", sentence).about(Topic::Refusals)
            };
        }
        _ if found.ending == Some(Ending::NoStart) => {
            (Topic::Records, "wrongly-refused", "It refuses to start a game.")
        }
        (Reply::Board | Reply::Other, Reply::Refusal(_)) => return wrongly_refused(),
        (Reply::Board, Reply::Other) => {
            (Topic::Commands, "no-board", "It shows no board where one is due.")
        }
        _ if misplaced(Side::Zombie) => {
            (Topic::Zombies, "zombies", "A zombie is missing, extra or on another tile.")
        }
        _ if differ(Side::Zombie) => {
            (Topic::Plants, "zombie-endurance", "A zombie has the wrong endurance.")
        }
        _ if differ(Side::Plant) => {
            (Topic::Plants, "plants", "A plant is missing, extra or has the wrong endurance.")
        }
        _ if differ(Side::Sun) => {
            (Topic::Suns, "suns", "A sun is missing, extra or has the wrong endurance.")
        }
        _ => (Topic::Zombies, "ending", "The game ends at the wrong time, or in the wrong way."),
    };
    Cause::new(id, sentence).about(topic)
}

pub(super) fn wrongly_refused() -> Cause {
    Cause::new("wrongly-refused", "It refuses a valid command.")
}

pub(super) fn evidence(expected: &[Sight], found: &[Sight], turn: usize) -> Evidence {
    Evidence {
        before: turn.checked_sub(1).map(|turn| transcript::draw(&found[turn])),
        expected: Some(transcript::draw(&expected[turn])),
        found: Some(transcript::draw(&found[turn])),
        details: transcript::differences(&expected[turn].board, &found[turn].board),
    }
}
