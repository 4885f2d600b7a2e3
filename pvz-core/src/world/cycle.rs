use super::World;
use crate::{
    Cause, Event, GameWorld, Kind, Move, Outcome, Position, SUN,
    objects::behaviour::Behaviour,
    world::suns_manager::{FallenSun, SunsManager},
};

/// The most actions and rounds of removal in one go. It ends a chain that would never end.
const MAX_CHAIN: u32 = 10_000;

impl World {
    /// Makes a move that has passed the check, and stops at `between_cycles` if it takes several.
    #[inline]
    pub(crate) fn apply(&mut self, chosen: &Move, mut between_cycles: impl FnMut(&mut Self)) {
        if self.has_rules() {
            return self.apply_under_rules(chosen, &mut between_cycles);
        }
        self.take_effect(chosen);
        if chosen.takes_cycle() {
            self.run_cycle();
            self.conclude(self.verdict());
        }
    }

    #[inline(never)]
    fn apply_under_rules(&mut self, chosen: &Move, between_cycles: &mut dyn FnMut(&mut Self)) {
        self.cycles_left = self.duration(chosen);
        self.take_effect(chosen);
        self.ask_rules(|rule, world| rule.on_move(world, chosen));
        if self.cycles_left == 0 {
            return self.judge_under_rules();
        }
        loop {
            self.cycles_left -= 1;
            self.run_cycle();
            self.ask_rules(|rule, world| rule.after_cycle(world));
            self.judge_under_rules();
            if self.cycles_left == 0 || self.outcome.is_some() {
                return;
            }
            self.emit(|world| Event::NextCycle { cycle: world.cycle });
            between_cycles(self);
        }
    }

    #[inline]
    fn take_effect(&mut self, chosen: &Move) {
        match *chosen {
            Move::Catch(at) => self.catch(at),
            Move::Wait => {}
            Move::Plant(kind, at) => {
                self.coins -= kind.cost();
                self.plant(kind, at);
            }
            Move::CheatPlant(kind, at) => self.plant(kind, at),
            Move::AddZombie(kind, at) => _ = self.add(kind, at),
            Move::Order(order, choice) => order.rule.perform(self, choice),
        }
    }

    fn plant(&mut self, kind: &'static Kind, at: Position) {
        if !self.container.loose_on(at).is_empty() {
            self.for_each_living(|covered, world, index| {
                if world.container[index].position == at && world.container[index].is_on_board() {
                    covered.behaviour.receive_planting(world, index);
                }
            });
        }
        self.add(kind, at);
    }

    fn catch(&mut self, at: Position) {
        if self.is_recording {
            let caught = self.suns.iter().filter(|sun| sun.position == at).map(FallenSun::subject);
            self.events.extend(caught.map(|who| Event::Left { who, cause: Cause::Caught }));
        }
        let mut coins = self.suns.catch(at).saturating_mul(SUN.catch_value().unwrap_or(0));
        if self.container.has_loose() {
            coins = coins.saturating_add(self.catch_loose(at));
        }
        self.has_caught = true;
        self.collect(at, coins);
    }

    /// Returns what they are worth.
    fn catch_loose(&mut self, at: Position) -> u32 {
        let prizes = self.container.catchable().filter(|prize| prize.position == at);
        let mut prizes: Vec<usize> = prizes.filter_map(|it| self.container.find(it.id)).collect();
        prizes.sort_unstable();
        prizes.into_iter().fold(0, |coins: u32, index| {
            self.kill(index, Cause::Caught);
            coins.saturating_add(self.container[index].kind.catch_value().unwrap_or(0))
        })
    }

    /// The six steps of a cycle.
    fn run_cycle(&mut self) {
        if !self.actions.is_empty() {
            let mut budget = MAX_CHAIN;
            self.run_actions(&mut budget);
        }
        if self.has_rules() {
            self.draw_and_act_under_rules();
        } else {
            self.make_draws();
            self.for_each_actor(|behaviour, world, index| world.act(behaviour, index));
        }
        while let Some(sun) = self.suns.take_faded(self.cycle) {
            self.emit(|_| Event::Left { who: sun.subject(), cause: Cause::Expired });
        }
        self.settle();
        self.statuses.end_cycle();
        self.cycle += 1;
        self.has_caught = false;
    }

    #[inline(never)]
    fn draw_and_act_under_rules(&mut self) {
        self.ask_rules(|rule, world| rule.before_cycle(world));
        let (chance, mut is_drawn) = (self.zombies.chance, false);
        self.ask_rules(|rule, world| is_drawn = is_drawn || rule.make_draws(world, chance));
        if !is_drawn {
            self.make_draws();
        }
        let order = self.running_rules().map(|rule| rule.acting_order()).find(|it| !it.is_empty());
        let Some(order) = order else {
            return self.for_each_actor(|behaviour, world, index| world.act(behaviour, index));
        };
        for place in (0..order.len()).map(Some).chain([None]) {
            self.for_each_actor(|behaviour, world, index| {
                let kind = world.container[index].kind;
                if order.iter().position(|listed| *listed == kind) == place {
                    world.act(behaviour, index);
                }
            });
        }
    }

    /// Lets a zombie enter by chance, and drops the sky's sun if one is due.
    #[inline(always)]
    fn make_draws(&mut self) {
        if let Some((kind, at)) = self.zombies.draw(&mut self.random, self.rules.zombies())
            && self.add(kind, at).is_some()
        {
            self.zombies.remaining = self.zombies.remaining.saturating_sub(1);
        }
        if SunsManager::is_due(self.cycle, self.rules.sky_sun_period()) {
            let at = self.random_tile();
            self.drop_sun(at);
        }
    }

    #[inline(always)]
    fn act(&mut self, behaviour: &dyn Behaviour, index: usize) {
        if self.statuses.stall(self.container[index].id, self.cycle) {
            self.container.stall(index);
        } else {
            behaviour.update(self, index);
        }
    }

    #[inline]
    fn is_unsettled(&self) -> bool {
        self.container.has_pending_exits() || !self.actions.is_empty()
    }

    /// Removes the dead and runs what they queue, until neither is left. This chains explosions.
    #[inline]
    fn settle(&mut self) {
        if self.is_unsettled() {
            self.run_chain();
        }
    }

    #[inline(never)]
    fn run_chain(&mut self) {
        let mut budget = MAX_CHAIN;
        while self.is_unsettled() && budget > 0 {
            budget -= 1;
            self.remove_dead();
            self.run_actions(&mut budget);
        }
    }

    fn remove_dead(&mut self) {
        // One that dies meanwhile leaves in this round too, if it comes later and is not new.
        for index in self.container.maybe_dead().start..self.container.len() {
            if index >= self.container.maybe_dead().end {
                break;
            }
            if let Some(cause) = self.container.take_pending_exit(index) {
                self.container[index].kind.behaviour.on_exit(self, index, cause);
                let who = self.container[index].subject();
                self.ask_rules(|rule, world| rule.on_exit(world, who, cause));
                self.container.release_load(index);
                self.statuses.forget(self.container[index].id);
            }
        }
        self.container.compact();
    }

    fn run_actions(&mut self, budget: &mut u32) {
        while *budget > 0
            && let Some((action, source)) = self.actions.pop()
        {
            *budget -= 1;
            action.execute(self, source);
        }
        self.actions.clear();
    }

    fn judge_under_rules(&mut self) {
        self.settle();
        let (was_lost, mut verdict) = (self.is_lost, self.verdict());
        self.ask_rules(|rule, world| verdict = rule.judge(world, verdict));
        // A loss that a rule has overruled is not held against the player again.
        self.is_lost &= !was_lost;
        self.settle();
        self.conclude(verdict);
    }

    #[inline]
    fn verdict(&self) -> Option<Outcome> {
        let is_won = self.zombies.remaining == 0 && !self.container.has_threats();
        if self.is_lost { Some(Outcome::ZombiesWin) } else { is_won.then_some(Outcome::PlayerWins) }
    }

    #[inline]
    fn conclude(&mut self, verdict: Option<Outcome>) {
        let Some(outcome) = verdict else { return };
        if outcome == Outcome::PlayerWins {
            self.for_each_living(|kind, world, index| kind.behaviour.on_victory(world, index));
        }
        self.outcome = Some(outcome);
        self.emit(|_| Event::Ended { outcome });
    }
}
