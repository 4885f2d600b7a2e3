use std::{iter, mem, sync::LazyLock};

use pvz_commands::{Grid, explain::Role};
use pvz_core::{Game, GameStatus, ObjectView, Objects, Position};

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
        centre(&mut header, CELL_WIDTH - 1, &col.to_string());
    }
    header + " \n"
});

/// Adds the board, and the empty line after it, to `text`.
pub fn draw(game: &Game, grid: Grid, paint: Paint, text: &mut String) {
    match grid {
        Grid::Plain { cell_width } => draw_plain(game, cell_width.into(), paint, text),
        _ => draw_numbered(game, paint, text),
    }
    text.push('\n');
}

fn draw_plain(game: &Game, cell_width: usize, paint: Paint, text: &mut String) {
    let segment = paint.glyphs("─").repeat(cell_width) + " ";
    let rule = format!("\n   {}\n", segment.repeat(Position::LAWN_COLS as usize));
    *text += &rule;
    for row in 0..Position::ROWS {
        *text += "  |";
        for col in 0..Position::LAWN_COLS {
            draw_plain_cell(game.objects_at(Position::new(col, row)), cell_width, paint, text);
            text.push('|');
        }
        *text += &rule;
    }
}

/// Only the oldest of a kind shows, and each of the others leaves a space, as far as those fit.
/// White space at the ends is trimmed.
fn draw_plain_cell(objects: Objects<'_>, cell_width: usize, paint: Paint, text: &mut String) {
    let (mut shown, mut painted) = (Vec::new(), String::new());
    let (mut width, mut hidden) = (0, 0);
    for object in objects {
        if shown.contains(&object.kind()) {
            hidden += 1;
            continue;
        }
        let icon = icon(&object);
        let icon = if shown.is_empty() { icon.trim_start() } else { &icon };
        width += icon.len();
        let gap = mem::take(&mut hidden).min(cell_width.saturating_sub(width));
        width += gap;
        painted += &(" ".repeat(gap) + &paint.role(Role::of(object.kind()), icon));
        shown.push(object.kind());
    }
    centre(text, cell_width.saturating_sub(width), &painted);
}

fn draw_numbered(game: &Game, paint: Paint, text: &mut String) {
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
}

/// Two objects fit in full. Of more, the one that matters most does, then the others' symbols.
fn draw_cell(objects: &[ObjectView<'_>], paint: Paint, text: &mut String) {
    let role = |object: &ObjectView<'_>| Role::of(object.kind());
    let in_full = |object: &ObjectView<'_>| (role(object), icon(object));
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
    centre(text, CELL_WIDTH.saturating_sub(width(&pieces)), &painted);
}

fn icon(object: &ObjectView<'_>) -> String {
    format!("{:>2}[{:02}]", object.look().symbol, object.endurance())
}

/// Puts `spare` spaces around `content`, with the odd one on the left.
fn centre(text: &mut String, spare: usize, content: &str) {
    text.extend(iter::repeat_n(' ', spare.div_ceil(2)));
    text.push_str(content);
    text.extend(iter::repeat_n(' ', spare / 2));
}
