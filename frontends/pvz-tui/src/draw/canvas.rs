//! Pixels, two to a character.

use pvz_core::{Material, Picture};
use ratatui::{buffer::Buffer, layout::Rect};

use crate::theme::{self, Shade, Theme};

/// A point in pixels: columns across, and half rows down.
pub type Pixel = (i32, i32);

/// Pictures over a ground. Without colour only the pictures show, as silhouettes.
pub struct Canvas {
    area: Rect,
    grounds: Vec<Shade>,
    pixels: Vec<Option<Material>>,
}

impl Canvas {
    pub fn new(area: Rect, ground: Shade) -> Self {
        let cells = area.area() as usize;
        Self { area, grounds: vec![ground; cells], pixels: vec![None; cells * 2] }
    }

    pub fn fill(&mut self, part: Rect, ground: Shade) {
        for point in part.intersection(self.area).positions() {
            let (x, y) = (usize::from(point.x - self.area.x), usize::from(point.y - self.area.y));
            self.grounds[y * usize::from(self.area.width) + x] = ground;
        }
    }

    pub fn plot(&mut self, (x, y): Pixel, material: Material) {
        let (x, y) = (x - i32::from(self.area.x), y - 2 * i32::from(self.area.y));
        let width = i32::from(self.area.width);
        if (0..width).contains(&x) && (0..2 * i32::from(self.area.height)).contains(&y) {
            self.pixels[(y * width + x) as usize] = Some(material);
        }
    }

    pub fn stamp(&mut self, picture: &Picture, (left, top): Pixel, scale: u16) {
        let scale = usize::from(scale);
        for y in 0..Picture::HEIGHT * scale {
            for x in 0..Picture::WIDTH * scale {
                if let Some(material) = picture.pixel(x / scale, y / scale) {
                    self.plot((left + x as i32, top + y as i32), material);
                }
            }
        }
    }

    pub fn show(&self, buffer: &mut Buffer, theme: Theme) {
        let width = usize::from(self.area.width);
        for (index, point) in self.area.positions().enumerate() {
            let Some(cell) = buffer.cell_mut(point) else { continue };
            let upper = index / width * 2 * width + index % width;
            let pixels = [self.pixels[upper], self.pixels[upper + width]];
            if theme.has_color() {
                let [top, bottom] =
                    pixels.map(|pixel| pixel.map_or(self.grounds[index], theme::material));
                cell.set_symbol(if top == bottom { " " } else { "▀" })
                    .set_style(theme.on(top, bottom));
            } else {
                cell.set_symbol(
                    match pixels.map(|pixel| pixel.is_some_and(|it| it != Material::Ink)) {
                        [true, true] => "█",
                        [true, false] => "▀",
                        [false, true] => "▄",
                        [false, false] => " ",
                    },
                );
            }
        }
    }
}
