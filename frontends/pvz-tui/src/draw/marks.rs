//! The text on and around the lawn: health, suns, warnings, the cursor and the hint.

use pvz_commands::explain::{self, Role};
use pvz_core::{GameStatus, Move, ObjectView, Position};
use ratatui::{layout::Rect, style::Style};

use super::{Painter, row};
use crate::{Colors, animation::Effect, theme};

impl Painter<'_> {
    pub(super) fn marks(&mut self) {
        let numbers = Rect { y: self.layout.lawn.y - 1, height: 1, ..self.layout.lawn };
        for at in Position::board() {
            let tile = self.layout.tile(at);
            if at.row == 0 {
                self.write_centred(
                    Rect { x: tile.x, width: tile.width, ..numbers },
                    &at.col.to_string(),
                    Style::new().dim(),
                );
            }
            if at.col == 0 {
                self.house(at.row, Rect { y: tile.y, height: tile.height, ..self.layout.house });
            }
            self.tile(at, tile);
        }
        self.hint();
        self.figures();
    }

    fn ink(&self, shade: theme::Shade) -> Style {
        Style::new().fg(self.theme.color(shade))
    }

    fn house(&mut self, lane: i8, area: Rect) {
        let forecast = &self.app.forecast;
        let falls_in = forecast.lane_lost_in(lane).filter(|_| forecast.is_urgent(lane));
        let style = match falls_in {
            Some(_) => self.theme.badge(theme::WHITE, theme::DANGER).bold(),
            None => self.theme.on(theme::WHITE, theme::HOUSE),
        };
        self.buffer.set_style(area, style);
        let middle = area.height / 2 - 1;
        self.write_centred(row(area, middle), &lane.to_string(), style);
        if let Some(cycles) = falls_in {
            let fate = forecast
                .victim(lane)
                .map_or("LOST".to_owned(), |it| format!("{}DIES", it.look().symbol));
            self.write_centred(row(area, middle + 1), &fate, style);
            self.write_centred(row(area, middle + 2), &format!("in {cycles}"), style);
        }
    }

    fn tile(&mut self, at: Position, tile: Rect) {
        let app = self.app;

        let (top, bottom) = (row(tile, 0), row(tile, tile.height - 1));
        // Without shades of green, only these show where the tiles are.
        if matches!(self.theme.colors, Colors::None | Colors::Ansi16) {
            let (mark, shade) =
                if at.is_on_lawn() { ("·", theme::LEAF) } else { (":", theme::SILVER) };
            self.write(bottom, tile.x, mark, self.ink(shade));
            if self.is_in_blast_area(at) {
                self.write(bottom, tile.x, &"~".repeat(tile.width.into()), self.ink(theme::GOLD));
            }
        }
        if self.shows_cursor() && at == app.cursor {
            let corners = [
                (top, tile.x, "┏"),
                (top, tile.right() - 1, "┓"),
                (bottom, tile.x, "┗"),
                (bottom, tile.right() - 1, "┛"),
            ];
            for (line, x, corner) in corners {
                self.write(line, x, corner, self.theme.on(theme::WHITE, theme::CURSOR).bold());
            }
        }

        let occupant = app.game().occupant(at);
        let foremost = self.foremost(at);
        if let Some(object) =
            foremost.filter(|it| self.theme.is_ascii || it.look().picture.is_none())
        {
            self.name_plate(object, tile);
        } else if let Some(object) =
            foremost.filter(|it| occupant.is_none() && Role::of(it.kind()) != Role::Prize)
        {
            // With no health bar under it, a picture has room for its name, or the end of it.
            let label = object.look().label;
            let name = if label.len() < tile.width.into() {
                label
            } else {
                label.rsplit(' ').next().unwrap_or(label)
            };
            self.write_centred(bottom, name, self.ink(theme::WHITE));
        }
        occupant.into_iter().for_each(|object| self.health_bar(object, bottom));
        // Symbols go by a picture's feet, to spare its face, and above a name plate.
        let shelf = if self.theme.is_ascii { top } else { row(tile, tile.height - 2) };
        let mut end = tile.right();
        for (oldest, number) in explain::piles(app.game(), at) {
            let (role, symbol) = (Role::of(oldest.kind()), oldest.look().symbol);
            let times = if number > 1 { number.to_string() } else { String::new() };
            let text = if role == Role::Prize {
                format!("{times}{symbol}{}", oldest.endurance())
            } else {
                symbol.to_owned()
            };
            if role == Role::Prize && occupant.is_none() {
                self.write_centred(bottom, &format!(" {text} "), self.theme.role(role));
            } else if foremost.is_none_or(|it| it.id() != oldest.id())
                && end >= tile.x + text.len() as u16
            {
                end -= text.len() as u16;
                // Not a badge: without colour, reversed text would melt into the picture.
                let (ink, ground) = if role == Role::Prize {
                    (theme::BLACK, theme::GOLD)
                } else {
                    (theme::WHITE, theme::SHADOW)
                };
                self.write(shelf, end, &text, self.theme.on(ink, ground));
            }
        }
    }

    /// Stands in for a picture.
    fn name_plate(&mut self, object: ObjectView<'_>, tile: Rect) {
        let (role, symbol) = (Role::of(object.kind()), object.look().symbol);
        let (face, shade) = match role {
            Role::Threat => (format!("<{symbol}>"), theme::WHITE),
            Role::Plant => (format!("({symbol})"), theme::LEAF),
            Role::Prize => (format!("\\{symbol}/"), theme::GOLD),
            Role::Player | Role::Bystander => (format!("/{symbol}\\"), theme::SKY),
            _ => (symbol.to_owned(), theme::SILVER),
        };
        let name = object.kind().name().split(' ').next().unwrap_or("");
        let inner = Rect { width: tile.width - u16::from(name.len() > tile.width.into()), ..tile };
        self.write_centred(row(inner, tile.height - 3), &face, self.ink(shade).bold());
        self.write_centred(row(inner, tile.height - 2), name, self.ink(shade));
    }

    fn health_bar(&mut self, object: ObjectView<'_>, line: Rect) {
        let (symbol, number) = explain::tag(object, usize::from(line.width - 1));
        let width =
            (line.width - 2).min(6 * self.layout.scale).max((symbol.len() + number.len()) as u16);
        let left = line.x + line.width.saturating_sub(width).div_ceil(2);
        let length = usize::from(width).saturating_sub(symbol.len() + number.len());
        let halves =
            (2 * length * usize::from(object.endurance())).div_ceil(object.max_endurance().into());
        let bar = "━".repeat(halves / 2) + if halves % 2 == 1 { "╸" } else { "" };
        let shade = match Role::of(object.kind()) {
            Role::Threat => theme::BLOOD,
            Role::Plant => theme::LEAF,
            _ => theme::SKY,
        };
        let plate = self.theme.on(theme::WHITE, theme::SHADOW);
        self.write(line, left, &format!("{symbol}{:length$}{number}", ""), plate);
        self.write(line, left + symbol.len() as u16, &bar, self.ink(shade));

        let forecast = &self.app.forecast;
        if forecast.attacks(object.id()) {
            self.write(line, left + width, "!", self.theme.badge(theme::BLACK, theme::FIRE).bold());
        }
        if forecast.steps(object.id()) {
            self.write(line, left - 1, "◀", self.ink(theme::WHITE).bold());
        }
    }

    fn hint(&mut self) {
        let Some(hint) = self.app.hint else { return };
        let me = self.app.game().controlled().map(|me| me.position());
        let at = match hint {
            Move::Order(_, choice) => {
                me.map(|me| choice.direction().map_or(me, |way| me.step(way)))
            }
            _ => hint.tile(),
        };
        if let Some(tile) = at.filter(|at| at.is_on_board()).map(|at| self.layout.tile(at)) {
            self.write_centred(
                row(tile, 1),
                " HINT ",
                self.theme.badge(theme::BLACK, theme::SKY).bold(),
            );
        }
    }

    /// The parts of an animation that are text.
    fn figures(&mut self) {
        for (effect, progress) in self.app.animation.current() {
            match effect {
                Effect::Figure { at, text, is_gain } => {
                    let style =
                        self.theme.role(if *is_gain { Role::Prize } else { Role::Threat }).bold();
                    self.write_centred(
                        row(self.layout.tile(*at), u16::from(progress < 0.5)),
                        text,
                        style,
                    );
                }
                Effect::Pea { from, to } if self.theme.is_ascii => {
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
                Effect::Blast { centre, radius } if self.theme.is_ascii => {
                    for at in Position::board().filter(|at| at.is_within(*radius, *centre)) {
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
