//! The words beside and under the lawn.

use std::mem;

use pvz_commands::explain::{self, Tone};
use pvz_core::GameStatus;
use ratatui::{
    layout::Rect,
    style::Style,
    widgets::{Block, BorderType, Clear, Padding, Widget},
};

use super::{Painter, row, styled, wrap};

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
        let (plain, good) = (Style::new(), self.theme.tone(Tone::Good).bold());
        let lines =
            |text: Option<&str>, style| text.map_or(Vec::new(), |it| styled(it, area.width, style));
        let is_on = scene.ending.is_none();
        let told = Vec::from_iter(scene.pressing_notes().map(|note| note.text.as_str())).join(" ");

        let warning = lines(scene.warning.as_deref(), self.theme.tone(Tone::Bad).bold());
        let mut advice = lines(Some(&advice), self.theme.tone(tone).bold());
        let timeline = lines(scene.timeline(area.width.into()).as_deref().filter(|_| is_on), plain);
        let is_opening = self.app.seat.game().cycle() == 0 && is_quiet;
        let mut about = lines(scene.about.as_deref().filter(|_| is_opening), good);
        let mut notes = lines(Some(&*told).filter(|it| is_on && !it.is_empty()), good);
        let mut preview = lines(scene.preview.as_deref(), plain);
        let mut aim = lines(aim.map(|aim| aim.sentence.as_str()), plain);

        // The notes are read in the first turn. After it, how the turn would end matters more.
        let is_first = scene.turn == Some(1);
        let read_first = about.len() + if is_first { notes.len() } else { 0 };
        let fixed = warning.len() + timeline.len() + read_first;
        let [outcome, other] =
            if aim.is_empty() { [&mut preview, &mut aim] } else { [&mut aim, &mut preview] };
        let spare = usize::from(area.height).saturating_sub(fixed + outcome.len());
        if scene.has_turns && is_quiet && (1..advice.len()).contains(&spare) {
            cut(&mut advice, spare, area.width, "...");
        }
        let excess = (fixed + advice.len()).saturating_sub(area.height.into());
        let mut room = usize::from(area.height).saturating_sub(fixed + advice.len());
        for lines in
            [Some(outcome), (!is_first).then_some(&mut notes), Some(other)].into_iter().flatten()
        {
            match room.checked_sub(lines.len()) {
                Some(left) => room = left,
                None => lines.clear(),
            }
        }
        // Help has the whole of what a battle is about.
        let kept = about.len().saturating_sub(excess).max(1);
        cut(&mut about, kept, area.width, "... (? shows all)");
        [warning, preview, aim, about, notes, advice, timeline].concat()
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
        let paragraphs = paragraphs.chain(explain::perks_held(&self.scene.perks));
        let lines =
            paragraphs.flat_map(|text| wrap(&text, area.width).into_iter().chain([String::new()]));
        for (line, index) in lines.zip(0..area.height) {
            self.write(row(area, index), area.x, &line, Style::new());
        }
    }
}

/// Keeps at most `kept` lines, and ends them with `mark` if there were more.
pub(super) fn cut(lines: &mut Vec<(String, Style)>, kept: usize, width: u16, mark: &str) {
    if lines.len() > kept {
        lines.truncate(kept);
        if let Some((last, _)) = lines.last_mut() {
            *last = wrap(last, width - mark.len() as u16).swap_remove(0) + mark;
        }
    }
}
