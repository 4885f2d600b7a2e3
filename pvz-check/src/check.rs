//! A whole check, from its options to its written results.

use std::{
    path::{Path, PathBuf},
    sync::{Arc, atomic::AtomicBool},
};

use pvz_commands::RuleSet;
use rayon::ThreadPool;

use crate::{
    Error, ExamOptions, Outputs, Program, Recipe, Transcriber, Unpacked,
    class::{self, Builds, Marked, Marking, SavedMarks},
    exam::{Build, Exam, Opening, Openings, Poll},
    output::{Author, Moodle, Row, feedback, json, table},
    report::Report,
    submission::Submission,
};

/// What is to be marked.
#[derive(Debug)]
pub enum Subject {
    /// A program, and the command that names it in reports.
    Program(Program, String),
    /// The project in a folder.
    Project(Recipe, PathBuf),
    /// Each submission in a folder or a zip.
    Class(Recipe, PathBuf),
}

/// Is told how a [`Check`] is getting on.
pub trait Observer: Sync {
    /// Work of so many steps begins, in the place of any before it.
    fn begin(&self, steps: usize, unit: &str);
    /// One step is done.
    fn advance(&self);
    /// Some lines of the results are known.
    fn say(&self, lines: &str);
    /// Something has gone wrong that is not in the results.
    fn warn(&self, line: &str);
}

/// One run of `pvz check`.
pub struct Check<'a> {
    /// The rule sets to choose from.
    pub rule_sets: Vec<RuleSet>,
    /// What gives their right output.
    pub transcribe: Transcriber,
    /// The cases, and how they are judged.
    pub options: ExamOptions,
    /// The files to write.
    pub outputs: Outputs,
    /// Whether to disregard the marks of earlier runs.
    pub is_fresh: bool,
    /// Where the work is done. Its size is the number of programs that run at once.
    pub pool: ThreadPool,
    /// The check stops once this is set. Each [`Program`] takes a flag of its own.
    pub interruption: Arc<AtomicBool>,
    /// Who is told of its progress.
    pub observer: &'a dyn Observer,
}

/// The results of a [`Check`].
#[derive(Debug)]
pub struct Marks {
    exam: Exam,
    rows: Vec<Row>,
    summary: String,
}

impl Marks {
    /// Whether every program passed every case.
    pub fn are_perfect(&self) -> bool {
        self.rows.iter().all(|row| row.failed == 0)
    }

    /// The report on one program, or how a class did.
    pub fn summary(&self) -> &str {
        &self.summary
    }

    /// Everything, for other programs to read.
    pub fn json(&self) -> String {
        json::text(&self.exam, &self.rows)
    }
}

impl Check<'_> {
    /// Marks `subject` and writes the files. Whatever can be refused is refused before the first
    /// program runs.
    ///
    /// # Errors
    ///
    /// If the check cannot be made or is interrupted. What is wrong with a program is no error.
    pub fn run(&self, subject: &Subject) -> Result<Marks, Error> {
        match subject {
            Subject::Program(program, command) => {
                self.outputs.try_writing()?;
                let exam = self
                    .exam(false, |openings| Ok(Poll::of_one(&[Opening::of(program)?], openings)))?;
                let report = self.alone(&exam, |advance| exam.mark(program, advance))?;
                self.report_alone(exam, Path::new(command), &report)
            }
            Subject::Project(recipe, folder) => {
                self.outputs.try_writing()?;
                let build = Build::new(recipe, Unpacked::in_place(folder))?;
                let exam =
                    self.exam(false, |openings| Ok(Poll::of_one(&build.openings(), openings)))?;
                let report = self.alone(&exam, |advance| exam.mark_build(build, advance))?;
                self.report_alone(exam, folder, &report)
            }
            Subject::Class(recipe, class) => self.mark_class(recipe, &class::find(class, self)?),
        }
    }

    fn exam(
        &self,
        is_for_a_class: bool,
        polled: impl FnOnce(&Openings) -> Result<Poll, Error> + Send,
    ) -> Result<Exam, Error> {
        let exam = self.pool.install(|| Exam::prepare(self, is_for_a_class, polled))?;
        self.observer.say(&exam.heading());
        Ok(exam)
    }

    fn alone(
        &self,
        exam: &Exam,
        mark: impl FnOnce(&(dyn Fn() + Sync)) -> Result<Report, Error> + Send,
    ) -> Result<Report, Error> {
        self.observer.begin(exam.cases(), "cases");
        self.pool.install(|| mark(&|| self.observer.advance()))
    }

    fn report_alone(&self, exam: Exam, name: &Path, report: &Report) -> Result<Marks, Error> {
        let author = Author { label: name.display().to_string(), ..Author::default() };
        let save = |folder: &Path| feedback::save(&exam, &author, report, folder);
        let saved = self.outputs.feedback.as_deref().map(save).transpose()?;
        let summary = feedback::text(report, &saved.unwrap_or_default());
        let rows = vec![Row::new(author, report)];
        self.outputs.write(&exam, &rows, &[])?;
        Ok(Marks { exam, rows, summary })
    }

    /// A run that has stopped still writes the marks that it has, and then fails.
    fn mark_class(&self, recipe: &Recipe, submissions: &[Submission]) -> Result<Marks, Error> {
        let authors: Vec<Author> = submissions.iter().map(Author::of).collect();
        let moodle =
            self.outputs.moodle.as_deref().map(|it| Moodle::open(it, &authors)).transpose()?;
        self.outputs.try_writing()?;
        let builds = &Builds::new(recipe);
        let exam = self.exam(true, |openings| builds.poll(self, submissions, openings))?;
        if moodle.is_some() && exam.rubric.is_none() {
            let name = exam.rule_set.name();
            return Err(Error::Malformed(format!("--moodle needs grades, and {name} has none")));
        }
        let saved = &SavedMarks::open(self, &exam, recipe);
        let Marked { rows, unmarked, unchanged, stopped_by } =
            Marking { check: self, exam: &exam, builds, submissions, saved }.run();
        if let Some(error) = stopped_by {
            if !rows.is_empty() && saved.is_on_disk() {
                let (done, all) = (rows.len(), submissions.len());
                self.observer
                    .warn(&format!("{done} of {all} are marked; the same command marks the rest"));
                self.outputs.write(&exam, &rows, &unmarked)?;
            }
            return Err(error);
        }
        self.outputs.write(&exam, &rows, &[])?;
        let (mut exam, mut summary) = (exam, table::summary(&rows, unchanged));
        if let Some((moodle, feedback)) = moodle.zip(self.outputs.feedback.as_deref()) {
            let notes = moodle.write(&rows, feedback)?;
            summary = format!("{summary}\n\n{}", notes.join("\n"));
            exam.notes.extend(notes);
        }
        Ok(Marks { exam, rows, summary })
    }
}
