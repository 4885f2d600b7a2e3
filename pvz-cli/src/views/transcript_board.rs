use std::{iter, sync::LazyLock};

use pvz_commands::explain::Role;
use pvz_core::{Game, GameStatus, ObjectView, Position};

use super::Paint;

const CELL_WIDTH: usize = 14;

static RULE: LazyLock<String> = LazyLock::new(|| {
    let segment = "─".repeat(CELL_WIDTH) + " ";
    format!("     {}\n", segment.repeat(Position::LAWN_COLS as usize))
});

static HEADER: LazyLock<String> = LazyLock::new(|| {
    let mut header = "   ".to_owned();
    for col in 0..Position::BOARD_COLS {
        header.push(' ');
        centre(&mut header, 1, &col.to_string());
    }
    header + " \n"
});

/// Adds the board, and the empty line after it, to `text`.
pub fn draw(game: &Game, paint: Paint, text: &mut String) {
    let rule = paint.glyphs(&RULE);
    text.extend([HEADER.as_str(), &rule]);
    for row in 0..Position::ROWS {
        *text += &format!("{row:>3} ");
        for at in (0..Position::BOARD_COLS).map(|col| Position::new(col, row)) {
            let lying = game.piles_at(at).map(|pile| pile.oldest);
            let mut cell: Vec<ObjectView<'_>> = lying.chain(game.occupant(at)).collect();
            cell.sort_by_key(ObjectView::id);
            text.push('|');
            draw_cell(&cell, paint, text);
        }
        text.extend(["\n", &rule]);
    }
    text.push('\n');
}

/// Two objects fit in full. Of more, the one that matters most does, then the others' symbols.
fn draw_cell(objects: &[ObjectView<'_>], paint: Paint, text: &mut String) {
    let role = |object: &ObjectView<'_>| Role::of(object.kind());
    let in_full = |object: &ObjectView<'_>| {
        (role(object), format!("{:>2}[{:02}]", object.look().symbol, object.endurance()))
    };
    let mut pieces: Vec<(Role, String)> = objects.iter().map(in_full).collect();
    let width = |pieces: &[(Role, String)]| pieces.iter().map(|(_, it)| it.chars().count()).sum();
    if width(&pieces) > CELL_WIDTH {
        let mut ranked = objects.to_vec();
        ranked.sort_by_key(role);
        let symbols = ranked[1..].iter().map(|it| (role(it), format!(" {}", it.look().symbol)));
        pieces = iter::once(in_full(&ranked[0])).chain(symbols).collect();
        if width(&pieces) > CELL_WIDTH {
            while width(&pieces) > CELL_WIDTH - 2 && pieces.pop().is_some() {}
            pieces.push((Role::Scenery, " +".to_owned()));
        }
    }
    let painted: String = pieces.iter().map(|(role, piece)| paint.role(*role, piece)).collect();
    centre(text, width(&pieces), &painted);
}

/// Centres `content`, which is `width` columns wide, with the odd space on the left.
fn centre(text: &mut String, width: usize, content: &str) {
    const SPACES: &str = "              ";
    let spare = CELL_WIDTH.saturating_sub(width);
    text.extend([&SPACES[..spare.div_ceil(2)], content, &SPACES[..spare / 2]]);
}
