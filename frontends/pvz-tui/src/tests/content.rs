//! All the content, in the smallest window. `--nocapture` shows every screen.

#[path = "../../../pvz-view/tests/support/content.rs"]
mod all;

use super::{Player, SMALL};

impl Player {
    /// What is missing of the things that no words may push off the screen.
    fn lacks(&mut self) -> Vec<String> {
        let (screen, layout) = (self.screen(), self.app.layout.unwrap());
        let (seat, scene) = (&self.app.seat, self.app.seat.shown_scene());
        let needed: &[&str] = match (seat.step(), &scene.ending) {
            (Some(_), _) => &["ycle 1 of", "Esc close"],
            (None, Some(_)) => &["Game over", "n new", "q exit"],
            (None, None) => {
                &[" suncoins", "Turn ", "Space end turn", ". step", "this turn|If you end"]
            }
        };
        let is_missing = |text: &&&str| !text.split('|').any(|it| screen.contains(it));
        let mut lacks = Vec::from_iter(needed.iter().filter(is_missing).map(|it| it.to_string()));
        let occupants = scene.tiles().iter().filter_map(|tile| tile.occupant.as_ref());
        for piece in occupants.filter(|_| scene.ending.is_none()) {
            let tile = layout.tile(piece.at);
            let line = screen.lines().nth((tile.bottom() - 1).into()).unwrap().chars();
            let label = String::from_iter(line.skip(tile.x.into()).take(tile.width.into()));
            if !label.contains(piece.look.symbol) || !label.contains(&piece.figure) {
                lacks.push(format!("the {} at {}", piece.kind, piece.at));
            }
        }
        lacks
    }
}

#[test]
fn every_battle_shows_its_whole_lawn_its_forecast_and_its_keys() {
    let mut faults = Vec::new();
    for all::Moment { name, rule_set, lines } in all::moments() {
        let mut player = Player::new(rule_set, &lines.join(";"), SMALL, |_| {});
        for keys in ["", "."].into_iter().take(if name.ends_with("crowded") { 2 } else { 1 }) {
            println!("== {name}{keys}\n{}", player.press(keys).screen());
            faults.extend(player.lacks().into_iter().map(|it| format!("{name}{keys} lacks {it}")));
        }
    }
    assert_eq!(faults, [""; 0]);
}
