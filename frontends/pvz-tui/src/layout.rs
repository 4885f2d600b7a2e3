//! Where things go, for drawing and for the mouse alike.

use pvz_core::{Picture, Position};
use ratatui::layout::{self, Rect};

pub const MIN_SIZE: (u16, u16) = (80, 24);
const HOUSE_WIDTH: u16 = 5;
const QUEUE_WIDTH: u16 = 3;
const SIDE_WIDTH: u16 = 34;
const COLS: u16 = Position::BOARD_COLS as u16;
const ROWS: u16 = Position::ROWS as u16;
/// The lines that are not lawn in the smallest window.
const CHROME: u16 = 8;
/// What pictures add to the height of the seed packets.
const PACKET_PICTURES: u16 = 3;

#[derive(Clone, Copy, Debug, Default)]
pub struct Layout {
    pub header: Rect,
    pub packets: Rect,
    pub house: Rect,
    pub lawn: Rect,
    /// Beside the rows, for those who are about to enter them.
    pub queue: Rect,
    /// For a warning, the coach, and in a narrow window the log.
    pub words: Rect,
    /// The log's own panel, which only a wide window has.
    pub log: Option<Rect>,
    /// The panel that describes the cursor's tile, which only a wide window has.
    pub details: Option<Rect>,
    pub orders: Rect,
    pub keys: Rect,
    tile: (u16, u16),
    /// How many times its size a picture is drawn.
    pub scale: u16,
}

impl Layout {
    pub fn fits(area: Rect) -> bool {
        area.width >= MIN_SIZE.0 && area.height >= MIN_SIZE.1
    }

    pub fn new(area: Rect, has_orders: bool, has_queue: bool) -> Self {
        let margins = HOUSE_WIDTH + if has_queue { QUEUE_WIDTH } else { 0 };
        let (picture_width, picture_rows) = (Picture::WIDTH as u16, Picture::HEIGHT as u16 / 2);
        let most_width = |side: u16| area.width.saturating_sub(margins + side) / COLS;
        let most_height = |packets: u16| area.height.saturating_sub(CHROME + packets) / ROWS;
        let scale = (most_width(0) / picture_width)
            .min(most_height(0).saturating_sub(1) / picture_rows)
            .max(1);
        let side = if most_width(SIDE_WIDTH) >= picture_width * scale { SIDE_WIDTH } else { 0 };
        let pictures =
            if most_height(PACKET_PICTURES) > picture_rows * scale { PACKET_PICTURES } else { 0 };
        let tile = (
            most_width(side).min(picture_width * scale + 4),
            most_height(pictures).min(picture_rows * scale + 3),
        );

        let board_width = (margins + tile.0 * COLS).max(MIN_SIZE.0);
        let spare = area.height.saturating_sub(CHROME + pictures + tile.1 * ROWS);
        let (left, top) =
            (area.width.saturating_sub(board_width + side) / 2, spare.saturating_sub(8) / 2);
        let mut next_y = top;
        let mut band = |height: u16| {
            next_y += height;
            Rect::new(left, next_y - height, board_width, height)
        };
        let (header, packets, _numbers) = (band(1), band(1 + pictures), band(1));
        let (board, orders_height) = (band(tile.1 * ROWS), u16::from(has_orders));
        let words = band(if side > 0 { 3 } else { 4 + spare.min(8) - orders_height });
        let (orders, keys) = (band(orders_height), band(1));

        let margin = (board_width - margins - tile.0 * COLS) / 2;
        let house = Rect { x: left + margin, width: HOUSE_WIDTH, ..board };
        let panel =
            Rect::new(left + board_width + 1, top, side.saturating_sub(1), keys.bottom() - top);
        let details = Rect { height: panel.height * 2 / 5, ..panel };
        let side_log = Rect { y: details.bottom(), height: panel.height - details.height, ..panel };
        Self {
            header,
            packets,
            house,
            lawn: Rect { x: house.right(), width: tile.0 * COLS, ..board },
            queue: Rect { x: house.right() + tile.0 * COLS, width: margins - HOUSE_WIDTH, ..board },
            words,
            log: (side > 0).then_some(side_log),
            details: (side > 0).then_some(details),
            orders,
            keys,
            tile,
            scale,
        }
    }

    /// The place of a tile of the board.
    pub fn tile(&self, at: Position) -> Rect {
        let (col, row) = (at.col.max(0) as u16, at.row.max(0) as u16);
        Rect::new(
            self.lawn.x + col * self.tile.0,
            self.lawn.y + row * self.tile.1,
            self.tile.0,
            self.tile.1,
        )
    }

    pub fn tile_under(&self, point: layout::Position) -> Option<Position> {
        Position::board().find(|at| self.tile(*at).contains(point))
    }
}
