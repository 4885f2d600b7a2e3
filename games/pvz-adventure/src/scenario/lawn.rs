//! The picture of the lawn in a scenario.

use pvz_commands::{Mistake, count};
use pvz_core::Position;

use super::{MAX_FIGURE, catalogue::Catalogue, script::Placement, value::Value};

pub fn read(lawn: Value<'_>, catalogue: &Catalogue) -> Result<Vec<Placement>, Mistake> {
    let rows: Vec<(usize, &str)> =
        lawn.text()?.lines().enumerate().filter(|(_, line)| !line.trim().is_empty()).collect();
    if rows.len() != Position::ROWS as usize {
        return Err(lawn.mistake(format!(
            "the lawn has {}, and needs {}",
            count(rows.len(), "row"),
            Position::ROWS
        )));
    }
    let mut placements = Vec::new();
    for (row, (line, text)) in (0..).zip(rows) {
        let tiles: Vec<&str> = text.split_whitespace().collect();
        if tiles.len() != Position::LAWN_COLS as usize {
            let cause = format!(
                "row {row} of the lawn has {}, and needs {}",
                count(tiles.len(), "tile"),
                Position::LAWN_COLS
            );
            return Err(lawn.mistake_within(line, cause));
        }
        for (col, tile) in (0..).zip(tiles).filter(|(_, tile)| *tile != ".") {
            placements.push(
                place(tile, Position::new(col, row), catalogue)
                    .map_err(|cause| lawn.mistake_within(line, cause))?,
            );
        }
    }
    Ok(placements)
}

fn place(tile: &str, at: Position, catalogue: &Catalogue) -> Result<Placement, String> {
    let (word, endurance) =
        tile.split_once(':').map_or((tile, None), |(word, figure)| (word, Some(figure)));
    let kind = catalogue.any(word)?;
    let endurance = endurance.map_or(Some(kind.endurance()), |figure| {
        figure.parse().ok().filter(|it| (1..=MAX_FIGURE).contains(it))
    });
    let endurance = endurance.ok_or_else(|| {
        format!("the endurance at {at} must be a whole number from 1 to {MAX_FIGURE}")
    })?;
    Ok(Placement { kind, at, endurance })
}
