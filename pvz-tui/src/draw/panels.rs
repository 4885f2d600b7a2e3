//! The words beside and under the lawn.

use pvz_commands::explain;
use pvz_core::GameStatus;
use ratatui::{
    layout::Rect,
    style::Style,
    widgets::{Block, BorderType, Padding, Widget},
};

use super::{Painter, row, wrap};
use crate::{coach, layout::Layout};

/// How many sentences of one turn the log has room for.
pub fn log_room(layout: &Layout) -> usize {
    if layout.details.is_some() { layout.log.height / 2 - 1 } else { layout.log.height }.into()
}

impl Painter<'_> {
    pub(super) fn coach(&mut self) {
        let ((text, tone), area) = (coach::advice(self.app), self.layout.coach);
        self.write(area, area.x, &text, self.theme.tone(tone).bold());
    }

    /// Draws a frame, and returns the space inside it.
    pub(super) fn frame(&mut self, title: &str, area: Rect) -> Rect {
        let title = if title.is_empty() { String::new() } else { format!(" {title} ") };
        let block = Block::bordered()
            .border_type(BorderType::Rounded)
            .padding(Padding::horizontal(1))
            .title(title);
        let inner = block.inner(area);
        block.render(area, self.buffer);
        inner
    }

    /// The newest is at the bottom, and what is from earlier cycles is dim.
    pub(super) fn log(&mut self) {
        let app = self.app;
        let area = if self.layout.details.is_some() {
            self.frame("Log", self.layout.log)
        } else {
            self.layout.log
        };
        let mut lines: Vec<(String, Style)> = Vec::new();
        for entry in app.log.iter().take(area.height.into()) {
            let style = if entry.cycle == app.game().cycle() {
                self.theme.tone(entry.tone)
            } else {
                Style::new().dim()
            };
            let wrapped = wrap(&entry.text, area.width - 4).into_iter().enumerate().rev();
            lines.extend(wrapped.map(|(index, line)| {
                let cycle = if index == 0 { entry.cycle.to_string() } else { String::new() };
                (format!("{cycle:>3} {line}"), style)
            }));
        }
        lines.truncate(area.height.into());
        for ((line, style), index) in lines.into_iter().rev().zip(0..) {
            self.write(row(area, index), area.x, &line, style);
        }
    }

    pub(super) fn details(&mut self) {
        let Some(panel) = self.layout.details else { return };
        let (game, cursor) = (self.app.game(), self.app.cursor);
        let area = self.frame(&format!("Tile {cursor}"), panel);
        let me = game.controlled().filter(|me| me.position() != cursor);
        let me = me.map(|me| format!("You: {}.", explain::own_condition(me)));
        let paragraphs = explain::tile(game, cursor).into_iter().chain(me);
        let lines =
            paragraphs.flat_map(|text| wrap(&text, area.width).into_iter().chain([String::new()]));
        for (line, index) in lines.zip(0..area.height) {
            self.write(row(area, index), area.x, &line, Style::new());
        }
    }
}
