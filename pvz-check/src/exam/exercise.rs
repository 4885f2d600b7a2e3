use super::{Exam, Runner};
use crate::{
    Case, Error, Fault, RecordAccess,
    diagnosis::{Expectation, Observation},
    model::ModelCase,
    program::Run,
    text::Leniency,
};

/// A case of an exam, with all that is worked out once for every program.
#[derive(Debug)]
pub(super) struct Exercise {
    pub title: String,
    pub is_transcript: bool,
    /// Without its expected output.
    pub case: Case,
    /// The expected output, which is mostly empty boards. An exam may have very many.
    pub compressed: Vec<u8>,
    pub expectation: Expectation,
    /// Whether the reference gives this answer, and so can answer a shorter case too.
    pub is_references: bool,
    pub checks_record: bool,
}

impl Exam {
    pub(super) fn exercise(&self, case: Case, expected: &[u8]) -> Exercise {
        let record = case.record.or_else(|| self.edition.records.map(|_| Vec::new()));
        let record = record.filter(|_| case.record_access != RecordAccess::Missing);
        let case = Case { expected: None, record, ..case };
        let (model_case, text) =
            (ModelCase::new(self.edition, &case), self.leniency.tidy(expected));
        let mut compressed = lz4_flex::compress_prepend_size(expected);
        compressed.shrink_to_fit();
        Exercise {
            title: case.name.clone(),
            is_transcript: false,
            compressed,
            expectation: Expectation::new(model_case, &text, self.reference_slips),
            is_references: true,
            checks_record: case.record_access == RecordAccess::Full,
            case,
        }
    }
}

impl Exercise {
    pub fn expected(&self) -> Vec<u8> {
        lz4_flex::decompress_size_prepended(&self.compressed).expect("it was compressed here")
    }

    pub fn whole_case(&self) -> Case {
        Case { expected: Some(self.expected()), ..self.case.clone() }
    }

    /// Whether a run left a right `record.txt`, given what was `seen` if that was not as expected.
    pub fn is_record_kept(&self, run: &Run, seen: Option<&Observation>) -> bool {
        let found = seen.map_or(&self.expectation.sights, |seen| &seen.sights);
        !self.checks_record || self.expectation.allows_record_file(found, run.record.as_deref())
    }

    /// Runs a program, and says what was seen unless all was as expected.
    pub fn attempt(
        &self,
        runner: &Runner<'_>,
        leniency: Leniency,
    ) -> Result<Option<Observation>, Error> {
        let (run, expected) = (runner.run(&self.case)?, self.expected());
        let has_ended_well = self.is_record_kept(&run, None) && Fault::of(&run.ending).is_none();
        if has_ended_well && run.stdout == expected {
            return Ok(None);
        }
        let [expected, found] = [&expected, &run.stdout].map(|output| leniency.tidy(output));
        if has_ended_well && found == expected {
            return Ok(None);
        }
        let commands = String::from_utf8_lossy(&self.case.input).lines().count();
        let mut seen = Observation::new(&run, [&expected, &found], &self.expectation, commands);
        if !self.is_record_kept(&run, Some(&seen)) {
            seen.blame_record_file(run.record.as_deref());
        }
        Ok(Some(seen))
    }
}
