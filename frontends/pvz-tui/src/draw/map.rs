//! A series of built-in scenarios, with their stars.

use pvz_commands::explain::{Role, Tone};
use pvz_core::Outlook;
use ratatui::{
    layout::{Constraint, Rect},
    style::Style,
};

use super::{Painter, row, styled};
use crate::{
    bindings::Action,
    campaign::{Column, Series},
};

const COLUMNS: usize = 3;
const COLUMN_WIDTH: u16 = 26;

/// `★★☆` for two of three.
pub(super) fn stars(won: u8) -> String {
    (0..Outlook::MAX_STARS).map(|star| if star < won { '★' } else { '☆' }).collect()
}

impl Painter<'_> {
    pub(super) fn map(&mut self, series: &Series) {
        let width = Constraint::Length(COLUMNS as u16 * COLUMN_WIDTH);
        let area = self.buffer.area.centered(width, Constraint::Length(24));
        let tally = format!(" {} ", series.tally());
        self.write_centred(row(area, 0), &tally, self.theme.role(Role::Prize).bold());

        let columns = series.columns();
        let page = columns.chunks(COLUMNS).nth(series.selected_column() / COLUMNS).unwrap_or(&[]);
        let (shown, pages) =
            (series.selected_column() / COLUMNS + 1, columns.len().div_ceil(COLUMNS));
        if pages > 1 {
            self.write_centred(
                row(area, 14),
                &format!("‹ page {shown} of {pages} ›"),
                Style::new().dim(),
            );
        }
        let left = area.x + (COLUMNS - page.len()) as u16 * COLUMN_WIDTH / 2;
        for (column, index) in page.iter().zip(0..) {
            let x = left + index * COLUMN_WIDTH;
            self.column(series, column, Rect { x, y: area.y + 1, width: COLUMN_WIDTH - 1, ..area });
        }
        self.caption(series, Rect { y: area.y + 15, height: 8, ..area });
        let keys = "arrows choose · Enter play · Esc back · q quit";
        self.write_centred(row(area, 23), keys, Style::new().dim());
    }

    fn column(&mut self, series: &Series, column: &Column<'_>, area: Rect) {
        self.write(row(area, 0), area.x + 1, &column.heading, Style::new().dim());
        for (place, listing) in column.listings.iter().enumerate() {
            let (index, line) = (column.start + place, row(area, 1 + place as u16));
            let (pointer, style) = if index == series.selected {
                ('▶', self.theme.role(Role::Plant).bold())
            } else {
                (' ', Style::new())
            };
            let medal = series.medal(listing);
            let mark = if medal.is_assisted { '?' } else { ' ' };
            self.buffer.set_style(line, style);
            let text = format!("{pointer}{}{mark}{}", stars(medal.stars), listing.name);
            self.write(line, line.x, &text, style);
            self.buttons.push((line, Action::MenuRow(index, 0)));
        }
    }

    /// What the selected scenario is about, and the end of its chapter once it is won.
    fn caption(&mut self, series: &Series, area: Rect) {
        let (listing, medal) = (series.listing(), series.medal(series.listing()));
        let par = listing.par.map_or(String::new(), |par| format!(", par {par}"));
        let assisted = if medal.is_assisted { " (won with a hint or an undo)" } else { "" };
        let epilogue = listing.epilogue.filter(|_| medal.stars > 0);
        let mut lines = vec![(format!("{}{par}{assisted}", listing.name), Style::new().bold())];
        lines.extend(styled(&listing.about, area.width, Style::new()));
        lines.extend(
            epilogue.iter().flat_map(|it| styled(it, area.width, self.theme.tone(Tone::Good))),
        );
        for ((line, style), index) in lines.iter().zip(0..) {
            self.write_centred(row(area, index), line, *style);
        }
    }
}
