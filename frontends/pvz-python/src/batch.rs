//! Many environments that step together. A single environment is a batch of one.

use std::{num::NonZeroUsize, str::FromStr, sync::Arc, thread};

use pvz_core::Outlook;
use serde::{Deserialize, Serialize};

use crate::{
    ending::Ending,
    episode::Episode,
    error::Error,
    frame::{Frame, Frames},
    illegal::OnIllegal,
    observation::front,
    reward::Reward,
    runner::{ResetRequest, Runner},
    source::Source,
    task::{Format, Task},
    threads::Helpers,
};

const MAX_GAMES: usize = 1 << 16;

/// The games that a thread takes at a time. It steps them all and then observes them all, which is
/// faster than alternating.
const GAMES_A_JOB: usize = 32;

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

/// What is told of the games that have ended in a step, in order.
#[derive(Debug, Default)]
pub struct Ends {
    /// Of those that were won or lost.
    pub endings: Vec<Ending>,
    /// The last frames of those that were replaced within the step.
    pub frames: Vec<Frame>,
}

/// What came of the actions, with an entry for each game.
#[derive(Debug)]
pub struct Steps {
    pub rewards: Vec<f64>,
    pub terminal: Vec<bool>,
    pub truncated: Vec<bool>,
    pub illegal: Vec<bool>,
    pub won: Vec<bool>,
}

/// A step for some of the games.
struct Job<'a> {
    runners: &'a mut [Runner],
    actions: &'a [i64],
    frames: Frames<'a>,
    rewards: &'a mut [f64],
    /// As in [`Steps`].
    flags: [&'a mut [bool]; 4],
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
        frames: Frames<'_>,
    ) -> Result<(), Error> {
        self.check_length("starts", starts.len())?;
        for (runner, start) in self.runners.iter_mut().zip(starts) {
            start.map_or(Ok(()), |start| runner.reset(start))?;
        }
        Runner::fill(&mut self.runners, frames);
        Ok(())
    }

    pub fn step(
        &mut self,
        actions: &[i64],
        mut frames: Frames<'_>,
    ) -> Result<(Steps, Ends), Error> {
        self.check_length("actions", actions.len())?;
        let (settings, task) = (self.settings, Arc::clone(self.task()));
        if settings.autoreset == Autoreset::Disabled
            && let Some(index) = self.runners.iter().position(|it| it.is_over(settings.max_steps))
        {
            return Err(Error::NeedsReset(index));
        }

        let mut rewards = vec![0.0; actions.len()];
        let mut flags = [(); 4].map(|()| vec![false; actions.len()]);
        let mut flags_left = flags.each_mut().map(Vec::as_mut_slice);
        let mut results: Vec<_> =
            actions.chunks(GAMES_A_JOB).map(|_| Ok(Ends::default())).collect();
        let inputs = self.runners.chunks_mut(GAMES_A_JOB).zip(actions.chunks(GAMES_A_JOB));
        let jobs =
            inputs.zip(rewards.chunks_mut(GAMES_A_JOB)).map(|((runners, actions), rewards)| {
                let flags = flags_left.each_mut().map(|left| front(left, actions.len()));
                Job {
                    runners,
                    actions,
                    frames: frames.split_off(&task, actions.len()),
                    rewards,
                    flags,
                }
            });
        let jobs = jobs.zip(&mut results).collect();
        self.helpers.share(jobs, |(job, result)| *result = job.run(settings));

        let mut all = Ends::default();
        for ends in results {
            let Ends { endings, frames } = ends?;
            all.endings.extend(endings);
            all.frames.extend(frames);
        }
        let [terminal, truncated, illegal, won] = flags;
        Ok((Steps { rewards, terminal, truncated, illegal, won }, all))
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
    fn run(self, settings: Settings) -> Result<Ends, Error> {
        let (Settings { reward, autoreset, max_steps, .. }, mut ends) = (settings, Ends::default());
        let [terminal, truncated, illegal, won] = self.flags;
        for (nth, (runner, action)) in self.runners.iter_mut().zip(self.actions).enumerate() {
            if runner.is_over(max_steps) {
                runner.reset(ResetRequest::default())?;
                continue;
            }
            let step = runner.step(*action, reward, max_steps);
            (self.rewards[nth], illegal[nth], won[nth]) =
                (step.reward, step.was_illegal, step.is_won);
            (terminal[nth], truncated[nth]) = (step.is_terminal, step.is_truncated);
            if step.is_terminal {
                ends.endings.push(Ending::of(&runner.episode));
            }
            if autoreset == Autoreset::SameStep && runner.is_over(max_steps) {
                ends.frames.push(runner.frame());
                runner.reset(ResetRequest::default())?;
            }
        }
        Runner::fill(self.runners, self.frames);
        Ok(ends)
    }
}
