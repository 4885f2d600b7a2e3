//! `pvz adventure` and `pvz puzzle`.

use pvz_commands::{Listing, Notice, Unfinished};

use super::tui;
use crate::{
    args::{DisplayArgs, GameArgs},
    failure::Failure,
    identity,
    launch::{self, Launched},
    library::Library,
    output, repl,
    views::ViewChoice,
};

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    display: DisplayArgs,
    /// Start with animations off
    #[arg(long)]
    no_animations: bool,
}

#[derive(Debug, clap::Args)]
pub struct PuzzleArgs {
    /// Play today's puzzle, which is the same for everyone. Days go by UTC
    #[arg(long)]
    daily: bool,
    /// Go back to yesterday's puzzle. It counts if you tried it then
    #[arg(long, conflicts_with = "daily")]
    yesterday: bool,
    #[command(flatten)]
    shown: Args,
}

pub fn run(library: &Library, args: &Args) -> Result<(), Failure> {
    play_series(library, args, GameArgs::default(), |listing| listing.grade.is_none())
}

pub fn run_puzzle(library: &Library, args: &PuzzleArgs) -> Result<(), Failure> {
    let today = launch::now().date();
    let puzzle_of = if args.yesterday { today.previous() } else { args.daily.then_some(today) };
    let game = GameArgs { daily: puzzle_of.is_some(), puzzle_of, ..GameArgs::default() };
    play_series(library, &args.shown, game, |listing| listing.grade.is_some())
}

/// Goes on with the built-in scenarios that `belong`, unless `game` asks for a day's.
fn play_series(
    library: &Library,
    args: &Args,
    mut game: GameArgs,
    belongs: fn(&Listing) -> bool,
) -> Result<(), Failure> {
    let (host, is_interactive) =
        (library.with_scenarios(None).map_err(Failure::Other)?, output::is_interactive());
    let results = launch::results();
    let series: Vec<Listing> = host.listings().iter().filter(|it| belongs(it)).cloned().collect();
    let next = results.progress.next(&series).or(series.first()).filter(|_| !game.daily);
    game.rules.named = Some(host.name().to_owned());
    game.rules.scenario = next.map(|listing| listing.id.to_owned());

    let can_resume = output::is_typed() && !game.daily;
    let under_way = can_resume.then(|| battle_under_way(library, &game, &series)).flatten();
    let (controller, mut notices) = under_way.map_or_else(|| launch::start(library, &game), Ok)?;
    let today = launch::now().date();
    if output::is_typed()
        && game.puzzle_of == Some(today)
        && results.daily.open_puzzles(today).len() > 1
    {
        let way_back =
            format!("\"{} puzzle --yesterday\" goes back to yesterday's.", identity::name());
        notices.push(Notice::Info(way_back));
    }
    let DisplayArgs { view, color, ascii } = args.display;
    if view != ViewChoice::Auto || !is_interactive || !pvz_tui::can_run() {
        return repl::play(controller, &notices, &args.display);
    }
    let mut options = tui::options(library, &game, color, ascii);
    (options.notices, options.is_animated) = (notices, !args.no_animations);
    tui::play(controller, options)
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
