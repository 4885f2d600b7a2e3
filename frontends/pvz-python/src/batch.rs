//! Many environments that step together, on the caller's thread.

use std::{str::FromStr, sync::Arc};

use pvz_core::GameStatus;

use crate::{
    episode::Episode,
    error::Error,
    observation::Frames,
    runner::{Record, Reward, Runner, Step},
    task::Task,
};

pub const MAX_GAMES: usize = 1 << 16;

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

/// What came of an action in each game.
#[derive(Debug)]
pub struct Transitions {
    pub frames: Frames,
    /// The last frames of the games that were replaced within the step.
    pub final_frames: Frames,
    pub steps: Vec<Step>,
    pub truncations: Vec<bool>,
}

#[derive(Debug)]
pub struct Batch {
    task: Arc<Task>,
    runners: Vec<Runner>,
    autoreset: Autoreset,
    max_steps: usize,
}

impl Batch {
    pub fn new(
        task: Arc<Task>,
        size: i64,
        reward: Reward,
        autoreset: Autoreset,
        max_steps: Option<usize>,
    ) -> Result<Self, Error> {
        let count = usize::try_from(size).ok().filter(|count| (1..=MAX_GAMES).contains(count));
        let first = Runner::new(Arc::clone(&task), reward);
        let runners = vec![first; count.ok_or(Error::BatchSize(size))?];
        Ok(Self { task, runners, autoreset, max_steps: max_steps.unwrap_or(usize::MAX) })
    }

    pub fn task(&self) -> &Arc<Task> {
        &self.task
    }

    pub fn episodes(&self) -> impl ExactSizeIterator<Item = &Episode> {
        self.runners.iter().map(Runner::episode)
    }

    /// Resets each game that has a seed and a game seed to be reset with, and observes all.
    pub fn reset(&mut self, seeds: &[Option<(Option<u64>, Option<i64>)>]) -> Result<Frames, Error> {
        self.check_length("seeds", seeds.len())?;
        let mut frames = Frames::with_capacity(&self.task, self.runners.len());
        for (runner, seeds) in self.runners.iter_mut().zip(seeds) {
            if let Some((seed, game_seed)) = *seeds {
                runner.reset(seed, game_seed);
            }
            frames.push(runner.episode());
        }
        Ok(frames)
    }

    pub fn step(&mut self, actions: &[i64]) -> Result<Transitions, Error> {
        self.check_length("actions", actions.len())?;
        // Each step plays one action, since an illegal one passes.
        let is_out_of_time = |episode: &Episode| episode.actions().len() >= self.max_steps;
        let is_over = |it: &Episode| it.game().outcome().is_some() || is_out_of_time(it);
        if self.autoreset == Autoreset::Disabled
            && let Some(index) = self.episodes().position(is_over)
        {
            return Err(Error::NeedsReset(index));
        }

        let mut all = Transitions {
            frames: Frames::with_capacity(&self.task, actions.len()),
            final_frames: Frames::default(),
            steps: Vec::with_capacity(actions.len()),
            truncations: Vec::with_capacity(actions.len()),
        };
        for (runner, action) in self.runners.iter_mut().zip(actions) {
            if is_over(runner.episode()) {
                runner.reset(None, None);
                all.steps.push(Step::default());
            } else {
                all.steps.push(runner.step(*action));
            }
            all.truncations.push(is_out_of_time(runner.episode()));
            if self.autoreset == Autoreset::SameStep && is_over(runner.episode()) {
                all.final_frames.push(runner.episode());
                runner.reset(None, None);
            }
            all.frames.push(runner.episode());
        }
        Ok(all)
    }

    pub fn masks(&self) -> Vec<i8> {
        let mut masks = Vec::with_capacity(self.runners.len() * self.task.actions.count());
        self.episodes().for_each(|it| self.task.actions.append_mask(it.game(), &mut masks));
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
