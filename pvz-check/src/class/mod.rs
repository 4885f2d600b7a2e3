//! Many submissions at once.

mod builds;
mod saved;
mod twins;

use std::{
    path::{Path, PathBuf},
    sync::{Mutex, OnceLock, atomic::Ordering},
    thread,
};

pub use builds::Builds;
use pvz_commands::count;
pub use saved::SavedMarks;

use crate::{
    Check, Error, Submission,
    exam::Exam,
    output::{Author, Row, feedback, table::Table},
};

/// The submissions in a folder or a zip.
pub fn find(class: &Path, check: &Check<'_>) -> Result<Vec<Submission>, Error> {
    let is = |own: &Option<PathBuf>, path: &Path| {
        own.as_ref().is_some_and(|own| same_file::is_same_file(own, path).unwrap_or(false))
    };
    if is(&check.outputs.feedback, class) {
        return Err(Error::Malformed(
            "--out would write into the submissions; choose another folder".to_owned(),
        ));
    }
    let is_other = |path: &Path| is(&check.outputs.feedback, path) || is(&check.options.dir, path);
    let submissions = Submission::find_all(class, is_other)?;
    if submissions.is_empty() {
        return Err(Error::Malformed(format!(
            "{} has no subfolders or zips; each submission must be one",
            class.display()
        )));
    }
    Ok(submissions)
}

/// A run over a class, which may stop half way.
pub struct Marking<'a> {
    pub check: &'a Check<'a>,
    pub exam: &'a Exam,
    pub builds: &'a Builds<'a>,
    pub submissions: &'a [Submission],
    pub saved: &'a SavedMarks,
}

/// How far a [`Marking`] came.
pub struct Marked {
    /// In the order of the submissions.
    pub rows: Vec<Row>,
    pub unmarked: Vec<Author>,
    /// How many of the rows are from an earlier run.
    pub unchanged: usize,
    pub stopped_by: Option<Error>,
}

impl Marking<'_> {
    /// Each row is shown and saved, and its feedback written, as soon as it is known.
    pub fn run(&self) -> Marked {
        let Check { pool, observer, .. } = self.check;
        let authors: Vec<Author> = self.submissions.iter().map(Author::of).collect();
        let table = Table::of(&authors, self.exam.rubric.is_some());
        observer.say(&table.heading());
        let earlier =
            |submission| self.earlier_row(submission).inspect(|row| observer.say(&table.line(row)));
        let rows: Vec<OnceLock<Row>> = self
            .submissions
            .iter()
            .map(|it| earlier(it).map(OnceLock::from).unwrap_or_default())
            .collect();
        let waiting: Vec<_> =
            self.submissions.iter().zip(&rows).filter(|(_, row)| row.get().is_none()).collect();
        let unchanged = rows.len() - waiting.len();

        let unit = format!("cases of {}", count(waiting.len(), "submission"));
        observer.begin(waiting.len() * self.exam.cases(), &unit);
        let (waiting, stopped_by) = (Mutex::new(waiting.into_iter()), OnceLock::new());
        let next = || waiting.lock().ok().filter(|_| stopped_by.get().is_none())?.next();
        let work = || {
            while let Some((submission, place)) = next() {
                match pool.install(|| self.mark(submission)) {
                    Ok(row) => observer.say(&table.line(place.get_or_init(|| row))),
                    Err(error) => _ = stopped_by.set(error),
                }
            }
        };
        // Given them all, the pool would start one in the middle of another, and finish few before
        // the end.
        let at_once = pool.current_num_threads();
        thread::scope(|scope| (0..at_once).for_each(|_| drop(scope.spawn(work))));

        let unmarked = authors.into_iter().zip(&rows).filter(|(_, row)| row.get().is_none());
        let mut rows: Vec<Row> = rows.iter().filter_map(|row| row.get().cloned()).collect();
        twins::point_out(&mut rows);
        Marked {
            unmarked: unmarked.map(|(author, _)| author).collect(),
            rows,
            unchanged,
            stopped_by: stopped_by.into_inner(),
        }
    }

    fn earlier_row(&self, submission: &Submission) -> Option<Row> {
        let has_feedback = self
            .check
            .outputs
            .feedback
            .as_ref()
            .is_none_or(|out| feedback::is_in(&out.join(submission.label())));
        if !has_feedback || self.check.interruption.load(Ordering::Relaxed) {
            return None;
        }
        self.saved.find(&Author::of(submission).label, || submission.unpack().ok()?.fingerprint())
    }

    fn mark(&self, submission: &Submission) -> Result<Row, Error> {
        if self.check.interruption.load(Ordering::Relaxed) {
            return Err(Error::Interrupted);
        }
        let (author, build) = (Author::of(submission), self.builds.take(submission)?);
        let fingerprint = self.saved.is_on_disk().then(|| build.files.fingerprint()).flatten();
        let advance = &|| self.check.observer.advance();
        let report = self.exam.mark_build(build, advance)?;
        if let Some(out) = &self.check.outputs.feedback {
            feedback::save(self.exam, &author, &report, &out.join(submission.label()))?;
        }
        let row = Row::new(author, &report);
        // Failing to keep it costs only time later, so the run goes on.
        if let Err(error) = self.saved.keep(&row, fingerprint) {
            self.check.observer.warn(&format!("cannot keep this mark in {error}"));
        }
        Ok(row)
    }
}
