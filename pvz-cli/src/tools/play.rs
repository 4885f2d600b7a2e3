//! `pvz expedition`, `pvz siege` and `pvz outbreak`, and how a game with a command of its own is shown.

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
#[command(mut_arg("rules", |arg| arg.hide(true)), mut_arg("scenario", |arg| arg.hide(true)))]
pub struct Args {
    #[command(flatten)]
    game: GameArgs,
    #[command(flatten)]
    screen: Screen,
}

/// Full-screen where that is possible, unless a view is asked for.
#[derive(Debug, clap::Args)]
#[command(mut_arg("view", |arg| arg.help("Play at the prompt in this view, and not full-screen")))]
pub struct Screen {
    #[command(flatten)]
    display: DisplayArgs,
    /// Start with animations off
    #[arg(long)]
    no_animations: bool,
}

/// Plays the rule set called `name`.
pub fn run(library: &Library, name: &str, args: &Args) -> Result<(), Failure> {
    let mut game = args.game.clone();
    if game.rules.named.replace(name.to_owned()).is_some() || game.rules.scenario.is_some() {
        let command = format!("{} {name}", identity::name());
        return Err(Failure::usage(format!("\"{command}\" takes no --rules or --scenario")));
    }
    args.screen.show(library, &game, launch::start(library, &game)?)
}

impl Screen {
    pub fn show(
        &self,
        library: &Library,
        game: &GameArgs,
        (controller, notices): Launched,
    ) -> Result<(), Failure> {
        let DisplayArgs { view, color, ascii } = self.display;
        if view != ViewChoice::Auto || !output::is_interactive() || !pvz_tui::can_run() {
            return repl::play(controller, &notices, &self.display);
        }
        let mut options = tui::options(library, game, color, ascii);
        (options.notices, options.is_animated) = (notices, !self.no_animations);
        tui::play(controller, options)
    }
}
