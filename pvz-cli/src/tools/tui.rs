use std::env;

use pvz_commands::Controller;
use pvz_tui::{Colors, Options};

use crate::{
    args::GameArgs,
    disk,
    failure::Failure,
    identity, launch,
    library::Library,
    output::{self, ColorChoice},
    views::{Source, farewell},
};

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// When to use colour
    #[arg(long, value_enum, default_value_t, value_name = "WHEN", ignore_case = true)]
    color: ColorChoice,
    /// Draw with ASCII characters only [default: if the locale is not UTF-8]
    #[arg(long)]
    ascii: bool,
    /// Start with animations off
    #[arg(long)]
    no_animations: bool,
    /// Watch the bot play
    #[arg(long)]
    watch: bool,
}

pub fn run(library: &Library, args: &Args) -> Result<(), Failure> {
    let name = identity::name();
    if !output::is_interactive() {
        let why =
            format!("the full-screen game needs a terminal; through a pipe, use plain \"{name}\"");
        return Err(Failure::Other(why));
    }
    if pvz_terminal::is_dumb() {
        let why =
            format!("TERM=dumb cannot show the full-screen game; use \"{name} --view prose\"");
        return Err(Failure::Other(why));
    }
    let (controller, notices) = launch::start(library, &args.game)?;
    let mut options = options(library, &args.game, args.color, args.ascii);
    options.is_animated = !args.no_animations;
    options.starts_watching = args.watch;
    options.starts_at_menu = !args.game.names_a_game() && !args.watch;
    options.notices = notices;
    play(controller, options)
}

pub fn options(library: &Library, game: &GameArgs, color: ColorChoice, ascii: bool) -> Options {
    let mut options = Options::new(launch::random_seed);
    options.colors = if color.is_on(true) { depth() } else { Colors::None };
    options.is_ascii = output::is_ascii(ascii, true);
    if disk::not_in_play(launch::games().games()).next().is_some() {
        let (library, game) = (library.clone(), game.clone());
        let resume = move || {
            let fresh = launch::fresh(&library, &game);
            fresh.and_then(|fresh| launch::resume(fresh, 1)).map_err(|why| why.to_string())
        };
        options.resume = Some(Box::new(resume));
    }
    options.featured = Some(library.featured());
    let daily = GameArgs { daily: true, no_cheats: game.no_cheats, ..GameArgs::default() };
    let library = library.clone();
    options.resume_daily = Some(Box::new(move || launch::under_way(&library, &daily)));
    options
}

pub fn play(controller: Controller, options: Options) -> Result<(), Failure> {
    let mut controller = pvz_tui::run(controller, options)?;
    // However the player left, what there is to say about it must outlast the screen.
    controller.run("exit").notices.iter().for_each(|notice| output::complain(notice));
    Ok(output::print_lines([farewell(&Source::of(controller.session()))])?)
}

fn depth() -> Colors {
    let says = |name: &str, word: &str| env::var(name).is_ok_and(|value| value.contains(word));
    if says("COLORTERM", "truecolor")
        || says("COLORTERM", "24bit")
        || env::var_os("WT_SESSION").is_some()
    {
        Colors::Rgb
    } else if says("TERM", "256color") {
        Colors::Ansi256
    } else {
        Colors::Ansi16
    }
}
