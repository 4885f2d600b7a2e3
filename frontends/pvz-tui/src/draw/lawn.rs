//! The ground and the pictures on it.

use pvz_commands::explain::Role;
use pvz_core::{Area, Look, Material, ObjectId, Picture, Position};
use pvz_view::{Effect, Piece, Tile};

use super::{
    Painter,
    canvas::{Canvas, Pixel},
};
use crate::theme;

/// A picture with more pixels than this is part of the landscape.
const LANDMARK_PIXELS: usize = 24;

impl Painter<'_> {
    pub(super) fn lawn(&mut self) {
        let mut canvas = Canvas::new(self.layout.lawn, theme::GRASS[0]);
        for at in Position::board() {
            let shade = usize::from((at.col + at.row) % 2 == 1);
            let ground = match at {
                _ if self.has_cursor(at) => theme::CURSOR,
                _ if self.app.seat.is_in_blast(at) => theme::BLAST_AREA[shade],
                _ if self.is_in_reach(at) => theme::REACH[shade],
                _ if at.is_on_lawn() => theme::GRASS[shade],
                _ => theme::STREET[shade],
            };
            canvas.fill(self.layout.tile(at), ground);
        }
        if !self.theme.is_ascii {
            self.pictures(&mut canvas);
            self.effects(&mut canvas);
        }
        canvas.show(self.buffer, self.theme);
    }

    pub(super) fn has_cursor(&self, at: Position) -> bool {
        let seat = &self.app.seat;
        seat.shows_cursor() && seat.step_position() >= 0 && at == seat.cursor()
    }

    /// Whether the plant in hand would hurt a zombie there, from the cursor.
    pub(super) fn is_in_reach(&self, at: Position) -> bool {
        !self.app.animation.is_running()
            && self.app.seat.step().is_none()
            && self.app.seat.aim().is_some_and(|it| it.reach.contains(&at))
    }

    fn pictures(&self, canvas: &mut Canvas) {
        let mut stamp = |id: ObjectId, look: &Look, home: Position| {
            if let Some((picture, (from, to, along))) =
                look.picture.zip(self.app.animation.place(id, home))
            {
                canvas.stamp(
                    &picture,
                    between(self.corner(from), self.corner(to), along),
                    self.layout.scale,
                );
            }
        };
        for (effect, _) in self.app.animation.current() {
            if let Effect::Lingering(who) = effect {
                stamp(who.id, who.kind.look(), who.position);
            }
        }
        let mut pieces: Vec<&Piece> = self.scene.tiles().iter().filter_map(foremost).collect();
        pieces.sort_by_key(|piece| piece.health.is_some());
        // Without colour, a marker would melt into the picture under it.
        let markers = self.scene.pieces().filter(|it| it.role == Role::Marker);
        pieces.extend(markers.filter(|_| self.theme.has_color()));
        pieces.iter().for_each(|piece| stamp(piece.id, piece.look, piece.at));
    }

    /// Where the picture on a tile starts. It stands on the tile's last line, which is its label.
    fn corner(&self, at: Position) -> Pixel {
        let (tile, scale) = (self.layout.tile(at), i32::from(self.layout.scale));
        let left = i32::from(tile.x) + (i32::from(tile.width) - Picture::WIDTH as i32 * scale) / 2;
        (left, 2 * (i32::from(tile.bottom()) - 1) - Picture::HEIGHT as i32 * scale)
    }

    fn effects(&self, canvas: &mut Canvas) {
        let scale = i32::from(self.layout.scale);
        for (effect, progress) in self.app.animation.current() {
            match *effect {
                Effect::Shot { from, to } => {
                    let (start, end) = (self.corner(from), self.corner(to));
                    let (x, y) = between(
                        (start.0 + 8 * scale, start.1),
                        (end.0 + 2 * scale, end.1),
                        progress,
                    );
                    for offset in 0..(scale + 1).pow(2) {
                        canvas.plot(
                            (x + offset % (scale + 1), y + scale + offset / (scale + 1)),
                            Material::Leaf,
                        );
                    }
                }
                Effect::Blast(area) => self.fireball(canvas, area, progress),
                _ => {}
            }
        }
    }

    /// A ring of fire that grows to the edge of the blast and burns out from the middle.
    fn fireball(&self, canvas: &mut Canvas, area: Area, progress: f32) {
        let tile = self.layout.tile(area.centre);
        let middle = (i32::from(tile.x + tile.width / 2), i32::from(2 * tile.y + tile.height));
        let reach = |tiles: u8, size: u16| (f32::from(tiles.min(9)) + 0.5) * f32::from(size);
        let (across, down) = (reach(area.cols, tile.width), reach(area.rows, 2 * tile.height));
        for y in -down as i32..=down as i32 {
            for x in -across as i32..=across as i32 {
                let distance = (x as f32 / across).hypot(y as f32 / down);
                let material = match (0.3 + progress - distance) / 0.2 {
                    0.0..1.0 => Material::Berry,
                    1.0..2.2 => Material::Gold,
                    2.2..3.2 => Material::Ivory,
                    _ => continue,
                };
                canvas.plot((middle.0 + x, middle.1 + y), material);
            }
        }
    }
}

/// The piece that a tile shows in full. The others on it get only a symbol.
pub(super) fn foremost(tile: &Tile) -> Option<&Piece> {
    // A sun is shown over a sprout, but not over a corpse or a tree.
    let prominence = |piece: &&Piece| match piece.role {
        Role::Threat => usize::MAX,
        Role::Marker => usize::MAX - 1,
        Role::Prize => LANDMARK_PIXELS,
        _ => piece.look.picture.map_or(0, |it| solid_pixels(&it)),
    };
    tile.occupant.as_ref().or_else(|| tile.piles.iter().max_by_key(prominence))
}

fn between(from: Pixel, to: Pixel, progress: f32) -> Pixel {
    let mix = |from: i32, to: i32| from + ((to - from) as f32 * progress).round() as i32;
    (mix(from.0, to.0), mix(from.1, to.1))
}

fn solid_pixels(picture: &Picture) -> usize {
    let pixels = (0..Picture::HEIGHT).flat_map(|y| (0..Picture::WIDTH).map(move |x| (x, y)));
    pixels.filter(|(x, y)| picture.pixel(*x, *y).is_some()).count()
}
