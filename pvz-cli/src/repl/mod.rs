//! The game as a conversation, a line at a time.

mod assistant;
mod history;
mod piped;
mod terminal;

use std::io::{self, Write};

use pvz_bot::Coach;
use pvz_commands::{CommandError, Controller, Notice, Reply, Response, RuleSet, printable};
use pvz_core::GameStatus;

use crate::{
    args::{DisplayArgs, GameArgs},
    failure::Failure,
    identity, launch,
    library::Library,
    lines::Line,
    output,
    views::{Source, View},
};

pub fn run(library: &Library, game: &GameArgs, display: &DisplayArgs) -> Result<(), Failure> {
    let (controller, mut notices) = launch::start(library, game, output::is_interactive())?;
    if output::is_interactive() && game.rules.named.is_none() && controller.game().cycle() == 0 {
        notices.splice(0..0, tips(library, controller.session().rule_set()));
    }
    play(controller, &notices, display)
}

/// What someone who has asked for no particular game would otherwise not find.
fn tips(library: &Library, rule_set: &RuleSet) -> Option<Notice> {
    let dialect = rule_set.dialect();
    let catching = (dialect.has_catching && !dialect.is_course_edition)
        .then(|| "\"catch auto\" takes the suns for you.".to_owned());
    let campaign = (!rule_set.has_scenarios() && library.with_scenarios(None).is_ok())
        .then(|| format!("\"{} adventure\" plays the campaign.", identity::name()));
    let tips: Vec<String> = catching.into_iter().chain(campaign).collect();
    (!tips.is_empty()).then(|| Notice::Info(tips.join(" ")))
}

pub fn play(
    controller: Controller,
    notices: &[Notice],
    display: &DisplayArgs,
) -> Result<(), Failure> {
    let is_interactive = output::is_interactive();
    let view = display.view(is_interactive);
    let mut out = output::stdout();
    let source = Source::of(controller.session());
    if !is_interactive && let Err(error) = controller.session().check_start() {
        out.write_all(view.failed_opening(&source, &error).as_bytes())?;
        return Ok(out.flush()?);
    }
    out.write_all(view.opening(&source, notices).as_bytes())?;
    if is_interactive {
        terminal::converse(controller, &*view, &mut out)?;
    } else {
        piped::converse(controller, &*view, &mut out)?;
    }
    Ok(out.flush()?)
}

/// Runs a line, or `exit` at the end of input, and shows what came of it. Says whether to go on.
fn answer(
    line: Option<&Line>,
    controller: &mut Controller,
    view: &dyn View,
    out: &mut impl Write,
) -> io::Result<bool> {
    let (typed, response): (&str, Response) = match line {
        None => ("", controller.run("exit")),
        Some(Line::Text(text)) => (text, controller.run(text)),
        Some(Line::Garbled(text)) => (text, CommandError::invalid_text().into()),
        Some(Line::TooLong) => ("...", CommandError::line_too_long().into()),
    };
    out.write_all(view.echo(&printable(typed)).as_bytes())?;
    if response.reply == Ok(Reply::ReviewWanted) {
        return review(controller, view, out).map(|()| true);
    }
    out.write_all(view.response(&Source::of(controller.session()), &response).as_bytes())?;
    Ok(response.reply != Ok(Reply::Exit))
}

fn review(controller: &mut Controller, view: &dyn View, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "Reviewing. Ctrl-C cancels.")?;
    out.flush()?;
    let found =
        pvz_terminal::cancellable(|is_cancelled| Coach::review(controller.session(), is_cancelled));
    let Some(mut review) = found else { return writeln!(out, " The review is cancelled.") };
    let offer = "\"review go\" goes on from there, as a hint.";
    review.lines.extend(review.moves_kept.map(|_| offer.to_owned()));
    let response = controller.give_review(review);
    out.write_all(view.response(&Source::of(controller.session()), &response).as_bytes())
}
