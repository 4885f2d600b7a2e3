use pvz_commands::explain::{self, Forecast, Role};
use pvz_core::{Game, GameStatus, Position};

use super::Paint;

const CELL_WIDTH: usize = 7;

/// Text that knows its width without the colour codes.
#[derive(Clone, Default)]
pub struct Painted {
    pub text: String,
    pub width: usize,
}

impl Painted {
    pub fn new(plain: &str, paint: impl FnOnce(&str) -> String) -> Self {
        Self { text: paint(plain), width: plain.chars().count() }
    }

    #[must_use]
    pub fn then(mut self, gap: &str, next: &Self) -> Self {
        let gap = if self.width == 0 { "" } else { gap };
        self.text = self.text + gap + &next.text;
        self.width += gap.chars().count() + next.width;
        self
    }

    fn centred(&self) -> String {
        let spare = CELL_WIDTH.saturating_sub(self.width);
        format!("{}{}{}", " ".repeat(spare / 2), self.text, " ".repeat(spare.div_ceil(2)))
    }
}

/// The board in 13 lines. A tile has two: what fills it, and what lies on it.
pub fn draw(game: &Game, forecast: &Forecast, paint: Paint) -> Vec<String> {
    let rule = |left: &str, middle: &str, right: &str| {
        let segments = vec!["─".repeat(CELL_WIDTH); Position::LAWN_COLS as usize];
        paint.faint(&format!("   {left}{}{right}", segments.join(middle)))
    };
    let mut lines = vec![heading(paint)];
    for row in 0..Position::ROWS {
        let line = |margin: String, part: fn(&Game, Position, Paint) -> Painted| {
            let cells =
                (0..Position::BOARD_COLS).map(|col| part(game, Position::new(col, row), paint));
            let line = cells.fold(margin, |line, cell| line + &paint.faint("│") + &cell.centred());
            line.trim_end().to_owned()
        };
        let is_urgent = forecast.is_urgent(row);
        let alarm = if is_urgent { paint.alarm("!") } else { " ".to_owned() };
        lines.push(line(format!("{alarm}{} ", paint.strong(&row.to_string())), occupant));
        lines.push(line("   ".to_owned(), ground));
        let is_last = row + 1 == Position::ROWS;
        lines.push(if is_last { rule("└", "┴", "┘") } else { rule("├", "┼", "┤") });
    }
    lines
}

fn heading(paint: Paint) -> String {
    let cols = (0..Position::LAWN_COLS).map(|col| {
        let corner = if col == 0 { "┌" } else { "┬" };
        paint.faint(&format!("{corner}── ")) + &paint.strong(&col.to_string()) + &paint.faint(" ──")
    });
    format!(
        "   {}{}",
        cols.collect::<String>(),
        paint.faint(&format!("┐   {}", Position::LAWN_COLS))
    )
}

fn occupant(game: &Game, at: Position, paint: Paint) -> Painted {
    game.occupant(at).map_or_else(Painted::default, |object| {
        let (symbols, figure) = explain::tag(object, CELL_WIDTH);
        let gap = if symbols.len() + figure.len() < CELL_WIDTH { " " } else { "" };
        let plain = format!("{symbols}{gap}{figure}");
        Painted::new(&plain, |text| paint.role(Role::of(object.kind()), text))
    })
}

fn ground(game: &Game, at: Position, paint: Paint) -> Painted {
    let piles = explain::piles(game, at);
    let mut line = Painted::default();
    for (index, (oldest, number)) in piles.iter().enumerate() {
        let (role, symbol) = (Role::of(oldest.kind()), oldest.look().symbol);
        let plain = match (role, number) {
            (Role::Prize, 1) => format!("{symbol}{}", oldest.endurance()),
            (Role::Prize, _) => format!("{number}{symbol}{}", oldest.endurance()),
            _ => symbol.to_owned(),
        };
        let wider = line.clone().then(" ", &Painted::new(&plain, |text| paint.role(role, text)));
        if wider.width + usize::from(index + 1 < piles.len()) > CELL_WIDTH {
            return line.then("", &Painted::new("+", str::to_owned));
        }
        line = wider;
    }
    line
}
