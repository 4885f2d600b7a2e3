//! Faults in what a program plays.

use super::{Agreement, Symptom, Trial};
use crate::{
    Cause, Evidence,
    model::{Script, Slip, Slips},
    transcript::{self, COUNTERS, Piece, Reply, Side, Sight},
};

/// The slips of the reference, and those of the program.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Theory {
    pub reference: Slips,
    pub program: Slips,
}

impl Theory {
    /// The slips that a game shows, and what is wrong beyond them. Without a `script`, the model
    /// does not know this game, and no slip is named.
    pub fn symptoms(
        self,
        script: Option<&Script>,
        expected: &[Sight],
        found: &[Sight],
    ) -> Vec<Symptom> {
        let plain = Agreement::of(expected, found);
        let trial = script.map(|script| Trial { script, found });
        let fitted = trial.map(|trial| (trial, trial.agreement(self.program)));
        let is_better = |it: &Agreement| *it != plain && it.falls_behind(plain).is_none();
        let Some((trial, fitted)) = fitted.filter(|(_, it)| is_better(it)) else {
            return unexplained(expected, found);
        };
        let shown_by = |slip: Slip| {
            let without: Vec<Sight> = trial.script.play(self.program.toggled(slip)).collect();
            let turn = Agreement::of(&without, found).falls_behind(fitted)?;
            let symptom = Symptom::new(self.cause(slip), turn, evidence(&without, found, turn));
            Some(Symptom { slip: Some(slip), ..symptom })
        };
        let rest = unexplained(&trial.script.play(self.program).collect::<Vec<_>>(), found);
        self.program.apart_from(self.reference).filter_map(shown_by).chain(rest).collect()
    }

    fn cause(self, slip: Slip) -> Cause {
        let (id, sentence) = (slip.id(), slip.sentence());
        let cause = if self.program.has(slip) {
            Cause::new(id, sentence)
        } else {
            let deed = sentence.split_inclusive(". ").next().unwrap_or(sentence).trim_end();
            Cause::new(
                format!("not-{id}"),
                format!("The reference does this, and the program does not: {deed}"),
            )
        };
        // A reference of the teacher's own settles the point.
        Cause { is_reading: slip.is_reading() && self.program.has(slip), ..cause }
    }
}

fn unexplained(expected: &[Sight], found: &[Sight]) -> Vec<Symptom> {
    let agreement = Agreement::of(expected, found);
    let counters = COUNTERS.iter().zip(agreement.counters);
    let counters =
        counters.filter(|(_, turn)| *turn < agreement.in_step).map(|((label, id), turn)| {
            (
                Cause::new(
                    format!("count-{id}"),
                    format!("\"{label}\" is wrong, though the board is right."),
                ),
                turn,
            )
        });
    let turn = agreement.in_step;
    let lawn =
        expected.get(turn).zip(found.get(turn)).map(|(one, other)| (describe(one, other), turn));
    let symptom = |(cause, turn)| Symptom::new(cause, turn, evidence(expected, found, turn));
    counters.chain(lawn).map(symptom).collect()
}

/// Says what differs, which is all that can be said when no slip explains it.
fn describe(expected: &Sight, found: &Sight) -> Cause {
    let differ = |side| !expected.board.on(side).eq(found.board.on(side));
    let misplaced = |side| {
        let place = |it: &Piece| (it.row, it.col, it.symbol);
        !expected.board.on(side).map(place).eq(found.board.on(side).map(place))
    };
    let (id, sentence) = match (expected.reply, found.reply) {
        (Reply::Refusal(reason), Reply::Board) => {
            let what = reason.map_or("a command", |reason| reason.words());
            return Cause::new(
                "not-refused",
                format!("It plays on, where it should refuse {what}."),
            );
        }
        (Reply::Board, Reply::Refusal(_)) => return wrongly_refused(),
        (Reply::Board, Reply::Other) => ("no-board", "It shows no board where one is due."),
        _ if misplaced(Side::Zombie) => {
            ("zombies", "A zombie is missing, extra or on another tile.")
        }
        _ if differ(Side::Zombie) => ("zombie-endurance", "A zombie has the wrong endurance."),
        _ if differ(Side::Plant) => {
            ("plants", "A plant is missing, extra or has the wrong endurance.")
        }
        _ if differ(Side::Sun) => ("suns", "A sun is missing, extra or has the wrong endurance."),
        _ => ("ending", "The game ends at the wrong time, or in the wrong way."),
    };
    Cause::new(id, sentence)
}

pub(super) fn wrongly_refused() -> Cause {
    Cause::new("wrongly-refused", "It refuses a valid command.")
}

fn evidence(expected: &[Sight], found: &[Sight], turn: usize) -> Evidence {
    Evidence {
        before: turn.checked_sub(1).map(|turn| transcript::draw(&found[turn])),
        expected: Some(transcript::draw(&expected[turn])),
        found: Some(transcript::draw(&found[turn])),
        details: transcript::differences(&expected[turn].board, &found[turn].board),
    }
}
