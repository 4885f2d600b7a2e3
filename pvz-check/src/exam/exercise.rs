use super::Exam;
use crate::{
    Case, Cause, Error, Evidence, Fault, Program,
    diagnosis::{Agreement, Observation, Symptom, Theory, is_kept},
    model::{Script, Slips},
    program::Run,
    text::{Leniency, first_lines},
    transcript::{self, Reply, Sight},
};

/// A case of an exam, with all that is worked out once for every program.
#[derive(Debug)]
pub(super) struct Exercise {
    pub title: String,
    /// Without its expected output.
    pub case: Case,
    /// The expected output, which is mostly empty boards. An exam may have very many.
    pub compressed: Vec<u8>,
    pub sights: Vec<Sight>,
    pub script: Script,
    /// Whether the model plays it as expected.
    pub is_modelled: bool,
    /// Whether the reference gives this answer, and so can answer a shorter case too.
    pub is_references: bool,
    pub checks_record: bool,
}

impl Exam {
    pub(super) fn exercise(&self, case: Case, expected: &[u8]) -> Exercise {
        let has_record_file = self.rule_set.dialect().has_record_file();
        let record = case.record.or_else(|| has_record_file.then(Vec::new));
        let case = Case { expected: None, record, ..case };
        let mut exercise = Exercise {
            title: case.name.clone(),
            compressed: lz4_flex::compress_prepend_size(expected),
            sights: transcript::sights(&transcript::turns(&self.leniency.tidy(expected))),
            script: Script::new(&self.rule_set, &case),
            case,
            is_modelled: false,
            is_references: true,
            checks_record: has_record_file,
        };
        exercise.compressed.shrink_to_fit();
        exercise.try_model(self.reference_slips);
        exercise
    }
}

impl Exercise {
    pub fn expected(&self) -> Vec<u8> {
        lz4_flex::decompress_size_prepended(&self.compressed).expect("it was compressed here")
    }

    pub fn whole_case(&self) -> Case {
        Case { expected: Some(self.expected()), ..self.case.clone() }
    }

    /// Sees whether the model knows this game, and if so learns from it why commands are refused.
    pub fn try_model(&mut self, slips: Slips) {
        let predicted: Vec<Sight> = self.script.play(slips).collect();
        self.is_modelled = Agreement::of(&predicted, &self.sights).is_whole();
        for (sight, predicted) in self.sights.iter_mut().zip(predicted) {
            if let (Reply::Refusal(_), Reply::Refusal(reason)) = (sight.reply, predicted.reply) {
                sight.reply = Reply::Refusal(reason.filter(|_| self.is_modelled));
            }
        }
    }

    pub fn is_record_kept(&self, run: &Run, leniency: Leniency) -> bool {
        let before = self.case.record.as_deref().unwrap_or_default();
        !self.checks_record || is_kept(before, run.record.as_deref(), &leniency.tidy(&run.stdout))
    }

    /// Runs a program, and says what was seen if it failed.
    pub fn attempt(
        &self,
        program: &Program,
        leniency: Leniency,
    ) -> Result<Option<Observation>, Error> {
        let run = program.run(&self.case, self.case.record.as_deref())?;
        let (expected, is_record_kept) = (self.expected(), self.is_record_kept(&run, leniency));
        let has_ended_well = is_record_kept && Fault::of(&run.ending).is_none();
        if has_ended_well && run.stdout == expected {
            return Ok(None);
        }
        let [expected, found] = [&expected, &run.stdout].map(|output| leniency.tidy(output));
        if has_ended_well && found == expected {
            return Ok(None);
        }
        let commands = String::from_utf8_lossy(&self.case.input).lines().count();
        let mut observation = Observation::new(&run, [&expected, &found], &self.sights, commands);
        if !is_record_kept {
            let turn = observation.sights.len().saturating_sub(1);
            observation.symptoms.push(unkept_record(&run, &found, turn));
        }
        Ok(Some(observation))
    }

    pub fn symptoms(&self, observation: &Observation, theory: Theory) -> Vec<Symptom> {
        let script = self.is_modelled.then_some(&self.script);
        observation.with_play(theory.symptoms(script, &self.sights, &observation.sights))
    }
}

fn unkept_record(run: &Run, output: &str, turn: usize) -> Symptom {
    let sentence = "After a win, record.txt does not hold the best score of every level.";
    let last_line = output.trim_end().lines().next_back().unwrap_or_default();
    let left = match run.record.as_deref().map(|file| first_lines(file, 8)) {
        Some(lines) => format!("\"{}\" in record.txt", lines.join("\\n")),
        None => "no record.txt".to_owned(),
    };
    let details = vec![format!("It prints \"{last_line}\", and leaves {left}.")];
    Symptom::new(
        Cause::new("record-file", sentence),
        turn,
        Evidence { details, ..Evidence::default() },
    )
}
