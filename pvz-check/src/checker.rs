use std::mem;

use crate::{
    Case, Error, Failure, Fault, Mismatch, Program, program::Run, shrink::shrink, text::Leniency,
};

/// The most runs that shrinking may take. Each that hangs costs the whole time limit.
const SHRINKING_RUNS: usize = 400;
const SHRINKING_RUNS_FOR_A_HANG: usize = 3;

/// Judges a [`Program`]'s output. It is exact, unless told what to forgive.
#[derive(Clone, Debug)]
pub struct Checker {
    program: Program,
    leniency: Leniency,
    needs_record_file: bool,
}

impl Checker {
    /// Checks `program` byte for byte.
    pub fn new(program: Program) -> Self {
        Self { program, leniency: Leniency::default(), needs_record_file: false }
    }

    /// Lets lines end in CRLF, and either transcript start with a BOM or be in UTF-16.
    #[must_use]
    pub fn forgiving_crlf(self, forgives_crlf: bool) -> Self {
        Self { leniency: Leniency { forgives_crlf, ..self.leniency }, ..self }
    }

    /// Ignores spaces at the end of each line, and empty lines at the very end.
    #[must_use]
    pub fn forgiving_trailing_space(self, forgives_trailing_space: bool) -> Self {
        Self { leniency: Leniency { forgives_trailing_space, ..self.leniency }, ..self }
    }

    /// Gives the program an empty `record.txt` when a case has none.
    #[must_use]
    pub fn providing_record_file(self, needs_record_file: bool) -> Self {
        Self { needs_record_file, ..self }
    }

    /// Runs a case, and says how the program failed it, if it did.
    ///
    /// # Errors
    ///
    /// If the case has no expected output, or the program cannot be started.
    pub fn check(&self, case: &Case) -> Result<Option<Failure>, Error> {
        let missing = || Error::Malformed(format!("{}: there is no -expected.txt", case.name));
        let expected = case.expected.as_ref().ok_or_else(missing)?;
        let run = self.run(case)?;
        let [expected, found] = [expected, &run.stdout].map(|it| self.leniency.tidy(it));
        Ok(Failure::of(&run, Mismatch::find(&expected, &found)))
    }

    /// Takes the program as the reference: returns `case` expecting whatever it prints.
    ///
    /// # Errors
    ///
    /// If the program does not end well.
    pub fn answer(&self, case: Case) -> Result<Case, Error> {
        Ok(Case { expected: Some(self.run_well(&case)?.stdout), ..case })
    }

    pub(crate) fn run_well(&self, case: &Case) -> Result<Run, Error> {
        let run = self.run(case)?;
        Failure::of(&run, None).map_or(Ok(run), |it| Err(Error::Reference(it.to_string())))
    }

    /// Plays a case on `reference` and on this program. If they differ, returns a short case on
    /// which they differ in the same way.
    ///
    /// # Errors
    ///
    /// If either program cannot be started, or the reference does not end well.
    pub fn compare(&self, reference: &Self, case: &Case) -> Result<Option<(Case, Failure)>, Error> {
        let attempt = |case: Case| {
            let case = reference.answer(case)?;
            Ok::<_, Error>(self.check(&case)?.map(|failure| (case, failure)))
        };
        let Some(mut smallest) = attempt(case.clone())? else { return Ok(None) };
        let input = String::from_utf8_lossy(&case.input);
        let mut lines: Vec<&str> = input.lines().collect();
        lines.pop_if(|last| *last == "exit");
        let needed = smallest.1.mismatch().map_or(lines.len(), Mismatch::commands_before);
        let runs = if matches!(smallest.1.fault(), Fault::Hang(_)) {
            SHRINKING_RUNS_FOR_A_HANG
        } else {
            SHRINKING_RUNS
        };
        shrink(lines, needed, runs, |lines| {
            let found = attempt(case.with_commands(lines))?;
            let alike = found.filter(|(_, it)| {
                mem::discriminant(&it.fault()) == mem::discriminant(&smallest.1.fault())
            });
            Ok::<_, Error>(alike.map(|found| smallest = found).is_some())
        })?;
        Ok(Some(smallest))
    }

    fn run(&self, case: &Case) -> Result<Run, Error> {
        self.program.run(case, case.record.as_deref().or(self.needs_record_file.then_some(b"")))
    }
}
