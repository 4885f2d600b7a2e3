use pvz_core::Position;
use pvz_view::{Scene, Tile};

use super::captions::{arrivals, footing, heading, label};

const WIDTH: usize = 80;
const NARROWEST_CELL: usize = 6;

pub fn draw(scene: &Scene) -> String {
    let cells: Vec<String> = scene.tiles().iter().map(cell).collect();
    let width = cells.iter().map(|cell| cell.len() + 1).fold(NARROWEST_CELL, usize::max);
    let mut lines = heading(scene);
    lines.push(line("", (0..Position::BOARD_COLS).map(|col| col.to_string()), width));
    for (lane, row) in scene.lanes.iter().zip(cells.chunks(Position::BOARD_COLS as usize)) {
        let margin = format!("{} {}", lane.row, lane.guard.map_or("", |look| look.symbol));
        lines.push(line(&margin, row.iter().cloned().chain(arrivals(lane)), width));
    }
    lines.extend(footing(scene, WIDTH));
    lines.join("\n") + "\n"
}

fn cell(tile: &Tile) -> String {
    let labels: Vec<String> = tile.pieces().map(label).collect();
    if labels.is_empty() { ".".to_owned() } else { labels.join(" ") }
}

fn line(margin: &str, cells: impl Iterator<Item = String>, width: usize) -> String {
    let line = cells.fold(format!("{margin:5}"), |line, cell| format!("{line}{cell:width$}"));
    line.trim_end().to_owned()
}
