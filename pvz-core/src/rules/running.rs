//! A [`Rule`] with its state, and with both their types erased, so that one game holds any.

use std::sync::Arc;

use crate::{
    Attack, Cause, Commentary, Digest, Digestible, Kind, Move, ObjectView, Obstacle, Outcome,
    Outlook, Packet, Rule, Subject, prefetch, world::World,
};

/// A rule as the [`Rules`](crate::Rules) hold it, with no state.
pub(crate) trait AddedRule: Send + Sync {
    fn start(self: Arc<Self>) -> Box<dyn RunningRule>;
    fn forgives_undo(&self, chosen: Move) -> bool;
}

/// A move is lent, since a copy of one that has just been made stalls the processor. The
/// world has its own type, so that the compiler can follow a rule's calls of it.
pub(crate) trait RunningRule: Send + Sync {
    fn prefetch(&self);
    fn duplicate(&self) -> Box<dyn RunningRule>;
    fn digest(&self, digest: &mut Digest);
    fn set_up(&mut self, world: &mut World);
    fn check(&self, game: &World, chosen: &Move) -> Result<(), Obstacle>;
    fn ignores_planting_tile(&self) -> bool;
    fn ignores_order_tile(&self) -> bool;
    fn duration(&self, game: &World, chosen: &Move, so_far: u32) -> u32;
    fn on_move(&mut self, world: &mut World, chosen: &Move);
    fn before_cycle(&mut self, world: &mut World);
    fn make_draws(&mut self, world: &mut World, chance: f64) -> bool;
    fn acting_order(&self) -> &'static [&'static Kind];
    fn alter_hit(&self, target: ObjectView<'_>, attack: &mut Attack);
    fn on_hit(&mut self, world: &mut World, target: Subject, attack: &Attack);
    fn on_exit(&mut self, world: &mut World, who: Subject, cause: Cause);
    fn after_cycle(&mut self, world: &mut World);
    fn stop_breach(&mut self, world: &mut World, who: Subject) -> bool;
    fn judge(&mut self, world: &mut World, so_far: Option<Outcome>) -> Option<Outcome>;
    fn redraw_secrets(&mut self, world: &mut World);
    fn publish(&self, game: &World, outlook: &mut Outlook);
    fn publish_packets(&self, packets: &mut Vec<Packet>);
    fn edition(&self) -> Option<u64>;
    fn comment(&self, game: &World, commentary: &mut Commentary);
}

impl Clone for Box<dyn RunningRule> {
    fn clone(&self) -> Self {
        self.duplicate()
    }
}

impl std::fmt::Debug for dyn AddedRule {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("Rule")
    }
}

struct Running<R: Rule> {
    rule: Arc<R>,
    state: R::State,
}

impl<R: Rule> AddedRule for R {
    fn start(self: Arc<Self>) -> Box<dyn RunningRule> {
        Box::new(Running { rule: self, state: R::State::default() })
    }

    fn forgives_undo(&self, chosen: Move) -> bool {
        Rule::forgives_undo(self, chosen)
    }
}

impl<R: Rule> RunningRule for Running<R> {
    fn prefetch(&self) {
        prefetch(self, size_of::<Self>());
    }

    fn duplicate(&self) -> Box<dyn RunningRule> {
        Box::new(Self { rule: Arc::clone(&self.rule), state: self.state.clone() })
    }

    fn digest(&self, digest: &mut Digest) {
        self.state.digest(digest);
    }

    fn set_up(&mut self, world: &mut World) {
        self.rule.set_up(&mut self.state, world);
    }

    fn check(&self, game: &World, chosen: &Move) -> Result<(), Obstacle> {
        self.rule.check(&self.state, game, *chosen)
    }

    fn ignores_planting_tile(&self) -> bool {
        self.rule.ignores_planting_tile()
    }

    fn ignores_order_tile(&self) -> bool {
        self.rule.ignores_order_tile(&self.state)
    }

    fn duration(&self, game: &World, chosen: &Move, so_far: u32) -> u32 {
        // A move asks this first. `prefetch` would have had to wait for the address.
        prefetch(&*self.rule, 128);
        self.rule.duration(&self.state, game, *chosen, so_far)
    }

    fn on_move(&mut self, world: &mut World, chosen: &Move) {
        self.rule.on_move(&mut self.state, world, *chosen);
    }

    fn before_cycle(&mut self, world: &mut World) {
        self.rule.before_cycle(&mut self.state, world);
    }

    fn make_draws(&mut self, world: &mut World, chance: f64) -> bool {
        self.rule.make_draws(&mut self.state, world, chance)
    }

    fn acting_order(&self) -> &'static [&'static Kind] {
        self.rule.acting_order()
    }

    fn alter_hit(&self, target: ObjectView<'_>, attack: &mut Attack) {
        self.rule.alter_hit(&self.state, target, attack);
    }

    fn on_hit(&mut self, world: &mut World, target: Subject, attack: &Attack) {
        self.rule.on_hit(&mut self.state, world, target, attack);
    }

    fn on_exit(&mut self, world: &mut World, who: Subject, cause: Cause) {
        self.rule.on_exit(&mut self.state, world, who, cause);
    }

    fn after_cycle(&mut self, world: &mut World) {
        self.rule.after_cycle(&mut self.state, world);
    }

    fn stop_breach(&mut self, world: &mut World, who: Subject) -> bool {
        self.rule.stop_breach(&mut self.state, world, who)
    }

    fn judge(&mut self, world: &mut World, so_far: Option<Outcome>) -> Option<Outcome> {
        self.rule.judge(&mut self.state, world, so_far)
    }

    fn redraw_secrets(&mut self, world: &mut World) {
        self.rule.redraw_secrets(&mut self.state, world);
    }

    fn publish(&self, game: &World, outlook: &mut Outlook) {
        self.rule.publish(&self.state, game, outlook);
    }

    fn publish_packets(&self, packets: &mut Vec<Packet>) {
        self.rule.publish_packets(&self.state, packets);
    }

    fn edition(&self) -> Option<u64> {
        self.rule.edition(&self.state)
    }

    fn comment(&self, game: &World, commentary: &mut Commentary) {
        self.rule.comment(&self.state, game, commentary);
    }
}
