use std::{env, ffi::OsString, process::ExitCode};

use pvz_commands::RuleSet;

use crate::{cli, failure::Failure, identity, library::Library};

/// The whole program, with rule sets of your own: the prompt, the full-screen game, saves, bots and
/// the protocol.
///
/// ```no_run
/// use pvz_commands::RuleSet;
/// use pvz_core::Rules;
///
/// fn main() -> std::process::ExitCode {
///     let sunny = Rules::standard().named("sunny", 1).with_sky_sun_period(2);
///     pvz_cli::Program::new().with_rule_set(RuleSet::new(sunny)).run()
/// }
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Program {
    name: &'static str,
    library: Library,
}

impl Program {
    /// `pvz`, with the stock rule sets.
    pub fn new() -> Self {
        Self { name: identity::STOCK, library: Library::stock() }
    }

    /// Sets the name in its messages and completions, and of its folders. With a name of its own, a
    /// program keeps its unfinished games apart from those of `pvz`, which could not resume them.
    pub fn named(self, name: &'static str) -> Self {
        Self { name, ..self }
    }

    /// Adds a rule set for `--rules`, with `hint` and `review` unless it has its own. It takes the
    /// place of any with its name and revision. Of several revisions, new games get the latest.
    pub fn with_rule_set(mut self, rule_set: RuleSet) -> Self {
        self.library.add(with_hints(rule_set), false);
        self
    }

    /// As [`with_rule_set`](Self::with_rule_set), and has it played when no other is asked for.
    pub fn with_default_rule_set(mut self, rule_set: RuleSet) -> Self {
        self.library.add(with_hints(rule_set), true);
        self
    }

    /// Runs it on this process's arguments and standard streams.
    pub fn run(&self) -> ExitCode {
        self.run_with(env::args_os())
    }

    /// Runs it on `args`, which start with the program's name.
    pub fn run_with(&self, args: impl IntoIterator<Item = impl Into<OsString>>) -> ExitCode {
        identity::assume(self.name);
        let args: Vec<OsString> = args.into_iter().map(Into::into).collect();
        cli::run(&self.library, &args).map_or_else(Failure::report, |()| ExitCode::SUCCESS)
    }
}

impl Default for Program {
    fn default() -> Self {
        Self::new()
    }
}

fn with_hints(mut rule_set: RuleSet) -> RuleSet {
    let lacks =
        |it: &RuleSet, name| !it.dialect().is_course_edition && it.registry().find(name).is_err();
    if lacks(&rule_set, "hint") {
        rule_set = rule_set.with_command(pvz_bot::Hint);
    }
    if lacks(&rule_set, "review") { rule_set.with_command(pvz_bot::Coach) } else { rule_set }
}
