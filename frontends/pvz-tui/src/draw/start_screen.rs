use pvz_commands::{
    RuleSet, Session, count,
    explain::{Role, Tone},
};
use pvz_core::{Game, GameStatus, Kind, Picture};
use ratatui::{
    layout::{Constraint, Rect},
    style::Style,
};

use super::{Painter, canvas::Canvas, row, wrap};
use crate::{
    bindings::Action,
    campaign::Series,
    menu::{Menu, Row},
    theme,
};

const TITLE: [&str; 3] = [
    "█▀█ █   ▄▀▄ █▄ █ ▀█▀ █▀▀         ▀▀█ █▀█ █▄ ▄█ █▀▄ █ █▀▀ █▀▀",
    "█▀▀ █   █▀█ █ ▀█  █  ▀▀█   vs.   ▄▀  █ █ █ ▀ █ █▀▄ █ █▀  ▀▀█",
    "▀   ▀▀▀ ▀ ▀ ▀  ▀  ▀  ▀▀▀         ▀▀▀ ▀▀▀ ▀   ▀ ▀▀  ▀ ▀▀▀ ▀▀▀",
];
const FORM_WIDTH: u16 = 40;
/// The column of a row in which the arrow to its previous value stands.
const ARROW: u16 = 14;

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
        for (index, choice) in menu.rows().iter().enumerate() {
            let gaps = u16::from(index > 0) + u16::from(*choice == Row::More);
            self.menu_row(menu, index, row(form, index as u16 + gaps));
        }
        let explanation = explanation(menu, self.app.seat.controller().session());
        let (note, tone) =
            menu.error.clone().map_or((explanation, Tone::Plain), |why| (why, Tone::Bad));
        for (line, index) in wrap(&note, area.width).iter().zip(20..22) {
            self.write_centred(row(area, index), line, self.theme.tone(tone));
        }
        let leaving = match (menu.is_at_home(), menu.can_go_back) {
            (false, _) => "Esc back · q quit",
            (true, true) => "Esc back to the game · q quit",
            (true, false) => "q quit",
        };
        self.write_centred(
            row(area, 22),
            &format!("↑ ↓ choose · ← → change · Enter start · {leaving}"),
            Style::new().dim(),
        );
    }

    /// The chosen rule set's plants, facing its zombies.
    fn cast(&mut self, menu: &Menu, strip: Rect) {
        let scenario = menu
            .series()
            .and_then(|it| Some(it.chosen(self.app.seat.controller().session()).ok()?.0));
        let featured = menu.featured.as_ref().filter(|_| menu.is_at_home());
        let rules = scenario.as_ref().or(featured).unwrap_or(&menu.rule_set).rules();
        let slot = Picture::WIDTH as u16 + 1;
        let room = usize::from((strip.width / 2).saturating_sub(1) / slot);
        let (plants, zombies) = (rules.plants().kinds(), rules.zombies().kinds());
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
        let (name, value) = label(menu, menu.rows()[index]);
        let text = match &value {
            Value::None => name,
            Value::Told(words) => format!("{name:<11}{words:^23}"),
            Value::Chosen(word) => format!("{name:<11}‹ {word:^20} ›"),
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
        self.buttons.push((line, Action::MenuRow(index, 0)));
        if matches!(value, Value::Chosen(_)) {
            let from = |x: u16| Rect { x: line.x + x, width: line.width - x, ..line };
            self.buttons.push((from(ARROW - 1), Action::MenuRow(index, -1)));
            self.buttons.push((from(ARROW + 2), Action::MenuRow(index, 1)));
        }
    }
}

/// What a row shows after its name.
enum Value {
    None,
    Told(String),
    /// One of several, which the arrows step through.
    Chosen(String),
}

fn label(menu: &Menu, row: Row) -> (String, Value) {
    let told = |series: &Option<Series>, words: fn(&Series) -> String| {
        series.as_ref().map(words).map_or(Value::None, Value::Told)
    };
    let level = Value::Chosen(menu.level.to_string());
    let (name, value) = match row {
        Row::Play => ("Play", told(&menu.campaign, |it| it.listing().name.clone())),
        Row::GoBack | Row::Resume => ("Continue", Value::None),
        Row::Campaign => ("Campaign", told(&menu.campaign, Series::tally)),
        Row::Run => (menu.featured.as_ref().map_or("", RuleSet::name), level),
        Row::Puzzles => ("Puzzles", told(&menu.puzzles, Series::tally)),
        Row::Daily => ("Daily", level),
        Row::More => ("More games", Value::None),
        Row::Start => return (format!("Play {}", menu.rule_set.name()), Value::None),
        Row::Watch => ("Watch the bot play", Value::None),
        Row::Rules => ("Rules", Value::Chosen(menu.rule_set.name().to_owned())),
        Row::Level => ("Level", level),
        Row::Seed => ("Seed", Value::Chosen(menu.seed.clone())),
    };
    let mut letters = name.chars();
    (letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect(), value)
}

/// Today's result, if there is one, and the streak.
fn daily_standing(rule_set: &RuleSet, session: &Session) -> Option<String> {
    let (today, results) = (session.today()?, session.profile().daily);
    let result = match results.of(today, rule_set.name()) {
        Some(result) => format!("Your first attempt: {result}."),
        None => "Only the first attempt counts.".to_owned(),
    };
    let (name, streak) = (rule_set.name(), count(results.streak(today), "day"));
    Some(format!("The {name} of {today} (UTC), the same for everyone. {result} Streak: {streak}."))
}

fn explanation(menu: &Menu, session: &Session) -> String {
    let (rules, featured) = (menu.rule_set.rules(), menu.featured.as_ref());
    match menu.row() {
        Row::Play => menu.series().map_or(String::new(), |it| it.listing().about.clone()),
        Row::GoBack | Row::Resume => "Go on from your last move.".to_owned(),
        Row::Campaign => "See your stars, and play any of them.".to_owned(),
        Row::Puzzles => "Today's puzzle, the lessons and the ladder.".to_owned(),
        Row::Run => featured.and_then(|it| it.introduction().first()).cloned().unwrap_or_default(),
        Row::Daily => featured.and_then(|it| daily_standing(it, session)).unwrap_or_default(),
        Row::More => "Any rule set, on a seed that you choose, or a game by the bot.".to_owned(),
        Row::Start => menu.rule_set.introduction().first().cloned().unwrap_or_else(|| {
            "Plant, catch suns, and keep the zombies from your house.".to_owned()
        }),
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
