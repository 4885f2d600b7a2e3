//! Colours at each depth, and the ASCII stand-in for each other character.

use pvz_commands::explain::{Role, Tone};
use pvz_core::Material;
use ratatui::style::{Color, Style};

use crate::Colors;

/// One colour as RGB, in xterm's 256 and in the basic 16.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shade(u32, u8, Color);

pub const GRASS: [Shade; 2] =
    [Shade(0x2f6b34, 22, Color::Black), Shade(0x377a3b, 28, Color::Black)];
pub const STREET: [Shade; 2] =
    [Shade(0x3c4048, 237, Color::Black), Shade(0x444952, 238, Color::Black)];
pub const HOUSE: Shade = Shade(0x6e4a32, 94, Color::Blue);
pub const CURSOR: Shade = Shade(0x5aa05a, 71, Color::DarkGray);
pub const BLAST_AREA: [Shade; 2] =
    [Shade(0x6e3436, 52, Color::Magenta), Shade(0x7c3d3c, 88, Color::Magenta)];
pub const REACH: [Shade; 2] =
    [Shade(0x66702c, 58, Color::Green), Shade(0x727c30, 64, Color::Green)];
pub const SHADOW: Shade = Shade(0x1d2420, 234, Color::Black);
pub const WHITE: Shade = Shade(0xffffff, 231, Color::White);
pub const BLACK: Shade = Shade(0x101010, 16, Color::Black);
pub const GOLD: Shade = Shade(0xffd83a, 220, Color::LightYellow);
pub const FIRE: Shade = Shade(0xff8a1e, 208, Color::LightRed);
pub const DANGER: Shade = Shade(0xc22f2f, 160, Color::Red);
pub const BLOOD: Shade = Shade(0xff4a4a, 196, Color::LightRed);
pub const LEAF: Shade = Shade(0x9bea3c, 118, Color::LightGreen);
pub const SKY: Shade = Shade(0x62d0f0, 81, Color::LightCyan);
pub const VIOLET: Shade = Shade(0xa02cc0, 127, Color::Magenta);
pub const SLATE: Shade = Shade(0x4a5058, 239, Color::DarkGray);
pub const SILVER: Shade = Shade(0xc3c9d1, 250, Color::Gray);

pub fn material(material: Material) -> Shade {
    match material {
        Material::Leaf => LEAF,
        Material::Gold => GOLD,
        Material::Wood => Shade(0x9c6230, 130, Color::Yellow),
        Material::Skin => Shade(0xeab67e, 216, Color::Yellow),
        Material::Rot => Shade(0xb3b8dc, 146, Color::LightMagenta),
        Material::Berry => BLOOD,
        Material::Cloth => Shade(0x4f8ff0, 33, Color::LightBlue),
        Material::Ivory => WHITE,
        Material::Ink => Shade(0x101010, 16, Color::DarkGray),
        _ => SILVER,
    }
}

/// Everything on the lawn sets both of its colours, and everything off it leaves the background
/// alone and uses the terminal's own palette, so light and dark terminals both work.
#[derive(Clone, Copy, Debug)]
pub struct Theme {
    pub colors: Colors,
    pub is_ascii: bool,
}

impl Theme {
    pub fn has_color(self) -> bool {
        self.colors != Colors::None
    }

    pub fn color(self, Shade(rgb, indexed, basic): Shade) -> Color {
        match self.colors {
            Colors::None => Color::Reset,
            Colors::Ansi16 => basic,
            Colors::Ansi256 => Color::Indexed(indexed),
            Colors::Rgb => Color::from_u32(rgb),
        }
    }

    pub fn on(self, text: Shade, ground: Shade) -> Style {
        Style::new().fg(self.color(text)).bg(self.color(ground))
    }

    /// Text that stands out from what is around it, with or without colour.
    pub fn badge(self, text: Shade, ground: Shade) -> Style {
        if self.has_color() { self.on(text, ground) } else { Style::new().reversed() }
    }

    pub fn role(self, role: Role) -> Style {
        match role {
            Role::Threat => self.badge(WHITE, DANGER),
            Role::Prize => self.badge(BLACK, GOLD),
            Role::Plant => self.badge(BLACK, LEAF),
            Role::Marker => self.badge(WHITE, VIOLET),
            _ => self.badge(BLACK, SILVER),
        }
    }

    pub fn tone(self, tone: Tone) -> Style {
        match tone {
            Tone::Good if self.has_color() => Style::new().green(),
            Tone::Bad if self.has_color() => Style::new().red(),
            _ => Style::new(),
        }
    }
}

pub fn ascii(symbol: &str) -> &'static str {
    match symbol {
        "─" | "╸" => "-",
        "━" => "=",
        "│" => "|",
        "╭" | "╮" | "╰" | "╯" | "┏" | "┓" | "┗" | "┛" => "+",
        "✓" => "$",
        "◀" | "←" | "‹" => "<",
        "▶" | "→" | "›" => ">",
        "↑" => "^",
        "↓" => "v",
        "·" => ".",
        "↵" => ";",
        "↻" => "~",
        "★" => "*",
        "☆" => "-",
        "✗" => "x",
        "█" | "▀" | "▄" => "#",
        _ => "?",
    }
}
