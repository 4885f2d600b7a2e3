use pvz_core::Level;

use super::{DEFENCE, explosions::BLAST, plants::DUEL};
use crate::{
    diagnosis::{Part, TextFault},
    grade::{Criterion, Probe, Shown, shown::counter},
    model::{Edition, Recording},
    transcript::{Board, Records},
};

const ASK: Probe = Probe::quiet("o; r hard 1; record");
const BEATEN: Probe = Probe::new(Level::Easy, 25, DEFENCE);
const UNBEATEN: Probe = BEATEN.with_record(Some("EASY:500\nHARD:70\nINSANE:0\n"));
const LEFT: Probe = DUEL.with_record(Some("EASY:0\nHARD:70\nINSANE:0\n"));

const SAID: &[TextFault] = &[TextFault::Record];
const SAVED: &[TextFault] = &[TextFault::RecordFile];

pub fn criteria(edition: &Edition) -> Vec<Criterion> {
    let Some(recording) = edition.records else { return Vec::new() };
    let score = counter(Board::SCORE);
    let mut all = vec![
        DUEL.same("A zombie that is shot adds to the score.", move |it| it.gains(1, score)),
        BLAST.same("A zombie that is blown up adds more.", move |it| it.gains(1, score)),
        ASK.same("record tells the level's record from record.txt.", |it| tells(it, 1, "10")),
        ASK.same("record follows the level after a reset.", |it| tells(it, 3, "70")),
        BEATEN.same("A win with a higher score is saved as the record.", saves).excused_by(SAVED),
        BEATEN
            .same("Saving a record keeps those of the other levels.", |it| {
                it.records.is_some_and(|it| it[Level::Easy] != 10 && it[Level::Hard] == 70)
            })
            .excused_by(SAVED),
        UNBEATEN
            .same("A lower score leaves the record as it was.", |it| {
                tells(it, 1, "500") && it.records.map(easy) == Some(500)
            })
            .excused_by(SAVED),
    ];
    match recording {
        Recording::OnWin => all.push(
            UNBEATEN
                .same("After a win, it tells the record.", |it| {
                    it.lines(it.last_turn(), Part::Record)
                })
                .excused_by(SAID),
        ),
        Recording::OnAnyEnding => all.extend([
            LEFT.same("A higher score is saved at exit too.", saves).excused_by(SAVED),
            ASK.with_record(None).same("No game starts without record.txt.", Shown::ending),
            ASK.with_record(Some("EASY:10\nHARD:x\n"))
                .same("No game starts if record.txt is corrupt.", Shown::ending),
        ]),
    }
    all
}

fn easy(records: Records) -> i32 {
    records[Level::Easy]
}

/// Whether the answer holds a number, in whatever words.
fn tells(shown: &Shown, turn: usize, number: &str) -> bool {
    let lines = [Part::Record, Part::Status, Part::Message].map(|part| shown.lines(turn, part));
    let has_number =
        |line: &String| line.split(|it: char| !it.is_ascii_digit()).any(|it| it == number);
    lines.iter().flatten().any(has_number)
}

/// Whether the record is now the score that the program itself showed last.
fn saves(shown: &Shown) -> bool {
    let score = shown.at(shown.last_turn(), counter(Board::SCORE)).flatten();
    score > Some(0) && shown.records.map(easy) == score
}
