use std::borrow::Cow;

use owo_colors::{OwoColorize, Style};
use pvz_commands::explain::{Role, Tone};

/// The colours of the text views, or none. All are from the terminal's own palette, and yellow is
/// only a background, so they read on light and dark alike. Pad text before painting it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Paint {
    pub has_color: bool,
    pub is_ascii: bool,
}

impl Paint {
    /// Lines and ticks as they can be shown, each still one column wide.
    pub fn glyphs(self, drawing: &str) -> Cow<'_, str> {
        let stand_in = |glyph: char| match glyph {
            '─' => '-',
            '│' => '|',
            '✓' => '$',
            '✗' => 'x',
            '┌' | '┬' | '┐' | '├' | '┼' | '┤' | '└' | '┴' | '┘' => '+',
            other => other,
        };
        if self.is_ascii { drawing.chars().map(stand_in).collect() } else { drawing.into() }
    }

    fn apply(self, style: Style, text: &str) -> String {
        let text = self.glyphs(text);
        if self.has_color { text.style(style).to_string() } else { text.into_owned() }
    }

    pub fn strong(self, text: &str) -> String {
        self.apply(Style::new().bold(), text)
    }

    pub fn faint(self, text: &str) -> String {
        self.apply(Style::new().dimmed(), text)
    }

    pub fn alarm(self, text: &str) -> String {
        self.apply(Style::new().red().bold(), text)
    }

    pub fn role(self, role: Role, text: &str) -> String {
        let style = match role {
            Role::Player => Style::new().bright_white().on_blue().bold(),
            Role::Threat => Style::new().red().bold(),
            Role::Plant => Style::new().green().bold(),
            Role::Bystander => Style::new().magenta().bold(),
            Role::Prize => Style::new().black().on_bright_yellow(),
            Role::Marker => Style::new().bright_white().on_magenta().bold(),
            _ => Style::new(),
        };
        self.apply(style, text)
    }

    pub fn tone(self, tone: Tone, text: &str) -> String {
        match tone {
            Tone::Good => self.apply(Style::new().green(), text),
            Tone::Bad => self.apply(Style::new().red(), text),
            _ => text.to_owned(),
        }
    }
}
