//! `pvz check`. `pvz-check` does the marking; this reads the arguments and writes the results.

mod args;
mod class;
mod feedback;
mod json;
mod paper;
mod row;
mod saved;
mod spreadsheet;
mod table;
mod transcriber;
mod workbook;

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
    sync::Arc,
};

pub use args::Args;
use args::Results;
use class::{Marked, Marking};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use paper::Paper;
use pvz_check::{Program, Recipe, Report, Submission};
use rayon::ThreadPool;
use row::{Author, Row};
use saved::SavedMarks;

use crate::{failure::Failure, library::Library, output};

/// Why the check could not be made.
#[derive(Debug, thiserror::Error)]
enum Error {
    #[error(transparent)]
    Kit(#[from] pvz_check::Error),
    #[error(transparent)]
    System(#[from] io::Error),
    #[error("{}: {cause}", .path.display())]
    File { path: PathBuf, cause: io::Error },
    #[error("{0}")]
    Usage(String),
}

impl Error {
    fn at(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |cause| Self::File { path: path.to_owned(), cause }
    }
}

/// How one submission did.
struct Mark {
    name: String,
    report: Report,
}

/// What is to be marked.
enum Subject {
    Program(Program),
    CurrentFolder(Recipe),
    Class(Recipe, Vec<Submission>),
}

type OnCase<'a> = &'a (dyn Fn() + Sync);

pub fn run(library: &Library, args: &Args) -> Result<(), Failure> {
    let jobs = args.jobs.map_or(0, |jobs| jobs.get().into());
    let pool = rayon::ThreadPoolBuilder::new().num_threads(jobs).build();
    let pool = pool.map_err(|error| Error::System(io::Error::other(error)));
    match pool.and_then(|pool| check(library, args, &pool)) {
        Ok(true) => Ok(()),
        Ok(false) => Err(Failure::Status(1)),
        Err(error) => {
            error.to_string().lines().for_each(|line| output::complain(&line));
            Err(Failure::Status(2))
        }
    }
}

/// Says whether all passed. Whatever can be refused is refused before the first program runs.
fn check(library: &Library, args: &Args, pool: &ThreadPool) -> Result<bool, Error> {
    let interruption = pvz_check::interruption()?;
    let program = |line: &str| {
        let program = Program::parse(line)?.with_time_limit(args.timeout);
        Ok::<_, Error>(program.interrupted_by(Arc::clone(&interruption)))
    };
    let recipe = || Ok::<_, Error>(recipe(args)?.interrupted_by(Arc::clone(&interruption)));
    let subject = match (&args.class.each, &args.program) {
        (Some(class), _) => Subject::Class(recipe()?, class::find(class, args)?),
        (None, Some(line)) => Subject::Program(program(line)?),
        (None, None) => Subject::CurrentFolder(recipe()?),
    };
    let reference = args.cases.reference.as_deref().map(program).transpose()?;
    let Results { csv, xlsx, json, out } = &args.results;
    csv.iter().chain(xlsx).try_for_each(|path| spreadsheet::try_writing(path))?;
    out.as_deref().map(feedback::make_folder).transpose()?;
    let paper = pool.install(|| Paper::set(library, args, reference, &interruption))?;
    if !json {
        print(&paper.heading())?;
    }

    let alone = |mark: &(dyn Fn(OnCase<'_>) -> Result<Report, pvz_check::Error> + Sync)| {
        let progress = progress_bar(paper.exam.cases(), "cases");
        report_alone(&paper, args, pool.install(|| mark(&|| progress.inc(1)))?)
    };
    let (rows, text) = match &subject {
        Subject::Program(program) => alone(&|on_case| paper.exam.mark(program, on_case))?,
        Subject::CurrentFolder(recipe) => {
            alone(&|on_case| paper.exam.mark_submission(recipe, Path::new("."), on_case))?
        }
        Subject::Class(recipe, submissions) => {
            // Standard output is for the JSON alone.
            let say = |line: &str| {
                drop(if *json { writeln!(io::stderr(), "{line}") } else { print(line) })
            };
            let (saved, out) = (&SavedMarks::open(args, &paper, recipe), out.as_deref());
            let (paper, interruption) = (&paper, &*interruption);
            let marking =
                Marking { paper, recipe, submissions, saved, out, interruption, say: &say };
            report_class(paper, args, marking.run(pool), saved)?
        }
    };
    write_spreadsheets(&paper, &args.results, &rows, &[])?;
    print(&if *json { json::text(&paper, &rows)? } else { format!("\n{text}") })?;
    Ok(rows.iter().all(|row| row.failed == 0))
}

fn recipe(args: &Args) -> Result<Recipe, pvz_check::Error> {
    let Some(program) = &args.program else {
        return Recipe::java(args.timeout, args.class.build_timeout);
    };
    let mut build = args.class.build.iter();
    build.try_fold(Recipe::new(program, args.timeout)?, |recipe, build| {
        recipe.with_build(build, args.class.build_timeout)
    })
}

fn report_alone(
    paper: &Paper<'_>,
    args: &Args,
    report: Report,
) -> Result<(Vec<Row>, String), Error> {
    let mark = Mark { name: args.program.clone().unwrap_or_else(|| ".".to_owned()), report };
    let saved = args.results.out.as_deref().map(|out| feedback::save(paper, &mark, out));
    let text = feedback::text(&mark.report, &saved.transpose()?.unwrap_or_default());
    let author = Author { label: mark.name, ..Author::default() };
    Ok((vec![Row::new(author, &mark.report, json::findings(&mark.report))], text))
}

/// A run that has stopped still writes the marks that it has, and then fails.
fn report_class(
    paper: &Paper<'_>,
    args: &Args,
    Marked { rows, unmarked, unchanged, stopped_by }: Marked,
    saved: &SavedMarks,
) -> Result<(Vec<Row>, String), Error> {
    let Some(error) = stopped_by else {
        let summary = table::summary(&rows, unchanged);
        return Ok((rows, summary));
    };
    if !rows.is_empty() && saved.is_on_disk() {
        let (done, all) = (rows.len(), rows.len() + unmarked.len());
        output::complain(&format!("{done} of {all} are marked; the same command marks the rest"));
        write_spreadsheets(paper, &args.results, &rows, &unmarked)?;
    }
    Err(error)
}

fn write_spreadsheets(
    paper: &Paper<'_>,
    results: &Results,
    rows: &[Row],
    unmarked: &[Author],
) -> Result<(), Error> {
    results.csv.iter().try_for_each(|path| spreadsheet::write(rows, path))?;
    results.xlsx.iter().try_for_each(|path| workbook::write(paper, rows, unmarked, path))
}

/// A reader that has left changes neither the files nor the exit status.
fn print(text: &str) -> io::Result<()> {
    match output::print_lines(text.lines()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        printed => printed,
    }
}

fn progress_bar(length: usize, unit: &str) -> ProgressBar {
    let template = format!("{{wide_bar}} {{pos}}/{{len}} {unit}, {{eta}} left {{msg}}");
    let style =
        ProgressStyle::with_template(&template).unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(length as u64).with_style(style).with_finish(ProgressFinish::AndClear)
}
