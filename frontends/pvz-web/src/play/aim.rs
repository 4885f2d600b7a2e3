//! What would come of using the tile that is pointed at.

use std::rc::Rc;

use pvz_core::{Game, GameStatus, Kind, Move, Position};
use pvz_view::Scene;

use super::reach::reach;

pub struct Aim {
    pub at: Position,
    pub plant: Option<&'static Kind>,
    pub reach: Vec<Position>,
    /// The scene after the move, if the move takes no time and so leaves all else in its place.
    pub scene: Option<Rc<Scene>>,
    /// A sentence on how things would then go.
    pub sentence: String,
}

impl Aim {
    /// It plays an imagined copy with no new zombies, and so cannot reveal a draw.
    pub fn of(game: &Game, chosen: Move) -> Option<Self> {
        let at = chosen.tile().filter(|_| !matches!(chosen, Move::Catch(_)))?;
        let mut after = game.imagine(0);
        after.arrange(|world| world.set_invasion(game.remaining_zombies(), 0.0));
        after.play(chosen, &mut ()).ok()?;
        let scene = Scene::of_game(&after);
        let plant = if let Move::Plant(kind, _) = chosen { Some(kind) } else { None };
        let premise = match plant {
            Some(kind) => format!("With {} here", kind.indefinite()),
            None => "After that".to_owned(),
        };
        let sentence = match &scene.preview {
            Some(preview) => {
                let (_, outcome) = preview.split_once(": ").unwrap_or(("", preview));
                format!("{premise}, this turn {outcome}")
            }
            None => format!("{premise}, {}.", prospects(&scene, at.row)),
        };
        Some(Self {
            at,
            plant,
            reach: plant.map_or(Vec::new(), |kind| reach(kind, at)),
            scene: (game.duration(chosen) == 0).then(|| Rc::new(scene)),
            sentence,
        })
    }
}

/// How the row that is aimed at would fare, or else the one that would be lost first.
fn prospects(scene: &Scene, row: i8) -> String {
    let dangers = scene.lanes.iter().filter_map(|lane| Some((lane.row, lane.danger.as_ref()?)));
    match dangers.min_by_key(|(lost, danger)| (*lost != row, danger.turns)) {
        Some((lost, danger)) => match danger.victim {
            Some(victim) => format!("the {victim} dies {}", danger.when),
            None => format!("row {lost} falls {}", danger.when),
        },
        None => "no row is in danger".to_owned(),
    }
}
