use owo_colors::{OwoColorize, Style};
use pvz_commands::explain::{Role, Tone};

/// The colours of the text views, or none. All are from the terminal's own palette, and yellow is
/// only a background, so they read on light and dark alike. Pad text before painting it.
#[derive(Clone, Copy, Debug)]
pub struct Paint {
    is_on: bool,
}

impl Paint {
    pub fn new(is_on: bool) -> Self {
        Self { is_on }
    }

    fn apply(self, style: Style, text: &str) -> String {
        if self.is_on { text.style(style).to_string() } else { text.to_owned() }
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
