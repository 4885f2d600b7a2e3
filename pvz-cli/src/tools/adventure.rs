//! `pvz adventure` and `pvz puzzle`.

use std::fs;

use pvz_commands::{Controller, Document, Listing, Notice};

use super::tui;
use crate::{
    args::{DisplayArgs, GameArgs},
    disk::{self, home},
    failure::Failure,
    launch,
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
    #[command(flatten)]
    shown: Args,
}

pub fn run(library: &Library, args: &Args) -> Result<(), Failure> {
    play_series(library, args, GameArgs::default(), |listing| listing.grade.is_none())
}

pub fn run_puzzle(library: &Library, args: &PuzzleArgs) -> Result<(), Failure> {
    let game = GameArgs { daily: args.daily, is_puzzle: true, ..GameArgs::default() };
    play_series(library, &args.shown, game, |listing| listing.grade.is_some())
}

/// Goes on with the built-in scenarios that `belong`, unless `game` asks for today's.
fn play_series(
    library: &Library,
    args: &Args,
    mut game: GameArgs,
    belongs: fn(&Listing) -> bool,
) -> Result<(), Failure> {
    let (host, is_interactive) =
        (library.with_scenarios(None).map_err(Failure::Other)?, output::is_interactive());
    let progress = launch::idle(library).session().progress().unwrap_or_default();
    let series: Vec<Listing> = host.listings().iter().filter(|it| belongs(it)).cloned().collect();
    let next = progress.next(&series).or(series.first()).filter(|_| !game.daily);
    game.rules.named = Some(host.name().to_owned());
    game.rules.scenario = next.map(|listing| listing.id.to_owned());

    let can_resume = is_interactive && !game.daily;
    let (controller, notices) =
        match can_resume.then(|| battle_under_way(library, &game, belongs)).flatten() {
            Some(controller) => {
                (controller, vec![Notice::Info("This is where you left off.".to_owned())])
            }
            None => launch::start(library, &game, is_interactive)?,
        };
    let DisplayArgs { view, color, ascii } = args.display;
    if view != ViewChoice::Auto || !is_interactive || !pvz_tui::can_run() {
        return repl::play(controller, &notices, &args.display);
    }
    let mut options = tui::options(library, &game, color, ascii);
    (options.notices, options.is_animated) = (notices, !args.no_animations);
    tui::play(controller, options)
}

/// The latest unfinished scenario of a series, unless stars have been won since it was left.
fn battle_under_way(
    library: &Library,
    game: &GameArgs,
    belongs: fn(&Listing) -> bool,
) -> Option<Controller> {
    let stars = home::data_dir()
        .and_then(|folder| fs::metadata(folder.join(Document::Progress.file_name()))?.modified())
        .ok();
    disk::unfinished().ok()?.take_while(|journal| journal.modified >= stars).find_map(|journal| {
        let controller =
            launch::reopen(launch::fresh(library, game, true).ok()?, journal, true).ok()?;
        controller.session().rule_set().listing().is_some_and(belongs).then_some(controller)
    })
}
