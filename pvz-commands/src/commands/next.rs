use pvz_core::{GameStatus, Level, Move, Outcome};

use crate::{Args, Command, CommandError, Listing, Reply, RuleSet, Session, Spec};

pub(super) struct Next;

impl Command for Next {
    fn spec(&self) -> Spec {
        Spec::new("next", "go on to the next scenario")
            .housekeeping()
            .with_aliases(&["new"])
            .suggested_for(&["play"])
            .with_parameters("[<id>]", &[0, 1], "")
            .with_details("It takes the next one without a star, or the one that you name. \"scenarios\" lists them.")
    }

    fn execute(&self, args: &Args<'_>, session: &mut Session) -> Result<Reply, CommandError> {
        if let Some(sequel) = sequel(session).filter(|_| args.words().is_empty()) {
            session.restart(sequel, Level::default(), session.fresh_seed());
            return Ok(Reply::NewGame);
        }
        let id = match args.words() {
            [id] => id,
            _ => following(session),
        };
        let chosen = session.rule_set().built_in(id)?;
        session.restart(chosen, Level::default(), 0);
        Ok(Reply::NewGame)
    }

    fn foresee(&self, args: &Args<'_>, session: &Session) -> Result<Option<Move>, CommandError> {
        let rule_set = session.rule_set();
        match args.words() {
            // A scenario that is listed need not be read to know that it is there.
            [id] if !rule_set.listings().iter().any(|it| it.id.eq_ignore_ascii_case(id)) => {
                rule_set.built_in(id).map(|_| None).map_err(|error| error.about(0..1))
            }
            _ => Ok(None),
        }
    }

    fn complete(&self, typed: &[&str], session: &Session) -> Vec<String> {
        let listings = session.rule_set().listings().iter().filter(|_| typed.is_empty());
        listings.map(|listing| listing.id.to_owned()).collect()
    }
}

/// The rule set that the scenario in play leads to, once it is won.
fn sequel(session: &Session) -> Option<RuleSet> {
    let is_won = session.game().outcome() == Some(Outcome::PlayerWins);
    let name = session.rule_set().listing().filter(|_| is_won)?.leads_to?;
    session.rule_sets().iter().find(|known| known.name() == name).cloned()
}

/// The first scenario after the one in play that has no star, or else just the next. A puzzle leads
/// only to puzzles.
fn following(session: &Session) -> &'static str {
    let (listings, current) = (session.rule_set().listings(), session.rule_set().listing());
    let past_current = listings.iter().position(|it| Some(it) == current).map(|index| index + 1);
    // A daily puzzle leads on to the puzzles that are listed.
    let first_puzzle = || session.puzzle().and(listings.iter().position(|it| it.grade.is_some()));
    let (before, after) = listings.split_at(past_current.or_else(first_puzzle).unwrap_or(0));
    let progress = session.progress().unwrap_or_default();
    let is_puzzle = session.rule_set().puzzle().is_some();
    let follows = |it: &&Listing| Some(*it) != current && (it.grade.is_some() || !is_puzzle);
    let mut others = after.iter().chain(before).filter(follows);
    let unwon = others.clone().find(|listing| progress.of(listing.id).stars == 0);
    unwon.or(others.next()).or(current).map_or("", |listing| listing.id)
}
