//! The words beside and under the lawn.

use std::mem;

use pvz_commands::explain::{self, Tone};
use pvz_core::GameStatus;
use ratatui::{
    layout::Rect,
    style::Style,
    widgets::{Block, BorderType, Padding, Widget},
};

use super::{Painter, row, wrap};
use crate::{app::App, coach, layout::Layout};

/// How many sentences of one turn the log has room for.
pub fn log_room(app: &App, layout: &Layout) -> usize {
    let under_lawn =
        || usize::from(layout.words.height).saturating_sub(pressing_lines(app, layout).len());
    layout.log.map_or_else(under_lawn, |panel| usize::from(panel.height / 2 - 1))
}

fn pressing_lines(app: &App, layout: &Layout) -> Vec<(String, Tone)> {
    let warning = app.forecast.warning().map(|warning| (warning, Tone::Bad));
    let wrapped = |(text, tone): (String, Tone)| {
        wrap(&text, layout.words.width).into_iter().map(move |line| (line, tone))
    };
    warning.into_iter().chain([coach::advice(app)]).flat_map(wrapped).collect()
}

impl Painter<'_> {
    /// A warning and the coach's line, whole, and the log in what room they leave.
    pub(super) fn words(&mut self) {
        let (app, mut area) = (self.app, self.layout.words);
        let lines = pressing_lines(app, &self.layout);
        // The orders' keys never change, so they are the first to make way.
        let news = app.log.iter().take_while(|entry| entry.cycle == app.game().cycle()).count();
        if self.layout.log.is_none() && lines.len() + news.min(2) > area.height.into() {
            area.height += mem::take(&mut self.layout.orders.height);
        }
        for ((line, tone), index) in lines.iter().zip(0..) {
            self.write(row(area, index), area.x, line, self.theme.tone(*tone).bold());
        }
        let used = area.height.min(lines.len() as u16);
        let rest = Rect { y: area.y + used, height: area.height - used, ..area };
        let log = self.layout.log.map_or(rest, |panel| self.frame("Log", panel));
        self.log(log);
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
    fn log(&mut self, area: Rect) {
        let app = self.app;
        let mut lines: Vec<(String, Style)> = Vec::new();
        for entry in app.log.iter().take(area.height.into()) {
            let style = if entry.cycle == app.game().cycle() {
                self.theme.tone(entry.tone)
            } else {
                Style::new().dim()
            };
            let wrapped = wrap(&entry.text, area.width - 5).into_iter().enumerate().rev();
            lines.extend(wrapped.map(|(index, line)| {
                let cycle = if index == 0 { format!("{}:", entry.cycle) } else { String::new() };
                (format!("{cycle:>4} {line}"), style)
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
