//! The words beside and under the lawn.

use std::mem;

use pvz_commands::explain::{self, Tone};
use pvz_core::GameStatus;
use ratatui::{
    layout::Rect,
    style::Style,
    widgets::{Block, BorderType, Clear, Padding, Widget},
};

use super::{Painter, row, wrap};

const MORE: &str = "... (? shows all)";

impl Painter<'_> {
    /// What the player must know now, whole, and the log in what room that leaves.
    pub(super) fn words(&mut self) {
        let (app, mut area) = (self.app, self.layout.words);
        let lines = self.pressing_lines(area);
        // The orders' keys never change, so they are the first to make way.
        let has_news =
            app.feedback.log.entries().next().is_some_and(|it| it.cycle == app.seat.game().cycle());
        if self.layout.log.is_none() && lines.len() + usize::from(has_news) > area.height.into() {
            area.height += mem::take(&mut self.layout.orders.height);
        }
        // What still does not fit covers the foot of the lawn, until the next key.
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

    fn pressing_lines(&self, area: Rect) -> Vec<(String, Style)> {
        let (scene, (advice, tone)) = (self.scene, self.app.advice());
        let (aim, is_quiet) = (self.app.seat.aim(), self.app.feedback.latest().is_none());
        let texts = [
            (scene.warning.clone(), self.theme.tone(Tone::Bad).bold()),
            (scene.preview.clone(), Style::new()),
            (aim.map(|aim| aim.sentence.clone()), Style::new()),
            (
                scene.about.clone().filter(|_| self.app.seat.game().cycle() == 0 && is_quiet),
                self.theme.tone(Tone::Good).bold(),
            ),
            (Some(advice), self.theme.tone(tone).bold()),
            (scene.timeline(area.width.into()).filter(|_| scene.ending.is_none()), Style::new()),
        ];
        let mut paragraphs =
            texts.map(|(text, style)| (text.map_or(Vec::new(), |it| wrap(&it, area.width)), style));
        // The lawn shows the preview and the reach too, so their sentences can go.
        for spare in [1, 2] {
            if paragraphs.iter().map(|(lines, _)| lines.len()).sum::<usize>() > area.height.into() {
                paragraphs[spare].0.clear();
            }
        }
        // Help has the whole of what a battle is about.
        let total: usize = paragraphs.iter().map(|(lines, _)| lines.len()).sum();
        let about = &mut paragraphs[3].0;
        if total > area.height.into() && !about.is_empty() {
            about.truncate(about.len().saturating_sub(total - usize::from(area.height)).max(1));
            let last = about.pop().unwrap_or_default();
            about.push(wrap(&last, area.width - MORE.len() as u16).swap_remove(0) + MORE);
        }
        paragraphs
            .into_iter()
            .flat_map(|(lines, style)| lines.into_iter().map(move |line| (line, style)))
            .collect()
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
        let lines =
            paragraphs.flat_map(|text| wrap(&text, area.width).into_iter().chain([String::new()]));
        for (line, index) in lines.zip(0..area.height) {
            self.write(row(area, index), area.x, &line, Style::new());
        }
    }
}
