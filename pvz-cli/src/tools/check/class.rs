//! Many submissions at once.

use std::{
    cmp::Reverse,
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
    sync::{Arc, atomic::AtomicBool},
};

use pvz_check::Recipe;
use pvz_commands::{count, printable};
use rayon::prelude::*;

use super::{Args, Error, Mark, Paper, feedback, progress_bar};

const MAX_NAME_COLUMN: usize = 40;

pub struct Class {
    recipe: Recipe,
    submissions: Vec<PathBuf>,
}

impl Class {
    pub fn find(args: &Args, interruption: &Arc<AtomicBool>) -> Result<Option<Self>, Error> {
        let Some(folder) = &args.class.each else { return Ok(None) };
        let mut recipe = Recipe::new(&args.program, args.timeout)?;
        if let Some(build) = &args.class.build {
            recipe = recipe.with_build(build, args.class.build_timeout)?;
        }
        let is = |own: &Option<PathBuf>, path: &Path| {
            own.as_ref().is_some_and(|own| same_file::is_same_file(own, path).unwrap_or(false))
        };
        if is(&args.results.out, folder) {
            return Err(Error::Usage(
                "--out would write into the submissions; choose another folder".to_owned(),
            ));
        }
        let mut submissions = Vec::new();
        for entry in fs::read_dir(folder).map_err(Error::at(folder))? {
            let path = entry.map_err(Error::at(folder))?.path();
            let is_litter = name_of(&path).starts_with('.') || name_of(&path) == "__MACOSX";
            if path.is_dir()
                && !is_litter
                && !is(&args.results.out, &path)
                && !is(&args.cases.dir, &path)
            {
                submissions.push(path);
            }
        }
        if submissions.is_empty() {
            let folder = folder.display();
            return Err(Error::Usage(format!(
                "{folder} has no subfolders; unpack each submission into one"
            )));
        }
        submissions.sort();
        Ok(Some(Self { recipe: recipe.interrupted_by(Arc::clone(interruption)), submissions }))
    }

    /// Each student's feedback is written as soon as it is known.
    pub fn mark(&self, paper: &Paper<'_>, out: Option<&Path>) -> Result<Vec<Mark>, Error> {
        let unit = format!("cases of {}", count(self.submissions.len(), "submission"));
        let progress = progress_bar(self.submissions.len() * paper.exam.cases(), &unit);
        let mark = |folder: &PathBuf| {
            let report = paper.exam.mark_submission(&self.recipe, folder, &|| progress.inc(1))?;
            let mark = Mark { name: name_of(folder), report };
            if let Some(out) = out {
                feedback::save(paper, &mark, &out.join(folder.file_name().unwrap_or_default()))?;
            }
            Ok(mark)
        };
        self.submissions.par_iter().with_max_len(1).map(mark).collect()
    }
}

fn name_of(folder: &Path) -> String {
    folder.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// A line for each submission, and then how common each cause is.
pub fn summary(marks: &[Mark]) -> String {
    let names = marks.iter().map(|mark| printable(&mark.name).chars().count());
    let width = names.fold("submission".len(), usize::max).min(MAX_NAME_COLUMN);
    let mut lines = vec![format!("{:width$}  passed  failed  play_passed  causes", "submission")];
    let mut spread = BTreeMap::<&str, usize>::new();
    for Mark { name, report } in marks {
        let (name, causes) = (printable(name), feedback::causes(report));
        let line = format!(
            "{name:width$}  {:6}  {:6}  {:11}  {}",
            report.passed,
            report.failed,
            report.play_passed,
            causes.join(", ")
        );
        lines.push(line.trim_end().to_owned());
        causes.into_iter().for_each(|id| *spread.entry(id).or_default() += 1);
    }
    let perfect = marks.iter().filter(|mark| mark.report.failed == 0).count();
    lines.push(format!("\n{perfect} of {} passed every case.", count(marks.len(), "submission")));
    let mut shared: Vec<_> = spread.into_iter().filter(|(_, students)| *students > 1).collect();
    shared.sort_by_key(|(_, students)| Reverse(*students));
    let shared: Vec<_> = shared.iter().map(|(id, students)| format!("{id} ({students})")).collect();
    lines.extend(
        (!shared.is_empty()).then(|| format!("Causes that several share: {}.", shared.join(", "))),
    );
    let on_readings = marks.iter().filter(|mark| mark.report.failed_on_readings > 0).count();
    lines.extend((on_readings > 0).then(|| {
        format!(
            "{} lost cases on this project's readings alone. --confirmed-only leaves those out.",
            count(on_readings, "submission")
        )
    }));
    lines.join("\n")
}
