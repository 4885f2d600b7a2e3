//! Short sentences for a screen reader: no grid, no symbols and no colour.

use pvz_commands::{CommandError, Notice, Reply, explain};
use pvz_core::{Event, GameStatus};
use pvz_view::prose::{OPENING, position, spoken, standing};

use super::{Source, View, farewell, joined, plain_echo};

const MAX_SENTENCES_OF_STORY: usize = 10;

pub struct Prose {
    pub is_interactive: bool,
}

impl View for Prose {
    fn opening(&self, source: &Source<'_>, notices: &[Notice]) -> String {
        let how_to_pass = match source.game.outlook().turn {
            Some(_) => {
                "Plant all you like, then press Enter to end the turn. Type help for the commands."
            }
            None => "Press Enter to pass a cycle. Type help for the commands.",
        };
        joined(OPENING.into_iter().chain([how_to_pass]))
            + &joined(source.rule_set.introduction())
            + &joined(source.orders())
            + &self.new_game(source, notices)
    }

    fn new_game(&self, source: &Source<'_>, notices: &[Notice]) -> String {
        let scene = source.scene();
        let mut lines = vec![format!("Playing {}.", scene.title.join(", ").to_lowercase())];
        lines.extend(scene.about.clone());
        lines.extend(standing(&scene));
        spoken(lines) + &self.turn(source, &[], notices)
    }

    fn turn(&self, source: &Source<'_>, events: &[Event], notices: &[Notice]) -> String {
        let scene = source.scene();
        let mut story = explain::story(events);
        explain::abridge(&mut story, MAX_SENTENCES_OF_STORY);
        let mut lines = vec![format!("{}.", scene.clock)];
        lines.extend(story.into_iter().map(|sentence| sentence.text));
        if explain::sets_the_scene(events) {
            lines.extend(standing(&scene));
        }
        lines.extend(position(source.game, &scene));
        lines
            .extend(source.coached_move().into_iter().chain(notices.iter().map(Notice::to_string)));
        if self.is_interactive && source.session.is_some() {
            lines.extend(scene.ending.iter().map(|ending| source.way_on(ending)));
        }
        spoken(lines)
    }

    fn message(&self, source: &Source<'_>, reply: &Reply, notices: &[Notice]) -> String {
        let mut lines = if *reply == Reply::Exit { vec![farewell(source)] } else { reply.lines() };
        if let Some([_, setbacks, _]) =
            matches!(reply, Reply::Review(_)).then(|| source.review()).flatten()
        {
            lines.splice(1..1, setbacks.story.into_iter().map(|sentence| sentence.text));
        }
        spoken(lines.into_iter().chain(notices.iter().map(Notice::to_string)))
    }

    fn refusal(&self, _: &Source<'_>, error: &CommandError) -> String {
        spoken([error.to_string()])
    }

    fn prompt(&self) -> &'static str {
        "Command: "
    }

    fn echo(&self, typed: &str) -> String {
        plain_echo(typed, self.is_interactive)
    }
}
