//! The figures and the keys.

use pvz_commands::explain::Role;
use pvz_core::GameStatus;
use pvz_view::Intent;
use ratatui::{layout::Rect, style::Style};
use textwrap::core::display_width;

use super::Painter;
use crate::{
    bindings::{Action, Binding},
    theme,
};

impl Painter<'_> {
    pub(super) fn header(&mut self) {
        let (scene, area) = (self.scene, self.layout.header);
        let bar = self.theme.on(theme::WHITE, theme::SHADOW);
        self.buffer.set_style(area, bar);
        let purse = format!(" {} suncoins ", scene.purse);
        // Between battles there is neither a purse nor a turn.
        let is_idle = scene.decision.is_some() && scene.purse == 0;
        let shown = if is_idle { "" } else { &purse };
        let mut x = self.write(area, area.x, shown, self.theme.role(Role::Prize).bold()).right();
        for active in scene.player.iter().flat_map(|me| &me.statuses) {
            let left = active.cycles_left.map_or(String::new(), |cycles| format!("{cycles} "));
            let badge = self.theme.badge(theme::BLACK, theme::SKY);
            x = self
                .write(area, x + 1, &format!(" {} {left}", active.status.name()), badge)
                .right();
        }
        let mut figures: Vec<&str> = scene.figures.iter().map(String::as_str).collect();
        let perks = scene.perks_in_brief();
        figures.extend(perks.as_deref());
        if !is_idle {
            figures.insert(if scene.has_turns { 0 } else { figures.len() }, &scene.clock);
        }
        figures.extend(scene.title.iter().map(String::as_str));
        for figure in figures.into_iter().chain([self.app.seat.game().rules().name()]) {
            if usize::from(x) + 2 + display_width(figure) > usize::from(area.right()) {
                break;
            }
            x = self.write(area, x + 2, figure, bar).right();
        }
    }

    pub(super) fn key_bars(&mut self) {
        let (app, area) = (self.app, self.layout.keys);
        let has_own_bar = app.layout.is_some_and(|layout| !layout.orders.is_empty());
        let usable =
            app.bindings.iter().filter(|it| self.scene.decision.is_none() || !it.is_for_the_lawn());
        let (orders, others): (Vec<&Binding>, Vec<&Binding>) =
            usable.partition(|it| it.is_order() && has_own_bar);
        self.key_bar(&orders, self.layout.orders);
        let Some(line) = &app.line else { return self.key_bar(&others, area) };
        let (shown, mut used) = (line.replace('\n', " ↵ "), ": ".len());
        let last_hidden = shown.char_indices().rfind(|(_, letter)| {
            used += display_width(letter.encode_utf8(&mut [0; 4]));
            used > area.width.into()
        });
        let start = last_hidden.map_or(0, |(index, letter)| index + letter.len_utf8());
        let visible = format!(":{}", &shown[start..]);
        let end = self.write(area, area.x, &visible, Style::new().bold()).right();
        self.write(area, end, " ", Style::new().reversed());
        self.write(
            area,
            end + 1,
            app.seat.controller().usage_hint(line).unwrap_or_default().trim_start(),
            Style::new().dim(),
        );
    }

    /// As many of `bindings` as fit, each a button.
    pub(super) fn key_bar(&mut self, bindings: &[&Binding], area: Rect) {
        let width = |it: &Binding| (it.key_name().len() + 1 + it.label.len()) as u16;
        let mut x = area.x;
        for binding in bindings {
            if x + width(binding) > area.right() || area.is_empty() {
                return;
            }
            let (key, label) = self.key_styles(binding);
            let start = self.write(area, x, &binding.key_name(), key);
            let end = self.write(area, start.right() + 1, binding.label, label);
            self.buttons.push((start.union(end), binding.action.clone()));
            x = end.right() + 2;
        }
    }

    /// An order that cannot be given now is dim, and a switch that is on is reversed.
    fn key_styles(&self, binding: &Binding) -> (Style, Style) {
        let (app, plain) = (self.app, Style::new());
        let is_on = match binding.action {
            Action::Act(Intent::Order(order)) if !app.seat.can_give(order) => {
                return (plain.dim(), plain.dim());
            }
            Action::Act(Intent::ToggleAutoCatch) => {
                app.seat.controller().session().is_catching_automatically()
            }
            Action::Act(Intent::ToggleSteering) => app.seat.is_steering(),
            Action::ToggleBot => app.bot_pause.is_some(),
            _ => false,
        };
        (
            self.theme.badge(theme::WHITE, theme::SLATE).bold(),
            if is_on { plain.reversed() } else { plain },
        )
    }
}
