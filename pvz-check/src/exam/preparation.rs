//! From options to the cases that everyone is given.

use std::{path::Path, sync::Arc};

use pvz_commands::{RuleSet, count, printable};

use super::{Exam, ExamOptions, Opening, Openings, Poll, rule_set};
use crate::{
    Check, Checker, Error, Folder, Program, Series, Weights, diagnosis::can_be_forgiven,
    model::Edition, output::feedback, text::Leniency,
};

const DEFAULT_GAMES: u32 = 100;
/// The model is taken to know a rule set if it plays this many of its games rightly.
const GAMES_TO_KNOW: u32 = 3;

impl Exam {
    /// The exam of a check. If nothing else tells the rule set, it has the programs `polled`.
    pub fn prepare(
        check: &Check<'_>,
        is_for_a_class: bool,
        polled: impl FnOnce(&Openings) -> Result<Poll, Error>,
    ) -> Result<Self, Error> {
        let (options, mut notes) = (&check.options, Vec::new());
        if let Some(id) = options.forgive.iter().find(|id| !can_be_forgiven(id)) {
            return Err(Error::Malformed(format!(
                "{id:?} is no cause that can be forgiven; those are the slips, the wrong figures \
                 and the faults of text, since the rest of the game can still be judged"
            )));
        }
        let mut folders = options.dir.as_deref().map_or(Ok(Vec::new()), |it| read(it, options))?;
        let dir = options.dir.as_deref().filter(|_| !folders.is_empty());
        if let Some(feedback) = options.dir.as_deref().filter(|_| dir.is_none()) {
            notes.push(format!(
                "The last report left no cases in {}, so played games.",
                feedback.display()
            ));
        }
        let (reference, openings) =
            (reference(check)?, Openings::new(&check.rule_sets, check.transcribe));
        let (rule_set, note) = rule_set::choose(check, &folders, &openings, || match &reference {
            Some(program) => Ok(Poll::of_one(&[Opening::of(program)?], &openings)),
            None => polled(&openings),
        })?;
        notes.extend(note);
        let filter = options.filter.as_deref().unwrap_or_default();
        for folder in &mut folders {
            let all = std::mem::take(&mut folder.cases).into_iter();
            folder.cases = all.filter(|case| folder.title(case).contains(filter)).collect();
        }

        let mut exam = Self::empty(check, &rule_set, reference, openings);
        let series = Series::new(rule_set);
        // Only rules that the model knows have interpretations, or a rubric.
        let is_known = (0..GAMES_TO_KNOW).all(|number| exam.is_modelled(&series.game(number)));
        exam.options.confirmed_only &= is_known;
        notes.extend(exam.add_transcripts(&folders)?);
        if let Some(dir) = dir.filter(|_| exam.cases() == 0) {
            return Err(no_transcripts(dir, options, &notes));
        }
        let games = options.games.unwrap_or(if dir.is_some() { 0 } else { DEFAULT_GAMES });
        let series = series.with_seed(options.seed).with_refusals(options.refusals);
        check.observer.begin(games as usize, "games prepared");
        notes.extend(exam.add_games(&series, games, &|| check.observer.advance())?);
        // One program on transcripts alone is being mended, and that should be quick.
        if is_known && (games > 0 || is_for_a_class) {
            exam.rubric = Some(exam.set_rubric()?).filter(|it| it.topics().next().is_some());
        }
        Ok(Self { notes, ..exam })
    }

    fn empty(
        check: &Check<'_>,
        rule_set: &RuleSet,
        reference: Option<Program>,
        openings: Openings,
    ) -> Self {
        let (options, edition) = (check.options.clone(), Edition::of_rule_set(rule_set));
        let has_record_file = rule_set.dialect().has_record_file();
        let reference = reference.map(|it| Checker::new(it).providing_record_file(has_record_file));
        Self {
            rubric: None,
            openings,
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
        }
    }

    /// All that is needed to set the same exam again.
    pub fn description(&self) -> String {
        let ExamOptions { dir, seed, forgive, weights, reference, .. } = &self.options;
        let transcripts = dir.iter().filter(|_| self.transcripts() > 0).map(|dir| {
            format!("{} from {}", count(self.transcripts(), "transcript"), dir.display())
        });
        let games =
            (self.games() > 0).then(|| format!("{} with seed {seed}", count(self.games(), "game")));
        let cases = transcripts.chain(games).collect::<Vec<_>>().join(" and ");
        let mut text = format!("Rules {}: {cases}", self.rule_set.name());
        text.extend((!self.options.refusals).then_some(", with no refusals"));
        text.extend(
            (!self.options.confirmed_only && self.rubric.is_some())
                .then_some(", with interpretations"),
        );
        text.extend((*weights != Weights::default()).then(|| format!(", with weights {weights}")));
        text.extend((!forgive.is_empty()).then(|| format!(", forgiving {}", forgive.join(" "))));
        text.extend(reference.iter().map(|command| format!(", against \"{command}\"")));
        printable(&text).into_owned() + "."
    }

    pub fn heading(&self) -> String {
        let notes = self.notes.iter();
        notes.fold(self.description(), |text, note| format!("{text}\n{}", printable(note)))
    }
}

fn reference(check: &Check<'_>) -> Result<Option<Program>, Error> {
    let program = check.options.reference.as_deref().map(Program::parse).transpose()?;
    let program = program.map(|it| it.with_time_limit(check.options.time_limit));
    Ok(program.map(|it| it.interrupted_by(Arc::clone(&check.interruption))))
}

/// The folders in `dir`, or none if it is the feedback of a check that left no cases.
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
        if folders.iter().any(|folder| feedback::lists_no_cases(&folder.path)) {
            return Ok(Vec::new());
        }
        let skipped =
            folders.iter().flat_map(|it| &it.skipped).map(|why| format!("Skipped {why}."));
        return Err(no_transcripts(dir, options, &skipped.collect::<Vec<_>>()));
    }
    Ok(folders)
}

fn no_transcripts(dir: &Path, options: &ExamOptions, notes: &[String]) -> Error {
    let matching = options.filter.as_ref().map_or(String::new(), |it| format!(" matching {it:?}"));
    let headline = format!("found no transcripts{matching} to run in {}", dir.display());
    Error::Malformed([&[headline], notes].concat().join("\n"))
}
