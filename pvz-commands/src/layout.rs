/// How the transcript view lays a game out. The default is the layout of `standard`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Layout {
    /// How the board is drawn.
    pub grid: Grid,
    /// Whether the status has the lines `Generated suns:` and `Caught suns:`.
    pub counts_suns: bool,
    /// Whether `list` and `listZombies` start with a heading.
    pub heads_lists: bool,
    /// Whether `reset` tells the level and the seed before the board.
    pub heads_reset: bool,
    /// Whether a terse `Invalid object` is followed by a second empty line.
    pub pads_invalid_object: bool,
}

impl Default for Layout {
    fn default() -> Self {
        Self {
            grid: Grid::Numbered,
            counts_suns: true,
            heads_lists: true,
            heads_reset: true,
            pads_invalid_object: true,
        }
    }
}

/// A way to draw the board in the transcript view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Grid {
    /// With numbered rows and columns, column 8 among them, and cells of 14 characters.
    Numbered,
    /// The lawn alone, with no numbers.
    Plain {
        /// The characters in a cell.
        cell_width: u8,
    },
}
