//! Many submissions at once.

use std::{
    path::{Path, PathBuf},
    sync::{
        Mutex, OnceLock,
        atomic::{AtomicBool, Ordering},
    },
    thread,
};

use pvz_check::{Recipe, Submission};
use pvz_commands::count;
use rayon::ThreadPool;

use super::{
    Args, Error, Mark, Paper, feedback, json, progress_bar,
    row::{Author, Row},
    saved::SavedMarks,
    table::Table,
};

/// The submissions that `--each` names.
pub fn find(class: &Path, args: &Args) -> Result<Vec<Submission>, Error> {
    let is = |own: &Option<PathBuf>, path: &Path| {
        own.as_ref().is_some_and(|own| same_file::is_same_file(own, path).unwrap_or(false))
    };
    if is(&args.results.out, class) {
        return Err(Error::Usage(
            "--out would write into the submissions; choose another folder".to_owned(),
        ));
    }
    let is_other = |path: &Path| is(&args.results.out, path) || is(&args.cases.dir, path);
    let submissions = Submission::find_all(class, is_other)?;
    if submissions.is_empty() {
        return Err(Error::Usage(format!(
            "{} has no subfolders or zips; each submission must be one",
            class.display()
        )));
    }
    Ok(submissions)
}

/// A run over a class, which may stop half way.
pub struct Marking<'a> {
    pub paper: &'a Paper<'a>,
    pub recipe: &'a Recipe,
    pub submissions: &'a [Submission],
    pub saved: &'a SavedMarks,
    pub out: Option<&'a Path>,
    pub interruption: &'a AtomicBool,
    /// Shows a line of the table.
    pub say: &'a (dyn Fn(&str) + Sync),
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
    pub fn run(&self, pool: &ThreadPool) -> Marked {
        let authors: Vec<Author> = self.submissions.iter().map(Author::of).collect();
        let table = Table::of(&authors);
        (self.say)(&table.heading());
        let earlier =
            |submission| self.earlier_row(submission).inspect(|row| (self.say)(&table.line(row)));
        let rows: Vec<OnceLock<Row>> = self
            .submissions
            .iter()
            .map(|it| earlier(it).map(OnceLock::from).unwrap_or_default())
            .collect();
        let waiting: Vec<_> =
            self.submissions.iter().zip(&rows).filter(|(_, row)| row.get().is_none()).collect();
        let unchanged = rows.len() - waiting.len();

        let unit = format!("cases of {}", count(waiting.len(), "submission"));
        let progress = progress_bar(waiting.len() * self.paper.exam.cases(), &unit);
        let (waiting, stopped_by) = (Mutex::new(waiting.into_iter()), OnceLock::new());
        let next = || waiting.lock().ok().filter(|_| stopped_by.get().is_none())?.next();
        let work = || {
            while let Some((submission, place)) = next() {
                match pool.install(|| self.mark(submission, &|| progress.inc(1))) {
                    Ok(row) => {
                        progress.suspend(|| (self.say)(&table.line(place.get_or_init(|| row))))
                    }
                    Err(error) => _ = stopped_by.set(error),
                }
            }
        };
        // Given them all, the pool would start one in the middle of another, and finish few before
        // the end.
        let at_once = pool.current_num_threads();
        thread::scope(|scope| (0..at_once).for_each(|_| drop(scope.spawn(work))));

        let unmarked = authors.into_iter().zip(&rows).filter(|(_, row)| row.get().is_none());
        Marked {
            unmarked: unmarked.map(|(author, _)| author).collect(),
            rows: rows.iter().filter_map(|row| row.get().cloned()).collect(),
            unchanged,
            stopped_by: stopped_by.into_inner(),
        }
    }

    fn earlier_row(&self, submission: &Submission) -> Option<Row> {
        let has_feedback =
            self.out.is_none_or(|out| feedback::is_in(&out.join(submission.label())));
        if !has_feedback || self.interruption.load(Ordering::Relaxed) {
            return None;
        }
        self.saved.find(&Author::of(submission).label, || submission.unpack().ok()?.fingerprint())
    }

    fn mark(&self, submission: &Submission, on_case: &(dyn Fn() + Sync)) -> Result<Row, Error> {
        if self.interruption.load(Ordering::Relaxed) {
            return Err(pvz_check::Error::Interrupted.into());
        }
        let (author, files) = (Author::of(submission), submission.unpack()?);
        let fingerprint = self.saved.is_on_disk().then(|| files.fingerprint()).flatten();
        let report = self.paper.exam.mark_unpacked(self.recipe, &files, on_case)?;
        let mark = Mark { name: author.shown(), report };
        if let Some(out) = self.out {
            feedback::save(self.paper, &mark, &out.join(submission.label()))?;
        }
        let row = Row::new(author, &mark.report, json::findings(&mark.report));
        self.saved.keep(&row, fingerprint);
        Ok(row)
    }
}
