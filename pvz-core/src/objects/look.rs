use crate::DefinitionError;

/// How an object is shown at one moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[repr(C)]
pub struct Look {
    /// What the symbol stands for, as a legend would put it.
    pub label: &'static str,
    /// One or two ASCII characters.
    pub symbol: &'static str,
    /// A picture, for frontends that have the room.
    pub picture: Option<Picture>,
}

impl Look {
    /// A look with no picture.
    pub const fn new(label: &'static str, symbol: &'static str) -> Self {
        Self { label, symbol, picture: None }
    }

    /// Adds a picture, written as for [`Picture::new`].
    #[must_use]
    pub const fn with_picture(mut self, pixels: &'static str) -> Self {
        self.picture = Some(Picture::new(pixels));
        self
    }
}

/// Something worth showing beside an object's symbol, such as the weapon in its hand.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Badge {
    /// One or two ASCII characters.
    pub symbol: &'static str,
    /// What the symbol stands for: "Spade in hand".
    pub label: String,
}

impl Badge {
    /// A badge.
    pub fn new(symbol: &'static str, label: impl Into<String>) -> Self {
        Self { symbol, label: label.into() }
    }
}

/// Eight by six pixels that say what each part is made of. Frontends choose the colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Picture([[Option<Material>; Self::WIDTH]; Self::HEIGHT]);

impl Picture {
    /// The number of pixels in a row.
    pub const WIDTH: usize = 8;
    /// The number of rows.
    pub const HEIGHT: usize = 6;

    /// Reads a [`Material`]'s letter, or `.` for nothing, for each pixel. White space is ignored.
    ///
    /// # Panics
    ///
    /// On another letter or another number of pixels. In a `static` that is a compile error.
    pub const fn new(pixels: &str) -> Self {
        match Self::parse(pixels) {
            Ok(picture) => picture,
            Err(_) => panic!("a picture has 8 by 6 pixels, each a Material's letter or '.'"),
        }
    }

    /// As [`new`](Self::new), for a picture that comes from outside the program.
    ///
    /// # Errors
    ///
    /// On another letter or another number of pixels.
    pub const fn parse(pixels: &str) -> Result<Self, DefinitionError> {
        let mut rows = [[None; Self::WIDTH]; Self::HEIGHT];
        let (mut letters, mut count) = (pixels.as_bytes(), 0);
        while let [letter, rest @ ..] = letters {
            if !letter.is_ascii_whitespace() {
                let material = Material::from_letter(*letter);
                if count == Self::WIDTH * Self::HEIGHT || (material.is_none() && *letter != b'.') {
                    return Err(DefinitionError::Picture);
                }
                rows[count / Self::WIDTH][count % Self::WIDTH] = material;
                count += 1;
            }
            letters = rest;
        }
        if count == Self::WIDTH * Self::HEIGHT {
            Ok(Self(rows))
        } else {
            Err(DefinitionError::Picture)
        }
    }

    /// What is at a pixel, counted from the top left.
    pub fn pixel(&self, x: usize, y: usize) -> Option<Material> {
        *self.0.get(y)?.get(x)?
    }
}

/// What a pixel of a [`Picture`] is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Material {
    /// `l`: fresh growth.
    Leaf,
    /// `g`: petals, sunlight and treasure.
    Gold,
    /// `w`: bark, nutshell and soil.
    Wood,
    /// `s`: the living, and bare timber.
    Skin,
    /// `r`: the undead.
    Rot,
    /// `b`: fruit, fire and blood.
    Berry,
    /// `c`: clothes, water and ice.
    Cloth,
    /// `m`: metal and stone.
    Metal,
    /// `i`: teeth, bone and the whites of eyes.
    Ivory,
    /// `#`: pupils and shadow.
    Ink,
}

impl Material {
    const fn from_letter(letter: u8) -> Option<Self> {
        Some(match letter {
            b'l' => Self::Leaf,
            b'g' => Self::Gold,
            b'w' => Self::Wood,
            b's' => Self::Skin,
            b'r' => Self::Rot,
            b'b' => Self::Berry,
            b'c' => Self::Cloth,
            b'm' => Self::Metal,
            b'i' => Self::Ivory,
            b'#' => Self::Ink,
            _ => return None,
        })
    }
}
