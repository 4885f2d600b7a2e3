//! From arguments to the cases that everyone is given.

use std::{
    path::Path,
    sync::{Arc, atomic::AtomicBool},
};

use pvz_check::{Exam, Folder, Program, Series};
use pvz_commands::{RuleSet, count, printable};

use super::{Args, Error, args::Cases, progress_bar, transcriber::transcribe};
use crate::{launch, library::Library};

const DEFAULT_GAMES: u32 = 100;

/// An exam, and how it was made.
pub struct Paper<'a> {
    pub exam: Exam,
    pub rules: &'static str,
    pub cases: &'a Cases,
    pub transcripts: usize,
    pub games: u32,
    pub seed: i64,
    /// What was skipped or assumed.
    pub notes: Vec<String>,
}

impl<'a> Paper<'a> {
    pub fn set(
        library: &Library,
        args: &'a Args,
        reference: Option<Program>,
        interruption: &Arc<AtomicBool>,
    ) -> Result<Self, Error> {
        let cases = &args.cases;
        let games = cases.games.unwrap_or(if cases.dir.is_some() { 0 } else { DEFAULT_GAMES });
        if games == 0 && (cases.dir.is_none() || cases.seed.is_some() || cases.refusals) {
            return Err(Error::Usage(
                "that asks for generated games; say how many with --games".to_owned(),
            ));
        }
        let mut folders = cases.dir.as_deref().map_or(Ok(Vec::new()), |dir| read(dir, cases))?;
        let mut notes = Vec::new();
        let rule_set = match args.rule_set.as_deref() {
            Some(name) => library
                .find(Some(name))
                .map_err(|known| Error::Usage(format!("{name:?} is not a rule set; {known}")))?,
            None => work_out(library, &folders).inspect(|found| {
                notes.push(format!(
                    "Took the rule set to be {}, from the expected files.",
                    found.name()
                ));
            })?,
        };
        let filter = cases.filter.as_deref().unwrap_or_default();
        for folder in &mut folders {
            let all = std::mem::take(&mut folder.cases).into_iter();
            folder.cases = all.filter(|case| folder.title(case).contains(filter)).collect();
        }

        let has_readers =
            args.class.each.is_none() || args.results.json || args.results.out.is_some();
        let exam = Exam::new(rule_set.clone(), transcribe)
            .confirmed_only(cases.confirmed_only)
            .forgiving_trailing_space(args.ignore_trailing_space)
            .shrinking(has_readers)
            .interrupted_by(Arc::clone(interruption));
        let exam = cases.forgive.iter().try_fold(exam, |exam, id| exam.forgiving(id))?;
        let mut exam = reference.into_iter().fold(exam, Exam::with_reference);
        notes.extend(exam.add_transcripts(&folders)?);
        let transcripts = exam.cases();
        if let Some(dir) = cases.dir.as_deref().filter(|_| transcripts == 0) {
            return Err(no_transcripts(dir, cases, &notes));
        }
        let seed = cases.seed.map_or(0, |given| given.unwrap_or_else(launch::random_seed));
        let series = Series::new(rule_set.clone()).with_seed(seed).with_refusals(cases.refusals);
        let progress = progress_bar(games as usize, "games prepared");
        notes.extend(exam.add_games(&series, games, &|| progress.inc(1))?);
        Ok(Self { exam, rules: rule_set.name(), cases, transcripts, games, seed, notes })
    }

    /// All that is needed to set the same paper again.
    pub fn description(&self) -> String {
        let Cases { dir, refusals, confirmed_only, forgive, reference, .. } = self.cases;
        let transcripts = dir
            .iter()
            .map(|dir| format!("{} from {}", count(self.transcripts, "transcript"), dir.display()));
        let games = (self.games > 0)
            .then(|| format!("{} with seed {}", count(self.games, "game"), self.seed));
        let mut text = format!(
            "Rules {}: {}",
            self.rules,
            transcripts.chain(games).collect::<Vec<_>>().join(" and ")
        );
        text.extend(refusals.then_some(", with refusals"));
        text.extend(confirmed_only.then_some(", confirmed only"));
        text.extend((!forgive.is_empty()).then(|| format!(", forgiving {}", forgive.join(" "))));
        text.extend(reference.iter().map(|command| format!(", against \"{command}\"")));
        printable(&text).into_owned() + "."
    }

    pub fn heading(&self) -> String {
        self.notes
            .iter()
            .fold(self.description(), |text, note| format!("{text}\n{}", printable(note)))
    }
}

fn read(dir: &Path, cases: &Cases) -> Result<Vec<Folder>, Error> {
    let mut folders = Folder::read_tree(dir)?;
    for (case, file) in &cases.record {
        // A bare name may well mean the file beside the transcripts.
        let file =
            Some(dir.join(file)).filter(|it| it.exists() && !file.exists()).unwrap_or(file.clone());
        let mut is_found = false;
        for folder in &mut folders {
            is_found |= folder.supply_record(case, &file)?;
        }
        if !is_found {
            return Err(Error::Usage(format!(
                "--record names {case:?}, which is no case in {}",
                dir.display()
            )));
        }
    }
    if folders.iter().all(|folder| folder.cases.is_empty()) {
        let skipped =
            folders.iter().flat_map(|it| &it.skipped).map(|why| format!("Skipped {why}."));
        return Err(no_transcripts(dir, cases, &skipped.collect::<Vec<_>>()));
    }
    Ok(folders)
}

/// The first folder's rule set, or if that has no cases, the one that the others agree on.
fn work_out(library: &Library, folders: &[Folder]) -> Result<RuleSet, Error> {
    let names = library.names();
    let candidates: Vec<RuleSet> = names.iter().flat_map(|name| library.find(Some(name))).collect();
    let witnesses =
        folders.first().filter(|root| !root.cases.is_empty()).map_or(folders, std::slice::from_ref);
    let mut found = witnesses.iter().filter_map(|folder| folder.rule_set(&candidates, transcribe));
    found.next().filter(|first| found.all(|it| it.name() == first.name())).cloned().ok_or_else(|| {
        Error::Usage(format!(
            "the expected files do not point to one rule set; give it with --rules, as one of {}",
            names.join(", ")
        ))
    })
}

fn no_transcripts(dir: &Path, cases: &Cases, notes: &[String]) -> Error {
    let matching = cases.filter.as_ref().map_or(String::new(), |it| format!(" matching {it:?}"));
    let headline = format!("found no transcripts{matching} to run in {}", dir.display());
    Error::Usage([&[headline], notes].concat().join("\n"))
}
