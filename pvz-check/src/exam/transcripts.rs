//! Which of a teacher's transcripts can be used, and how.

use rayon::prelude::*;

use super::{Exam, Exercise, shipped_records::CaseWithRecord, tolerated};
use crate::{
    Case, Error, Folder, RecordAccess,
    model::Recording,
    program::can_forbid_writing,
    text::{Leniency, is_misencoded},
    transcript::{self, Records},
};

/// A case as it can be run, if it can, and what the teacher should know about it.
type Considered = (Option<Exercise>, Option<String>);

impl Exam {
    /// Adds the cases of a [tree of folders](Folder::read_tree) that can be run. Returns notes on
    /// what was skipped or assumed, and why.
    ///
    /// The first folder's expected files are the truth. A folder below it may be for another variant
    /// of the assignment, and is taken only if the reference agrees with most of it.
    ///
    /// # Errors
    ///
    /// If the reference cannot be started.
    pub fn add_transcripts(&mut self, folders: &[Folder]) -> Result<Vec<String>, Error> {
        let mut notes = Vec::new();
        for (index, folder) in folders.iter().enumerate() {
            let verdicts = folder.cases.par_iter().map(|case| self.consider(folder, case));
            let (exercises, remarks): (Vec<_>, Vec<_>) = verdicts.collect::<Result<_, Error>>()?;
            let exercises: Vec<Exercise> = exercises.into_iter().flatten().collect();
            let agreed = exercises.iter().filter(|it| it.is_references).count();
            if index > 0 && !exercises.is_empty() && 2 * agreed <= exercises.len() {
                notes.push(format!(
                    "Skipped {}: it is for another variant, since {} of its {} cases differ from \
                     the reference under {}. To use it, give it as --dir.",
                    folder.path.display(),
                    exercises.len() - agreed,
                    exercises.len(),
                    self.rule_set.name()
                ));
                continue;
            }
            notes.extend(folder.skipped.iter().map(|why| format!("Skipped {why}.")));
            notes.extend(remarks.into_iter().flatten());
            self.exercises.extend(exercises);
        }
        self.calibrate();
        Ok(notes)
    }

    fn consider(&self, folder: &Folder, case: &Case) -> Result<Considered, Error> {
        let title = folder.title(case);
        let skip = |why: &str| Ok((None, Some(format!("Skipped {title}: {why}."))));
        let Some(bytes) = &case.expected else { return skip("there is no -expected.txt") };
        let expected = self.leniency.tidy(bytes);
        if let Some(departure) = self.departure(case, &expected) {
            return skip(&format!("it expects {departure}, which the assignment does not ask for"));
        } else if !self.is_fair(case) {
            return skip(
                "it may depend on this project's interpretations; --interpretations uses it",
            );
        }
        let take = |case: Case, is_references, note: Option<String>| {
            let exercise = Exercise {
                title: title.clone(),
                is_transcript: true,
                is_references,
                ..self.exercise(case, bytes)
            };
            Ok((Some(exercise), note))
        };
        let give = |(source, case): CaseWithRecord| {
            if case.record_access == RecordAccess::ReadOnly && !can_forbid_writing() {
                return skip(
                    "it needs a record.txt that cannot be written, and root can write any",
                );
            }
            take(case, true, Some(format!("Gave {title} {source}, which fits it.")))
        };
        if let Some(start) = self.shipped_start(folder, case)
            && self.tidy_answer(&start.1)? == expected
        {
            return give(start);
        }
        let answer = self.tidy_answer(case)?;
        if answer == expected {
            return take(case.clone(), true, None);
        }
        let (_, line, _) = first_difference(&expected, &answer);
        let is_about_record = self.edition.records.is_some()
            && ["record is ", "Record: ", "Record file"].iter().any(|it| line.contains(it));
        for start in self.other_starts(folder, case).filter(|_| is_about_record) {
            if self.tidy_answer(&start.1)? == expected {
                return give(start);
            }
        }
        if is_about_record && case.record.is_none() {
            let name = &case.name;
            return skip(&format!(
                "it starts with a record; supply that with --record {name}=FILE"
            ));
        }
        let note = format!("Kept {title}, although {}.", disagreement(&expected, &answer));
        take(case.clone(), false, Some(note))
    }

    /// What the reference prints, which is nothing if it fails. Where it cannot be kept from writing
    /// a file, `pvz` answers for it.
    fn tidy_answer(&self, case: &Case) -> Result<String, Error> {
        if case.record_access == RecordAccess::ReadOnly && !can_forbid_writing() {
            return Ok(self.leniency.tidy(&(self.transcribe)(&self.rule_set, case)));
        }
        let answer = tolerated(self.answer(case.clone()))?.map(|it| it.expected());
        Ok(self.leniency.tidy(&answer.unwrap_or_default()))
    }

    /// Where a case expects what `pvz` does beyond the assignment. A transcript of the teacher's own
    /// program on the same point is fair.
    fn departure(&self, case: &Case, expected: &str) -> Option<&'static str> {
        let input = String::from_utf8_lossy(&case.input).to_lowercase();
        let names_a_zombie = |line: &str| matches!(line.split_whitespace().collect::<Vec<_>>()[..], ["az" | "addzombie", kind, _, _] if kind.parse::<i64>().is_err());
        let commands = transcript::turns(expected).len() - 1;
        let departure = if !self.rule_set.dialect().is_course_edition {
            return None;
        } else if self.edition.records == Some(Recording::OnWin)
            && case.record.as_ref().is_some_and(|file| Records::parse(file).is_none())
        {
            "play to go on with a corrupt record.txt"
        } else if !self.edition.names_zombies && input.lines().take(commands).any(names_a_zombie) {
            "addZombie to read a name"
        } else if commands > input.lines().count() {
            "the end of input to mean exit"
        } else {
            return None;
        };
        (self.leniency.tidy(&(self.transcribe)(&self.rule_set, case)) == expected)
            .then_some(departure)
    }
}

/// The number of the first line that differs, and that line of each.
fn first_difference<'a>(expected: &'a str, answer: &'a str) -> (usize, &'a str, &'a str) {
    let alike =
        expected.lines().zip(answer.lines()).take_while(|(one, other)| one == other).count();
    let [one, other] = [expected, answer].map(|text| text.lines().nth(alike).unwrap_or_default());
    (alike + 1, one, other)
}

/// How an expected file departs from the reference. A damaged one would fail the whole class.
fn disagreement(expected: &str, answer: &str) -> String {
    let loose = Leniency { forgives_trailing_space: true };
    let (number, one, other) = first_difference(expected, answer);
    if loose.tidy(expected.as_bytes()) == loose.tidy(answer.as_bytes()) {
        "it differs from the reference in trailing space; --ignore-trailing-space forgives that"
            .to_owned()
    } else if is_misencoded(one, other) {
        format!("its line {number} and the reference's are in different encodings; use UTF-8")
    } else {
        format!("the reference prints something else at its line {number}")
    }
}
