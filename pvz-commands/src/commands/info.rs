use pvz_core::{Game, GameStatus, Kind, Move, Outlook, Perk};

use crate::{
    Args, Command, CommandError, ErrorKind, Reply, Session, Spec,
    explain::{
        in_view::{describe, in_view, perks_in_view},
        kinds,
    },
    text::{closest, quoted},
};

pub(super) struct Info;

impl Command for Info {
    fn spec(&self) -> Spec {
        Spec::new("info", "explain this battle or choice, or one thing")
            .suggested_for(&["about", "goal", "ground", "boss", "almanac"])
            .with_parameters("[<name>]", &[0, 1, 2, 3, 4], "sunflower")
            .with_details(
                "Alone, it gives the goal, and says what each zombie, kind of ground and marker in \
                 sight does, and each of your perks. A name can be that of any plant, zombie, ground, marker or perk of the game in play.",
            )
            .with_key('i')
    }

    fn execute(&self, args: &Args<'_>, session: &mut Session) -> Result<Reply, CommandError> {
        answer(args, session.game()).map(Reply::Text)
    }

    fn foresee(&self, args: &Args<'_>, session: &Session) -> Result<Option<Move>, CommandError> {
        answer(args, session.game()).map(|_| None)
    }

    fn complete(&self, typed: &[&str], session: &Session) -> Vec<String> {
        if typed.is_empty() { subjects(session.game()) } else { Vec::new() }
    }
}

fn answer(args: &Args<'_>, game: &Game) -> Result<Vec<String>, CommandError> {
    if args.words().is_empty() {
        return Ok(overview(game, &game.outlook()));
    }
    let name = args.words().join("-");
    explained(game, &name).ok_or_else(|| {
        let advice = closest(&name, subjects(game).iter().map(String::as_str))
            .map_or(" is no plant, zombie, ground or perk of this game".to_owned(), |it| {
                format!("; did you mean \"{it}\"?")
            });
        CommandError::new(ErrorKind::InvalidObject, quoted(args.text()) + &advice)
            .about(0..args.words().len())
    })
}

/// A line on each kind or perk that has this name, with hyphens for its spaces.
pub(super) fn explained(game: &Game, name: &str) -> Option<Vec<String>> {
    let outlook = game.outlook();
    let is_named = |own: &str| own.replace(' ', "-").eq_ignore_ascii_case(name);
    let kinds = known(game, &outlook).into_iter();
    let kinds = kinds.filter(|kind| kind.answers_to(name) || is_named(kind.name()));
    let perks = perks(game).filter(|it| is_named(it.word()) || is_named(it.name()));
    let lines = kinds.map(|kind| describe(kind, game)).chain(perks.map(kinds::perk));
    Some(Vec::from_iter(lines)).filter(|lines| !lines.is_empty())
}

/// A name for all that can be [`explained`].
pub(super) fn subjects(game: &Game) -> Vec<String> {
    let word = |kind: &Kind| match kind.word() {
        "" => kind.name().to_lowercase().replace(' ', "-"),
        word => word.to_owned(),
    };
    let perks = perks(game).map(|perk| perk.word().to_owned());
    known(game, &game.outlook()).into_iter().map(word).chain(perks).collect()
}

/// Every perk and handicap of the game.
fn perks(game: &Game) -> impl Iterator<Item = &'static Perk> {
    let handicaps = game.rules().ranks().into_iter().flat_map(|ranks| &ranks.handicaps);
    game.rules().perks().iter().chain(handicaps).copied()
}

fn overview(game: &Game, outlook: &Outlook) -> Vec<String> {
    let about = game.rules().scenario().map(|it| it.about.clone()).filter(|it| !it.is_empty());
    let mut lines = Vec::from_iter(about);
    lines.extend(game.commentary().notes.into_iter().map(|note| note.text));
    lines.extend(in_view(game, outlook).into_iter().map(|kind| describe(kind, game)));
    lines.extend(perks_in_view(outlook));
    if lines.is_empty() {
        lines.push("No zombie is in sight. \"list\" shows your plants.".to_owned());
    }
    lines
}

fn known(game: &Game, outlook: &Outlook) -> Vec<&'static Kind> {
    let rules = game.rules();
    let listed = [rules.plants().kinds(), rules.zombies().kinds(), rules.scenery()].concat();
    let is_unlisted = |kind: &&Kind| !listed.contains(kind);
    let unlisted = Vec::from_iter(in_view(game, outlook).into_iter().filter(is_unlisted));
    [listed, unlisted].concat()
}
