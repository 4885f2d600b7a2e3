//! The command line as a whole, and which tool it asks for.

use std::ffi::OsString;

use clap::{
    Command, CommandFactory, FromArgMatches, Parser, Subcommand, ValueEnum,
    builder::PossibleValuesParser, error::ErrorKind,
};
use pvz_commands::{closest, printable};
use pvz_core::Level;

use crate::{
    args::{DisplayArgs, GameArgs},
    failure::Failure,
    identity,
    library::Library,
    repl, tools,
};

/// A turn-based Plants vs. Zombies. With no command, it starts a game.
#[derive(Debug, Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
#[command(after_help = "Set PVZ_HOME to keep history, autosaves and records in one directory.")]
struct Cli {
    #[command(subcommand)]
    tool: Option<Tool>,
    #[command(flatten)]
    game: GameArgs,
    #[command(flatten)]
    display: DisplayArgs,
}

#[derive(Debug, Subcommand)]
enum Tool {
    /// Play the campaign, from where you left it or at the battle that you name
    Adventure(tools::adventure::Args),
    /// Play the next lesson or puzzle, the one that you name, or today's
    Puzzle(tools::adventure::PuzzleArgs),
    /// Play a run of eight battles, in which you choose a path and collect perks
    Expedition(tools::play::Args),
    /// Play a simpler run, of six battles
    Siege(tools::play::Args),
    /// Play the expansion, which puts you on the lawn
    Outbreak(tools::play::Args),
    /// List the battles, lessons and puzzles, or show, check or prove a scenario file
    Scenarios(tools::scenarios::Args),
    /// Play full-screen, with keys and the mouse
    Tui(tools::tui::Args),
    /// Show the last finished game, or a saved one, move by move
    Replay(tools::replay::Args),
    /// List the records of each rule set and level, the ranks won, the daily results and the last runs
    Records(tools::records::Args),
    /// List the unfinished games that --resume can continue
    Games(tools::games::Args),
    /// Write your stars, records, games and scenarios to one file
    Export(tools::transfer::ExportArgs),
    /// Add what is in an export, from pvz or the browser game, to what you have
    Import(tools::transfer::ImportArgs),
    /// Print commands that win a game
    Solve(tools::solve::Args),
    /// Have a bot play many games
    Simulate(tools::simulate::Args),
    /// Check other implementations of the game: one program, or a whole class
    Check(Box<tools::check::Args>),
    /// Serve other programs, with JSON Lines on standard input and output
    Engine,
    /// Print a shell's completions for pvz
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

pub fn run(library: &Library, args: &[OsString]) -> Result<(), Failure> {
    let cli = parse(library, args)?;
    match cli.tool {
        None => repl::run(library, &cli.game, &cli.display),
        Some(Tool::Adventure(args)) => tools::adventure::run(library, &args),
        Some(Tool::Puzzle(args)) => tools::adventure::run_puzzle(library, &args),
        Some(Tool::Expedition(args)) => tools::play::run(library, "expedition", &args),
        Some(Tool::Siege(args)) => tools::play::run(library, "siege", &args),
        Some(Tool::Outbreak(args)) => tools::play::run(library, "outbreak", &args),
        Some(Tool::Scenarios(args)) => tools::scenarios::run(library, &args),
        Some(Tool::Tui(args)) => tools::tui::run(library, &args),
        Some(Tool::Replay(args)) => tools::replay::run(library, &args),
        Some(Tool::Records(args)) => tools::records::run(library, &args),
        Some(Tool::Games(args)) => tools::games::run(library, &args),
        Some(Tool::Export(args)) => tools::transfer::export(&args),
        Some(Tool::Import(args)) => tools::transfer::import(library, &args),
        Some(Tool::Solve(args)) => tools::solve::run(library, &args),
        Some(Tool::Simulate(args)) => tools::simulate::run(library, &args),
        Some(Tool::Check(args)) => tools::check::run(library, &args),
        Some(Tool::Engine) => tools::engine::run(library),
        Some(Tool::Completions { shell }) => tools::completions::run(library, shell),
    }
}

/// The grammar, with this program's name and rule sets.
pub fn command(library: &Library) -> Command {
    let offer_rules = |command: Command| {
        command.mut_args(|arg| match arg.get_id().as_str() {
            "rules" => arg
                .value_parser(PossibleValuesParser::new(library.names()))
                .help(format!("The rule set [default: {}]", library.default_rule_set().name())),
            _ => arg,
        })
    };
    let command = offer_rules(Cli::command().name(identity::name())).mut_subcommands(offer_rules);
    command.mut_args(|arg| {
        if arg.get_id() == "level" { arg.value_parser(level_or_late_tool) } else { arg }
    })
}

/// After an option, a subcommand is taken for the level.
fn level_or_late_tool(word: &str) -> Result<Level, String> {
    word.parse().map_err(|error| match Cli::command().find_subcommand(word) {
        Some(_) => {
            format!("{error}; to run `{} {word}`, put its options after it", identity::name())
        }
        None => format!("{error}"),
    })
}

/// An error follows the arguments' `--color`, and quotes them safely.
fn parse(library: &Library, args: &[OsString]) -> Result<Cli, clap::Error> {
    let words: Vec<String> =
        args.iter().map(|arg| printable(&arg.to_string_lossy()).into_owned()).collect();
    let command = || command(library).color(color_among(&words));
    match command().try_get_matches_from(args) {
        Ok(matches) => Cli::from_arg_matches(&matches),
        Err(error) => Err(match words.get(1).and_then(|first| unknown_start(library, first)) {
            Some(why) => command().error(ErrorKind::InvalidSubcommand, why),
            None => command().try_get_matches_from(&words).err().unwrap_or(error),
        }),
    }
}

/// What to say of a first word that is no option, level or subcommand, with what was probably meant.
fn unknown_start(library: &Library, word: &str) -> Option<String> {
    let (grammar, levels) = (Cli::command(), word.parse::<Level>().err()?);
    let tools = || grammar.get_subcommands().map(Command::get_name).chain(["help"]);
    if word.starts_with('-') || tools().any(|name| name == word) {
        return None;
    }
    let host = library.with_scenarios(None).ok();
    let listed = || host.as_ref()?.listings().iter().find(|it| it.id.eq_ignore_ascii_case(word));
    let meant = closest(word, tools().chain(Level::ALL.iter().map(|level| level.name())))
        .map(str::to_lowercase)
        .or_else(|| Some(format!("--scenario {}", listed()?.id)))
        .or_else(|| Some(format!("--rules {}", closest(word, library.names().into_iter())?)))
        .or_else(|| Some(format!("--seed {}", word.parse::<i64>().ok()?)));
    let advice = meant.map_or(levels.to_string(), |meant| {
        format!("did you mean \"{} {meant}\"?", identity::name())
    });
    Some(format!("\"{word}\" is no command or level; {advice}"))
}

fn color_among(words: &[String]) -> clap::ColorChoice {
    let mut values = words.iter().enumerate().filter_map(|(index, word)| match word.as_str() {
        "--color" => words.get(index + 1).map(String::as_str),
        other => other.strip_prefix("--color="),
    });
    values.next_back().and_then(|value| ValueEnum::from_str(value, true).ok()).unwrap_or_default()
}
