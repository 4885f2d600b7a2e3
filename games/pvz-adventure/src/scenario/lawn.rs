//! The pictures of the lawn and of its ground in a scenario.

use pvz_commands::{Mistake, count, unknown_word};
use pvz_core::{Kind, Position};

use super::{
    catalogue::Catalogue,
    keys::ENDURANCE,
    value::{Value, whole_number},
};
use crate::{battle::setup::Placement, roster::Roster};

pub const BARE: &str = ".";
const ROWS: usize = Position::ROWS as usize;
const COLS: usize = Position::LAWN_COLS as usize;
/// The widest that a column is padded to.
const MAX_WIDTH: usize = 20;

/// The words of each line that has any, with the line's number from 0.
pub fn rows(picture: &str) -> impl Iterator<Item = (usize, Vec<&str>)> {
    let lines = picture.lines().map(|line| line.split_whitespace().collect::<Vec<_>>());
    lines.enumerate().filter(|(_, tiles)| !tiles.is_empty())
}

/// Reads the word on a tile.
type Place<'a> = &'a dyn Fn(&str, Position) -> Result<Placement, String>;

pub fn read(lawn: Value<'_>, place: Place<'_>) -> Result<Vec<Placement>, Mistake> {
    let (picture, noun) = (lawn.text()?, lawn.key);
    // A kind may have such a mark for its symbol, so it is blamed only for a lawn that fails.
    placements(lawn, picture, place).map_err(|mistake| {
        let marks = [(',', "commas"), ('|', "bars"), (';', "semicolons")];
        let parted = rows(picture).find_map(|(line, tiles)| {
            let strays: String =
                tiles.into_iter().filter(|it| place(it, Position::new(0, 0)).is_err()).collect();
            marks.iter().find(|(mark, _)| strays.contains(*mark)).map(|(_, name)| (line, name))
        });
        parted.map_or(mistake, |(line, name)| {
            lawn.mistake_within(line, format!("put spaces between the {noun}'s tiles, not {name}"))
        })
    })
}

fn placements(lawn: Value<'_>, picture: &str, place: Place<'_>) -> Result<Vec<Placement>, Mistake> {
    let (height, noun) = (rows(picture).count(), lawn.key);
    if height != ROWS {
        return Err(
            lawn.mistake(format!("the {noun} has {}, and needs {ROWS}", count(height, "row")))
        );
    }
    let mut placements = Vec::new();
    for (row, (line, tiles)) in (0..).zip(rows(picture)) {
        if tiles.len() != COLS {
            let width = count(tiles.len(), "tile");
            let advice = if tiles.len() == 1 { ", with spaces between them" } else { "" };
            let cause = format!("row {row} of the {noun} has {width}, and needs {COLS}{advice}");
            return Err(lawn.mistake_within(line, cause));
        }
        for (col, tile) in (0..).zip(tiles).filter(|(_, tile)| *tile != BARE) {
            let placed = place(tile, Position::new(col, row));
            placements.push(placed.map_err(|cause| lawn.mistake_within(line, cause))?);
        }
    }
    Ok(placements)
}

pub fn place(tile: &str, at: Position, catalogue: &Catalogue) -> Result<Placement, String> {
    let (word, endurance) =
        tile.split_once(':').map_or((tile, None), |(word, figure)| (word, Some(figure)));
    let kind = catalogue.any(word)?;
    let endurance = endurance.map_or(Some(kind.endurance()), |figure| {
        figure.parse().ok().filter(|it| ENDURANCE.range.contains(&u32::from(*it)))
    });
    let endurance = endurance.ok_or_else(|| {
        format!("the endurance at {at} must be {}", whole_number(&ENDURANCE.range))
    })?;
    Ok(Placement { kind, at, endurance })
}

/// What [`place`] reads as `placement`.
pub fn word(placement: &Placement) -> String {
    let Placement { kind, endurance, .. } = *placement;
    if endurance == kind.endurance() {
        kind.word().to_owned()
    } else {
        format!("{}:{endurance}", kind.word())
    }
}

pub fn place_ground(word: &str, at: Position, roster: Roster) -> Result<Placement, String> {
    let is_called = |kind: &&Kind| kind.answers_to(word) || kind.look().symbol == word;
    let found = roster.ground().find(is_called).map(|kind| Placement::new(kind, at));
    found.ok_or_else(|| {
        format!("unknown ground: {}", unknown_word(word, roster.ground().map(Kind::word)))
    })
}

/// `picture` with `word` at one tile, in columns. Any surplus is kept, for its author to mend.
pub fn with_tile(picture: &str, at: Position, word: &str) -> String {
    let mut grid: Vec<Vec<&str>> = rows(picture).map(|(_, tiles)| tiles).collect();
    grid.resize(grid.len().max(ROWS), Vec::new());
    grid.iter_mut().take(ROWS).for_each(|tiles| tiles.resize(tiles.len().max(COLS), BARE));
    grid[at.row as usize][at.col as usize] = word;
    let width = |col: usize| grid.iter().take(ROWS).filter_map(|it| Some(it.get(col)?.len())).max();
    let line = |tiles: &Vec<&str>| {
        let padded = |(col, tile)| format!("{tile:0$} ", width(col).unwrap_or(0).min(MAX_WIDTH));
        tiles.iter().enumerate().map(padded).collect::<String>().trim_end().to_owned() + "\n"
    };
    grid.iter().map(line).collect()
}
