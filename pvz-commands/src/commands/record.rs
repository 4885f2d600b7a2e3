use pvz_core::GameStatus;

use crate::{
    Args, Command, CommandError, ErrorKind, Notice, PastRun, Reply, Runs, Session, Spec,
    command_line,
};

/// How many runs it lists.
const LISTED: usize = 3;

pub(super) struct Record {
    pub has_extras: bool,
}

impl Command for Record {
    fn spec(&self) -> Spec {
        let spec = if self.has_extras {
            Spec::new("record", "show the records")
                .with_details("A win sets one, unless the game used a cheat, an undo or a hint.")
        } else {
            Spec::new("record", "show record of the current level").basic("Rec[o]rd")
        };
        spec.housekeeping().with_aliases(&["o"])
    }

    fn execute(&self, _: &Args<'_>, session: &mut Session) -> Result<Reply, CommandError> {
        let own = session.record().map(|it| it.unwrap_or(0));
        let own = own.map(|record| format!("{} record is {record}", session.game().level()));
        if !self.has_extras || own.as_ref().is_err_and(|it| it.kind() == ErrorKind::NoFiles) {
            return own.map(Reply::line);
        }
        // One damaged file does not hide the others.
        let (profile, mut lines) = (session.profile(), Vec::from_iter(own));
        lines.extend(profile.lines(
            session.rule_sets(),
            session.rule_set().name(),
            session.today(),
        ));
        lines.extend(latest_runs(&profile.runs, session));
        lines.extend(profile.damage.iter().map(|damage| damage.error.to_string()));
        lines.extend(session.unranked_by().map(|help| Notice::Unranked(help).to_string()));
        Ok(Reply::Text(lines))
    }
}

/// The last few runs of the rule set in play, each with the line that plays it again.
fn latest_runs(runs: &Runs, session: &Session) -> Vec<String> {
    let told = |run: &PastRun| {
        let chosen = session.rule_set().revisions().find_map(|it| it.choosing_rank(run.rank).ok());
        let rank = chosen.filter(|_| run.rank > 0).map(|it| format!("; {}", command_line(it)));
        let level = run.level.name().to_lowercase();
        let again = format!("new {level} {}{}", run.seed, rank.unwrap_or_default());
        let start = run.start(session.rule_sets());
        [format!("  {start}"), format!("    {}", run.result()), format!("    Again: {again}")]
    };
    let own = runs.iter().filter(|run| run.rules.eq_ignore_ascii_case(session.rule_set().name()));
    let lines = Vec::from_iter(own.take(LISTED).flat_map(told));
    let heading = "The latest runs. Outside the game, \"pvz records\" lists them all in full.";
    (!lines.is_empty()).then(|| heading.to_owned()).into_iter().chain(lines).collect()
}
