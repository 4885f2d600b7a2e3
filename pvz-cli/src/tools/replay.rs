use std::io::{self, Write};

use pvz_commands::{Replay, Step, command_line};
use pvz_terminal::{Input, Key, Terminal, TerminalMode, on_latin_layout, reads_as_text};

use crate::{
    args::DisplayArgs,
    disk::home,
    failure::Failure,
    launch,
    library::Library,
    output,
    views::{Source, View},
};

const KEYS: &str = "Right or Enter: next. Left or b: back. Home, End, PgUp, PgDn. q: quit.";
const PAGE: usize = 10;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A file written by "save" [default: the last game that was finished on a terminal]
    #[arg(value_hint = clap::ValueHint::FilePath)]
    file: Option<String>,
    #[command(flatten)]
    display: DisplayArgs,
}

pub fn run(library: &Library, args: &Args) -> Result<(), Failure> {
    let mut controller = launch::idle(library);
    controller.load(&args.file.clone().map_or_else(last_game, Ok)?).reply?;
    let mut replay = Replay::of(controller.session());
    let is_interactive = output::is_interactive();
    let view = args.display.view(is_interactive);
    let mut out = output::stdout();
    write!(out, "{}", page(&replay, None, &*view))?;
    if is_interactive {
        out.flush()?;
        return Ok(step_by_keys(&mut replay, &*view, &mut out)?);
    }
    while let Some(step) = replay.forward() {
        write!(out, "{}", page(&replay, Some(&step), &*view))?;
    }
    Ok(out.flush()?)
}

fn last_game() -> Result<String, Failure> {
    let path = home::last_game()?;
    if !path.try_exists()? {
        let why = "no game has been finished on a terminal yet; name a save to replay";
        return Err(Failure::Other(why.to_owned()));
    }
    Ok(path.display().to_string())
}

fn page(replay: &Replay, step: Option<&Step>, view: &dyn View) -> String {
    let source = Source { game: replay.game(), rule_set: replay.rule_set(), session: None };
    let Some(step) = step else { return view.new_game(&source, &[]) };
    let title =
        format!("Move {} of {}: {}", replay.shown(), replay.total(), command_line(step.chosen));
    format!("{}\n{}", view.paint().strong(&title), view.turn(&source, &step.events, &[]))
}

fn step_by_keys(replay: &mut Replay, view: &dyn View, out: &mut impl Write) -> io::Result<()> {
    let terminal = Terminal::take(TerminalMode::Keys)?;
    let keys = view.paint().faint(KEYS);
    pvz_terminal::remember_line(keys.clone());
    write!(out, "{keys}")?;
    loop {
        out.flush()?;
        let burst = terminal.read(None)?;
        if reads_as_text(&burst) {
            continue;
        }
        let mut shown = replay.shown();
        for input in &burst {
            let Some(wanted) = move_after(input, shown) else { return Ok(()) };
            shown = wanted.min(replay.total());
        }
        if shown != replay.shown() {
            let step = replay.seek(shown);
            write!(out, "\r\n{}{keys}", page(replay, step.as_ref(), view).replace('\n', "\r\n"))?;
        }
    }
}

/// The move to show after an input, unless that asks to quit.
fn move_after(input: &Input, shown: usize) -> Option<usize> {
    let key = match *input {
        Input::Control('c' | 'd') => return None,
        Input::Key(Key::Char(typed)) => Key::Char(on_latin_layout(typed).to_ascii_lowercase()),
        Input::Key(key) => key,
        _ => return Some(shown),
    };
    Some(match key {
        Key::Char('q') | Key::Esc => return None,
        Key::Right | Key::Enter | Key::Char('n' | ' ') => shown + 1,
        Key::Left | Key::Backspace | Key::Char('b' | 'p') => shown.saturating_sub(1),
        Key::PageDown => shown + PAGE,
        Key::PageUp => shown.saturating_sub(PAGE),
        Key::Home => 0,
        Key::End => usize::MAX,
        _ => shown,
    })
}
