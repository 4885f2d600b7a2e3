//! From arguments to a game that is ready to play.

use std::time::SystemTime;

use pvz_commands::{Controller, Notice, RuleSet, count};
use pvz_core::Level;

use crate::{
    args::GameArgs,
    disk::{self, Disk, Unfinished},
    failure::Failure,
    identity,
    library::Library,
};

/// A seed short enough to tell a friend.
pub fn random_seed() -> i64 {
    rand::random_range(1..1_000_000_000)
}

/// Nothing is drawn in a scenario, so all its games may as well have one seed.
pub fn default_seed(rule_set: &RuleSet) -> i64 {
    if rule_set.rules().scenario().is_some() { 0 } else { random_seed() }
}

/// A controller for looking at stored games and records. It autosaves nothing.
pub fn idle(library: &Library) -> Controller {
    Controller::new(library.default_rule_set(), Level::default(), 0)
        .with_rule_sets(library.all())
        .with_storage(Disk::new(false))
}

/// A new game as `args` describes it.
pub fn fresh(
    library: &Library,
    args: &GameArgs,
    is_interactive: bool,
) -> Result<Controller, Failure> {
    let allowed =
        |rule_set: RuleSet| if args.no_cheats { rule_set.without_cheats() } else { rule_set };
    let mut rules = args.rules.clone();
    let seed = if args.daily {
        rules.named.get_or_insert(pvz_games::DAILY_RULES.to_owned());
        Some(pvz_games::daily_seed(
            SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs().cast_signed(),
        ))
    } else {
        args.seed
    };
    let rule_set = allowed(rules.rule_set(library)?);
    let seed = seed.unwrap_or_else(|| default_seed(&rule_set));
    Ok(Controller::new(rule_set, args.level.unwrap_or_default(), seed)
        .with_rule_sets(library.all().into_iter().map(allowed))
        .with_storage(Disk::new(is_interactive))
        .with_seeds(random_seed))
}

/// The game that `args` asks for, new or not, and what to tell the player about it.
pub fn start(
    library: &Library,
    args: &GameArgs,
    is_interactive: bool,
) -> Result<(Controller, Vec<Notice>), Failure> {
    let mut controller = fresh(library, args, is_interactive)?;
    let mut notices = Vec::new();
    if is_interactive {
        disk::tidy();
    }

    if let Some(file) = &args.load {
        controller.load(file).reply?;
    } else if let Some(number) = args.resume {
        controller = resume(controller, number.get(), is_interactive)?;
    } else if is_interactive && let Ok(waiting @ 1..) = disk::unfinished().map(Iterator::count) {
        let which = if waiting == 1 { "it" } else { "the latest" };
        let games = count(waiting, "unfinished game");
        notices.push(Notice::Info(format!(
            "You have {games}: \"{} --resume\" continues {which}.",
            identity::name()
        )));
    }

    let playing = controller.session().rule_set().name();
    if let Some(asked) =
        args.rules.named.as_ref().filter(|asked| !asked.eq_ignore_ascii_case(playing))
    {
        return Err(Failure::usage(format!("that game is under --rules {playing}, not {asked}")));
    }
    let session = controller.session();
    let stars = || session.rule_set().listing().and_then(|_| session.progress().err());
    if is_interactive && let Some(error) = session.record().err().or_else(stars) {
        notices.push(Notice::Warning(error.to_string()));
    }
    Ok((controller, notices))
}

/// Has `controller` go on with unfinished game `number`, counted from 1 for the latest.
pub fn resume(
    controller: Controller,
    number: usize,
    is_interactive: bool,
) -> Result<Controller, Failure> {
    let Some(game) = disk::unfinished()?.nth(number - 1) else {
        return Err(Failure::Other(match number {
            1 => "there is no unfinished game to resume".to_owned(),
            _ => format!(
                "there is no unfinished game {number}; \"{} games\" lists them",
                identity::name()
            ),
        }));
    };
    reopen(controller, game, is_interactive)
}

pub fn reopen(
    controller: Controller,
    game: Unfinished,
    is_interactive: bool,
) -> Result<Controller, Failure> {
    let name = game.name();
    let journal =
        game.read().map_err(|error| Failure::Other(format!("Cannot resume {name}: {error}")))?;
    let mut controller = controller.with_storage(Disk::new(is_interactive).continuing(game));
    controller.resume(&name, &journal).reply?;
    Ok(controller)
}
