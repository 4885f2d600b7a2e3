//! `pvz check`. `pvz-check` does the marking; this reads the arguments and writes the results.

mod args;
mod class;
mod feedback;
mod json;
mod paper;
mod spreadsheet;
mod transcriber;

use std::{
    io,
    path::{Path, PathBuf},
    sync::Arc,
};

pub use args::Args;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use paper::Paper;
use pvz_check::{Program, Report};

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

pub fn run(library: &Library, args: &Args) -> Result<(), Failure> {
    let jobs = args.jobs.map_or(0, |jobs| jobs.get().into());
    let pool = rayon::ThreadPoolBuilder::new().num_threads(jobs).build();
    let pool = pool.map_err(|error| Error::System(io::Error::other(error)));
    match pool.and_then(|pool| pool.install(|| check(library, args))) {
        Ok(true) => Ok(()),
        Ok(false) => Err(Failure::Status(1)),
        Err(error) => {
            error.to_string().lines().for_each(|line| output::complain(&line));
            Err(Failure::Status(2))
        }
    }
}

/// Says whether all passed. Whatever can be refused is refused before the first program runs.
fn check(library: &Library, args: &Args) -> Result<bool, Error> {
    let interruption = pvz_check::interruption()?;
    let program = |line: &str| {
        let program = Program::parse(line)?.with_time_limit(args.timeout);
        Ok::<_, Error>(program.interrupted_by(Arc::clone(&interruption)))
    };
    let (tested, reference) =
        (program(&args.program)?, args.cases.reference.as_deref().map(program));
    let class = class::Class::find(args, &interruption)?;
    args.results.csv.as_deref().map(spreadsheet::try_writing).transpose()?;
    args.results.out.as_deref().map(feedback::make_folder).transpose()?;
    let paper = Paper::set(library, args, reference.transpose()?, &interruption)?;
    let say = |text: String| if args.results.json { Ok(()) } else { print(&text) };
    say(paper.heading())?;

    let (marks, text) = if let Some(class) = class {
        let marks = class.mark(&paper, args.results.out.as_deref())?;
        let summary = class::summary(&marks);
        (marks, summary)
    } else {
        let progress = progress_bar(paper.exam.cases(), "cases");
        let report = paper.exam.mark(&tested, &|| progress.inc(1))?;
        let mark = Mark { name: args.program.clone(), report };
        let saved = args.results.out.as_deref().map(|out| feedback::save(&paper, &mark, out));
        let text = feedback::text(&mark.report, &saved.transpose()?.unwrap_or_default());
        (vec![mark], text)
    };
    args.results.csv.as_deref().map(|path| spreadsheet::write(&marks, path)).transpose()?;
    print(&if args.results.json { json::text(&paper, &marks)? } else { format!("\n{text}") })?;
    Ok(marks.iter().all(|mark| mark.report.failed == 0))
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
