use std::{path::PathBuf, time::Duration};

use crate::Weights;

/// Which cases an exam has, and how they are judged.
#[derive(Clone, Debug)]
pub struct ExamOptions {
    /// The name of the rule set, unless that is to be worked out.
    pub rules: Option<String>,
    /// A folder of transcripts.
    pub dir: Option<PathBuf>,
    /// Only the transcripts whose `folder/name` contains this are used.
    pub filter: Option<String>,
    /// Transcripts, each with the file that it starts with as its `record.txt`.
    pub records: Vec<(String, PathBuf)>,
    /// How many games to generate, if not the usual number, or none beside transcripts.
    pub games: Option<u32>,
    /// Which series of games.
    pub seed: i64,
    /// Whether the games hold commands that must be refused.
    pub refusals: bool,
    /// Whether to keep to games that go the same way under any interpretation of the rules, and to
    /// leave unjudged the words that the course leaves open.
    pub confirmed_only: bool,
    /// The ids of the causes that fail no case, and are not reported.
    pub forgive: Vec<String>,
    /// How much each topic counts in the grade.
    pub weights: Weights,
    /// The command whose output is the truth, if that is not `pvz`.
    pub reference: Option<String>,
    /// The reference's time for each case.
    pub time_limit: Duration,
    /// Whether spaces at the end of a line, and empty lines at the very end, are ignored.
    pub ignore_trailing_space: bool,
    /// Whether to spend more runs on making each example short. Marks are the same either way.
    pub shrinks: bool,
}
