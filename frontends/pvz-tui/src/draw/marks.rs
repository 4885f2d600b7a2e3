//! The text on the lawn: health, suns, previews, the cursor and the hint.

use pvz_commands::explain::Role;
use pvz_view::{Effect, Fate, Group, Piece, Tile};
use ratatui::{layout::Rect, style::Style};
use textwrap::core::display_width;

use super::{Painter, abbreviated, lawn::foremost, row};
use crate::{Colors, theme};

impl Painter<'_> {
    pub(super) fn marks(&mut self) {
        for tile in self.scene.tiles() {
            let area = self.layout.tile(tile.at);
            self.outline(tile, area);
            // Without pictures, these are all that there is to see.
            if self.theme.is_ascii || !self.app.animation.is_behind() {
                self.labels(tile, area);
                self.preview(tile, area);
            }
        }
        if let Some(at) = self.app.seat.hinted_tile().filter(|_| self.app.seat.step().is_none()) {
            let style = self.theme.badge(theme::BLACK, theme::SKY).bold();
            self.write_centred(row(self.layout.tile(at), 1), " HINT ", style);
        }
        self.figures();
    }

    fn ink(&self, shade: theme::Shade) -> Style {
        Style::new().fg(self.theme.color(shade))
    }

    fn outline(&mut self, tile: &Tile, area: Rect) {
        let (at, top, bottom) = (tile.at, row(area, 0), row(area, area.height - 1));
        // Without shades of green, only these show where the tiles are.
        if matches!(self.theme.colors, Colors::None | Colors::Ansi16) {
            let (mark, shade) =
                if at.is_on_lawn() { ("·", theme::LEAF) } else { (":", theme::SILVER) };
            self.write(bottom, area.x, mark, self.ink(shade));
            if self.app.seat.is_in_blast(at) {
                self.write(bottom, area.x, &"~".repeat(area.width.into()), self.ink(theme::GOLD));
            } else if self.is_in_reach(at) {
                self.write(bottom, area.x, &"·".repeat(area.width.into()), self.ink(theme::GOLD));
            }
        }
        if self.has_cursor(at) {
            let corners = [
                (top, area.x, "┏"),
                (top, area.right() - 1, "┓"),
                (bottom, area.x, "┗"),
                (bottom, area.right() - 1, "┛"),
            ];
            for (line, x, corner) in corners {
                self.write(line, x, corner, self.theme.on(theme::WHITE, theme::CURSOR).bold());
            }
        }
    }

    fn labels(&mut self, tile: &Tile, area: Rect) {
        let (foremost, bottom) = (foremost(tile), row(area, area.height - 1));
        match foremost {
            Some(piece) if self.theme.is_ascii || piece.look.picture.is_none() => {
                self.name_plate(piece, area)
            }
            // With no health bar under it, a picture has room for its name, or the end of it.
            Some(Piece { health: None, role, look, .. }) if *role != Role::Prize => {
                let fits = display_width(look.label) < area.width.into();
                let name =
                    if fits { look.label } else { look.label.rsplit(' ').next().unwrap_or("") };
                let style = match role {
                    Role::Marker => self.theme.role(*role).bold(),
                    _ => self.ink(theme::WHITE),
                };
                self.write_centred(bottom, &abbreviated(name, area.width), style);
            }
            _ => {}
        }
        foremost.into_iter().for_each(|piece| self.health_bar(piece, bottom));
        // Symbols go by a picture's feet, to spare its face, and above a name plate.
        let shelf = row(area, if self.theme.is_ascii { 0 } else { area.height - 2 });
        let mut end = area.right();
        for pile in &tile.piles {
            let text = pile.pile_label();
            if pile.role == Role::Prize && tile.occupant.is_none() {
                self.write_centred(bottom, &format!(" {text} "), self.theme.role(pile.role));
            } else if foremost.is_none_or(|it| it.id != pile.id)
                && end >= area.x + text.len() as u16
            {
                end -= text.len() as u16;
                // Not a badge: without colour, reversed text would melt into the picture.
                let (ink, ground) = match pile.role {
                    Role::Prize => (theme::BLACK, theme::GOLD),
                    Role::Threat => (theme::WHITE, theme::DANGER),
                    Role::Marker => (theme::WHITE, theme::VIOLET),
                    _ => (theme::WHITE, theme::SHADOW),
                };
                self.write(shelf, end, &text, self.theme.on(ink, ground));
            }
        }
    }

    /// What ending the turn would bring: to the piece at its top left, and to the tile below that.
    fn preview(&mut self, tile: &Tile, area: Rect) {
        let mut x = area.x;
        for piece in tile.pieces() {
            let mark = match piece.fate {
                Some(Fate::Hurt(left)) => format!("→{left}"),
                Some(Fate::Spent) => "*".to_owned(),
                Some(_) => "✗".to_owned(),
                None => continue,
            };
            let (ink, ground) = match (piece.role, piece.fate) {
                (Role::Threat, _) => (theme::BLACK, theme::LEAF),
                (_, Some(Fate::Spent)) => (theme::BLACK, theme::GOLD),
                _ => (theme::WHITE, theme::DANGER),
            };
            x = self.write(row(area, 0), x, &mark, self.theme.on(ink, ground).bold()).right();
        }
        let rising = Vec::from_iter(self.scene.rising_at(tile.at).map(Group::label));
        if !rising.is_empty() {
            let style = self.theme.on(theme::WHITE, theme::DANGER).bold();
            self.write(row(area, 0), x, &format!("↑{}", rising.join(" ")), style);
        }
        let symbols: Vec<&str> = tile.expected.iter().map(|kind| kind.look().symbol).collect();
        if !symbols.is_empty() {
            let style = self.theme.on(theme::SILVER, theme::SHADOW);
            // It takes the place of a name plate's name, and spares its symbol.
            let line = row(area, if self.theme.is_ascii { area.height - 2 } else { 1 });
            if self.theme.is_ascii {
                self.write(line, area.x, &" ".repeat(area.width.into()), Style::new());
            }
            self.write(line, area.x, &format!("({})", symbols.join(" ")), style);
        }
    }

    /// Stands in for a picture.
    fn name_plate(&mut self, piece: &Piece, tile: Rect) {
        let (role, symbol) = (piece.role, piece.look.symbol);
        let (face, shade) = match role {
            Role::Threat => (format!("<{symbol}>"), theme::WHITE),
            Role::Plant => (format!("({symbol})"), theme::LEAF),
            Role::Prize => (format!("\\{symbol}/"), theme::GOLD),
            Role::Player | Role::Bystander => (format!("/{symbol}\\"), theme::SKY),
            _ => (symbol.to_owned(), theme::SILVER),
        };
        let name = piece.kind.name().split(' ').next().unwrap_or("");
        let inner =
            Rect { width: tile.width - u16::from(display_width(name) > tile.width.into()), ..tile };
        self.write_centred(row(inner, tile.height - 3), &face, self.ink(shade).bold());
        self.write_centred(row(inner, tile.height - 2), name, self.ink(shade));
    }

    fn health_bar(&mut self, piece: &Piece, line: Rect) {
        let Some((endurance, most)) = piece.health else { return };
        let (symbol, number) = (piece.symbols(usize::from(line.width - 1)), &piece.figure);
        let width =
            (line.width - 2).min(6 * self.layout.scale).max((symbol.len() + number.len()) as u16);
        let left = line.x + line.width.saturating_sub(width).div_ceil(2);
        let length = usize::from(width).saturating_sub(symbol.len() + number.len());
        let halves = (2 * length * usize::from(endurance)).div_ceil(most.into());
        let bar = "━".repeat(halves / 2) + if halves % 2 == 1 { "╸" } else { "" };
        let shade = match piece.role {
            Role::Threat => theme::BLOOD,
            Role::Plant => theme::LEAF,
            _ => theme::SKY,
        };
        let plate = self.theme.on(theme::WHITE, theme::SHADOW);
        self.write(line, left, &format!("{symbol}{:length$}{number}", ""), plate);
        self.write(line, left + symbol.len() as u16, &bar, self.ink(shade));

        if piece.attacks {
            self.write(line, left + width, "!", self.theme.badge(theme::BLACK, theme::FIRE).bold());
        }
        if piece.steps {
            self.write(line, left - 1, "◀", self.ink(theme::WHITE).bold());
        }
    }

    /// The parts of an animation that are text.
    fn figures(&mut self) {
        for (at, amount, progress) in self.app.animation.figures() {
            let style = self.theme.role(if amount > 0 { Role::Prize } else { Role::Threat }).bold();
            let line = row(self.layout.tile(at), u16::from(progress < 0.5));
            self.write_centred(line, &format!("{amount:+}"), style);
        }
        for (effect, progress) in self.app.animation.current() {
            match effect {
                Effect::Shot { from, to } if self.theme.is_ascii => {
                    let (start, end) = (self.layout.tile(*from), self.layout.tile(*to));
                    let x = start.right()
                        + (f32::from(end.x.saturating_sub(start.right())) * progress) as u16;
                    self.write(
                        row(self.layout.lawn, start.y + 1 - self.layout.lawn.y),
                        x,
                        "o",
                        self.ink(theme::LEAF),
                    );
                }
                Effect::Blast(area) if self.theme.is_ascii => {
                    for at in area.tiles() {
                        self.write_centred(
                            row(self.layout.tile(at), 1),
                            "*BOOM*",
                            self.theme.badge(theme::BLACK, theme::FIRE),
                        );
                    }
                }
                _ => {}
            }
        }
    }
}
