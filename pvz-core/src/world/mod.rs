//! The state of a game, and the small steps by which it changes.

mod actors;
mod combat;
mod container;
mod cycle;
mod grid;
mod hooks;
mod legality;
pub(crate) mod loose;
mod operations;
pub(crate) mod random;
pub(crate) mod record;
pub(crate) mod suns_manager;
mod tile;
pub(crate) mod zombies_manager;

pub(crate) use combat::Side;

use crate::{
    Cause, Direction, Event, GameAction, GameStatus, JavaRandom, Kind, Level, ObjectId, Outcome,
    Position, Rules, Subject,
    game::game_status::sealed::{self, Access},
    objects::{behaviour::Behaviour, status::Statuses, traits::Traits},
    world::{
        container::Container,
        hooks::RunningRules,
        record::Record,
        suns_manager::{FallenSun, SunsManager},
        zombies_manager::ZombiesManager,
    },
};

/// How deep reactions to reactions may nest. A deeper one does not happen.
const MAX_REACTION_DEPTH: u8 = 32;

/// Everything in a game. It is `pub` only for the sealed traits; no other crate can name it.
#[derive(Clone)]
pub struct World {
    pub(crate) rules: Rules,
    pub(crate) level: Level,
    pub(crate) random: JavaRandom,
    pub(crate) container: Container,
    pub(crate) statuses: Statuses,
    pub(crate) suns: SunsManager,
    pub(crate) zombies: ZombiesManager,
    pub(crate) cycle: u32,
    pub(crate) coins: u32,
    pub(crate) score: u32,
    pub(crate) has_caught: bool,
    pub(crate) outcome: Option<Outcome>,
    /// The events of the move under way, if anyone listens. Empty between moves.
    pub(crate) events: Vec<Event>,
    pub(crate) is_recording: bool,
    actions: Vec<(&'static dyn GameAction, Subject)>,
    running: RunningRules,
    /// The cycles that the move under way has still to run, after the current one.
    cycles_left: u32,
    pub(crate) next_id: ObjectId,
    is_lost: bool,
    reaction_depth: u8,
}

impl World {
    pub(crate) fn new(rules: &Rules, level: Level, seed: i64) -> Self {
        let remaining = if rules.zombies().kinds().is_empty() { 0 } else { level.zombies() };
        Self {
            rules: rules.clone(),
            level,
            random: JavaRandom::new(seed),
            container: Container::new(),
            statuses: Statuses::default(),
            suns: SunsManager::new(rules.sky_sun_period()),
            zombies: ZombiesManager { remaining, chance: level.zombie_chance() },
            cycle: 0,
            coins: rules.starting_coins(),
            score: 0,
            has_caught: false,
            outcome: None,
            events: Vec::new(),
            is_recording: false,
            actions: Vec::with_capacity(4),
            running: RunningRules::new(rules.added()),
            cycles_left: 0,
            next_id: ObjectId::FIRST,
            is_lost: false,
            reaction_depth: 0,
        }
    }

    #[inline]
    fn emit(&mut self, event: impl FnOnce(&Self) -> Event) {
        if self.is_recording {
            self.record(event);
        }
    }

    #[cold]
    fn record(&mut self, event: impl FnOnce(&Self) -> Event) {
        self.events.push(event(self));
    }

    /// Runs an object's reaction, unless reactions are nested too deep already.
    #[inline]
    fn react<T: Default>(&mut self, reaction: impl FnOnce(&mut Self) -> T) -> T {
        if self.reaction_depth == MAX_REACTION_DEPTH {
            return T::default();
        }
        self.reaction_depth += 1;
        let result = reaction(self);
        self.reaction_depth -= 1;
        result
    }

    #[inline]
    fn add(&mut self, kind: &'static Kind, at: Position) -> Option<ObjectId> {
        self.enter(kind, at, false)
    }

    /// One that `shares` its tile does not fill it, whatever its kind.
    fn enter(&mut self, kind: &'static Kind, at: Position, shares: bool) -> Option<ObjectId> {
        let (id, traits) = (self.next_id, Traits::of(kind));
        let fills_tile = traits.has(Traits::FILLS_TILE) & !shares;
        let record = Record { fills_tile, traits, ..Record::new(kind, id, at, self.cycle) };
        let index = self.container.add(record)?;
        self.next_id = id.next();
        self.emit(|world| Event::Entered { who: world.container[index].subject() });
        self.react(|world| kind.behaviour.on_enter(world, index));
        Some(id)
    }

    #[inline]
    pub(crate) fn drop_sun(&mut self, position: Position) -> Option<ObjectId> {
        if !position.is_on_lawn() {
            return None;
        }
        let sun = FallenSun::new(self.next_id, position, self.cycle);
        self.next_id = sun.id.next();
        self.suns.add(sun);
        self.emit(|_| Event::Entered { who: sun.subject() });
        Some(sun.id)
    }

    /// Everything on the lawn that the player could catch.
    pub(crate) fn catchable(&self) -> impl Iterator<Item = Subject> {
        self.suns
            .iter()
            .map(FallenSun::subject)
            .chain(self.container.catchable().map(Record::subject))
    }

    #[inline]
    pub(crate) fn relocate(&mut self, index: usize, to: Position) -> bool {
        let record = &self.container[index];
        let from = record.position;
        let moves = record.is_alive() && self.container.has_room(record, to);
        if moves {
            self.container.place(index, to);
            self.emit(|world| Event::Moved { who: world.container[index].subject(), from });
        }
        moves
    }

    /// Takes an object off the left edge, where nothing can reach it, unless a rule stops it.
    pub(crate) fn breach(&mut self, index: usize) {
        let who = self.container[index].subject();
        let mut is_stopped = !self.container[index].is_on_board();
        self.ask_rules(|rule, world| is_stopped = is_stopped || rule.stop_breach(world, who));
        if !is_stopped && self.container[index].is_on_board() {
            self.container.place(index, who.position.step(Direction::Left));
            self.is_lost = true;
            self.emit(|_| Event::Breached { who });
        }
    }

    pub(crate) fn kill(&mut self, index: usize, cause: Cause) {
        if self.container[index].is_alive() {
            self.container.kill(index, cause);
            self.emit(|world| Event::Left { who: world.container[index].subject(), cause });
        }
    }

    /// As [`for_each_living`](Self::for_each_living), less the inert that came once anything was loose.
    #[inline]
    pub(crate) fn for_each_actor(&mut self, visit: impl Fn(&dyn Behaviour, &mut Self, usize)) {
        let of = |world: &Self, index: usize| (index, world.container[index].kind.behaviour);
        let mut visited = 0;
        while let Some(mut actors) = self.container.actors().some_from(visited) {
            let mut next = actors.next().map(|index| of(self, index));
            while let Some((index, behaviour)) = next {
                // Looked up before the visit, it is at hand as soon as the processor has guessed wrong.
                (visited, next) = (index + 1, actors.next().map(|index| of(self, index)));
                if self.container[index].is_alive() {
                    visit(behaviour, self, index);
                }
            }
        }
    }

    /// Calls `visit` for each living object in order of creation, those that it adds included.
    pub(crate) fn for_each_living(&mut self, visit: impl Fn(&'static Kind, &mut Self, usize)) {
        let mut index = 0;
        while index < self.container.len() {
            let record = &self.container[index];
            if record.is_alive() {
                visit(record.kind, self, index);
            }
            index += 1;
        }
    }
}

impl sealed::Read for World {
    #[inline]
    fn world(&self, _: Access) -> &Self {
        self
    }
}

impl sealed::Write for World {
    fn world_mut(&mut self, _: Access) -> &mut Self {
        self
    }
}

impl GameStatus for World {}
