//! The course's format, which other programs are checked against byte for byte.

use pvz_commands::{CommandError, ErrorKind, Notice, Reply, Spec};
use pvz_core::{Event, GameStatus, Kind};

use super::{Paint, Scene, View, joined, transcript_board};
use crate::output::complain;

pub struct Transcript {
    pub paint: Paint,
    pub is_interactive: bool,
}

impl Transcript {
    /// The notices that go before the board. Through a pipe, warnings go to standard error, and
    /// nothing is said of records, which such a game does not set.
    fn remarks(&self, notices: &[Notice]) -> String {
        let is_shown = |notice: &&Notice| match notice {
            Notice::Info(_) => true,
            Notice::NewRecord(_) | Notice::RecordStands(_) => false,
            Notice::Warning(warning) if !self.is_interactive => {
                complain(warning);
                false
            }
            _ => self.is_interactive,
        };
        joined(notices.iter().filter(is_shown).map(Notice::to_string))
    }
}

impl View for Transcript {
    fn opening(&self, scene: &Scene<'_>, notices: &[Notice]) -> String {
        format!("PlantsVsZombies 1.0\n\n{}", self.new_game(scene, notices))
    }

    fn new_game(&self, scene: &Scene<'_>, notices: &[Notice]) -> String {
        let (level, seed) = (scene.game.level(), scene.game.seed());
        let (remarks, board) = (self.remarks(notices), self.turn(scene, &[], &[]));
        format!("{remarks}Level: {level}\nRandom generator initialized with seed: {seed}\n{board}")
    }

    fn turn(&self, scene: &Scene<'_>, events: &[Event], notices: &[Notice]) -> String {
        let game = scene.game;
        let narrated = events
            .iter()
            .filter(|event| matches!(event, Event::Narrated { .. } | Event::Announced { .. }));
        let mut text = joined(narrated.map(Event::to_string)) + &self.remarks(notices);
        text += &format!(
            "Number of cycles: {}\nSun coins: {}\nRemaining zombies: {}\n\
             Generated suns: {}\nCaught suns: {}\n",
            game.cycle(),
            game.coins(),
            game.remaining_zombies(),
            game.generated_suns(),
            game.caught_suns(),
        );
        if scene.rule_set.dialect().shows_score {
            text += &format!("Score: {}\n", game.score());
        }
        transcript_board::draw(game, self.paint, &mut text);
        if let Some(outcome) = game.outcome() {
            let records = notices
                .iter()
                .filter(|it| matches!(it, Notice::NewRecord(_) | Notice::RecordStands(_)));
            text += &format!("Game over\n{outcome}\n{}", joined(records.map(Notice::to_string)));
        }
        text
    }

    fn message(&self, _: &Scene<'_>, reply: &Reply, notices: &[Notice]) -> String {
        let text = match reply {
            Reply::Exit => "Game over\nPlayer leaves the game\n".to_owned(),
            Reply::Plants(kinds) => {
                format!("Available plants:\n{}\n", joined(kinds.iter().map(|it| plant(it))))
            }
            Reply::Zombies(kinds) => {
                format!("Available zombies:\n{}\n", joined(kinds.iter().map(|it| zombie(it))))
            }
            Reply::Help { commands, with_extras, .. } => {
                let listed = commands.iter().filter(|spec| *with_extras || !spec.is_extra);
                format!("Available commands:\n{}", joined(listed.map(command)))
            }
            other => joined(other.lines()),
        };
        text + &self.remarks(notices)
    }

    fn refusal(&self, scene: &Scene<'_>, error: &CommandError) -> String {
        let is_terse = scene.rule_set.dialect().has_terse_errors;
        let (words, gap) = match error.kind() {
            // The course has no wording for these, and a headline would not name the cause.
            ErrorKind::File | ErrorKind::LineTooLong | ErrorKind::InvalidText => {
                (error.to_string(), "")
            }
            ErrorKind::InvalidObject if is_terse => (error.headline().to_owned(), "\n"),
            _ if is_terse => (error.headline().to_owned(), ""),
            _ => (error.to_string(), ""),
        };
        format!("{} {words}\n\n{gap}", self.paint.alarm("[ERROR] Error:"))
    }

    fn prompt(&self) -> &'static str {
        "Command > "
    }

    fn echo(&self, typed: &str) -> String {
        format!("\n[DEBUG] Executing: {typed}\n\n")
    }

    fn paint(&self) -> Paint {
        self.paint
    }
}

fn command(spec: &Spec) -> String {
    let usage = format!("{} {}", spec.label, spec.parameters);
    format!("{}: {}", usage.trim_end(), spec.summary)
}

fn plant(kind: &Kind) -> String {
    let (cost, damage, endurance) = (kind.cost(), kind.damage(), kind.endurance());
    format!(
        "{}: cost='{cost}' suncoins, damage='{damage}', endurance='{endurance}'",
        bracketed(kind)
    )
}

fn zombie(kind: &Kind) -> String {
    let (speed, damage, endurance) = (kind.pace(), kind.damage(), kind.endurance());
    format!("{kind}: speed='{speed}', damage='{damage}', endurance='{endurance}'")
}

/// The name with brackets around the capitals that spell its shortcut: `[W]all-[N]ut`.
fn bracketed(kind: &Kind) -> String {
    let mut shortcut = kind.shortcut().chars().peekable();
    let mark = |letter: char| match shortcut.next_if(|next| next.to_ascii_uppercase() == letter) {
        Some(_) => format!("[{letter}]"),
        None => letter.to_string(),
    };
    kind.name().chars().map(mark).collect()
}
