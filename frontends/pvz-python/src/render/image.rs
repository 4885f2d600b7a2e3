use font8x8::legacy::BASIC_LEGACY;
use pvz_core::{Look, Material, Picture, Position};
use pvz_view::{Scene, Tile};

use super::captions::{arrivals, footing, heading, label};

type Colour = [u8; 3];

const LETTER: usize = 8;
const TILE: usize = 64;
const MARGIN: usize = 32;

/// A tile's width at each side holds the guards and the arrivals. Video encoders want both sizes to
/// be multiples of 16.
pub const WIDTH: usize = (Position::BOARD_COLS as usize + 2) * TILE;
pub const HEIGHT: usize = Position::ROWS as usize * TILE + 2 * MARGIN;

const BACKGROUND: Colour = [0x1d, 0x24, 0x20];
const LAWN: [Colour; 2] = [[0x2c, 0x5e, 0x2e], [0x33, 0x6b, 0x35]];
const STREET: [Colour; 2] = [[0x3c, 0x40, 0x48], [0x44, 0x49, 0x52]];
const WRITING: Colour = [0xff; 3];

/// The pixels, row by row, as red, green and blue.
pub fn draw(scene: &Scene) -> Vec<u8> {
    let mut canvas = Canvas(vec![BACKGROUND; WIDTH * HEIGHT]);
    for (nth, line) in heading(scene).iter().enumerate() {
        canvas.write(LETTER, 5 + nth * 14, line);
    }
    for tile in scene.tiles() {
        canvas.tile(tile);
    }
    for lane in &scene.lanes {
        let top = MARGIN + lane.row as usize * TILE;
        if let Some(look) = lane.guard {
            canvas.look(8, top + 14, 6, look);
        }
        for (nth, group) in arrivals(lane).iter().take(5).enumerate() {
            canvas.write(WIDTH - TILE + 4, top + 4 + nth * 12, group);
        }
    }
    if let Some(line) = footing(scene, WIDTH / LETTER - 2) {
        canvas.write(LETTER, HEIGHT - MARGIN + 12, &line);
    }
    canvas.0.into_flattened()
}

struct Canvas(Vec<Colour>);

impl Canvas {
    fn tile(&mut self, tile: &Tile) {
        let (col, row) = (tile.at.col as usize, tile.at.row as usize);
        let (left, top) = ((col + 1) * TILE, MARGIN + row * TILE);
        let ground = if tile.at.is_on_lawn() { LAWN } else { STREET };
        self.square(left, top, TILE, ground[(col + row) % 2]);

        let mut pieces = tile.pieces();
        if let Some(foremost) = pieces.next() {
            self.look(left + 8, top + 16, 6, foremost.look);
        }
        for (nth, piece) in pieces.take(4).enumerate() {
            self.look(left + nth * 16, top + 2, 2, piece.look);
        }
        let labels = tile.pieces().map(label).collect::<Vec<_>>().join(" ");
        self.write(left, top + TILE - 10, &format!("{labels:^8.8}"));
    }

    /// Draws a look's picture, or else its symbol.
    fn look(&mut self, left: usize, top: usize, scale: usize, look: &Look) {
        let Some(picture) = look.picture else {
            return self.letters(left, top, scale.div_ceil(2), look.symbol);
        };
        for (x, y) in (0..Picture::WIDTH).flat_map(|x| (0..Picture::HEIGHT).map(move |y| (x, y))) {
            if let Some(material) = picture.pixel(x, y) {
                self.square(left + x * scale, top + y * scale, scale, colour(material));
            }
        }
    }

    fn write(&mut self, left: usize, top: usize, text: &str) {
        self.letters(left, top, 1, text);
    }

    fn letters(&mut self, left: usize, top: usize, scale: usize, text: &str) {
        for (nth, letter) in text.chars().enumerate() {
            let glyph = BASIC_LEGACY[if letter.is_ascii() { letter } else { '?' } as usize];
            for (y, bits) in glyph.into_iter().enumerate() {
                for x in (0..LETTER).filter(|x| bits >> x & 1 == 1) {
                    self.square(left + (nth * LETTER + x) * scale, top + y * scale, scale, WRITING);
                }
            }
        }
    }

    /// Fills as much of a square as is on the canvas.
    fn square(&mut self, left: usize, top: usize, side: usize, colour: Colour) {
        for row in self.0.chunks_mut(WIDTH).skip(top).take(side) {
            row[left.min(WIDTH)..(left + side).min(WIDTH)].fill(colour);
        }
    }
}

fn colour(material: Material) -> Colour {
    match material {
        Material::Leaf => [0x9b, 0xea, 0x3c],
        Material::Gold => [0xff, 0xd8, 0x3a],
        Material::Wood => [0x9c, 0x62, 0x30],
        Material::Skin => [0xea, 0xb6, 0x7e],
        Material::Rot => [0xb3, 0xb8, 0xdc],
        Material::Berry => [0xff, 0x4a, 0x4a],
        Material::Cloth => [0x4f, 0x8f, 0xf0],
        Material::Ivory => WRITING,
        Material::Ink => [0x10; 3],
        _ => [0xc3, 0xc9, 0xd1],
    }
}
