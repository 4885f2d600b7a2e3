use pvz_commands::explain::{Role, Tone};
use pvz_core::{Game, GameStatus, Kind, Picture};
use ratatui::{
    layout::{Constraint, Rect},
    style::Style,
};

use super::{Painter, canvas::Canvas, row, wrap};
use crate::{
    bindings::Action,
    menu::{Menu, Row},
    theme,
};

const TITLE: [&str; 3] = [
    "█▀█ █   ▄▀▄ █▄ █ ▀█▀ █▀▀         ▀▀█ █▀█ █▄ ▄█ █▀▄ █ █▀▀ █▀▀",
    "█▀▀ █   █▀█ █ ▀█  █  ▀▀█   vs.   ▄▀  █ █ █ ▀ █ █▀▄ █ █▀  ▀▀█",
    "▀   ▀▀▀ ▀ ▀ ▀  ▀  ▀  ▀▀▀         ▀▀▀ ▀▀▀ ▀   ▀ ▀▀  ▀ ▀▀▀ ▀▀▀",
];
const FORM_WIDTH: u16 = 40;

impl Painter<'_> {
    pub(super) fn start_screen(&mut self, menu: &Menu) {
        let area = self.buffer.area.centered_vertically(Constraint::Length(23));
        let title =
            if self.theme.is_ascii { ["", "P L A N T S   vs.   Z O M B I E S", ""] } else { TITLE };
        for (line, index) in title.iter().zip(0..) {
            let whole =
                self.write_centred(row(area, index), line, self.theme.tone(Tone::Good).bold());
            let right_half =
                Rect { x: whole.x + whole.width / 2 + 1, width: whole.width / 2, ..whole };
            self.buffer.set_style(right_half, self.theme.tone(Tone::Bad));
        }
        self.cast(menu, Rect { y: area.y + 4, height: 5, ..area });

        let form = Rect { y: area.y + 10, height: 9, ..area }
            .centered_horizontally(Constraint::Length(FORM_WIDTH));
        for (index, choice) in menu.rows.iter().enumerate() {
            let is_free_play = !matches!(choice, Row::Adventure | Row::Map | Row::Resume);
            self.menu_row(menu, index, row(form, index as u16 + u16::from(is_free_play)));
        }
        let (note, tone) =
            menu.error.clone().map_or((explanation(menu), Tone::Plain), |why| (why, Tone::Bad));
        for (line, index) in wrap(&note, area.width).iter().zip(20..22) {
            self.write_centred(row(area, index), line, self.theme.tone(tone));
        }
        let leaving = if menu.can_go_back { "Esc back to the game · q quit" } else { "q quit" };
        self.write_centred(
            row(area, 22),
            &format!("↑ ↓ choose · ← → change · Enter start · {leaving}"),
            Style::new().dim(),
        );
    }

    /// The chosen rule set's plants, facing its zombies.
    fn cast(&mut self, menu: &Menu, strip: Rect) {
        let campaign =
            menu.campaign.as_ref().filter(|_| matches!(menu.row(), Row::Adventure | Row::Map));
        let scenario = campaign.and_then(|it| it.host.built_in(it.listing().id).ok());
        let rules = scenario.as_ref().unwrap_or(&menu.rule_set).rules();
        let slot = Picture::WIDTH as u16 + 1;
        let (room, plants, zombies) =
            (usize::from(strip.width / slot) / 2, rules.plants().kinds(), rules.zombies().kinds());
        let (plants, zombies) = (
            &plants[plants.len().saturating_sub(room)..],
            &zombies[zombies.len().saturating_sub(room)..],
        );
        let middle = strip.x + strip.width / 2;
        let left =
            plants.iter().rev().zip(1..).map(|(kind, place)| (*kind, middle - 1 - place * slot));
        let right = zombies.iter().zip(0..).map(|(kind, place)| (*kind, middle + 2 + place * slot));
        let cast: Vec<(&Kind, u16)> = left.chain(right).collect();
        let mut canvas = Canvas::new(strip, theme::GRASS[0]);
        for (kind, x) in cast.iter().filter(|_| !self.theme.is_ascii) {
            kind.look()
                .picture
                .iter()
                .for_each(|it| canvas.stamp(it, ((*x).into(), 2 * i32::from(strip.y) + 2), 1));
        }
        canvas.show(self.buffer, self.theme);
        for (kind, x) in cast
            .iter()
            .filter(|(kind, _)| self.theme.is_ascii || kind.look().picture.is_none())
            .collect::<Vec<_>>()
        {
            self.write(
                row(strip, 2),
                x + 2,
                &format!(" {} ", kind.look().symbol),
                self.theme.role(Role::of(kind)),
            );
        }
    }

    fn menu_row(&mut self, menu: &Menu, index: usize, line: Rect) {
        let setting = |name: &str, value: &str| format!("{name:<10}‹ {value:^21} ›");
        let text = match menu.rows[index] {
            Row::Adventure => menu
                .campaign
                .as_ref()
                .map_or(String::new(), |it| setting("Adventure", &it.listing().name)),
            Row::Map => "All battles and puzzles".to_owned(),
            Row::Play => format!("Play {}", menu.rule_set.name()),
            Row::Resume => "Resume the unfinished game".to_owned(),
            Row::Watch => "Watch the bot play".to_owned(),
            Row::Rules => setting("Rules", menu.rule_set.name()),
            Row::Level => setting("Level", menu.level.name()),
            Row::Seed => setting("Seed", &menu.seed),
        };
        let is_selected = index == menu.selected;
        let style = if is_selected { self.theme.role(Role::Plant).bold() } else { Style::new() };
        self.buffer.set_style(line, style);
        self.write(
            line,
            line.x,
            &format!(" {} {text}", if is_selected { "▶" } else { " " }),
            style,
        );
        self.buttons.push((line, Action::MenuRow(index, 1)));
        self.buttons.push((Rect { width: 15, ..line }, Action::MenuRow(index, -1)));
    }
}

fn explanation(menu: &Menu) -> String {
    let rules = menu.rule_set.rules();
    match menu.row() {
        Row::Adventure => {
            menu.campaign.as_ref().map_or(String::new(), |it| it.listing().about.clone())
        }
        Row::Map => "See your stars, and play any of them.".to_owned(),
        Row::Play => menu.rule_set.introduction().first().cloned().unwrap_or_else(|| {
            "Plant, catch suns, and keep the zombies from your house.".to_owned()
        }),
        Row::Resume => "Go on from your last move.".to_owned(),
        Row::Watch => "You can take over at any time.".to_owned(),
        Row::Rules if menu.rule_set.dialect().is_course_edition => {
            "As the course's program plays it, with no undo or saves.".to_owned()
        }
        Row::Rules => menu.rule_set.introduction().first().cloned().unwrap_or_else(|| {
            let (plants, zombies) = (rules.plants().kinds().len(), rules.zombies().kinds().len());
            format!("{plants} plants, {zombies} zombies.")
        }),
        Row::Level => {
            let game = Game::new(rules, menu.level, 0);
            match game.outlook().turn {
                Some(_) => "The harder the level, the more zombies come.".to_owned(),
                None => format!(
                    "{} zombies. The more there are, the faster they come.",
                    game.remaining_zombies()
                ),
            }
        }
        Row::Seed => "The same seed gives the same game. Type one, or draw another.".to_owned(),
    }
}
