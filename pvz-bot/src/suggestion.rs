use pvz_core::Move;

/// A hint, with the plan that it is the start of.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Suggestion {
    /// A good move.
    pub chosen: Move,
    /// A sentence on why.
    pub reason: String,
    /// What the bot means to play, for [`Session::keep_plan`](pvz_commands::Session::keep_plan). It may be empty.
    pub plan: Vec<Move>,
}
