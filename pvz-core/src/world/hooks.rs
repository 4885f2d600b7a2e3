//! Asking the rules that have been added.

use std::sync::Arc;

use super::World;
use crate::{
    Commentary, JavaRandom, Move, Outlook, Packet,
    rules::running::{AddedRule, RunningRule},
};

/// The most cycles that one move takes.
const MAX_DURATION: u32 = 1000;

/// A rule is taken out while one of its hooks runs.
type Slot = Option<Box<dyn RunningRule>>;

/// The rules of a game, with their states. Few have more than one, so the first is kept at hand.
#[derive(Clone)]
pub(super) struct RunningRules {
    first: Slot,
    others: Vec<Slot>,
    has_any: bool,
}

impl RunningRules {
    pub fn new(rules: &[Arc<dyn AddedRule>]) -> Self {
        let mut all = rules.iter().cloned().map(AddedRule::start);
        Self { first: all.next(), others: all.map(Some).collect(), has_any: !rules.is_empty() }
    }
}

impl World {
    #[inline]
    pub(crate) fn has_rules(&self) -> bool {
        self.running.has_any
    }

    #[inline]
    pub(crate) fn prefetch_rules(&self) {
        if let Some(first) = &self.running.first {
            self.rules.prefetch();
            first.prefetch();
        }
    }

    /// Every rule but those whose hooks are under way.
    #[inline(always)]
    pub(crate) fn running_rules(&self) -> impl Iterator<Item = &dyn RunningRule> {
        let RunningRules { first, others, .. } = &self.running;
        first.as_deref().into_iter().chain(others.iter().filter_map(Option::as_deref))
    }

    /// Runs a hook of each rule. The rule is out of the world meanwhile, so that it can change both.
    #[inline(always)]
    pub(crate) fn ask_rules(&mut self, mut hook: impl FnMut(&mut dyn RunningRule, &mut Self)) {
        if let Some(mut rule) = self.running.first.take() {
            hook(&mut *rule, self);
            self.running.first = Some(rule);
        }
        if !self.running.others.is_empty() {
            self.ask_later_rules(&mut hook);
        }
    }

    #[cold]
    #[inline(never)]
    fn ask_later_rules(&mut self, hook: &mut dyn FnMut(&mut dyn RunningRule, &mut Self)) {
        for index in 0..self.running.others.len() {
            if let Some(mut rule) = self.running.others[index].take() {
                hook(&mut *rule, self);
                self.running.others[index] = Some(rule);
            }
        }
    }

    pub(crate) fn duration(&self, chosen: &Move) -> u32 {
        let usual = u32::from(chosen.takes_cycle());
        self.running_rules()
            .fold(usual, |so_far, rule| rule.duration(self, chosen, so_far))
            .min(MAX_DURATION)
    }

    pub(crate) fn outlook(&self) -> Outlook {
        let mut outlook = Outlook::default();
        self.publish(&mut outlook);
        outlook
    }

    pub(crate) fn commentary(&self) -> Commentary {
        let mut commentary = Commentary::default();
        self.running_rules().for_each(|rule| rule.comment(self, &mut commentary));
        commentary
    }

    /// Fills an empty outlook.
    pub(crate) fn publish(&self, outlook: &mut Outlook) {
        outlook.packets.extend(self.usual_packets());
        self.running_rules().for_each(|rule| {
            rule.publish_packets(&mut outlook.packets);
            rule.publish(self, outlook);
        });
    }

    /// Fills an empty list, in a game that has an edition.
    pub(crate) fn publish_packets(&self, packets: &mut Vec<Packet>) {
        packets.extend(self.usual_packets());
        self.running_rules().for_each(|rule| rule.publish_packets(packets));
    }

    fn usual_packets(&self) -> impl Iterator<Item = Packet> {
        self.rules.plants().kinds().iter().map(|kind| Packet { kind, recharge: 0, usual: kind })
    }

    pub(crate) fn edition(&self) -> Option<u64> {
        let own = u64::from(self.container.ground_edition()) << u32::BITS | u64::from(self.cycle);
        let mut rules = self.outcome.is_none().then(|| self.running_rules())?;
        rules.try_fold(own, |all, rule| Some(JavaRandom::mix(all) ^ rule.edition()?))
    }
}
