use std::io::{self, Write};

use crossterm::{
    event::{self, KeyCode, KeyModifiers},
    terminal,
};
use pvz_commands::{Replay, Step, command_line};

use crate::{
    args::DisplayArgs,
    failure::Failure,
    launch, output,
    views::{Scene, View},
};

const KEYS: &str = "Right or Enter: next. Left or b: back. Home, End, PgUp, PgDn. q: quit.";
const PAGE: usize = 10;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A file written by "save"
    #[arg(value_hint = clap::ValueHint::FilePath)]
    file: String,
    #[command(flatten)]
    display: DisplayArgs,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let mut controller = launch::idle();
    controller.load(&args.file).reply?;
    let mut replay = Replay::of(controller.session());
    let is_interactive = output::is_interactive();
    let view = args.display.view.build(args.display.color, is_interactive);
    let mut out = output::stdout();
    show(&replay, None, &*view, &mut out)?;
    if is_interactive {
        step_by_keys(&mut replay, &*view, &mut out)?;
    } else {
        while let Some(step) = replay.forward() {
            show(&replay, Some(&step), &*view, &mut out)?;
        }
    }
    Ok(out.flush()?)
}

fn show(
    replay: &Replay,
    step: Option<&Step>,
    view: &dyn View,
    out: &mut impl Write,
) -> io::Result<()> {
    let scene = Scene { game: replay.game(), rule_set: replay.rule_set(), session: None };
    let Some(step) = step else { return write!(out, "{}", view.new_game(&scene, &[])) };
    let title =
        format!("Move {} of {}: {}", replay.shown(), replay.total(), command_line(step.chosen));
    write!(out, "{}\n{}", view.paint().strong(&title), view.turn(&scene, &step.events, &[]))
}

fn step_by_keys(replay: &mut Replay, view: &dyn View, out: &mut impl Write) -> io::Result<()> {
    loop {
        write!(out, "{}", view.paint().faint(KEYS))?;
        out.flush()?;
        terminal::enable_raw_mode()?;
        let wanted = next_wanted(replay);
        terminal::disable_raw_mode()?;
        writeln!(out)?;
        let Some(number) = wanted? else { return Ok(()) };
        let step = replay.seek(number);
        show(replay, step.as_ref(), view, out)?;
    }
}

/// Waits for a key that asks for another move, or to quit.
fn next_wanted(replay: &Replay) -> io::Result<Option<usize>> {
    let shown = replay.shown();
    loop {
        let Some(key) = event::read()?.as_key_press_event() else { continue };
        let wanted = match key.code {
            KeyCode::Char('c' | 'd') if key.modifiers == KeyModifiers::CONTROL => return Ok(None),
            KeyCode::Char('q') | KeyCode::Esc => return Ok(None),
            KeyCode::Right | KeyCode::Enter | KeyCode::Char('n' | ' ') => shown + 1,
            KeyCode::Left | KeyCode::Backspace | KeyCode::Char('b' | 'p') => {
                shown.saturating_sub(1)
            }
            KeyCode::PageDown => shown + PAGE,
            KeyCode::PageUp => shown.saturating_sub(PAGE),
            KeyCode::Home => 0,
            KeyCode::End => replay.total(),
            _ => shown,
        };
        if wanted.min(replay.total()) != shown {
            return Ok(Some(wanted));
        }
    }
}
