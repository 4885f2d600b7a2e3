//! Ways to show the game as text. A view makes strings, and leaves writing them to its caller.

mod compact;
mod compact_battle;
mod compact_board;
mod compact_steps;
mod fitting;
mod paint;
mod prose;
#[cfg(test)]
mod tests;
mod transcript;
mod transcript_board;

use clap::ValueEnum;
pub use paint::Paint;
use pvz_commands::{CommandError, Notice, Reply, Response, RuleSet, Session, command_line};
use pvz_core::{Event, Game, GameStatus, Move};
use pvz_view::{Ending, Scene, Step};

const GO_ON: &str = "\"review go\" goes on from there, as a hint.";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum ViewChoice {
    /// compact on a terminal, transcript through a pipe
    #[default]
    Auto,
    /// The course's format, 139 columns wide
    Transcript,
    /// A board that fits 80x24
    Compact,
    /// Short sentences and no grid, for screen readers
    Prose,
}

impl ViewChoice {
    pub fn build(self, paint: Paint, is_interactive: bool) -> Box<dyn View> {
        match self {
            Self::Auto if is_interactive => Self::Compact.build(paint, is_interactive),
            Self::Auto | Self::Transcript => {
                Box::new(transcript::Transcript { paint, is_interactive })
            }
            Self::Compact => Box::new(compact::Compact { paint, is_interactive }),
            Self::Prose => Box::new(prose::Prose { is_interactive }),
        }
    }
}

/// What a view is drawn from.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub game: &'a Game,
    pub rule_set: &'a RuleSet,
    /// None in a replay, where there is nothing to type.
    pub session: Option<&'a Session>,
}

impl<'a> Source<'a> {
    pub fn of(session: &'a Session) -> Self {
        Self { game: session.game(), rule_set: session.rule_set(), session: Some(session) }
    }

    fn scene(&self) -> Scene {
        self.session.map_or_else(|| Scene::of_game(self.game), Scene::of)
    }

    /// The steps of the review, if it has found a turning point.
    fn review(&self) -> Option<[Step; 3]> {
        Step::of_review(self.session?)
    }

    /// The line that keeps the coach's next move in view.
    fn coached_move(&self) -> Option<String> {
        Some(format!("The coach's next move: {}", command_line(self.session?.coached_move()?)))
    }

    /// What can be typed once the game is over.
    fn way_on(&self, ending: &Ending) -> String {
        if let Some(rules) = ending.leads_to {
            return format!("Type \"next\" to go on to {rules}, \"scenarios\" or \"exit\".");
        }
        if let Some(rank) = ending.next_rank {
            return format!(
                "Type \"next\" for a run at rank {rank}, \"new\", \"reset\", \"undo\" or \"exit\"."
            );
        }
        let ways = if self.rule_set.has_scenarios() {
            "Type \"next\" for another, \"reset\" for this one again, \"undo\" or \"exit\"."
        } else if !self.rule_set.dialect().is_course_edition {
            "Type \"new\" for another game, \"reset\" for this one again, \"undo\" or \"exit\"."
        } else {
            "Type \"reset\" to play again, or \"exit\"."
        };
        ways.to_owned()
    }

    /// The line that introduces the orders, under rules that have some.
    fn orders(&self) -> Option<String> {
        let orders = self.game.controlled().map(|_| self.game.rules().orders())?;
        let example =
            self.game.legal_moves().into_iter().find(|it| matches!(it, Move::Order(..)))?;
        let names: Vec<&str> = orders.iter().map(|order| order.name()).collect();
        Some(format!("You can {}. Try \"{}\".", names.join(", "), command_line(example)))
    }
}

pub trait View {
    /// What a game starts with.
    fn opening(&self, source: &Source<'_>, notices: &[Notice]) -> String;

    /// What is shown in the place of a game that cannot start.
    fn failed_opening(&self, source: &Source<'_>, error: &CommandError) -> String {
        self.refusal(source, error)
    }

    /// The game after a move.
    fn turn(&self, source: &Source<'_>, events: &[Event], notices: &[Notice]) -> String;

    /// A game that has taken another's place.
    fn new_game(&self, source: &Source<'_>, notices: &[Notice]) -> String {
        self.turn(source, &[], notices)
    }

    /// Any reply that is not a game.
    fn message(&self, source: &Source<'_>, reply: &Reply, notices: &[Notice]) -> String;

    fn refusal(&self, source: &Source<'_>, error: &CommandError) -> String;

    fn prompt(&self) -> &'static str {
        "> "
    }

    /// What follows the prompt once `typed` has been read.
    fn echo(&self, typed: &str) -> String;

    fn paint(&self) -> Paint {
        Paint::default()
    }

    fn response(&self, source: &Source<'_>, response: &Response) -> String {
        match &response.reply {
            Ok(Reply::Board) => self.turn(source, &response.events, &response.notices),
            Ok(Reply::NewGame) => self.new_game(source, &response.notices),
            Ok(reply) => self.message(source, reply, &response.notices),
            Err(error) => self.refusal(source, error),
        }
    }
}

/// A terminal has shown what was typed already; a pipe has not.
fn plain_echo(typed: &str, is_interactive: bool) -> String {
    if is_interactive { String::new() } else { format!("{typed}\n") }
}

/// What to say as the player leaves.
pub fn farewell(source: &Source<'_>) -> String {
    let name = crate::identity::name();
    if source.session.is_some_and(Session::is_autosaved) {
        format!("Goodbye. \"{name} --resume\" continues this game.")
    } else if source.game.outcome().is_some() && !source.rule_set.dialect().is_course_edition {
        format!("Goodbye. \"{name} replay\" shows the last game that you finished.")
    } else {
        "Goodbye.".to_owned()
    }
}

fn joined(lines: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    lines.into_iter().fold(String::new(), |text, line| text + line.as_ref() + "\n")
}
