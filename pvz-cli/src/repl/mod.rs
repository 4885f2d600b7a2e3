//! The game as a conversation, a line at a time.

mod answer;
mod assistant;
mod colours;
mod file_names;
mod history;
mod keys;
mod piped;
mod preview;
mod recall;
mod terminal;

use std::io::Write;

use answer::answer;
use pvz_commands::{Controller, Notice, RuleSet};
use pvz_core::GameStatus;

use crate::{
    args::{DisplayArgs, GameArgs},
    failure::Failure,
    identity, launch,
    library::Library,
    output,
    views::{Source, ViewChoice},
};

pub fn run(library: &Library, game: &GameArgs, display: &DisplayArgs) -> Result<(), Failure> {
    let (controller, mut notices) = launch::start(library, game)?;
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
        terminal::converse(controller, &*view, display.view == ViewChoice::Prose, &mut out)?;
    } else {
        piped::converse(controller, &*view, &mut out)?;
    }
    Ok(out.flush()?)
}
