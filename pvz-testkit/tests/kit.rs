//! The test kit's own reports.

use pvz_commands::{Args, Command, CommandError, ErrorKind, Reply, RuleSet, Session, Spec};
use pvz_core::Rules;
use pvz_testkit::{Prompt, Stage, staged};

#[test]
#[should_panic = "expected:
P Z . . . . . . .
. . . . . . . . .
. . . . . . . . .
. . . . . . . . .
found:
P . Z:4 . . . . . .
. . .   . . . . . .
. . .   . . . . . .
. . .   . . . . . .
difference:
  (1, 0): expected Z, found .
  (2, 0): expected ., found Z:4"]
fn a_failed_assertion_shows_both_boards_and_the_difference() {
    Stage::standard().picture("P . Z:4").assert_board("P Z");
}

/// It changes a setting, and only then refuses.
struct Hasty;

impl Command for Hasty {
    fn spec(&self) -> Spec {
        Spec::new("hasty", "refuse too late")
    }

    fn execute(&self, _: &Args<'_>, session: &mut Session) -> Result<Reply, CommandError> {
        session.set_setting("hasty", "yes");
        Err(CommandError::new(ErrorKind::InvalidCommand, "no"))
    }
}

fn prompt() -> Prompt {
    Prompt::new(RuleSet::new(staged(&Rules::standard(), "P . Z:4")).with_command(Hasty))
}

#[test]
fn a_staged_game_is_undone_and_loaded_back_to_its_picture() {
    let mut prompt = prompt();
    prompt.run("save it").run("none").assert_board("P . Z:3");
    prompt.run("undo").assert_board("P . Z:4");
    prompt.run("none").run("load it").assert_board("P . Z:4");
}

#[test]
#[should_panic = "\"hasty\" was refused, but changed the game"]
fn a_refusal_that_changes_something_fails_the_test() {
    prompt().refuse("hasty");
}

#[test]
#[should_panic = "\"is off\" is not in [\"Auto-catch is on"]
fn a_reply_that_lacks_the_words_is_shown() {
    prompt().run("catch auto").assert_said("is off");
}
