//! The ground and the pictures on it.

use pvz_commands::explain::{self, Role};
use pvz_core::{GameStatus, Look, Material, Move, ObjectView, Picture, Position};

use super::{
    Painter,
    canvas::{Canvas, Pixel},
};
use crate::{animation::Effect, theme};

/// A picture with more pixels than this is part of the landscape.
const LANDMARK_PIXELS: usize = 24;

impl<'a> Painter<'a> {
    pub(super) fn lawn(&mut self) {
        let mut canvas = Canvas::new(self.layout.lawn, theme::GRASS[0]);
        for at in Position::board() {
            let shade = usize::from((at.col + at.row) % 2 == 1);
            let ground = match at {
                _ if self.shows_cursor() && at == self.app.cursor => theme::CURSOR,
                _ if self.is_in_blast_area(at) => theme::BLAST_AREA[shade],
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

    pub(super) fn shows_cursor(&self) -> bool {
        self.app.game().outcome().is_none() && !self.app.is_steering
    }

    /// Whether a bomb that is planted, or about to be, reaches a tile.
    pub(super) fn is_in_blast_area(&self, at: Position) -> bool {
        let game = self.app.game();
        let planted = game.objects().filter(|it| Role::of(it.kind()) == Role::Plant);
        let aimed = self.app.plant().filter(|kind| {
            self.shows_cursor() && game.check(Move::CheatPlant(kind, self.app.cursor)).is_ok()
        });
        let mut bombs = planted
            .map(|it| (it.kind(), it.position()))
            .chain(aimed.map(|it| (it, self.app.cursor)));
        bombs.any(|(kind, centre)| {
            kind.blast_radius() > 0 && at.is_within(kind.blast_radius(), centre)
        })
    }

    /// The object that a tile shows in full. The others on it get only a symbol.
    pub(super) fn foremost(&self, at: Position) -> Option<ObjectView<'a>> {
        let game = self.app.game();
        game.occupant(at).or_else(|| {
            let piles = explain::piles(game, at).into_iter().map(|(oldest, _)| oldest);
            let bulk = |it: &ObjectView<'_>| it.look().picture.map_or(0, |it| solid_pixels(&it));
            // A sun is shown over a sprout, but not over a corpse or a tree.
            piles.max_by_key(|it| match Role::of(it.kind()) {
                Role::Threat => usize::MAX,
                Role::Prize => LANDMARK_PIXELS,
                _ => bulk(it),
            })
        })
    }

    fn pictures(&self, canvas: &mut Canvas) {
        let mut stamp = |look: &Look, corner: Pixel| {
            look.picture
                .iter()
                .for_each(|picture| canvas.stamp(picture, corner, self.layout.scale));
        };
        let mut objects: Vec<ObjectView<'_>> =
            Position::board().filter_map(|at| self.foremost(at)).collect();
        objects.sort_by_key(|object| object.kind().fills_tile());
        for (effect, _) in self.app.animation.current() {
            if let Effect::Lingering(who) = effect {
                stamp(who.kind.look(), self.corner(who.position));
            }
        }
        objects.iter().for_each(|object| stamp(object.look(), self.animated_corner(object)));
    }

    /// Where the picture on a tile starts. It stands on the tile's last line, which is its label.
    fn corner(&self, at: Position) -> Pixel {
        let (tile, scale) = (self.layout.tile(at), i32::from(self.layout.scale));
        let left = i32::from(tile.x) + (i32::from(tile.width) - Picture::WIDTH as i32 * scale) / 2;
        (left, 2 * (i32::from(tile.bottom()) - 1) - Picture::HEIGHT as i32 * scale)
    }

    fn animated_corner(&self, object: &ObjectView<'_>) -> Pixel {
        let home = self.corner(object.position());
        let shifted = self.app.animation.current().find_map(|(effect, progress)| match *effect {
            Effect::Slide { id, from } if id == object.id() => {
                Some(between(self.corner(from), home, progress))
            }
            Effect::Lunge { id, toward } if id == object.id() => {
                Some(between(home, self.corner(toward), 0.5 - (progress - 0.5).abs()))
            }
            _ => None,
        });
        shifted.unwrap_or(home)
    }

    fn effects(&self, canvas: &mut Canvas) {
        let scale = i32::from(self.layout.scale);
        for (effect, progress) in self.app.animation.current() {
            match *effect {
                Effect::Pea { from, to } => {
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
                Effect::Blast { centre, radius } => self.fireball(canvas, centre, radius, progress),
                _ => {}
            }
        }
    }

    /// A ring of fire that grows to the edge of the blast and burns out from the middle.
    fn fireball(&self, canvas: &mut Canvas, centre: Position, radius: u8, progress: f32) {
        let tile = self.layout.tile(centre);
        let middle = (i32::from(tile.x + tile.width / 2), i32::from(2 * tile.y + tile.height));
        let reach = |size: u16| (f32::from(radius) + 0.5) * f32::from(size);
        let (across, down) = (reach(tile.width), reach(2 * tile.height));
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

fn between(from: Pixel, to: Pixel, progress: f32) -> Pixel {
    let mix = |from: i32, to: i32| from + ((to - from) as f32 * progress).round() as i32;
    (mix(from.0, to.0), mix(from.1, to.1))
}

fn solid_pixels(picture: &Picture) -> usize {
    let pixels = (0..Picture::HEIGHT).flat_map(|y| (0..Picture::WIDTH).map(move |x| (x, y)));
    pixels.filter(|(x, y)| picture.pixel(*x, *y).is_some()).count()
}
