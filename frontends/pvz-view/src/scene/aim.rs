//! What would come of using the tile that is pointed at.

use std::sync::Arc;

use pvz_commands::explain;
use pvz_core::{Game, GameStatus, Kind, Move, Position};

use super::{Scene, reach::reach};

/// What would come of a move on a tile. Like any [`Scene`], it cannot reveal a draw.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Aim {
    /// The tile.
    pub at: Position,
    /// The plant that would stand there, if the move is a planting.
    pub plant: Option<&'static Kind>,
    /// The tiles on which that plant would hurt a zombie.
    pub reach: Vec<Position>,
    /// The scene after the move, if the move takes no time and so leaves all else in its place.
    pub scene: Option<Arc<Scene>>,
    /// A sentence on how things would then go.
    pub sentence: String,
}

impl Aim {
    /// What would come of a move, if it is legal and is aimed at a tile.
    pub fn of(game: &Game, chosen: Move) -> Option<Self> {
        let at = chosen.tile().filter(|_| !matches!(chosen, Move::Catch(_)))?;
        let mut after = explain::foreseeable(game);
        after.play(chosen, &mut ()).ok()?;
        let scene = Scene::of_game(&after);
        let plant = if let Move::Plant(kind, _) = chosen { Some(kind) } else { None };
        let premise = match plant {
            Some(kind) => format!("With {} here", kind.indefinite()),
            None => "After that".to_owned(),
        };
        let sentence = match &scene.turn_outcome {
            Some(outcome) => format!("{premise}, this turn {outcome}."),
            None => format!("{premise}, {}.", prospects(&scene, at.row)),
        };
        Some(Self {
            at,
            plant,
            reach: plant.map_or(Vec::new(), |kind| reach(game, kind, at)),
            scene: (game.duration(chosen) == 0).then(|| Arc::new(scene)),
            sentence,
        })
    }
}

/// How the row that is aimed at would fare, or else the one that would be lost first.
fn prospects(scene: &Scene, row: i8) -> String {
    let dangers = scene.lanes.iter().filter_map(|lane| Some((lane.row, lane.danger.as_ref()?)));
    let first = dangers.min_by_key(|(lost, danger)| (*lost != row, danger.turns));
    first.map_or("no row is in danger".to_owned(), |(_, danger)| danger.loss.clone())
}
