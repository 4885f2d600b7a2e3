//! One game of a task, with all that is needed to play it over.

use std::sync::Arc;

use pvz_bot::{Bot, Greedy, Random, Search};
use pvz_commands::{Controller, command_line};
use pvz_core::{Game, GameStatus, Move, Refusal};

use crate::{actions::PASS, error::Error, task::Task};

/// How an episode came about: its seed, its actions, each `imagine` after so many of those, and the
/// digest that they lead to.
pub type Record = (i64, Vec<u16>, Vec<(usize, u64)>, u64);

#[derive(Clone, Debug)]
pub struct Episode {
    task: Arc<Task>,
    game: Game,
    seed: i64,
    actions: Vec<u16>,
    imaginings: Vec<(usize, u64)>,
}

impl Episode {
    pub fn new(task: Arc<Task>, seed: i64) -> Self {
        Self { game: task.start(seed), task, seed, actions: Vec::new(), imaginings: Vec::new() }
    }

    pub fn restart(&mut self, seed: i64) {
        (self.game, self.seed) = (self.task.start(seed), seed);
        self.actions.clear();
        self.imaginings.clear();
    }

    pub fn task(&self) -> &Arc<Task> {
        &self.task
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn actions(&self) -> &[u16] {
        &self.actions
    }

    /// As [`play`](Self::play), with an error that costs nothing.
    #[inline]
    pub fn attempt(&mut self, action: usize) -> Result<(), Refusal> {
        self.game.play(self.task.actions.move_in(&self.game, action), &mut ())?;
        self.actions.push(action as u16);
        if self.task.auto_catch
            && let Some(at) = self.game.best_catch()
        {
            self.game.play(Move::Catch(at), &mut ())?;
        }
        Ok(())
    }

    pub fn play(&mut self, action: usize) -> Result<(), Error> {
        self.attempt(action).map_err(|refusal| {
            let command = self.task.actions.command(action);
            Error::Refused { command, refusal }
        })
    }

    pub fn mask(&self) -> Vec<i8> {
        let mut mask = vec![0; self.task.actions.count()];
        self.task.actions.write_mask(&self.game, &mut mask);
        mask
    }

    /// The actions of the moves that the game would accept.
    pub fn legal_actions(&self) -> Vec<usize> {
        let mut mask = self.mask();
        mask[PASS] = self.game.check(Move::Wait).is_ok().into();
        (0..mask.len()).filter(|action| mask[*action] == 1).collect()
    }

    /// Draws afresh all that the player cannot know.
    pub fn imagine(&mut self, sample: u64) {
        self.game = self.game.imagine(sample);
        self.imaginings.push((self.actions.len(), sample));
    }

    /// The action that a built-in bot would take. Only `random` has a use for `seed`.
    pub fn advice(&self, bot: &str, seed: u64) -> Result<usize, Error> {
        let chosen = match bot {
            "random" => Random::new(seed).choose(&self.game),
            "greedy" => Greedy.choose(&self.game),
            "search" => Search::default().choose(&self.game),
            _ => return Err(Error::unknown("bot", bot, "random, greedy, search")),
        };
        self.task.actions.of_move(chosen).ok_or_else(|| Error::NoSuchCommand(command_line(chosen)))
    }

    /// The text of a save. It is marked as assisted, so that it earns no record and no star.
    pub fn save_text(&self) -> Result<String, Error> {
        if !self.imaginings.is_empty() {
            return Err(Error::Imagined);
        }
        let task = &self.task;
        let mut controller = Controller::new(task.rule_set.clone(), task.level, self.seed);
        if task.auto_catch {
            controller.run("catch auto").reply?;
        }
        for action in &self.actions {
            let chosen = task.actions.move_in(controller.game(), usize::from(*action));
            controller.play_for_player(chosen).reply?;
        }
        Ok(controller.session().save_text()?)
    }

    pub fn record(&self) -> Record {
        (self.seed, self.actions.clone(), self.imaginings.clone(), self.game.digest())
    }

    pub fn replay(task: Arc<Task>, record: Record) -> Result<Self, Error> {
        let (seed, actions, imaginings, digest) = record;
        let (mut episode, mut imaginings) = (Self::new(task, seed), imaginings.iter().peekable());
        for played in 0..=actions.len() {
            while let Some((_, sample)) = imaginings.next_if(|(after, _)| *after == played) {
                episode.imagine(*sample);
            }
            if let Some(action) = actions.get(played) {
                let action = episode.task.actions.checked((*action).into());
                action.and_then(|action| episode.play(action)).map_err(|_| Error::Unrepeatable)?;
            }
        }
        if episode.game.digest() == digest { Ok(episode) } else { Err(Error::Unrepeatable) }
    }
}
