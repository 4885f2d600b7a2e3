use pvz_commands::{Grid, Layout};

/// What the transcripts of all these editions share: a bare grid, and no headings.
pub fn plain_layout(cell_width: u8) -> Layout {
    let mut layout = Layout::default();
    layout.grid = Grid::Plain { cell_width };
    (layout.heads_lists, layout.heads_reset) = (false, false);
    layout
}
