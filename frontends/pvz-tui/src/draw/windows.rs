//! What opens over the game.

use ratatui::{
    layout::{Constraint, Rect},
    style::Style,
    widgets::{Clear, Widget},
};

use super::{Painter, row, wrap};
use crate::app::Popup;

pub(super) const POPUP_WIDTH: u16 = 80;

impl Painter<'_> {
    pub(super) fn window(&mut self, title: &str, over: Rect, width: u16, lines: usize) -> Rect {
        let height = (lines + 2).min(over.height.into()) as u16;
        let area = over.centered(Constraint::Length(width), Constraint::Length(height));
        Clear.render(area, self.buffer);
        self.frame(title, area)
    }

    /// Returns how far the text could really be scrolled.
    pub(super) fn popup(&mut self, popup: &Popup) -> usize {
        let lines: Vec<String> =
            popup.lines.iter().flat_map(|line| wrap(line, POPUP_WIDTH - 4)).collect();
        let area = self.window(popup.title, self.buffer.area, POPUP_WIDTH, lines.len());
        let overflow = lines.len().saturating_sub(area.height.into());
        let scroll = popup.scroll.min(overflow);
        for (line, index) in lines[scroll..].iter().zip(0..area.height) {
            self.write(row(area, index), area.x, line, Style::new());
        }
        let footer = if overflow > 0 {
            " ↑ ↓ scroll · any other key closes "
        } else {
            " any key closes "
        };
        self.write_centred(Rect { y: area.bottom(), height: 1, ..area }, footer, Style::new());
        scroll
    }
}
