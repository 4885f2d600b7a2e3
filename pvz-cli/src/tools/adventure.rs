//! `pvz adventure`.

use std::fs;

use pvz_commands::{Controller, Document, Notice};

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

pub fn run(library: &Library, args: &Args) -> Result<(), Failure> {
    let (host, is_interactive) =
        (library.with_scenarios(None).map_err(Failure::Other)?, output::is_interactive());
    let progress = launch::idle(library).session().progress().unwrap_or_default();
    let mut game = GameArgs::default();
    game.rules.named = Some(host.name().to_owned());
    game.rules.scenario = progress.next(host.listings()).map(|listing| listing.id.to_owned());

    let (controller, notices) =
        match is_interactive.then(|| battle_under_way(library, &game)).flatten() {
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

/// The latest unfinished built-in scenario, unless stars have been won since it was left.
fn battle_under_way(library: &Library, game: &GameArgs) -> Option<Controller> {
    let stars = home::data_dir()
        .and_then(|folder| fs::metadata(folder.join(Document::Progress.file_name()))?.modified())
        .ok();
    disk::unfinished().ok()?.take_while(|journal| journal.modified >= stars).find_map(|journal| {
        let controller =
            launch::reopen(launch::fresh(library, game, true).ok()?, journal, true).ok()?;
        controller.session().rule_set().listing().is_some().then_some(controller)
    })
}
