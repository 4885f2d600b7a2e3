//! Many environments that step together. A single environment is a batch of one.

use std::{num::NonZeroUsize, str::FromStr, sync::Arc, thread};

use pvz_core::{Outlook, prefetch};
use serde::{Deserialize, Serialize};

use crate::{
    backlog::Chores,
    ending::Ending,
    episode::Episode,
    error::Error,
    frame::{Frame, Frames},
    illegal::OnIllegal,
    reward::Reward,
    runner::{ResetRequest, Runner, Step},
    seen::with_outlook,
    source::Source,
    task::{Format, Task},
    threads::Helpers,
};

const MAX_GAMES: usize = 1 << 16;

/// The games that a thread takes at a time. It steps them all and then observes them all, which is
/// faster than alternating.
const GAMES_A_JOB: usize = 16;

/// The fewest games that pay for waking a thread.
const GAMES_A_THREAD: usize = 256;

/// When a game that has ended is replaced.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Autoreset {
    NextStep,
    SameStep,
    Disabled,
}

impl FromStr for Autoreset {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        match name {
            "NextStep" => Ok(Self::NextStep),
            "SameStep" => Ok(Self::SameStep),
            "Disabled" => Ok(Self::Disabled),
            _ => Err(Error::unknown("autoreset_mode", name, "NextStep, SameStep, Disabled")),
        }
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Settings {
    pub reward: Reward,
    pub on_illegal: OnIllegal,
    pub autoreset: Autoreset,
    pub max_steps: Option<NonZeroUsize>,
    pub max_threads: Option<NonZeroUsize>,
}

#[derive(Debug)]
pub struct Batch {
    /// There is at least one, and all have one task.
    pub runners: Vec<Runner>,
    pub settings: Settings,
    helpers: Helpers,
}

/// A step that paid something, was illegal or ended its game. Few do, so the threads have little to
/// pass to each other.
#[derive(Debug)]
pub struct Report {
    /// The game's place in the batch.
    pub index: usize,
    pub step: Step,
    /// There is one if the game was won or lost.
    pub ending: Option<Ending>,
    /// Its last frame, if it was replaced within the step.
    pub frame: Option<Box<Frame>>,
}

/// A step for some of the games.
struct Job<'a> {
    /// The place of the first in the batch.
    first: usize,
    runners: &'a mut [Runner],
    actions: &'a [u16],
    frames: Frames<'a>,
}

/// What one thread has to tell.
#[derive(Default)]
struct Gathered {
    reports: Vec<Report>,
    /// Each with the place of its job's first game.
    errors: Vec<(usize, Error)>,
}

impl Batch {
    pub fn new(
        format: Format,
        source: Source,
        size: i64,
        settings: Settings,
    ) -> Result<Self, Error> {
        let count = usize::try_from(size).ok().filter(|count| (1..=MAX_GAMES).contains(count));
        let count = count.ok_or(Error::BatchSize { given: size, most: MAX_GAMES })?;
        let episode = Episode::first(format, Arc::clone(source.origin(0)), 0)?;
        let runner = Runner::new(episode, Arc::new(source), None, 0);
        Ok(Self::of(vec![runner; count], settings))
    }

    pub fn of(runners: Vec<Runner>, settings: Settings) -> Self {
        // Counting the cores reads files, so a batch too small to share does without.
        let most = || settings.max_threads.or_else(|| thread::available_parallelism().ok());
        let threads = match runners.len() / GAMES_A_THREAD {
            0 | 1 => 1,
            useful => useful.min(most().map_or(1, usize::from)),
        };
        Self { runners, settings, helpers: Helpers::new(threads - 1) }
    }

    pub fn task(&self) -> &Arc<Task> {
        self.runners[0].episode.task()
    }

    /// Resets each game that has a start, and observes all.
    pub fn reset(
        &mut self,
        starts: Vec<Option<ResetRequest>>,
        mut frames: Frames<'_>,
    ) -> Result<(), Error> {
        self.check_length("starts", starts.len())?;
        for (runner, start) in self.runners.iter_mut().zip(starts) {
            start.map_or(Ok(()), |start| runner.reset(start))?;
        }
        let task = Arc::clone(self.task());
        with_outlook(|outlook| {
            for runner in &mut self.runners {
                runner.fill(&task, outlook, frames.split_off(&task, 1));
            }
        });
        Ok(())
    }

    /// The actions are narrow since they cross between threads. The reports are in the games' order.
    pub fn step(&mut self, actions: &[u16], frames: Frames<'_>) -> Result<Vec<Report>, Error> {
        self.check_length("actions", actions.len())?;
        let (settings, task) = (self.settings, Arc::clone(self.task()));
        if settings.autoreset == Autoreset::Disabled
            && let Some(index) = self.runners.iter().position(|it| it.is_over(settings.max_steps))
        {
            return Err(Error::NeedsReset(index));
        }

        let size = actions.len().div_ceil(self.helpers.threads());
        let whole = Job { first: 0, runners: &mut self.runners, actions, frames };
        let shares = whole.in_parts(&task, size).map(|share| share.in_parts(&task, GAMES_A_JOB));
        let all = self.helpers.share(shares.collect(), |job, chores, gathered: &mut Gathered| {
            let (first, reports) = (job.first, &mut gathered.reports);
            if let Err(error) = job.run(&task, settings, chores, reports) {
                gathered.errors.push((first, error));
            }
        });
        let (mut reports, mut errors) = (Vec::new(), Vec::new());
        for mut gathered in all {
            reports.append(&mut gathered.reports);
            errors.append(&mut gathered.errors);
        }
        if let Some((_, error)) = errors.into_iter().min_by_key(|(first, _)| *first) {
            return Err(error);
        }
        reports.sort_unstable_by_key(|report| report.index);
        Ok(reports)
    }

    pub fn masks(&self) -> Vec<i8> {
        let (actions, mut outlook) = (&self.task().actions, Outlook::default());
        let mut masks = vec![0; self.runners.len() * actions.count()];
        for (runner, mask) in self.runners.iter().zip(masks.chunks_mut(actions.count())) {
            actions.write_mask(runner.episode.seen(&mut outlook), mask);
        }
        masks
    }

    fn check_length(&self, what: &'static str, given: usize) -> Result<(), Error> {
        let wanted = self.runners.len();
        if given == wanted { Ok(()) } else { Err(Error::Length { what, wanted, given }) }
    }
}

impl Job<'_> {
    fn in_parts(self, task: &Task, size: usize) -> impl ExactSizeIterator<Item = Self> {
        let Self { first, runners, actions, mut frames } = self;
        let parts = runners.chunks_mut(size).zip(actions.chunks(size)).enumerate();
        parts.map(move |(nth, (runners, actions))| {
            let frames = frames.split_off(task, actions.len());
            Self { first: first + nth * size, runners, actions, frames }
        })
    }

    /// Leaves the drawing of the battles that the next step is to start as `chores`.
    fn run(
        self,
        task: &Task,
        settings: Settings,
        chores: &mut Chores,
        reports: &mut Vec<Report>,
    ) -> Result<(), Error> {
        let Settings { reward, autoreset, max_steps, .. } = settings;
        let Self { first, runners, actions, mut frames } = self;
        reports.reserve(actions.len());
        runners[0].prefetch();
        for (nth, &action) in actions.iter().enumerate() {
            // What a runner points to can only be asked for once the runner itself has come.
            prefetch(runners.as_ptr().wrapping_add(nth + 2), size_of::<Runner>());
            runners.get(nth + 1).into_iter().for_each(Runner::prefetch);
            let runner = &mut runners[nth];
            if runner.is_over(max_steps) {
                runner.reset(ResetRequest::default())?;
                continue;
            }
            let step = runner.step(action.into(), reward, max_steps);
            if step != Step::default() {
                let ending = step.is_terminal.then(|| Ending::of(&runner.episode));
                let is_replaced = autoreset == Autoreset::SameStep && runner.is_over(max_steps);
                let frame = is_replaced.then(|| Box::new(runner.frame()));
                reports.push(Report { index: first + nth, step, ending, frame });
                if is_replaced {
                    runner.reset(ResetRequest::default())?;
                }
            }
        }
        let resets_next = autoreset == Autoreset::NextStep;
        with_outlook(|outlook| {
            for runner in runners {
                runner.fill(task, outlook, frames.split_off(task, 1));
                if resets_next && runner.is_over(max_steps) && runner.source.is_slow() {
                    chores.push(runner.draw_ahead());
                }
            }
        });
        Ok(())
    }
}
