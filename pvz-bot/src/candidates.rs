use pvz_core::{Game, Move};

use crate::{greedy, knowledge::Knowledge, lanes::Lane};

/// The legal moves worth a closer look, with the rule of thumb's choice first.
pub(crate) fn candidates(game: &Game, knowledge: &Knowledge) -> Vec<Move> {
    let first = greedy::choose(game, knowledge);
    if !first.takes_cycle() {
        return vec![first];
    }
    let lanes = Lane::survey(game, knowledge);
    let is_promising = |legal: &Move| {
        let Move::Plant(kind, at) = *legal else { return true };
        let lane = &lanes[at.row as usize];
        if kind.blast_radius() > 0 {
            let mut landings = lanes.iter().flat_map(Lane::landings);
            return landings.any(|landing| landing.is_within(kind.blast_radius(), at));
        }
        let blocks = lane.marchers().iter().any(|marcher| marcher.col == at.col + 1);
        let is_at_back = lane.spots(game, kind).take(2).any(|spot| spot == at);
        blocks || (is_at_back && Some(kind) != knowledge.wall)
    };
    let others =
        game.legal_moves().into_iter().filter(|legal| *legal != first && is_promising(legal));
    [first].into_iter().chain(others).collect()
}
