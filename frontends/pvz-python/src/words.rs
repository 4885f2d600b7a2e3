//! An episode in words, played by the prompt's commands.

use pvz_commands::{CommandError, RuleSet, explain};
use pvz_core::{GameStatus, Move};
use pvz_view::prose;

use crate::{episode::Episode, error::Error, vocabulary};

impl Episode {
    /// The rules that hold throughout the game, and how to type a move.
    pub fn rules_in_words(&self) -> Result<String, Error> {
        Ok(prose::rules(&self.commands()?, self.game()))
    }

    /// Plays the commands of `text`, up to the end of the game, and tells what happened. If one is
    /// refused, none is played.
    pub fn play_text(&mut self, text: &str) -> Result<String, Error> {
        let rule_set = self.commands()?;
        let lines = text.lines().filter(|line| !line.trim().is_empty());
        let mut commands = Vec::from_iter(lines.flat_map(|line| rule_set.commands_in(line)));
        if commands.is_empty() {
            commands.push("");
        }
        let (mut after, mut story) = (self.clone(), String::new());
        for (nth, command) in commands.iter().enumerate() {
            if nth > 0 && after.game().outcome().is_some() {
                break;
            }
            let refused = |cause: CommandError| match commands.len() {
                1 => Error::Command(cause),
                _ => Error::InLine { command: command.trim().to_owned(), cause },
            };
            for chosen in rule_set.moves_of(after.game(), command).map_err(refused)? {
                let action = after.action_of_move(chosen)?;
                story += &after.play_telling(action)?;
            }
        }
        *self = after;
        Ok(story)
    }

    /// Plays an action, and tells what happened.
    pub fn play_telling(&mut self, action: usize) -> Result<String, Error> {
        let (mut before, chosen, mut events) =
            (self.game().clone(), self.move_of(action), Vec::new());
        self.play(action)?;
        let deed = format!("You {}.", explain::deed(&before, chosen));
        before.play(chosen, &mut events).map_err(CommandError::from)?;
        let story = explain::story(&events);
        let deed = (chosen == Move::Wait || story.is_empty()).then_some(deed);
        Ok(prose::spoken(deed.into_iter().chain(story.into_iter().map(|sentence| sentence.text))))
    }

    /// The action of a command that makes one move, whether or not that move is legal now.
    pub fn action_of(&self, line: &str) -> Result<usize, Error> {
        if let Some(action) = self.action_spelled(line) {
            return Ok(action);
        }
        match self.commands()?.moves_of(self.game(), line)?[..] {
            [only] => self.action_of_move(only),
            _ => Err(Error::NoSuchCommand(line.to_owned())),
        }
    }

    fn commands(&self) -> Result<RuleSet, Error> {
        let rule_set = vocabulary::rule_set(self.game().rules().name())?;
        Ok(if self.task().auto_catch { rule_set.without_catching() } else { rule_set })
    }
}
