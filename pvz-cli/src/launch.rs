//! From arguments to a game that is ready to play.

use std::time::SystemTime;

use pvz_commands::{Controller, Date, Notice, RuleSet, count};
use pvz_core::{GameStatus, Level};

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

pub fn today() -> Date {
    Date::at(SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs().cast_signed())
}

/// Nothing is drawn in a scenario, so all its games may as well have one seed.
pub fn default_seed(rule_set: &RuleSet) -> i64 {
    if rule_set.rules().scenario().is_some() { 0 } else { random_seed() }
}

/// A controller for looking at stored games and records. It autosaves nothing.
pub fn idle(library: &Library) -> Controller {
    let mut controller = Controller::new(library.default_rule_set(), Level::default(), 0)
        .with_rule_sets(library.all())
        .with_storage(Disk::new(false));
    controller.set_today(today());
    controller
}

/// A new game as `args` describes it.
pub fn fresh(
    library: &Library,
    args: &GameArgs,
    is_interactive: bool,
) -> Result<Controller, Failure> {
    let allowed =
        |rule_set: RuleSet| if args.no_cheats { rule_set.without_cheats() } else { rule_set };
    let (mut rules, today) = (args.rules.clone(), today());
    let seed = if args.daily {
        rules.named.get_or_insert(pvz_games::DAILY_RULES.to_owned());
        Some(today.seed())
    } else {
        args.seed
    };
    let rule_set = allowed(rules.rule_set(library)?);
    let puzzle = (args.daily && args.is_puzzle).then(|| rule_set.daily_puzzle(today)).flatten();
    let rule_set = puzzle.unwrap_or(rule_set);
    let seed = seed.unwrap_or_else(|| default_seed(&rule_set));
    let mut controller = Controller::new(rule_set, args.level.unwrap_or_default(), seed)
        .with_rule_sets(library.all().into_iter().map(allowed))
        .with_storage(Disk::new(is_interactive))
        .with_seeds(random_seed);
    controller.set_today(today);
    Ok(controller)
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
    } else if is_interactive
        && args.daily
        && let Some(under_way) = daily_under_way(library, args)
    {
        controller = under_way;
        notices.push(Notice::Info("This is where you left off.".to_owned()));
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
    if let Some(attempt) = session.daily() {
        notices.push(Notice::Info(attempt.to_string()));
        notices.extend(session.daily_results().err().map(|it| Notice::Warning(it.to_string())));
    }
    Ok((controller, notices))
}

/// The latest unfinished game of the daily run that `args` names, at any level unless they name one.
pub fn daily_under_way(library: &Library, args: &GameArgs) -> Option<Controller> {
    let start = |it: &Controller| (it.game().rules().name(), it.game().seed());
    disk::unfinished().ok()?.find_map(|journal| {
        let wanted = fresh(library, args, true).ok()?;
        let (wanted, found) = (start(&wanted), reopen(wanted, journal, true).ok()?);
        let has_level = args.level.is_none_or(|level| level == found.game().level());
        (start(&found) == wanted && has_level).then_some(found)
    })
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
