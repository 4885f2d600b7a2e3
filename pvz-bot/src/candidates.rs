use pvz_core::{Game, GameStatus, Move};

use crate::{
    heuristic,
    knowledge::{Knowledge, trials::Profile},
    lanes::Lane,
};

/// The legal moves worth a closer look, with the rule of thumb's choice first.
pub(crate) fn candidates(game: &Game, knowledge: &Knowledge) -> Vec<Move> {
    let first = heuristic::choose(game, knowledge);
    if matches!(first, Move::Catch(_)) {
        return vec![first];
    }
    let lanes = Lane::survey(game, knowledge);
    let active = game
        .rules()
        .plants()
        .kinds()
        .iter()
        .filter(|kind| knowledge.profile(kind).is_some_and(Profile::is_active));
    let cheapest_active = active.map(|kind| kind.cost()).min().unwrap_or(u32::MAX);
    let is_promising = |legal: &Move| {
        let Move::Plant(kind, at) = *legal else { return true };
        let (lane, Some(plant)) = (&lanes[at.row as usize], knowledge.profile(kind)) else {
            return false;
        };
        if let Some(blast) = plant.blast {
            let mut landings = lanes.iter().flat_map(|lane| lane.landings(blast.fuse));
            return landings.any(|landing| blast.area(at).contains(landing));
        }
        let blocks = lane.marchers().iter().any(|marcher| marcher.col == at.col + 1);
        let is_at_back = lane.spots(game, kind).take(2).any(|spot| spot == at);
        let is_wall = knowledge.wall.is_some_and(|wall| wall.kind == kind);
        (blocks && (plant.is_active() || is_wall || kind.cost() < cheapest_active))
            || (is_at_back && plant.is_active())
    };
    let others =
        game.legal_moves().into_iter().filter(|legal| *legal != first && is_promising(legal));
    [first].into_iter().chain(others).collect()
}
