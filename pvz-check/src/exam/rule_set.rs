//! Which rule set a check is for.

use pvz_commands::{RuleSet, count};

use super::{Opening, Openings};
use crate::{Check, Error, Folder};

/// The programs that have been asked, and the rule set that each of those with a board is like.
#[derive(Default)]
pub(crate) struct Poll(Vec<RuleSet>);

impl Poll {
    /// No more of a class are asked once one rule set is this far ahead, or this many have answered.
    const CLEAR_LEAD: usize = 4;
    const MAX_VOTES: usize = 15;

    pub fn of_one(programs: &[Opening], openings: &Openings) -> Self {
        let mut poll = Self::default();
        poll.add(programs, openings);
        poll
    }

    /// Counts a submission. If it has several programs, the one for the latest assignment speaks.
    pub fn add(&mut self, programs: &[Opening], openings: &Openings) {
        let likely = programs.iter().filter_map(|it| openings.likeliest(it));
        self.0.extend(likely.max_by_key(|it| openings.rank(it)).cloned());
    }

    pub fn is_settled(&self) -> bool {
        let others = |leader: &RuleSet| {
            let others = self.0.iter().filter(|it| it.name() != leader.name());
            others.map(|it| self.votes(it)).max().unwrap_or(0)
        };
        self.0.len() >= Self::MAX_VOTES
            || self.0.iter().any(|it| self.votes(it) >= others(it) + Self::CLEAR_LEAD)
    }

    fn votes(&self, rule_set: &RuleSet) -> usize {
        self.0.iter().filter(|it| it.name() == rule_set.name()).count()
    }

    /// The rule set with the most votes, and words for where it is from.
    fn winner(&self, openings: &Openings) -> Option<(RuleSet, String)> {
        let winner = self.0.iter().max_by_key(|it| (self.votes(it), openings.rank(it)))?;
        let source = match self.0.len() {
            1 => "what the program prints".to_owned(),
            all => {
                format!("what {} of the first {} print", self.votes(winner), count(all, "program"))
            }
        };
        Some((winner.clone(), source))
    }
}

/// The rule set that was asked for, or else the one that is worked out and a note that says so.
pub(super) fn choose(
    check: &Check<'_>,
    folders: &[Folder],
    openings: &Openings,
    poll: impl FnOnce() -> Result<Poll, Error>,
) -> Result<(RuleSet, Option<String>), Error> {
    let unknown = |why: String| {
        let names: Vec<_> = check.rule_sets.iter().map(RuleSet::name).collect();
        Error::Malformed(format!("{why}; the rule sets are {}", names.join(", ")))
    };
    if let Some(name) = &check.options.rules {
        let named = check.rule_sets.iter().find(|it| it.name().eq_ignore_ascii_case(name));
        return Ok((
            named.ok_or_else(|| unknown(format!("{name:?} is not a rule set")))?.clone(),
            None,
        ));
    }
    let found = match of_transcripts(check, folders) {
        Some(found) => Some((found.clone(), "the expected files".to_owned())),
        None => poll()?.winner(openings),
    };
    if let Some((rule_set, source)) = found {
        let name = rule_set.name();
        let note = format!("Took the rule set to be {name}, from {source}. --rules sets another.");
        return Ok((rule_set, Some(note)));
    }
    let latest = openings.latest().ok_or_else(|| unknown("give --rules".to_owned()))?;
    let note =
        format!("No program shows a board, so took the latest assignment, {}.", latest.name());
    Ok((latest.clone(), Some(note)))
}

/// The first folder's rule set, or if that has no cases, the one that the others agree on.
fn of_transcripts<'a>(check: &'a Check<'_>, folders: &[Folder]) -> Option<&'a RuleSet> {
    let witnesses =
        folders.first().filter(|root| !root.cases.is_empty()).map_or(folders, std::slice::from_ref);
    let mut found =
        witnesses.iter().filter_map(|it| it.rule_set(&check.rule_sets, check.transcribe));
    found.next().filter(|first| found.all(|it| it.name() == first.name()))
}
