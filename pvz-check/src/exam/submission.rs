//! From what a student handed in to a mark.

use std::{
    cmp::Reverse,
    hash::{DefaultHasher, Hash, Hasher},
};

use pvz_commands::count;

use super::{Exam, Opening, Runner, runner::sharing_the_machine};
use crate::{
    Error, Program, Recipe, Report, Unpacked,
    program::{Candidate, Unbuilt},
};

/// How many of the exam's cases tell apart two programs that start alike.
const TRIAL_CASES: usize = 8;
/// A program that is less like the expected one than this, in percent, is not the game at all.
const MIN_LIKENESS: u32 = 10;

/// How well one of several programs fits the exam. More is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Fitness {
    /// Of its first board and its help, in percent. They tell the assignment, whatever its slips.
    likeness: u32,
    passed: usize,
}

/// A submission's programs, built or not, with the files that they are made of.
pub(crate) struct Build {
    pub files: Unpacked,
    candidates: Vec<Candidate>,
}

impl Build {
    pub fn new(recipe: &Recipe, files: Unpacked) -> Result<Self, Error> {
        let candidates = match &files.refusal {
            Some(why) => {
                vec![Err(Unbuilt::unreadable(why)).into()]
            }
            None => sharing_the_machine(|| recipe.follow(&files.folder))?,
        };
        Ok(Self { files, candidates })
    }

    /// Of those that start. Marking finds out why another does not.
    pub fn openings(&self) -> Vec<Opening> {
        let built = self.candidates.iter().flat_map(|it| &it.built);
        built.flat_map(|it| Opening::of(&it.program)).collect()
    }
}

impl Exam {
    /// As [`mark`](Self::mark), for the best of a submission's programs. One that does not
    /// build or start fails every case.
    ///
    /// # Errors
    ///
    /// If a program that is not the student's cannot be started, or on an interruption.
    pub fn mark_build(
        &self,
        Build { files, candidates }: Build,
        on_case: &(dyn Fn() + Sync),
    ) -> Result<Report, Error> {
        let mut notes = files.notes.clone();
        let Candidate { built, inspection, .. } = self.choose(candidates, &mut notes)?;
        let Unbuilt { cause, details, objection } = match built {
            Err(unbuilt) => unbuilt,
            Ok(built) => match self.mark(&built.program, on_case) {
                Err(Error::Io { path, cause }) if built.owns(&path) => {
                    let why =
                        format!("{}: {cause}", path.file_name().unwrap_or_default().display());
                    Unbuilt::new("no-program", "Its program cannot be started.", &why)
                }
                marked => {
                    let report = marked?;
                    let objection = built.program.objection().filter(|_| report.failed > 0);
                    notes.extend(objection.map(|it| it.to_string()));
                    return Ok(Report { notes, inspection, ..report });
                }
            },
        };
        notes.extend(objection.map(|it| it.to_string()));
        let findings = vec![self.fail_from(0, cause, details, on_case)];
        let grade = self.rubric.as_ref().map(|rubric| rubric.zero());
        Ok(Report { failed: self.cases(), grade, findings, notes, inspection, ..Report::default() })
    }

    /// A number that changes with any case or answer, and may with the release of `pvz`.
    pub fn fingerprint(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        for exercise in &self.exercises {
            let case = format!("{:?}", exercise.case);
            (&exercise.title, case, &exercise.compressed, exercise.checks_record).hash(&mut hasher);
        }
        let tasks = self.rubric.iter().flat_map(|rubric| &rubric.tasks);
        tasks.for_each(|task| task.wanted.turns.hash(&mut hasher));
        hasher.finish()
    }

    /// Takes the candidate that fits best, and of equals the first. If none that builds is the game,
    /// it takes the first that does not.
    fn choose(
        &self,
        mut candidates: Vec<Candidate>,
        notes: &mut Vec<String>,
    ) -> Result<Candidate, Error> {
        if candidates.len() == 1 {
            return Ok(candidates.remove(0));
        }
        let fitness =
            |it: &Candidate| it.built.as_ref().ok().map(|it| self.fitness(&it.program)).transpose();
        let fits = candidates.iter().map(fitness).collect::<Result<Vec<_>, Error>>()?;
        let mut ranked: Vec<_> = candidates.into_iter().zip(fits).collect();
        ranked.sort_by_key(|(_, fit)| {
            (fit.is_some_and(|it| it.likeness < MIN_LIKENESS), Reverse(*fit))
        });
        let tried = count(self.cases().min(TRIAL_CASES), "trial case");
        for (index, (candidate, fit)) in ranked.iter().enumerate() {
            let how = fit.map_or("it does not build".to_owned(), |Fitness { likeness, passed }| {
                format!("its first board and help are {likeness}% as expected, and it passes {passed} of {tried}")
            });
            let verb = if index == 0 {
                format!("Of {} main classes, took", ranked.len())
            } else {
                "Left".to_owned()
            };
            notes.push(format!("{verb} {}: {how}.", candidate.main));
        }
        Ok(ranked.remove(0).0)
    }

    fn fitness(&self, program: &Program) -> Result<Fitness, Error> {
        let wanted = Opening::read(&self.answer(Opening::case())?.expected());
        let (likeness, runner) = (wanted.likeness(&Opening::of(program)?), &Runner::new(program));
        let mut passed = 0;
        for exercise in self.exercises.iter().take(TRIAL_CASES).filter(|_| likeness >= MIN_LIKENESS)
        {
            passed += usize::from(exercise.attempt(runner, self.leniency)?.is_none());
        }
        Ok(Fitness { likeness, passed })
    }
}
