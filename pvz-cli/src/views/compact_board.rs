use pvz_commands::explain::Role;
use pvz_core::Position;
use pvz_view::{Fate, Group, Lane, Piece, Scene, Tile};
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

/// The board in 13 lines, with the `marked` tiles numbered. A tile has two.
pub fn draw(scene: &Scene, marked: &[Position], paint: Paint) -> Vec<String> {
    let rule = |left: &str, middle: &str, right: &str| {
        let segments = vec!["─".repeat(CELL_WIDTH); Position::LAWN_COLS as usize];
        paint.faint(&format!("   {left}{}{right}", segments.join(middle)))
    };
    let mut lines = vec![heading(paint)];
    for lane in &scene.lanes {
        let tiles = (0..Position::BOARD_COLS).map(|col| scene.tile(Position::new(col, lane.row)));
        let cells: Vec<Cell> = tiles.map(|tile| Cell::of(scene, tile, marked, paint)).collect();
        let line = |margin: String, nth: usize, arrivals: String| {
            let add =
                |line: String, cell: &Cell| line + &paint.faint("│") + &cell.lines[nth].centred();
            (cells.iter().fold(margin, add) + &arrivals).trim_end().to_owned()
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
        lines.push(line(format!("{alarm}{} ", paint.strong(&lane.row.to_string())), 0, first));
        lines.push(line(guard, 1, second));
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
    let entering: Vec<&Group> = lane.arrivals.iter().filter(|it| it.col.is_none()).collect();
    [0, 1].map(|index| {
        entering.get(index).map_or(String::new(), |group| {
            let mark = if index == 1 && entering.len() > 2 { '+' } else { '<' };
            let label = if group.count < 100 {
                group.label()
            } else {
                format!("99{}", group.kind.look().symbol)
            };
            paint.role(Role::Threat, &format!("{mark}{label}"))
        })
    })
}

/// What ending the turn would do: `>2` for the endurance that is left, `>*` for going off, and `>x` for death.
fn fate(piece: &Piece) -> String {
    match piece.fate {
        Some(Fate::Hurt(left)) => format!(">{left}"),
        Some(Fate::Spent) => ">*".to_owned(),
        Some(_) => ">x".to_owned(),
        None => String::new(),
    }
}

/// A tile's two lines. What fills it is on the first, and the rest goes where there is room.
struct Cell {
    lines: [Painted; 2],
    /// Whether something that bears on the fight found no room.
    hides_something: bool,
}

impl Cell {
    fn of(scene: &Scene, tile: &Tile, marked: &[Position], paint: Paint) -> Self {
        let painted =
            |piece: &Piece, text: &str| Painted::new(text, |it| paint.role(piece.role, it));
        let (mut first, mut rest) = (Painted::default(), Vec::new());
        if let Some(piece) = &tile.occupant {
            let (symbols, figure, fate) = (piece.symbols(CELL_WIDTH), &piece.figure, fate(piece));
            let is_fate_apart = symbols.len() + figure.len() + fate.len() > CELL_WIDTH;
            let figures = if is_fate_apart { figure.clone() } else { format!("{figure}{fate}") };
            let gap = if symbols.len() + figures.len() < CELL_WIDTH { " " } else { "" };
            first = painted(piece, &format!("{symbols}{gap}{figures}"));
            rest.extend(is_fate_apart.then(|| (painted(piece, &fate), true)));
        }
        let numbers = (1..).zip(marked).filter(|(_, at)| **at == tile.at);
        rest.extend(numbers.map(|(number, _): (usize, _)| {
            (Painted::new(&format!("#{number}"), |it| paint.strong(it)), true)
        }));
        let (markers, piles): (Vec<&Piece>, Vec<&Piece>) =
            tile.piles.iter().partition(|it| it.role == Role::Marker);
        rest.extend(markers.iter().map(|it| (painted(it, &label(it)), true)));
        rest.extend(
            rising(scene, tile)
                .map(|it| (Painted::new(&it, |it| paint.role(Role::Threat, it)), true)),
        );
        for piece in piles {
            let is_ground = scene.has_turns && piece.role == Role::Scenery;
            let (label, fate, fights) =
                (label(piece), fate(piece), piece.health.is_some() || is_ground);
            let is_long = label.len() + fate.len() > CELL_WIDTH;
            let parts = if is_long { vec![label, fate] } else { vec![label + &fate] };
            rest.extend(parts.iter().map(|part| (painted(piece, part), fights)));
        }
        rest.extend(expected(tile).map(|it| (Painted::new(&it, |it| paint.faint(it)), true)));

        let width = rest.iter().map(|(part, _)| part.width + 1).sum::<usize>();
        if tile.occupant.is_none() && width > CELL_WIDTH + 1 {
            first = rest.remove(0).0;
        }
        let mut second = Painted::default();
        for (index, (part, _)) in rest.iter().enumerate() {
            let wider = second.clone().then(" ", part);
            if wider.width + usize::from(index + 1 < rest.len()) > CELL_WIDTH {
                let lines = [first, second.then("", &Painted::new("+", str::to_owned))];
                return Self { lines, hides_something: rest[index..].iter().any(|(_, it)| *it) };
            }
            second = wider;
        }
        Self { lines: [first, second], hides_something: false }
    }
}

/// A marker has brackets, so that it stands out without colour.
fn label(piece: &Piece) -> String {
    match piece.role {
        Role::Marker => format!("[{}]", piece.look.symbol),
        _ => piece.pile_label(),
    }
}

/// Those who rise from a tile as the turn ends.
fn rising(scene: &Scene, tile: &Tile) -> impl Iterator<Item = String> {
    scene.rising_at(tile.at).map(|group| format!("^{}", group.label()))
}

fn expected(tile: &Tile) -> impl Iterator<Item = String> {
    tile.expected.iter().map(|kind| format!("({})", kind.look().symbol))
}

/// All that is on each tile whose `+` hides a fighter, a fate, ground, a marker or an enemy that is coming.
pub fn crowded_tiles(scene: &Scene, marked: &[Position]) -> Vec<Painted> {
    let spelled_out = |tile: &Tile| {
        let pieces =
            tile.pieces().map(|piece| label(piece) + &fate(piece)).chain(rising(scene, tile));
        format!("+ at {}: {}.", tile.at, Vec::from_iter(pieces.chain(expected(tile))).join(" "))
    };
    let is_crowded = |tile: &&Tile| Cell::of(scene, tile, marked, Paint::default()).hides_something;
    scene
        .tiles()
        .iter()
        .filter(is_crowded)
        .map(|tile| Painted::new(&spelled_out(tile), str::to_owned))
        .collect()
}
