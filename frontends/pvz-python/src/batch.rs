//! Many environments that step together.

use std::{num::NonZeroUsize, str::FromStr, sync::Arc, thread};

use pvz_core::GameStatus;

use crate::{
    episode::Episode,
    error::Error,
    frame::{Frame, Frames},
    reward::Reward,
    runner::{Record, Runner, Step},
    task::Task,
    threads::Helpers,
};

const MAX_GAMES: usize = 1 << 16;

/// The games that a thread takes at a time. It steps them all and then observes them all, which is
/// faster than alternating.
const GAMES_A_JOB: usize = 32;

/// The fewest games that pay for waking a thread.
const GAMES_A_THREAD: usize = 256;

/// The seed of a stream and that of a game, as [`Runner::reset`] takes them.
pub type Seeds = (Option<u64>, Option<i64>);

/// When a game that has ended is replaced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

/// When a game ends early, and when it is replaced.
#[derive(Clone, Copy, Debug)]
pub struct Turnover {
    pub autoreset: Autoreset,
    pub max_steps: Option<NonZeroUsize>,
}

#[derive(Debug)]
pub struct Batch {
    task: Arc<Task>,
    runners: Vec<Runner>,
    turnover: Turnover,
    helpers: Helpers,
}

/// A step for some of the games.
struct Job<'a> {
    runners: &'a mut [Runner],
    actions: &'a [i64],
    frames: Frames<'a>,
    steps: &'a mut [Step],
    final_frames: &'a mut Vec<Frame>,
}

impl Batch {
    pub fn new(
        task: Arc<Task>,
        size: i64,
        reward: Reward,
        turnover: Turnover,
        threads: Option<NonZeroUsize>,
    ) -> Result<Self, Error> {
        let count = usize::try_from(size).ok().filter(|count| (1..=MAX_GAMES).contains(count));
        let count = count.ok_or(Error::BatchSize { given: size, most: MAX_GAMES })?;
        let most = threads.or_else(|| thread::available_parallelism().ok()).map_or(1, usize::from);
        let runners = vec![Runner::new(Arc::clone(&task), reward); count];
        let helpers = Helpers::new((count / GAMES_A_THREAD).clamp(1, most) - 1);
        Ok(Self { task, runners, turnover, helpers })
    }

    pub fn task(&self) -> &Arc<Task> {
        &self.task
    }

    pub fn episodes(&self) -> impl ExactSizeIterator<Item = &Episode> {
        self.runners.iter().map(Runner::episode)
    }

    /// Resets each game that has seeds, and observes all.
    pub fn reset(&mut self, seeds: &[Option<Seeds>], mut frames: Frames<'_>) -> Result<(), Error> {
        self.check_length("seeds", seeds.len())?;
        for (runner, seeds) in self.runners.iter_mut().zip(seeds) {
            if let Some((seed, game_seed)) = *seeds {
                runner.reset(seed, game_seed);
            }
            frames.push(runner.episode());
        }
        Ok(())
    }

    /// Returns what came of each action, and the last frames of the games that it replaced.
    pub fn step(
        &mut self,
        actions: &[i64],
        mut frames: Frames<'_>,
    ) -> Result<(Vec<Step>, Vec<Frame>), Error> {
        self.check_length("actions", actions.len())?;
        if self.turnover.autoreset == Autoreset::Disabled
            && let Some(index) = self.runners.iter().position(|it| self.turnover.is_over(it))
        {
            return Err(Error::NeedsReset(index));
        }

        let mut steps = vec![Step::default(); actions.len()];
        let mut final_frames: Vec<_> = actions.chunks(GAMES_A_JOB).map(|_| Vec::new()).collect();
        let inputs = self.runners.chunks_mut(GAMES_A_JOB).zip(actions.chunks(GAMES_A_JOB));
        let outputs = steps.chunks_mut(GAMES_A_JOB).zip(&mut final_frames);
        let jobs = inputs.zip(outputs).map(|((runners, actions), (steps, final_frames))| {
            let frames = frames.split_off(&self.task, actions.len());
            Job { runners, actions, frames, steps, final_frames }
        });
        self.helpers.share(jobs.collect(), |job| job.run(self.turnover));
        Ok((steps, final_frames.into_iter().flatten().collect()))
    }

    pub fn masks(&self) -> Vec<i8> {
        let actions = &self.task.actions;
        let mut masks = vec![0; self.runners.len() * actions.count()];
        for (episode, mask) in self.episodes().zip(masks.chunks_mut(actions.count())) {
            actions.write_mask(episode.game(), mask);
        }
        masks
    }

    pub fn records(&self) -> Vec<Record> {
        self.runners.iter().map(Runner::record).collect()
    }

    pub fn restore(&mut self, records: Vec<Record>) -> Result<(), Error> {
        self.check_length("games", records.len())?;
        self.runners.iter_mut().zip(records).try_for_each(|(runner, it)| runner.restore(it))
    }

    fn check_length(&self, what: &'static str, given: usize) -> Result<(), Error> {
        let wanted = self.runners.len();
        if given == wanted { Ok(()) } else { Err(Error::Length { what, wanted, given }) }
    }
}

impl Turnover {
    /// Each step plays one action, since an illegal one passes.
    fn is_out_of_time(self, runner: &Runner) -> bool {
        self.max_steps.is_some_and(|most| runner.episode().actions().len() >= most.get())
    }

    fn is_over(self, runner: &Runner) -> bool {
        runner.episode().game().outcome().is_some() || self.is_out_of_time(runner)
    }
}

impl Job<'_> {
    fn run(mut self, turnover: Turnover) {
        for ((runner, action), step) in self.runners.iter_mut().zip(self.actions).zip(self.steps) {
            if turnover.is_over(runner) {
                runner.reset(None, None);
                continue;
            }
            *step = runner.step(*action);
            step.is_truncated = turnover.is_out_of_time(runner);
            if turnover.autoreset == Autoreset::SameStep && turnover.is_over(runner) {
                self.final_frames.push(Frame::of(runner.episode()));
                runner.reset(None, None);
            }
        }
        self.runners.iter().for_each(|runner| self.frames.push(runner.episode()));
    }
}
