//! Asking the rules that have been added.

use super::World;
use crate::{Commentary, JavaRandom, Move, Outlook, Packet, rules::running::RunningRule};

/// The most cycles that one move takes.
const MAX_DURATION: u32 = 1000;

impl World {
    #[inline]
    pub(crate) fn has_rules(&self) -> bool {
        !self.running.is_empty()
    }

    /// Every rule but those whose hooks are under way.
    pub(crate) fn running_rules(&self) -> impl Iterator<Item = &dyn RunningRule> {
        self.running.iter().filter_map(|slot| slot.as_deref())
    }

    /// Runs a hook of each rule. The rule is out of the world meanwhile, so that it can change both.
    pub(crate) fn ask_rules(&mut self, mut hook: impl FnMut(&mut dyn RunningRule, &mut Self)) {
        for index in 0..self.running.len() {
            if let Some(mut rule) = self.running[index].take() {
                hook(&mut *rule, self);
                self.running[index] = Some(rule);
            }
        }
    }

    pub(crate) fn duration(&self, chosen: Move) -> u32 {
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
        for rule in self.running_rules() {
            rule.publish_packets(&mut outlook.packets);
            rule.publish(self, outlook);
        }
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
        let cycle = self.outcome.is_none().then_some(self.cycle.into())?;
        self.running_rules()
            .try_fold(cycle, |all, rule| Some(JavaRandom::mix(all) ^ rule.edition(self)?))
    }
}
