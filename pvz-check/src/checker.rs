use crate::{Case, Error, Failure, Mismatch, Program, program::Run, text::escaping_invalid};

/// Judges a [`Program`]'s output, byte for byte.
#[derive(Clone, Debug)]
pub struct Checker {
    program: Program,
    needs_record_file: bool,
}

impl Checker {
    /// A checker for `program`.
    pub fn new(program: Program) -> Self {
        Self { program, needs_record_file: false }
    }

    /// Gives the program an empty `record.txt` when a case has none.
    pub(crate) fn providing_record_file(self, needs_record_file: bool) -> Self {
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
        let [expected, found] = [expected, &run.stdout].map(|it| escaping_invalid(it));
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

    pub(crate) fn run(&self, case: &Case) -> Result<Run, Error> {
        self.program.run(case, case.record.as_deref().or(self.needs_record_file.then_some(b"")))
    }
}
