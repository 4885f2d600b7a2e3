//! What is at stake in a run: the terms and prizes of its battle, and the boss to come.

use pvz_core::{GameStatus, Outlook, Reading};

use super::{
    reward::Reward,
    route::Stop,
    run::{Phase, Run},
};
use crate::sites::MOST_TURNS;

pub fn publish(run: &Run, game: &dyn GameStatus, outlook: &mut Outlook) {
    outlook.terms.push(Reading::new("battles won", run.battles_won(game)));
    outlook.terms.push(Reading::new("last turn", MOST_TURNS));
    outlook.expected_zombies.extend(run.boss.map(|leader| leader.kind));
    let is_spare = |owned: &&_| run.battle.hand.kinds().all(|held| held != *owned);
    outlook.spare_plants.extend(run.packets.iter().copied().filter(is_spare));
    match (&run.phase, run.path.last()) {
        (Phase::Battle, Some(stop)) => {
            outlook.terms.extend(pay(stop));
            let bonus_turns = stop.turns_saved(run.battle.turns_taken());
            outlook.terms.push(Reading::new("bonus turns", bonus_turns));
            prizes(&stop.reward, outlook);
        }
        (Phase::Reward(reward), _) => prizes(reward, outlook),
        _ => {}
    }
}

/// What a win pays, besides a choice of packets or perks.
pub fn pay(stop: &Stop) -> [Reading; 2] {
    [Reading::new("points", stop.least_points()), Reading::new("prize mower", stop.reward.mower)]
}

fn prizes(reward: &Reward, outlook: &mut Outlook) {
    outlook.prize_plants.extend(&reward.packets);
    outlook.prize_perks.extend(reward.perks.iter().map(|rule| &rule.perk));
}
