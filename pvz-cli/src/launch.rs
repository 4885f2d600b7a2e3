//! From arguments to a game that is ready to play.

use std::time::SystemTime;

use pvz_commands::{Controller, Date, Notice, Profile, RuleSet, Time, Unfinished, count};
use pvz_core::{GameStatus, Level};

use crate::{
    args::GameArgs,
    disk::{self, Disk, JournalFile},
    failure::Failure,
    identity,
    library::Library,
    output, scenario,
};

/// A game that is ready to play, and what to tell the player about it.
pub type Launched = (Controller, Vec<Notice>);

/// A seed short enough to tell a friend.
pub fn random_seed() -> i64 {
    rand::random_range(1..1_000_000_000)
}

pub fn now() -> Time {
    Time(SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64)
}

/// Nothing is drawn in a scenario, so all its games may as well have one seed.
pub fn default_seed(rule_set: &RuleSet) -> i64 {
    if rule_set.rules().scenario().is_some() { 0 } else { random_seed() }
}

/// The player's results.
pub fn results() -> Profile {
    Profile::read_results(&Disk::default())
}

/// The player's unfinished and past games.
pub fn games() -> Profile {
    Profile::default().with_games(&Disk::default())
}

/// A controller for looking at stored games. It keeps nothing.
pub fn idle(library: &Library) -> Controller {
    Controller::new(library.default_rule_set(), Level::default(), 0)
        .with_rule_sets(library.all())
        .with_storage(Disk::default())
}

/// A new game as `args` describes it.
pub fn fresh(library: &Library, args: &GameArgs) -> Result<Controller, Failure> {
    let allowed =
        |rule_set: RuleSet| if args.no_cheats { rule_set.without_cheats() } else { rule_set };
    let rule_set = allowed(rule_set(library, args)?);
    let seed = match (args.day(), args.deal.seed()) {
        (Some(_), Some(_)) => return Err(Failure::usage("a daily game takes no seed".to_owned())),
        (day, seed) => day.map(Date::seed).or(seed).unwrap_or_else(|| default_seed(&rule_set)),
    };
    Ok(Controller::new(rule_set, args.deal.level().unwrap_or_default(), seed)
        .with_rule_sets(library.all().into_iter().map(allowed))
        .with_storage(Disk::new(output::is_typed()))
        .with_seeds(random_seed)
        .with_clock(now))
}

fn rule_set(library: &Library, args: &GameArgs) -> Result<RuleSet, Failure> {
    let named = args.rules.named.as_deref();
    if let Some(day) = args.day_of_puzzle() {
        return scenario::puzzle(&library.with_scenarios(named).map_err(Failure::usage)?, day);
    }
    if !args.daily {
        return args.rank.rule_set(&args.rules, library);
    }
    let found = library.find(named.or(Some(library.featured()))).map_err(Failure::usage)?;
    if found.has_daily_run() {
        return Ok(found);
    }
    let mut why = format!("{} has no daily run", found.name());
    if !found.daily_puzzles().is_empty() {
        why += &format!("; \"{} puzzle --daily\" plays today's puzzle", identity::name());
    }
    Err(Failure::usage(why))
}

/// The game that `args` asks for, new or not.
pub fn start(library: &Library, args: &GameArgs) -> Result<Launched, Failure> {
    let (mut controller, is_typed) = (fresh(library, args)?, output::is_typed());
    let mut notices = Vec::new();
    if is_typed {
        disk::tidy();
    }
    if let Some(chosen) = args.rank.opening(controller.session().rule_set())? {
        controller.play(chosen).reply.map_err(|error| Failure::usage(error.to_string()))?;
    }

    if let Some(file) = &args.load {
        let response = controller.load(file);
        response.reply?;
        notices = response.notices;
    } else if let Some(number) = args.resume {
        (controller, notices) = resume(controller, number.get())?;
    } else if let Some(found) =
        (is_typed && args.day().is_some()).then(|| under_way(library, args)).flatten()
    {
        (controller, notices) = found;
    } else if is_typed && let waiting @ 1.. = disk::not_in_play(games().games()).count() {
        let which = if waiting == 1 { "it" } else { "the latest" };
        let games = count(waiting, "unfinished game");
        notices.push(Notice::Info(format!(
            "You have {games}: \"{} --resume\" continues {which}.",
            identity::name()
        )));
    }

    let session = controller.session();
    let playing = session.rule_set().name();
    if let Some(asked) =
        args.rules.named.as_ref().filter(|asked| !asked.eq_ignore_ascii_case(playing))
    {
        return Err(Failure::usage(format!("that game is under --rules {playing}, not {asked}")));
    }
    if is_typed && session.rule_set().dialect().is_course_edition {
        notices.extend(session.record().err().map(|error| Notice::Warning(error.to_string())));
    } else if is_typed {
        notices.extend(warnings(&results()));
    }
    notices.extend(session.daily().map(|attempt| Notice::Info(attempt.to_string())));
    Ok((controller, notices))
}

/// The latest unfinished game that began as the one in `args` does, at any level unless they name one.
pub fn under_way(library: &Library, args: &GameArgs) -> Option<Launched> {
    let (wanted, profile) = (fresh(library, args).ok()?, games());
    let alike = profile.under_way(wanted.session().rule_set(), wanted.game().seed());
    first_of(library, args, alike, |found| {
        args.deal.level().is_none_or(|it| it == found.game().level())
    })
}

/// The first of `games` that can be resumed, and then `will_do`.
pub fn first_of<'a>(
    library: &Library,
    args: &GameArgs,
    games: impl IntoIterator<Item = &'a Unfinished>,
    will_do: impl Fn(&Controller) -> bool,
) -> Option<Launched> {
    // Resuming may store a result, which needs a turn at the list of games.
    games.into_iter().find_map(|game| {
        let (_, journal) = disk::not_in_play([game]).next()?;
        let (found, mut notices) = reopen(fresh(library, args).ok()?, journal, true).ok()?;
        notices.insert(0, Notice::Info("This is where you left off.".to_owned()));
        will_do(&found).then_some((found, notices))
    })
}

/// Has `controller` go on with unfinished game `number`, counted from 1 for the latest.
pub fn resume(controller: Controller, number: usize) -> Result<Launched, Failure> {
    let profile = games();
    let Some((_, journal)) = disk::not_in_play(profile.games()).nth(number - 1) else {
        return Err(match (number, profile.damage.first()) {
            (1, Some(damage)) => damage.error.clone().into(),
            (1, None) => Failure::Other("there is no unfinished game to resume".to_owned()),
            _ => Failure::Other(format!(
                "there is no unfinished game {number}; \"{} games\" lists them",
                identity::name()
            )),
        });
    };
    let (controller, mut notices) = reopen(controller, journal, output::is_typed())?;
    // The game that the player has in mind may be one that cannot be read.
    notices.extend(warnings(&profile));
    Ok((controller, notices))
}

pub fn reopen(
    controller: Controller,
    game: JournalFile,
    is_typed: bool,
) -> Result<Launched, Failure> {
    let name = game.name();
    let journal =
        game.read().map_err(|error| Failure::Other(format!("Cannot resume {name}: {error}")))?;
    let mut controller = controller.with_storage(Disk::new(is_typed).continuing(game));
    let response = controller.resume(&name, &journal);
    response.reply?;
    Ok((controller, response.notices))
}

fn warnings(profile: &Profile) -> impl Iterator<Item = Notice> {
    profile.damage.iter().map(|damage| Notice::Warning(damage.error.to_string()))
}
