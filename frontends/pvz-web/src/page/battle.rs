//! What the player asks for in a battle, and what the bot and the replay do by themselves.

use pvz_view::{Intent, Request};

use super::{App, browser, settings};
use crate::{
    adviser::{Finding, Job},
    state::{Dialog, Screen, State},
};

pub fn perform(state: &mut State, request: Request) {
    state.dialog = None;
    let Some(play) = &mut state.play else { return };
    match request {
        Request::Act(Intent::Cancel) if play.job.is_some() => play.stop_thinking(),
        Request::Act(step @ (Intent::StepBy(_) | Intent::StepTo(_))) => {
            state.by_player(|play| play.act(step))
        }
        Request::Act(_) if play.seat.shown_scene().ending.is_some() => {}
        Request::Act(intent) => state.by_player(|play| play.act(intent)),
        Request::Run(line) => state.run(&line),
        Request::Prompt(line) => state.dialog = Some(Dialog::CommandLine(line)),
        Request::NewGame => state.offer_new_game(),
        Request::ToggleBot => play.toggle_bot(),
        Request::ToggleAnimations => {
            let value = if settings::is_animated() { "off" } else { "on" };
            settings::MOTION.set(&state.data.store, value);
            play.feedback.say(format!("Animations are {value}."));
        }
        _ => {}
    }
}

/// Starts the download that the game asks for, and starts or stops the worker.
pub fn sync(app: &mut App) {
    app.state
        .play
        .as_mut()
        .and_then(|play| play.download.take())
        .iter()
        .for_each(browser::download);
    match (app.state.battle().and_then(|play| play.job.as_ref()), app.thinker.job()) {
        (Some(wanted), running) if running != Some(wanted) => app.thinker.begin(wanted.clone()),
        (None, _) if app.state.screen() != Screen::Editor => app.thinker.cancel(),
        (None, Some(Job::Hint { .. } | Job::BotMove { .. } | Job::Review { .. })) => {
            app.thinker.cancel()
        }
        _ => {}
    }
}

pub fn take_finding(app: &mut App, finding: Finding) {
    match app.thinker.finish(&finding) {
        None => {}
        Some(Job::Solve { .. }) => app.take_solution(finding),
        Some(Job::Prove { .. }) => app.take_proof(finding),
        Some(_) => app.state.take_finding(finding),
    }
}

/// Whether the bot or the replay has a move to make, with nothing in its way.
pub fn is_move_due(state: &State) -> bool {
    state.dialog.is_none()
        && match (state.screen(), &state.play, &state.watch) {
            (Screen::Battle, Some(play), _) => {
                play.is_bot_playing && play.job.is_none() && !play.show.is_moving()
            }
            (Screen::Replay, _, Some(watch)) => watch.is_running && !watch.show.is_moving(),
            _ => false,
        }
}

pub fn make_due_move(state: &mut State) {
    match (is_move_due(state).then(|| state.screen()), &mut state.play, &mut state.watch) {
        (Some(Screen::Battle), Some(play), _) => play.think(|save| Job::BotMove { save }),
        (Some(Screen::Replay), _, Some(watch)) => watch.seek(watch.replay.shown() + 1),
        _ => {}
    }
}
