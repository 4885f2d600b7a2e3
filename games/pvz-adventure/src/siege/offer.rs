//! The packets on offer before a battle.

use pvz_core::{JavaRandom, Kind, Rules};

use crate::{
    battle::hand::Hand,
    capabilities::PEA_PROOF,
    runs::{draws::shuffle, pick::OFFERED},
};

/// The first packets that are not in hand, in a drawn order. If the hand cannot harm some of `enemies`, one of
/// them answers as many of those as any plant does.
pub fn draw(
    rules: &Rules,
    hand: &Hand,
    enemies: &[&'static Kind],
    random: &mut JavaRandom,
) -> Vec<&'static Kind> {
    let mut order: Vec<&'static Kind> = rules.plants().kinds().to_vec();
    shuffle(&mut order, random);
    order.retain(|kind| hand.kinds().all(|held| held != *kind));
    let is_harmed = |enemy: &Kind| {
        hand.kinds().any(|held| {
            if enemy.can(&PEA_PROOF) { enemy.answers().contains(&held) } else { held.damage() > 0 }
        })
    };
    let answered = |kind: &'static Kind| {
        enemies.iter().filter(|enemy| !is_harmed(enemy) && enemy.answers().contains(&kind)).count()
    };
    if let Some(best) = (0..order.len())
        .rev()
        .max_by_key(|index| answered(order[*index]))
        .filter(|best| *best >= OFFERED)
    {
        order.swap(OFFERED - 1, best);
    }
    order.truncate(OFFERED);
    order
}
