//! Every built-in scenario, with its stars.

use pvz_commands::explain::Role;
use pvz_core::Outlook;
use ratatui::{
    layout::{Constraint, Rect},
    style::Style,
};

use super::{Painter, row, wrap};
use crate::{
    bindings::Action,
    campaign::{COLUMN, Campaign},
};

const COLUMNS: usize = 3;
const COLUMN_WIDTH: u16 = 26;

/// `★★☆` for two of three.
pub(super) fn stars(won: u8) -> String {
    (0..Outlook::MAX_STARS).map(|star| if star < won { '★' } else { '☆' }).collect()
}

impl Painter<'_> {
    pub(super) fn map(&mut self, campaign: &Campaign) {
        let area = self
            .buffer
            .area
            .centered(Constraint::Length(COLUMNS as u16 * COLUMN_WIDTH), Constraint::Length(22));
        let (listings, plain) = (campaign.host.listings(), Style::new());
        let won: usize = listings
            .iter()
            .map(|listing| usize::from(campaign.progress.of(listing.id).stars))
            .sum();
        let total =
            format!(" {won} of {} stars ", listings.len() * usize::from(Outlook::MAX_STARS));
        self.write_centred(row(area, 0), &total, self.theme.role(Role::Prize).bold());

        let page = COLUMNS * COLUMN;
        for (index, listing) in
            listings.iter().enumerate().skip(campaign.selected / page * page).take(page)
        {
            let column = Rect {
                x: area.x + (index % page / COLUMN) as u16 * COLUMN_WIDTH,
                width: COLUMN_WIDTH - 1,
                ..area
            };
            if index % COLUMN == 0 {
                self.write(row(column, 2), column.x + 1, listing.group, plain.dim());
            }
            let (line, medal) =
                (row(column, 3 + (index % COLUMN) as u16), campaign.progress.of(listing.id));
            let (pointer, style) = if index == campaign.selected {
                ('▶', self.theme.role(Role::Plant).bold())
            } else {
                (' ', plain)
            };
            let mark = if medal.is_assisted { '?' } else { ' ' };
            self.buffer.set_style(line, style);
            self.write(
                line,
                line.x,
                &format!("{pointer}{}{mark}{}", stars(medal.stars), listing.name),
                style,
            );
            self.buttons.push((line, Action::MenuRow(index, 0)));
        }

        let listing = campaign.listing();
        let par = listing.par.map_or(String::new(), |par| format!(", par {par}"));
        let assisted = if campaign.progress.of(listing.id).is_assisted {
            " (won with a hint or an undo)"
        } else {
            ""
        };
        self.write_centred(
            row(area, 16),
            &format!("{}{par}{assisted}", listing.name),
            plain.bold(),
        );
        for (line, index) in wrap(&listing.about, area.width).iter().zip(17..20) {
            self.write_centred(row(area, index), line, plain);
        }
        self.write_centred(
            row(area, 21),
            "arrows choose · Enter play · Esc back · q quit",
            plain.dim(),
        );
    }
}
