use std::ops::Deref;

use pvz_commands::{CommandError, Controller, MemoryStorage, RuleSet, Session};
use pvz_core::{GameWorld, Level, Rule, Rules};

use crate::{picture, stage};

/// A game for a test of commands, which takes lines as a player types them. It dereferences to its
/// [`Session`]. Its methods panic, at the caller's line, on what should not be.
///
/// ```
/// use pvz_commands::RuleSet;
/// use pvz_core::Rules;
/// use pvz_testkit::{Prompt, staged};
///
/// let mut prompt = Prompt::new(RuleSet::new(staged(&Rules::standard(), "P . . . Z")));
/// prompt.run("catch auto").assert_said("Auto-catch is on");
/// prompt.run("wait 3").assert_board("P . . Z:2");
/// assert_eq!(prompt.refuse("add p 9 0").detail(), "the column must be 0 to 7, not \"9\"");
/// ```
#[derive(Debug)]
pub struct Prompt {
    controller: Controller,
    said: Vec<String>,
}

impl Prompt {
    /// An EASY game from seed 0, with its storage in memory.
    pub fn new(rule_set: RuleSet) -> Self {
        let controller = Controller::new(rule_set, Level::Easy, 0);
        Self { controller: controller.with_storage(MemoryStorage::default()), said: Vec::new() }
    }

    /// Runs a line, which must be accepted.
    #[track_caller]
    pub fn run(&mut self, line: &str) -> &mut Self {
        let response = self.controller.run(line);
        match response.reply {
            Ok(reply) => self.said = reply.lines(),
            Err(error) => panic!("\"{line}\" was refused: {error}\n{}", picture(self.game())),
        }
        self.said.extend(response.notices.iter().map(ToString::to_string));
        self
    }

    /// Checks that a line is refused and changes neither the game nor a setting, and returns why.
    #[track_caller]
    pub fn refuse(&mut self, line: &str) -> CommandError {
        let before = self.fingerprint();
        let Err(error) = self.controller.run(line).reply else {
            panic!("\"{line}\" was accepted\n{}", picture(self.game()));
        };
        assert_eq!(self.fingerprint(), before, "\"{line}\" was refused, but changed the game");
        error
    }

    fn fingerprint(&self) -> (u64, Vec<[String; 2]>) {
        let settings = self.settings().map(|(name, value)| [name, value].map(str::to_owned));
        (self.game().digest(), settings.collect())
    }

    /// The reply to the last line that was accepted, and then its notices.
    pub fn said(&self) -> &[String] {
        &self.said
    }

    /// Checks that one of the lines that were [`said`](Self::said) contains `words`.
    #[track_caller]
    pub fn assert_said(&self, words: &str) {
        let said = &self.said;
        assert!(said.iter().any(|line| line.contains(words)), "\"{words}\" is not in {said:?}");
    }

    /// Checks the board; see [`assert_board`](crate::assert_board).
    #[track_caller]
    pub fn assert_board(&self, expected: &str) {
        picture::assert_board(self.game(), expected);
    }
}

impl Deref for Prompt {
    type Target = Session;

    fn deref(&self) -> &Session {
        self.controller.session()
    }
}

/// Rules whose games start as a [`Stage`](crate::Stage) does: quiet, and with the objects in a
/// [`picture()`]. Those are added after the rules' own set-up.
pub fn staged(rules: &Rules, picture: &str) -> Rules {
    rules.clone().with_sky_sun_period(0).with_rule(Staging(picture.to_owned()))
}

struct Staging(String);

impl Rule for Staging {
    type State = ();

    fn set_up(&self, (): &mut (), world: &mut dyn GameWorld) {
        world.set_invasion(1, 0.0);
        let kinds = stage::kinds_of(world.rules());
        stage::insist(stage::add_picture(world, &kinds, &self.0));
    }
}
