//! A puzzle as a scenario file. A save is known for a built-in puzzle by this text, to the letter.

use pvz_core::Position;
use toml_edit::Value;

use super::Puzzle;
use crate::battle::{schedule::Due, setup::Placement};

impl Puzzle {
    /// What it asks of the player.
    pub(super) fn about(&self) -> String {
        let goal = if self.is_hold { "hold out for" } else { "kill them all in" };
        let (grade, turns) = (self.grade(), self.turns);
        format!("Grade {grade}: {goal} {turns} turns. Only one choice of plants and rows does it.")
    }

    /// Its scenario file, under a `name`.
    pub fn scenario(&self, name: &str) -> String {
        let Self { coins, turns, .. } = self;
        let (setup, name, about) = (self.setup(), Value::from(name), self.about());
        let packets: Vec<&str> = self.packets.iter().map(|kind| kind.word()).collect();
        let arrival = |Due { turn, row, kind, .. }: Due| {
            format!("\n  {{ turn = {turn}, row = {row}, zombie = \"{}\" }},", kind.word())
        };
        let arrivals: String = setup.schedule.all().map(arrival).collect();
        let lines = [
            Some(format!("version = 2\nname = {name}\nabout = \"{about}\"\ncoins = {coins}")),
            Some(format!("sky = 0\nmowers = false\nshovel = false\nturns = {turns}")),
            setup.hold.map(|turns| format!("hold = {turns}")),
            Some(format!("packets = [\"{}\"]", packets.join("\", \""))),
            self.perk.map(|perk| format!("perks = [\"{}\"]", perk.word())),
            picture("ground", &setup.ground),
            picture("lawn", &setup.lawn),
            Some(format!("arrivals = [{arrivals}\n]\n")),
        ];
        lines.into_iter().flatten().collect::<Vec<_>>().join("\n")
    }
}

fn picture(key: &str, placements: &[Placement]) -> Option<String> {
    let tile = |at: Position| match placements.iter().find(|it| it.at == at) {
        None => ".".to_owned(),
        Some(it) if it.endurance == it.kind.endurance() => it.kind.look().symbol.to_owned(),
        Some(it) => format!("{}:{}", it.kind.look().symbol, it.endurance),
    };
    let row = |row: i8| {
        let tiles =
            (0..Position::LAWN_COLS).map(|col| format!("{:4} ", tile(Position::new(col, row))));
        tiles.collect::<String>().trim_end().to_owned() + "\n"
    };
    let rows = || (0..Position::ROWS).map(row).collect::<String>();
    (!placements.is_empty()).then(|| format!("{key} = \"\"\"\n{}\"\"\"", rows()))
}
