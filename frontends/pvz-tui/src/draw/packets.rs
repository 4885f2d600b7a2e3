//! The seed packets, however many there are.

use pvz_core::Picture;
use pvz_view::{Intent, Packet, Readiness};
use ratatui::{layout::Rect, style::Style};
use textwrap::core::display_width;

use super::{Painter, abbreviated, canvas::Canvas, row};
use crate::{bindings::Action, theme};

/// The widths of a card with a name, and of one with only a symbol. Each includes a gap.
const NAMED: u16 = 20;
const BRIEF: u16 = 10;

impl Painter<'_> {
    pub(super) fn packets(&mut self) {
        let (packets, selected, mut area) =
            (&self.scene.packets, self.app.seat.selected(), self.layout.packets);
        if area.height > 1 {
            area = Rect { y: area.y + 1, height: area.height - 1, ..area };
        }
        let even = (area.width + 1) / packets.len().clamp(1, u16::MAX.into()) as u16;
        let (chosen, others) =
            if even >= NAMED { (even, even) } else { (NAMED + 4 * (area.height - 1), BRIEF) };
        // With more than fit, the row scrolls to keep the chosen one in view, between two arrows.
        let fit = |width: u16| usize::from(1 + (width + 1 - chosen) / others);
        let shown =
            if fit(area.width) >= packets.len() { packets.len() } else { fit(area.width - 4) };
        let first = (selected + 1).saturating_sub(shown);
        let mut x = area.x;
        if shown < packets.len() {
            self.scroll_arrow(area, area.x, -1, first > 0);
            self.scroll_arrow(area, area.right() - 1, 1, first + shown < packets.len());
            x += 2;
        }
        for (index, packet) in packets.iter().enumerate().skip(first).take(shown) {
            let card =
                Rect { x, width: if index == selected { chosen } else { others } - 1, ..area };
            self.packet(index, packet, card);
            self.buttons.push((card, Action::Act(Intent::Select(index))));
            x = card.right() + 1;
        }
    }

    fn scroll_arrow(&mut self, area: Rect, x: u16, by: isize, has_more: bool) {
        let style = if has_more { Style::new().bold() } else { Style::new().dim() };
        self.write(row(area, area.height / 2), x, if by < 0 { "‹" } else { "›" }, style);
        self.buttons.push((Rect { x, width: 1, ..area }, Action::Act(Intent::SelectNext(by))));
    }

    fn packet(&mut self, index: usize, packet: &Packet, card: Rect) {
        let (kind, is_chosen) = (packet.kind, index == self.app.seat.selected());
        let style = match (is_chosen, packet.is_ready()) {
            (true, true) => self.theme.badge(theme::BLACK, theme::LEAF).bold(),
            (true, false) => self.theme.badge(theme::BLACK, theme::SILVER).bold(),
            (false, true) => self.theme.on(theme::WHITE, theme::SLATE),
            (false, false) => self.theme.on(theme::SILVER, theme::SHADOW),
        };
        let (price, state) = match packet.readiness {
            _ if self.scene.decision.is_some() => (packet.price(), ""),
            Readiness::Ready => (format!("✓{}", packet.price()), "ready"),
            Readiness::Recharging(turns) => (format!("↻{turns}"), "recharging"),
            _ => (format!("✗{}", packet.price()), "not yet"),
        };
        let pointer = if is_chosen { "▶" } else { " " };
        let key = if index < 10 { ((index + 1) % 10).to_string() } else { " ".to_owned() };
        let is_brief = card.width < NAMED - 1;
        let mut words = card;
        if let Some(picture) = kind
            .look()
            .picture
            .filter(|_| !self.theme.is_ascii && card.height > 1 && card.width > NAMED)
        {
            let frame = Rect { width: Picture::WIDTH as u16, ..card };
            let mut canvas =
                Canvas::new(frame, if packet.is_ready() { theme::GRASS[0] } else { theme::SHADOW });
            canvas.stamp(&picture, (frame.x.into(), 2 * i32::from(frame.y)), 1);
            canvas.show(self.buffer, self.theme);
            words = Rect { x: frame.right(), width: card.width - frame.width, ..card };
        }
        // The price is never cut: the name makes way for it, and then the key.
        let width = |text: &str| display_width(text) as u16;
        let name =
            |beside: &str| abbreviated(kind.name(), words.width.saturating_sub(width(beside)));
        let lines = match (card.height, is_brief) {
            (1, true) => {
                let symbol = kind.look().symbol;
                let line = format!("{key} {symbol} {price}");
                vec![if width(&line) > card.width { format!("{symbol} {price}") } else { line }]
            }
            (1, false) => {
                vec![format!(
                    "{pointer}{key} {} {price}",
                    name(&format!("{pointer}{key}  {price}"))
                )]
            }
            (_, true) => vec![name(""), price, format!("key {key}")],
            (_, false) => {
                let (name, key) = (name(" "), format!("{pointer}key {key}"));
                vec![format!(" {name}"), format!(" {price} {state}"), key]
            }
        };
        self.buffer.set_style(words, style);
        for (line, index) in lines.iter().zip(0..) {
            self.write(row(words, index), words.x, line.trim_end_matches("key  "), style);
        }
    }
}
