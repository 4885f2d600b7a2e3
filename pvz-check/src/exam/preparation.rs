//! From options to the cases that everyone is given.

use std::{path::Path, sync::Arc};

use pvz_commands::{RuleSet, count, printable};

use super::{Exam, ExamOptions};
use crate::{
    Check, Checker, Error, Folder, Program, Series, diagnosis::can_be_forgiven, model::Edition,
    text::Leniency,
};

impl Exam {
    pub fn prepare(check: &Check<'_>) -> Result<Self, Error> {
        let options = &check.options;
        let mut folders = options.dir.as_deref().map_or(Ok(Vec::new()), |it| read(it, options))?;
        let mut notes = Vec::new();
        let rule_set = match &options.rules {
            Some(name) => named(name, &check.rule_sets)?,
            None => work_out(check, &folders).inspect(|found| {
                let name = found.name();
                notes.push(format!("Took the rule set to be {name}, from the expected files."));
            })?,
        };
        let filter = options.filter.as_deref().unwrap_or_default();
        for folder in &mut folders {
            let all = std::mem::take(&mut folder.cases).into_iter();
            folder.cases = all.filter(|case| folder.title(case).contains(filter)).collect();
        }

        let mut exam = Self::empty(check, rule_set)?;
        notes.extend(exam.add_transcripts(&folders)?);
        if let Some(dir) = options.dir.as_deref().filter(|_| exam.cases() == 0) {
            return Err(no_transcripts(dir, options, &notes));
        }
        let series =
            Series::new(rule_set.clone()).with_seed(options.seed).with_refusals(options.refusals);
        check.observer.begin(options.games as usize, "games prepared");
        notes.extend(exam.add_games(&series, options.games, &|| check.observer.advance())?);
        Ok(Self { notes, ..exam })
    }

    fn empty(check: &Check<'_>, rule_set: &RuleSet) -> Result<Self, Error> {
        let (options, edition) = (check.options.clone(), Edition::of_rule_set(rule_set));
        if let Some(id) = options.forgive.iter().find(|id| !can_be_forgiven(id)) {
            return Err(Error::Malformed(format!(
                "{id:?} is no cause that can be forgiven; those are the slips, the wrong figures \
                 and the faults of text, since the rest of the game can still be judged"
            )));
        }
        let reference = options.reference.as_deref().map(Program::parse).transpose()?;
        let reference = reference.map(|program| {
            let program = program.with_time_limit(options.time_limit);
            Checker::new(program.interrupted_by(Arc::clone(&check.interruption)))
                .providing_record_file(rule_set.dialect().has_record_file())
        });
        Ok(Self {
            rule_set: rule_set.clone(),
            edition,
            transcribe: check.transcribe,
            reference,
            reference_slips: edition.rules,
            leniency: Leniency { forgives_trailing_space: options.ignore_trailing_space },
            is_interrupted: Arc::clone(&check.interruption),
            exercises: Vec::new(),
            notes: Vec::new(),
            options,
        })
    }

    /// All that is needed to set the same exam again.
    pub fn description(&self) -> String {
        let ExamOptions { dir, games, seed, refusals, confirmed_only, forgive, reference, .. } =
            &self.options;
        let transcripts = dir.iter().map(|dir| {
            format!("{} from {}", count(self.transcripts(), "transcript"), dir.display())
        });
        let games = (*games > 0).then(|| format!("{} with seed {seed}", count(*games, "game")));
        let cases = transcripts.chain(games).collect::<Vec<_>>().join(" and ");
        let mut text = format!("Rules {}: {cases}", self.rule_set.name());
        text.extend(refusals.then_some(", with refusals"));
        text.extend(confirmed_only.then_some(", confirmed only"));
        text.extend((!forgive.is_empty()).then(|| format!(", forgiving {}", forgive.join(" "))));
        text.extend(reference.iter().map(|command| format!(", against \"{command}\"")));
        printable(&text).into_owned() + "."
    }

    pub fn heading(&self) -> String {
        let notes = self.notes.iter();
        notes.fold(self.description(), |text, note| format!("{text}\n{}", printable(note)))
    }
}

fn read(dir: &Path, options: &ExamOptions) -> Result<Vec<Folder>, Error> {
    let mut folders = Folder::read_tree(dir)?;
    for (case, file) in &options.records {
        // A bare name may well mean the file beside the transcripts.
        let file =
            Some(dir.join(file)).filter(|it| it.exists() && !file.exists()).unwrap_or(file.clone());
        let mut is_found = false;
        for folder in &mut folders {
            is_found |= folder.supply_record(case, &file)?;
        }
        if !is_found {
            return Err(Error::Malformed(format!(
                "--record names {case:?}, which is no case in {}",
                dir.display()
            )));
        }
    }
    if folders.iter().all(|folder| folder.cases.is_empty()) {
        let skipped =
            folders.iter().flat_map(|it| &it.skipped).map(|why| format!("Skipped {why}."));
        return Err(no_transcripts(dir, options, &skipped.collect::<Vec<_>>()));
    }
    Ok(folders)
}

fn names(rule_sets: &[RuleSet]) -> String {
    rule_sets.iter().map(RuleSet::name).collect::<Vec<_>>().join(", ")
}

fn named<'a>(name: &str, rule_sets: &'a [RuleSet]) -> Result<&'a RuleSet, Error> {
    rule_sets.iter().find(|it| it.name().eq_ignore_ascii_case(name)).ok_or_else(|| {
        let names = names(rule_sets);
        Error::Malformed(format!("{name:?} is not a rule set; the rule sets are {names}"))
    })
}

/// The first folder's rule set, or if that has no cases, the one that the others agree on.
fn work_out<'a>(check: &'a Check<'_>, folders: &[Folder]) -> Result<&'a RuleSet, Error> {
    let witnesses =
        folders.first().filter(|root| !root.cases.is_empty()).map_or(folders, std::slice::from_ref);
    let mut found =
        witnesses.iter().filter_map(|it| it.rule_set(&check.rule_sets, check.transcribe));
    found.next().filter(|first| found.all(|it| it.name() == first.name())).ok_or_else(|| {
        Error::Malformed(format!(
            "the expected files do not point to one rule set; give it with --rules, as one of {}",
            names(&check.rule_sets)
        ))
    })
}

fn no_transcripts(dir: &Path, options: &ExamOptions, notes: &[String]) -> Error {
    let matching = options.filter.as_ref().map_or(String::new(), |it| format!(" matching {it:?}"));
    let headline = format!("found no transcripts{matching} to run in {}", dir.display());
    Error::Malformed([&[headline], notes].concat().join("\n"))
}
