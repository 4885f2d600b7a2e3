//! The words beside and under the lawn.

use std::mem;

use pvz_commands::explain;
use pvz_core::GameStatus;
use pvz_view::prose::outlook;
use ratatui::{
    layout::Rect,
    style::Style,
    widgets::{Block, BorderType, Clear, Padding, Widget},
};

use super::{Painter, row, wrap};

impl Painter<'_> {
    /// What the player must know now, whole, and the log in what room that leaves.
    pub(super) fn words(&mut self) {
        let (app, mut area) = (self.app, self.layout.words);
        // The orders' keys never change, so they are the first to make way.
        let has_news =
            app.feedback.log.entries().next().is_some_and(|it| it.cycle == app.seat.game().cycle());
        let lines = self.pressing_lines(area, has_news && self.layout.log.is_none());
        if self.layout.log.is_none() && lines.len() + usize::from(has_news) > area.height.into() {
            area.height += mem::take(&mut self.layout.orders.height);
        }
        // An answer that still does not fit covers the foot of the lawn, until the next key.
        let overflow =
            (lines.len() as u16).saturating_sub(area.height).min(self.layout.lawn.height);
        area = Rect { y: area.y - overflow, height: area.height + overflow, ..area };
        Clear.render(area, self.buffer);
        for ((line, style), index) in lines.iter().zip(0..) {
            self.write(row(area, index), area.x, line, *style);
        }
        let used = area.height.min(lines.len() as u16);
        let rest = Rect { y: area.y + used, height: area.height - used, ..area };
        match self.layout.log {
            Some(panel) => self.log_panel(panel),
            None => self.log(rest),
        }
    }

    pub(super) fn log_panel(&mut self, panel: Rect) {
        let area = self.frame("Log", panel);
        self.log(area);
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
        // In the narrow panel, most sentences take two lines.
        let room =
            usize::from(if self.layout.log.is_some() { area.height / 2 } else { area.height });
        for mut entry in app.feedback.log.entries().take(area.height.into()).cloned() {
            entry.notes.retain(|_| !app.is_cramped());
            let stamp =
                if self.scene.has_turns { "·".to_owned() } else { format!("{}:", entry.cycle) };
            for (text, tone) in entry.sentences(room).into_iter().rev() {
                let is_news = entry.cycle == app.seat.game().cycle();
                let style = if is_news { self.theme.tone(tone) } else { Style::new().dim() };
                for (index, line) in wrap(&text, area.width - 5).into_iter().enumerate().rev() {
                    lines.push((
                        format!("{:>4} {line}", if index == 0 { &stamp } else { "" }),
                        style,
                    ));
                }
            }
        }
        lines.truncate(area.height.into());
        for ((line, style), index) in lines.into_iter().rev().zip(0..) {
            self.write(row(area, index), area.x, &line, style);
        }
    }

    pub(super) fn details(&mut self) {
        let Some(panel) = self.layout.details else { return };
        let (game, cursor) = (self.app.seat.game(), self.app.seat.cursor());
        let area = self.frame(&format!("Tile {cursor}"), panel);
        let me = self.scene.player.as_ref().filter(|me| me.at != cursor);
        let me = me.map(|me| format!("You: {}.", me.state()));
        let paragraphs = explain::tile(game, cursor).into_iter().chain(me);
        let paragraphs = paragraphs.chain(outlook::held(self.scene));
        let lines =
            paragraphs.flat_map(|text| wrap(&text, area.width).into_iter().chain([String::new()]));
        for (line, index) in lines.zip(0..area.height) {
            self.write(row(area, index), area.x, &line, Style::new());
        }
    }
}
