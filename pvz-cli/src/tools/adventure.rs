//! `pvz adventure` and `pvz puzzle`.

use std::num::NonZeroUsize;

use pvz_commands::{Date, Listing, Notice, Progress, Unfinished};

use super::play::Screen;
use crate::{
    args::{DealFlags, GameArgs},
    failure::Failure,
    identity,
    launch::{self, Launched},
    library::Library,
    output,
};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The one to play: its id in `pvz scenarios`, or its number [default: the next]
    #[arg(value_name = "ID|N")]
    which: Option<String>,
    #[command(flatten)]
    deal: DealFlags,
    #[command(flatten)]
    screen: Screen,
}

#[derive(Debug, clap::Args)]
pub struct PuzzleArgs {
    /// Play today's puzzle, which is the same for everyone. Days go by UTC
    #[arg(long, conflicts_with = "which")]
    daily: bool,
    /// Go back to yesterday's puzzle. It counts if you tried it then
    #[arg(long, conflicts_with_all = ["daily", "which"])]
    yesterday: bool,
    #[command(flatten)]
    series: Args,
}

pub fn run(library: &Library, args: &Args) -> Result<(), Failure> {
    play_series(library, args, None, |listing| listing.grade.is_none())
}

pub fn run_puzzle(library: &Library, args: &PuzzleArgs) -> Result<(), Failure> {
    let today = launch::now().date();
    let day = if args.yesterday { today.previous() } else { args.daily.then_some(today) };
    play_series(library, &args.series, day, |listing| listing.grade.is_some())
}

/// Plays a day's puzzle or the scenario that `args` names, or else goes on with those that `belong`,
/// after the lessons that lead up to them.
fn play_series(
    library: &Library,
    args: &Args,
    puzzle_of: Option<Date>,
    belongs: fn(&Listing) -> bool,
) -> Result<(), Failure> {
    let (host, results) =
        (library.with_scenarios(None).map_err(Failure::Other)?, launch::results());
    let numbered: Vec<Listing> = host.listings().iter().filter(|it| belongs(it)).cloned().collect();
    let series = to_go_on_with(host.listings(), &numbered, &results.progress);
    let mut game = GameArgs { deal: args.deal.clone().into(), puzzle_of, ..GameArgs::default() };
    game.rules.named = Some(host.name().to_owned());
    game.rules.scenario = match &args.which {
        Some(which) => Some(name_in(&numbered, which)?),
        None => results.progress.next(&series).or(series.first()).map(|it| it.id.to_owned()),
    };

    let under_way = match &args.which {
        _ if !output::is_typed() || game.day().is_some() => None,
        Some(_) => launch::under_way(library, &game),
        None => battle_under_way(library, &game, &series),
    };
    let (controller, mut notices) = under_way.map_or_else(|| launch::start(library, &game), Ok)?;
    let today = launch::now().date();
    if output::is_typed()
        && game.day() == Some(today)
        && results.daily.open_puzzles(today).len() > 1
    {
        let way_back =
            format!("\"{} puzzle --yesterday\" goes back to yesterday's.", identity::name());
        notices.push(Notice::Info(way_back));
    }
    args.screen.show(library, &game, (controller, notices))
}

/// The lessons are not part of the campaign, and come before the ladder until that has been begun.
fn to_go_on_with(all: &[Listing], numbered: &[Listing], progress: &Progress) -> Vec<Listing> {
    let is_new_ladder =
        numbered.iter().all(|it| it.grade.is_some() && progress.of(it.id).stars == 0);
    let lessons = all.iter().filter(|it| it.is_lesson && is_new_ladder);
    lessons.chain(numbered.iter().filter(|it| !it.is_lesson)).cloned().collect()
}

/// What `--scenario` calls the one that is given by its name, or by its place in `series`.
fn name_in(series: &[Listing], which: &str) -> Result<String, Failure> {
    if !which.bytes().all(|byte| byte.is_ascii_digit()) {
        return Ok(which.to_owned());
    }
    let found = which.parse().ok().and_then(|number: NonZeroUsize| series.get(number.get() - 1));
    let beyond = || Failure::usage(format!("the number must be 1 to {}", series.len()));
    found.map(|listing| listing.id.to_owned()).ok_or_else(beyond)
}

/// The latest unfinished scenario of a series, unless another has been won since it was left. Then
/// it is the one that `game` names, if that has been begun.
fn battle_under_way(library: &Library, game: &GameArgs, series: &[Listing]) -> Option<Launched> {
    let profile = launch::games();
    let last_win = profile.last_win(&Vec::from_iter(series.iter().map(|listing| listing.id)));
    let is_current = |it: &&Unfinished| {
        it.played() >= last_win
            && series.iter().any(|listing| it.own_scenario() == Some(listing.source))
    };
    let latest =
        launch::first_of(library, game, profile.games().iter().filter(is_current), |_| true);
    latest.or_else(|| launch::under_way(library, game))
}
