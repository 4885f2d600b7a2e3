//! Boards as text.

use pvz_core::{Game, GameStatus, ObjectView, Position};

type Cells = Vec<Vec<String>>;

/// Draws a board: a line for each row and a word for each tile.
///
/// An empty tile is `.`. Objects on one tile are joined by `+` in order of creation. Each is its
/// symbol, followed by `:` and its endurance unless that is whole.
pub fn picture(game: &Game) -> String {
    lay_out(&cells_of(game))
}

/// Checks a board against a [`picture`], in which empty tiles and rows at the end may be left out.
///
/// # Panics
///
/// If they differ, showing both and each tile that does.
#[track_caller]
pub fn assert_board(game: &Game, expected: &str) {
    let (expected, actual) = (parse(expected), cells_of(game));
    let difference = |at: Position| {
        let [wanted, found] =
            [&expected, &actual].map(|cells| &cells[at.row as usize][at.col as usize]);
        (wanted != found).then(|| format!("  {at}: expected {wanted}, found {found}\n"))
    };
    let differences: String = Position::board().filter_map(difference).collect();
    assert!(
        differences.is_empty(),
        "the boards differ after {} cycles\nexpected:\n{}found:\n{}difference:\n{differences}",
        game.cycle(),
        lay_out(&expected),
        lay_out(&actual),
    );
}

#[track_caller]
pub(crate) fn parse(picture: &str) -> Cells {
    let (rows, cols) = (Position::ROWS as usize, Position::BOARD_COLS as usize);
    let words = |line: &str| line.split_whitespace().map(str::to_owned).collect();
    let mut cells: Cells = picture.trim().lines().map(words).collect();
    let fits = cells.len() <= rows && cells.iter().all(|row| row.len() <= cols);
    assert!(fits, "a picture has at most {rows} rows of {cols} tiles:\n{picture}");
    cells.resize(rows, Vec::new());
    cells.iter_mut().for_each(|row| row.resize(cols, ".".to_owned()));
    cells
}

fn cells_of(game: &Game) -> Cells {
    let word = |object: ObjectView<'_>| match object.endurance() {
        whole if whole == object.kind().endurance() => object.look().symbol.to_owned(),
        left => format!("{}:{left}", object.look().symbol),
    };
    let cell = |at: Position| match game.objects_at(at).map(word).collect::<Vec<_>>().join("+") {
        empty if empty.is_empty() => ".".to_owned(),
        words => words,
    };
    let row =
        |row: i8| (0..Position::BOARD_COLS).map(|col| cell(Position::new(col, row))).collect();
    (0..Position::ROWS).map(row).collect()
}

fn lay_out(cells: &Cells) -> String {
    let width = |col: usize| cells.iter().map(|row| row[col].len()).max().unwrap_or(0);
    let line = |row: &Vec<String>| {
        let padded = row.iter().enumerate().map(|(col, cell)| format!("{cell:0$} ", width(col)));
        format!("{}\n", padded.collect::<String>().trim_end())
    };
    cells.iter().map(line).collect()
}
