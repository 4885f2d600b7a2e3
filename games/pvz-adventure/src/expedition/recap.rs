//! What the player of a run has been told earlier on.

use pvz_core::{GameStatus, Reading, Recap};

use super::{
    reward::Reward,
    route::Stop,
    run::{Phase, Run},
};
use crate::sites::MOST_TURNS;

pub fn publish(run: &Run, game: &dyn GameStatus, recap: &mut Recap) {
    recap.readings.push(Reading::new("battles won", run.battles_won(game)));
    recap.readings.push(Reading::new("last turn", MOST_TURNS));
    recap.zombies.extend(run.boss.map(|leader| leader.kind));
    let is_spare = |owned: &&_| run.battle.hand.kinds().all(|held| held != *owned);
    recap.spare_plants.extend(run.packets.iter().copied().filter(is_spare));
    match (&run.phase, run.path.last()) {
        (Phase::Battle, Some(stop)) => {
            recap.readings.extend(pay(stop));
            let bonus_turns = stop.turns_saved(run.battle.turns_taken());
            recap.readings.push(Reading::new("bonus turns", bonus_turns));
            prizes(&stop.reward, recap);
        }
        (Phase::Reward(reward), _) => prizes(reward, recap),
        _ => {}
    }
}

/// What a win pays, besides a choice of packets or perks.
pub fn pay(stop: &Stop) -> [Reading; 2] {
    [Reading::new("points", stop.least_points()), Reading::new("prize mower", stop.reward.mower)]
}

fn prizes(reward: &Reward, recap: &mut Recap) {
    recap.prize_plants.extend(&reward.packets);
    recap.prize_perks.extend(reward.perks.iter().map(|rule| &rule.perk));
}
