//! What an edition of the course needs to print exactly what its own program does.

use pvz_core::Rules;

use crate::{
    CommandError, Dialect, ErrorKind, Layout, RecordFault, Refused, RuleSet, Spec, commands,
    rule_set::RecordBook,
};

/// A rule set's own words and layout.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Wording {
    pub layout: Layout,
    pub headline: Option<fn(&Refused<'_>) -> Option<String>>,
    pub record_fault: Option<fn(&RecordFault) -> String>,
}

impl RuleSet {
    /// `rules` with the ten commands of the course, its terse refusals, and no extras or records.
    pub fn for_course(rules: Rules) -> Self {
        Self::speaking(rules, Dialect::COURSE_2)
    }

    /// Sets how the transcript view lays the game out.
    #[must_use]
    pub fn with_layout(mut self, layout: Layout) -> Self {
        self.wording.layout = layout;
        self
    }

    /// How the transcript view lays the game out.
    pub fn layout(&self) -> Layout {
        self.wording.layout
    }

    /// Gives refusals the headline that `headline` returns. Where it returns none, the usual one stays.
    #[must_use]
    pub fn with_wording(mut self, headline: fn(&Refused<'_>) -> Option<String>) -> Self {
        self.wording.headline = Some(headline);
        self
    }

    /// Keeps only the commands with these names, and has `help` list them in this order.
    #[must_use]
    pub fn with_only_commands(mut self, names: &[&str]) -> Self {
        self.registry.keep_in_order(names);
        self.dialect.has_catching &= names.contains(&commands::CATCH);
        self
    }

    /// Changes how the command called `name` is typed and described, if there is one.
    #[must_use]
    pub fn with_spec(mut self, name: &str, change: impl FnOnce(Spec) -> Spec) -> Self {
        self.registry.change_spec(name, change);
        self
    }

    /// Shows the score, and keeps records in a `record.txt` that [must be there](crate::Session::check_start).
    /// Any ending with a better score sets one, `exit` included. `headline` words the file's faults.
    #[must_use]
    pub fn requiring_record_file(mut self, headline: fn(&RecordFault) -> String) -> Self {
        (self.dialect.record_book, self.dialect.shows_score) = (Some(RecordBook::Required), true);
        self.wording.record_fault = Some(headline);
        commands::offer_record(&mut self.registry);
        self
    }

    /// The refusal of `line`, in this rule set's words.
    pub(crate) fn reword(&self, error: CommandError, line: &str) -> CommandError {
        let typed: Vec<&str> = line.split_whitespace().collect();
        let headline = || {
            let (name, words) = typed.split_first()?;
            let spec = self.registry.find(name).ok()?;
            self.wording.headline?(&Refused { error: &error, spec, words })
        };
        headline().into_iter().fold(error, CommandError::headed)
    }
}

/// The refusals of `course-3`, which quotes a bad position as it was typed.
pub(crate) fn quote_bad_position(refused: &Refused<'_>) -> Option<String> {
    let (error, [col, row]) = (refused.error, refused.words.last_chunk()?);
    (error.kind() == ErrorKind::InvalidPosition)
        .then(|| format!("{} ({col}, {row})", error.headline()))
}
