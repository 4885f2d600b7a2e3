//! What goes round a board that is not the present one.

use pvz_commands::explain::Sentence;
use pvz_view::Step;
use ratatui::{layout::Rect, style::Style};

use super::{Painter, pressing::cut, row, styled};
use crate::theme;

impl Painter<'_> {
    pub(super) fn step_screen(&mut self, step: &Step) {
        let (header, bar) = (self.layout.header, self.theme.badge(theme::BLACK, theme::SKY).bold());
        self.write(header, header.x, &format!(" {:1$}", step.title, header.width.into()), bar);
        for (at, number) in step.marked.iter().zip(1..) {
            let tile = self.layout.tile(*at);
            let label = format!("#{number}");
            self.write(row(tile, 1), tile.right() - 1 - label.len() as u16, &label, bar);
        }
        if let Some((details, log)) = self.layout.details.zip(self.layout.log) {
            let panel = self.frame("", details.union(log));
            self.tell(step, panel);
        } else {
            self.tell(step, self.layout.words);
        }
        self.step_keys();
    }

    /// In whole sentences if they fit, and else in brief.
    fn tell(&mut self, step: &Step, area: Rect) {
        let lines = |sentences: &[Sentence]| {
            let wrapped = |it: &Sentence| styled(&it.text, area.width, self.theme.tone(it.tone));
            Vec::from_iter(sentences.iter().flat_map(wrapped))
        };
        let in_one = Vec::from_iter(step.brief.iter().map(|it| it.text.as_str())).join(" ");
        let mut ways = vec![lines(&step.story), lines(&step.brief)];
        ways.retain(|lines| lines.len() <= area.height.into());
        let mut lines =
            ways.into_iter().next().unwrap_or(styled(&in_one, area.width, Style::new()));
        cut(&mut lines, area.height.into(), area.width, "... (i shows all)");
        for ((line, style), index) in lines.iter().zip(0..) {
            self.write(row(area, index), area.x, line, *style);
        }
    }

    fn step_keys(&mut self) {
        if self.app.line.is_some() {
            return self.key_bars();
        }
        let keys = self.app.step_keys();
        self.key_bar(&Vec::from_iter(&keys), self.layout.keys);
    }
}
