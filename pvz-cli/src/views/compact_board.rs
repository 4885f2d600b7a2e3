use pvz_commands::explain::Role;
use pvz_core::Position;
use pvz_view::{Fate, Lane, Piece, Scene, Tile};
use textwrap::core::display_width;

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
        Self { text: paint(plain), width: display_width(plain) }
    }

    #[must_use]
    pub fn then(mut self, gap: &str, next: &Self) -> Self {
        let gap = if self.width == 0 { "" } else { gap };
        self.text = self.text + gap + &next.text;
        self.width += gap.len() + next.width;
        self
    }

    fn centred(&self) -> String {
        let spare = CELL_WIDTH.saturating_sub(self.width);
        format!("{}{}{}", " ".repeat(spare / 2), self.text, " ".repeat(spare.div_ceil(2)))
    }
}

/// The board in 13 lines. A tile has two: what fills it, and what lies on it.
pub fn draw(scene: &Scene, paint: Paint) -> Vec<String> {
    let rule = |left: &str, middle: &str, right: &str| {
        let segments = vec!["─".repeat(CELL_WIDTH); Position::LAWN_COLS as usize];
        paint.faint(&format!("   {left}{}{right}", segments.join(middle)))
    };
    let mut lines = vec![heading(paint)];
    for lane in &scene.lanes {
        let line = |margin: String, part: fn(&Tile, Paint) -> Painted, arrivals: String| {
            let tiles =
                (0..Position::BOARD_COLS).map(|col| scene.tile(Position::new(col, lane.row)));
            let line = tiles
                .fold(margin, |line, tile| line + &paint.faint("│") + &part(tile, paint).centred());
            (line + &arrivals).trim_end().to_owned()
        };
        let alarm = lane.alarm().map_or(" ".to_owned(), |_| paint.alarm("!"));
        let guard = lane.guard.map_or("   ".to_owned(), |it| {
            if lane.guard_runs {
                paint.alarm(&format!("{:>2}!", it.symbol))
            } else {
                paint.role(Role::Bystander, &format!("{:>2} ", it.symbol))
            }
        });
        let [first, second] = arrivals(lane, paint);
        lines.push(line(
            format!("{alarm}{} ", paint.strong(&lane.row.to_string())),
            occupant,
            first,
        ));
        lines.push(line(guard, ground, second));
        let is_last = lane.row + 1 == Position::ROWS;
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

/// Two of a row's arrivals stand beside it.
fn arrivals(lane: &Lane, paint: Paint) -> [String; 2] {
    [0, 1].map(|index| {
        lane.arrivals.get(index).map_or(String::new(), |group| {
            let mark = if index == 1 && lane.arrivals.len() > 2 { '+' } else { '<' };
            let label = if group.count < 100 {
                group.label()
            } else {
                format!("99{}", group.kind.look().symbol)
            };
            paint.role(Role::Threat, &format!("{mark}{label}"))
        })
    })
}

/// What ending the turn would do: `>2` for the endurance that is left, and `>x` for a death.
fn fate(piece: &Piece) -> String {
    match piece.fate {
        Some(Fate::Hurt(left)) => format!(">{left}"),
        Some(_) => ">x".to_owned(),
        None => String::new(),
    }
}

fn occupant(tile: &Tile, paint: Paint) -> Painted {
    tile.occupant.as_ref().map_or_else(Painted::default, |piece| {
        let (symbols, mut figures) =
            (piece.symbols(CELL_WIDTH), piece.figure.clone() + &fate(piece));
        if symbols.len() + figures.len() > CELL_WIDTH {
            figures.clone_from(&piece.figure);
        }
        let gap = if symbols.len() + figures.len() < CELL_WIDTH { " " } else { "" };
        Painted::new(&format!("{symbols}{gap}{figures}"), |text| paint.role(piece.role, text))
    })
}

fn ground(tile: &Tile, paint: Paint) -> Painted {
    let lying = tile
        .piles
        .iter()
        .map(|it| Painted::new(&(it.pile_label() + &fate(it)), |text| paint.role(it.role, text)));
    let expected = tile
        .expected
        .iter()
        .map(|it| Painted::new(&format!("({})", it.look().symbol), |text| paint.faint(text)));
    let (mut line, mut parts) = (Painted::default(), lying.chain(expected).peekable());
    while let Some(part) = parts.next() {
        let wider = line.clone().then(" ", &part);
        if wider.width + usize::from(parts.peek().is_some()) > CELL_WIDTH {
            return line.then("", &Painted::new("+", str::to_owned));
        }
        line = wider;
    }
    line
}
