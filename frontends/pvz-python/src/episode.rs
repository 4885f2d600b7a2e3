//! One game of a task, with all that is needed to play it over.

use std::sync::{Arc, Mutex, PoisonError};

use pvz_bot::{Bot, Greedy, Intentions, Random, Search};
use pvz_commands::{command_line, parse_move};
use pvz_core::{Game, GameStatus, Move, Outlook, Refusal, prefetch};
use serde::{Deserialize, Serialize};

use crate::{
    actions::PASS,
    error::Error,
    legal::{Legal, List},
    origin::Origin,
    placing::Placing,
    seen::{Seen, with_outlook},
    task::{Format, Task},
};

/// How an episode came about from its origin.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct History {
    seed: i64,
    actions: Vec<u16>,
    /// Each `imagine`, after so many actions.
    imaginings: Vec<(usize, u64)>,
}

#[derive(Clone, Debug)]
pub struct Episode {
    task: Arc<Task>,
    game: Game,
    /// There is one in the shared spaces.
    placing: Option<Box<Placing>>,
    origin: Arc<Origin>,
    history: History,
    /// Those of `greedy` and of `search`. Copies share them, so that asking a copy of an
    /// environment's game is as quick.
    intentions: Arc<[Mutex<Intentions>; 2]>,
}

impl Episode {
    pub fn new(task: Arc<Task>, origin: Arc<Origin>, seed: i64) -> Result<Self, Error> {
        Self::starting(origin.start(seed)?, task, origin, seed)
    }

    fn starting(
        game: Game,
        task: Arc<Task>,
        origin: Arc<Origin>,
        seed: i64,
    ) -> Result<Self, Error> {
        task.check(game.rules())?;
        let placing = task.has_shared_spaces().then(|| Box::new(Placing::of(game.rules())));
        let history = History { seed, ..History::default() };
        Ok(Self { task, game, placing, origin, history, intentions: Arc::default() })
    }

    /// An episode with the task that `format` gives it.
    pub fn first(format: Format, origin: Arc<Origin>, seed: i64) -> Result<Self, Error> {
        let game = origin.start(seed)?;
        let task = Task::of(format, game.rules())?;
        Self::starting(game, task, origin, seed)
    }

    /// Starts afresh with a `game` that is known to suit the task, which `origin` gives for `seed`.
    pub fn restart(&mut self, origin: &Arc<Origin>, seed: i64, game: Game) {
        // It may have been drawn a while ago.
        game.prefetch();
        self.game = game;
        self.follow_rules();
        // Threads would fight over the count of references.
        if !Arc::ptr_eq(&self.origin, origin) {
            self.origin = Arc::clone(origin);
        }
        if Arc::strong_count(&self.intentions) > 1 {
            self.intentions = Arc::default();
        }
        self.history.seed = seed;
        self.history.actions.clear();
        self.history.imaginings.clear();
    }

    /// The same position, with the actions and observations of another task.
    pub fn moved_to(&self, task: &Arc<Task>) -> Result<Self, Error> {
        task.check(self.game.rules())?;
        let numbering = |task: &Task| (task.has_shared_spaces(), task.auto_catch);
        if numbering(task) == numbering(&self.task) {
            return Ok(Self { task: Arc::clone(task), ..self.clone() });
        }
        let origin = Origin::of_save("the game".to_owned(), self.save_text()?.into_bytes())?;
        Self::new(Arc::clone(task), Arc::new(origin), self.history.seed)
    }

    pub fn task(&self) -> &Arc<Task> {
        &self.task
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn placing(&self) -> Option<&Placing> {
        self.placing.as_deref()
    }

    pub fn origin(&self) -> &Arc<Origin> {
        &self.origin
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    #[inline(always)]
    pub fn prefetch(&self) {
        self.game.prefetch();
        self.placing.iter().for_each(|placing| prefetch(&**placing, size_of::<Placing>()));
        prefetch(self.history.actions.as_ptr_range().end, 1);
    }

    /// `outlook` is only room to work in.
    #[inline]
    pub fn seen<'a>(&'a self, outlook: &'a mut Outlook) -> Seen<'a> {
        let outlook = self.task.rules.has_turns().then(|| {
            self.game.write_outlook(outlook);
            &*outlook
        });
        (&self.game, self.placing.as_deref(), outlook)
    }

    /// The move that an action makes now.
    #[inline(always)]
    pub fn move_of(&self, action: usize) -> Move {
        self.task.actions.move_in(&self.game, self.placing.as_deref(), action)
    }

    /// As [`play`](Self::play), with an error that costs nothing.
    #[inline(always)]
    pub fn attempt(&mut self, action: usize) -> Result<(), Refusal> {
        let usual = self.task.actions.move_of(self.placing.as_deref(), action);
        if let Err(refusal) = self.game.play(usual, &mut ()) {
            self.pass_otherwise(action, refusal)?;
        }
        self.history.actions.push(action as u16);
        self.follow_rules();
        self.automatic_catch().map_or(Ok(()), |catch| self.game.play(catch, &mut ()))
    }

    /// The pass answers a question. Asking first whether there is one would slow every turn.
    #[cold]
    fn pass_otherwise(&mut self, action: usize, refusal: Refusal) -> Result<(), Refusal> {
        if action == PASS { self.game.play(self.move_of(PASS), &mut ()) } else { Err(refusal) }
    }

    #[inline(always)]
    fn follow_rules(&mut self) {
        if let Some(placing) = &mut self.placing {
            placing.follow(self.game.rules());
        }
    }

    #[inline(always)]
    fn automatic_catch(&self) -> Option<Move> {
        self.task.auto_catch.then(|| self.game.best_catch()).flatten().map(Move::Catch)
    }

    pub fn play(&mut self, action: usize) -> Result<(), Error> {
        let attempt = self.attempt(action);
        attempt.map_err(|refusal| Error::Refused { command: self.command(action), refusal })
    }

    /// Says why a number that came from outside would be refused as an action, if it would.
    pub fn check(&self, action: i64) -> Result<(), Error> {
        let action = self.task.actions.checked(action)?;
        let verdict = self.game.check(self.move_of(action));
        verdict.map_err(|refusal| Error::Refused { command: self.command(action), refusal })
    }

    pub fn command(&self, action: usize) -> String {
        self.task.actions.command(self.placing.as_deref(), action)
    }

    pub fn action_of_move(&self, chosen: Move) -> Result<usize, Error> {
        let action = self.task.actions.of_move(self.placing.as_deref(), chosen);
        action.ok_or_else(|| Error::NoSuchCommand(command_line(chosen)))
    }

    /// The action whose [`command`](Self::command) this is. A plant or a direction may be shortened.
    pub fn action_spelled(&self, line: &str) -> Option<usize> {
        let actions = &self.task.actions;
        let spelled_out = || {
            let line = line.split_whitespace().collect::<Vec<_>>().join(" ");
            (0..actions.count()).find(|action| self.command(*action).eq_ignore_ascii_case(&line))
        };
        let parsed = parse_move(self.game.rules(), line).or(parse_move(&self.task.rules, line));
        let action = parsed.and_then(|chosen| actions.of_move(self.placing.as_deref(), chosen));
        action.or_else(spelled_out)
    }

    pub fn mask(&self) -> Vec<i8> {
        let mut mask = vec![0; self.task.actions.count()];
        with_outlook(|outlook| self.task.actions.write_mask(self.seen(outlook), &mut mask));
        mask
    }

    /// Adds to `legal` the actions of the moves that the game would accept.
    #[inline(always)]
    pub fn find_legal(&self, legal: &mut List) {
        with_outlook(|outlook| {
            let seen @ (game, _, outlook) = self.seen(outlook);
            // In a game of turns, only a question or the end can bar waiting.
            let is_free =
                game.outcome().is_none() && outlook.is_some_and(|it| it.decision.is_none());
            if is_free || game.check(Move::Wait).is_ok() {
                legal.allow(PASS);
            }
            self.task.actions.find_legal(seen, legal);
        });
    }

    /// Draws afresh all that the player cannot know.
    pub fn imagine(&mut self, sample: u64) {
        self.game = self.game.imagine(sample);
        self.history.imaginings.push((self.history.actions.len(), sample));
    }

    /// The action that a built-in bot would take. Only `random` has a use for `seed`.
    pub fn advice(&self, bot: &str, seed: u64) -> Result<usize, Error> {
        let ask = |bot: &dyn Bot, kept: &Mutex<Intentions>| {
            let kept = || kept.lock().unwrap_or_else(PoisonError::into_inner);
            // The lock is not held while it thinks, so that threads can ask copies at once.
            let mut intentions = kept().clone();
            let chosen = bot.choose_with(&self.game, &mut intentions);
            *kept() = intentions;
            chosen
        };
        let [of_greedy, of_search] = &*self.intentions;
        self.action_of_move(match bot {
            "random" => Random::new(seed).choose(&self.game),
            "greedy" => ask(&Greedy, of_greedy),
            "search" => ask(&Search::default(), of_search),
            _ => return Err(Error::unknown("bot", bot, "random, greedy, search")),
        })
    }

    /// The actions with which the solver wins, or none if it finds no win.
    pub fn solution(&self) -> Result<Vec<usize>, Error> {
        let mut ahead = self.clone();
        let play = |chosen| {
            let action = ahead.action_of_move(chosen)?;
            ahead.play(action).map(|()| action)
        };
        pvz_bot::solve(&self.game).into_iter().flatten().map(play).collect()
    }

    /// The text of a save. It is marked as assisted, so that it earns no record and no star.
    pub fn save_text(&self) -> Result<String, Error> {
        let History { seed, actions, imaginings } = &self.history;
        if !imaginings.is_empty() {
            return Err(Error::Imagined);
        }
        let mut controller = self.origin.controller(*seed)?;
        let mut again = Self::new(Arc::clone(&self.task), Arc::clone(&self.origin), *seed)?;
        if controller.session().is_catching_automatically() != self.task.auto_catch {
            controller.run(if self.task.auto_catch { "catch auto" } else { "catch off" }).reply?;
        }
        for action in actions.iter().copied().map(usize::from) {
            controller.play_for_player(again.move_of(action)).reply?;
            again.play(action)?;
        }
        Ok(controller.session().save_text()?)
    }

    pub fn replay(task: Arc<Task>, origin: Arc<Origin>, history: &History) -> Result<Self, Error> {
        let mut episode = Self::new(task, origin, history.seed)?;
        let mut imaginings = history.imaginings.iter().peekable();
        for played in 0..=history.actions.len() {
            while let Some((_, sample)) = imaginings.next_if(|(after, _)| *after == played) {
                episode.imagine(*sample);
            }
            if let Some(action) = history.actions.get(played) {
                episode.play(episode.task.actions.checked((*action).into())?)?;
            }
        }
        Ok(episode)
    }
}
