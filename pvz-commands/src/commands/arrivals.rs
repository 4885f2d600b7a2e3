use pvz_core::{Arrival, GameStatus, Position};

use crate::{Args, Command, CommandError, Reply, Session, Spec, count, text::listed};

pub(super) struct Arrivals;

impl Command for Arrivals {
    fn spec(&self) -> Spec {
        Spec::new("arrivals", "list the zombies that have been announced")
            .suggested_for(&["timeline", "waves"])
            .with_key('a')
    }

    fn execute(&self, _: &Args<'_>, session: &mut Session) -> Result<Reply, CommandError> {
        let outlook = session.game().outlook();
        let line = |wave: &[Arrival]| {
            let rows: Vec<String> =
                (0..Position::ROWS).filter_map(|row| in_row(wave, row)).collect();
            format!("Turn {}: {}.", outlook.turn.unwrap_or(1) + wave[0].after, rows.join("; "))
        };
        let mut lines: Vec<String> =
            outlook.arrivals.chunk_by(|one, next| one.after == next.after).map(line).collect();
        match (session.game().remaining_zombies() as usize).saturating_sub(outlook.arrivals.len()) {
            0 if lines.is_empty() => lines.push("No more zombies are coming.".to_owned()),
            0 => {}
            unseen => lines.push(format!("Not announced yet: {}.", count(unseen, "zombie"))),
        }
        Ok(Reply::Text(lines))
    }
}

fn in_row(wave: &[Arrival], row: i8) -> Option<String> {
    let due: Vec<&Arrival> = wave.iter().filter(|it| it.row == row).collect();
    let group = |alike: &[&Arrival]| {
        let name = alike[0].kind.name();
        let zombies = if alike.len() == 1 { name.to_owned() } else { count(alike.len(), name) };
        zombies + &alike[0].col.map_or(String::new(), |col| format!(" rising in column {col}"))
    };
    let groups: Vec<String> = due.chunk_by(|one, next| one == next).map(group).collect();
    (!groups.is_empty()).then(|| format!("row {row}, {}", listed(&groups, "and")))
}
