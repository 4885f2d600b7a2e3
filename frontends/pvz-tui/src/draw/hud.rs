//! The figures, the seed packets and the keys.

use pvz_commands::explain::Role;
use pvz_core::{GameStatus, Kind, Picture};
use ratatui::{layout::Rect, style::Style};

use super::{Painter, canvas::Canvas, row};
use crate::{
    app::Mode,
    bindings::{Action, Binding},
    theme,
};

const MIN_PACKET_WIDTH: u16 = 19;

impl Painter<'_> {
    pub(super) fn header(&mut self) {
        let (app, area) = (self.app, self.layout.header);
        let (game, session) = (app.game(), app.controller.session());
        let bar = self.theme.on(theme::WHITE, theme::SHADOW);
        self.buffer.set_style(area, bar);
        let purse = format!(" {} suncoins ", game.coins());
        let mut x = self.write(area, area.x, &purse, self.theme.role(Role::Prize).bold()).right();
        for active in game.controlled().into_iter().flat_map(|me| me.statuses()) {
            let left = active.cycles_left.map_or(String::new(), |cycles| format!("{cycles} "));
            let badge = self.theme.badge(theme::BLACK, theme::SKY);
            x = self
                .write(area, x + 1, &format!(" {} {left}", active.status.name()), badge)
                .right();
        }
        let record = app.record.map(|record| match session.unranked_by() {
            Some(_) => format!("Record {record} (unranked)"),
            None => format!("Record {record}"),
        });
        let figures = [
            Some(format!("To come {}", game.remaining_zombies())),
            Some(format!("Score {}", game.score())),
            record,
            Some(format!("Cycle {}", game.cycle())),
            Some(game.level().to_string()),
            Some(format!("seed {}", game.seed())),
            Some(game.rules().name().to_owned()),
        ];
        for figure in figures.into_iter().flatten() {
            if usize::from(x) + 2 + figure.len() > usize::from(area.right()) {
                break;
            }
            x = self.write(area, x + 2, &figure, bar).right();
        }
    }

    pub(super) fn packets(&mut self) {
        let (app, area) = (self.app, self.layout.packets);
        let kinds = app.game().rules().plants().kinds();
        // With more plants than fit, the row scrolls to keep the chosen one in view.
        let shown = kinds.len().clamp(1, (area.width / MIN_PACKET_WIDTH).into());
        let (first, width) =
            ((app.packet + 1).saturating_sub(shown), (area.width + 1) / shown as u16);
        for (index, kind) in kinds.iter().enumerate().skip(first).take(shown) {
            let x = area.x + (index - first) as u16 * width;
            let card = Rect { x, width: width - 1, ..area };
            let card = if card.height > 1 {
                Rect { y: card.y + 1, height: card.height - 1, ..card }
            } else {
                card
            };
            self.packet(index, kind, card);
            self.buttons.push((card, Action::PickPacket(index)));
        }
    }

    fn packet(&mut self, index: usize, kind: &Kind, card: Rect) {
        let lack = kind.cost().saturating_sub(self.app.game().coins());
        let is_chosen = index == self.app.packet;
        let (text, ground) = match (is_chosen, lack) {
            (true, 0) => (theme::BLACK, theme::LEAF),
            (true, _) => (theme::BLACK, theme::SILVER),
            (false, 0) => (theme::WHITE, theme::SLATE),
            (false, _) => (theme::SILVER, theme::SHADOW),
        };
        let style = if is_chosen {
            self.theme.badge(text, ground).bold()
        } else {
            self.theme.on(text, ground)
        };
        let (pointer, tick) =
            (if is_chosen { "▶" } else { " " }, if lack == 0 { "✓" } else { "✗" });
        let (number, cost) = (index + 1, kind.cost());
        if card.height == 1 {
            self.buffer.set_style(card, style);
            self.write(card, card.x, &format!("{pointer}{number} {kind} {tick}{cost}"), style);
            return;
        }
        let mut words = card;
        if let Some(picture) =
            kind.look().picture.filter(|_| !self.theme.is_ascii && card.width >= 20)
        {
            let frame = Rect { width: Picture::WIDTH as u16, ..card };
            let mut canvas =
                Canvas::new(frame, if lack == 0 { theme::GRASS[0] } else { theme::SHADOW });
            canvas.stamp(&picture, (frame.x.into(), 2 * i32::from(frame.y)), 1);
            canvas.show(self.buffer, self.theme);
            words = Rect { x: frame.right(), width: card.width - frame.width, ..card };
        }
        self.buffer.set_style(words, style);
        let state = if lack == 0 { "ready" } else { "not yet" };
        let lines = [
            format!(" {kind}"),
            format!(" {tick}{cost} {state}"),
            format!("{pointer}key {number}"),
        ];
        for (line, index) in lines.iter().zip(0..) {
            self.write(row(words, index), words.x, line, style);
        }
    }

    pub(super) fn key_bars(&mut self) {
        let (app, area) = (self.app, self.layout.keys);
        let (orders, others): (Vec<&Binding>, Vec<&Binding>) =
            app.bindings.iter().partition(|it| it.is_order());
        self.key_bar(&orders, self.layout.orders);
        let Mode::Typing(line) = &app.mode else { return self.key_bar(&others, area) };
        let shown = line.replace('\n', " ↵ ");
        let hidden = (shown.chars().count() + 2).saturating_sub(area.width.into());
        let visible = format!(":{}", shown.chars().skip(hidden).collect::<String>());
        let end = self.write(area, area.x, &visible, Style::new().bold()).right();
        self.write(area, end, " ", Style::new().reversed());
        self.write(
            area,
            end + 1,
            app.controller.usage_hint(line).unwrap_or_default().trim_start(),
            Style::new().dim(),
        );
    }

    /// As many of `bindings` as fit, each a button.
    pub(super) fn key_bar(&mut self, bindings: &[&Binding], area: Rect) {
        let width = |it: &Binding| (it.key_name().len() + 1 + it.label.len()) as u16;
        let mut x = area.x;
        for binding in bindings {
            if x + width(binding) > area.right() || area.is_empty() {
                return;
            }
            let (key, label) = self.key_styles(binding);
            let start = self.write(area, x, &binding.key_name(), key);
            let end = self.write(area, start.right() + 1, binding.label, label);
            self.buttons.push((start.union(end), binding.action.clone()));
            x = end.right() + 2;
        }
    }

    /// An order that cannot be given now is dim, and a switch that is on is reversed.
    fn key_styles(&self, binding: &Binding) -> (Style, Style) {
        let (app, plain) = (self.app, Style::new());
        let is_on = match binding.action {
            Action::Order(order) if app.allowed(order).is_empty() => {
                return (plain.dim(), plain.dim());
            }
            Action::ToggleAutoCatch => app.controller.session().is_catching_automatically(),
            Action::ToggleSteering => app.is_steering,
            Action::ToggleBot => app.bot_pause.is_some(),
            _ => false,
        };
        (
            self.theme.badge(theme::WHITE, theme::SLATE).bold(),
            if is_on { plain.reversed() } else { plain },
        )
    }
}
