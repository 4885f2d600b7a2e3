//! What a game has earned, as a profile to merge into the player's.

use pvz_core::{GameStatus, Level, Outcome};

use super::{copies::BY_LINK, warning};
use crate::{
    Assistance, DailyResult, Document, Medal, Notice, Profile, Progress, Runs,
    host::Host,
    identity::GameId,
    playthrough::{Playthrough, Version},
    profile::{PUZZLE, Records, Standing},
};

/// What the game's first help has cost it, if it had none `before`.
pub(super) fn cost_of_help(standing: Standing<'_>, before: Version) -> Vec<Notice> {
    let Some(help) = standing.game.assistance.filter(|_| before.assistance.is_none()) else {
        return Vec::new();
    };
    let stars = match standing.starred() {
        Some(_) => {
            Some(format!("Stars won in this game are marked as assisted, as it used {help}."))
        }
        None if help == Assistance::Cheat && standing.game.rule_set.listing().is_some() => {
            Some("Stars won with a cheat are not kept.".to_owned())
        }
        None => None,
    };
    let record = standing.is_ranked().then_some(Notice::Unranked(help));
    record.into_iter().chain(stars.map(Notice::Info)).collect()
}

/// What a move would give up, if the game would become a later attempt at a run whose first can
/// still be played on.
pub(super) fn attempt_at_stake(standing: Standing<'_>) -> Option<String> {
    let (day, game) = (standing.day_of_run()?, standing.game);
    let results = standing.daily_results();
    let number = standing.attempt_from_here(day, &results);
    let mut open = results.first_attempts(day, game.rule_set.name()).filter(|it| it.is_open());
    let first = open.find(|_| number > 1 && game.attempt != Some(number))?;
    let profile = Profile::default().with_games(&*standing.host.storage);
    let is_unfinished = profile.games().iter().any(|it| it.save.id == first.id);
    is_unfinished.then(|| "A move here gives up your first attempt at this daily run.".to_owned())
}

/// Numbers a game that has just become an attempt. An attempt at a run begins with a move, and a
/// try at a puzzle with the end of a turn or with help, so a look at the start costs nothing.
pub(super) fn number_attempt(game: &mut Playthrough, host: &Host, has_moved: bool) -> Vec<Notice> {
    let standing = Standing { game, host };
    let is_tried = game.game().cycle() > 0 || game.has_ended() || game.assistance.is_some();
    let (mut begun, mut told) = (Profile::default(), Vec::new());
    let number = if let Some(day) = standing.day_of_run().filter(|_| has_moved) {
        let results = standing.daily_results();
        let attempts = standing.attempt_from_here(day, &results);
        for first in results.first_attempts(day, game.rule_set.name()).filter(|_| attempts > 1) {
            begun.daily.add(&DailyResult { attempts, ..first.clone() });
        }
        attempts
    } else if let Some((_, so_far)) = standing.unsolved_puzzle().filter(|_| is_tried) {
        game.attempt.unwrap_or(so_far.map_or(1, |it| it.attempts.saturating_add(1)))
    } else {
        return told;
    };
    let old = game.attempt.replace(number);
    if old != Some(number) {
        let standing = Standing { game, host };
        told.extend(old.and(standing.daily()).map(|attempt| Notice::Info(attempt.to_string())));
        begun.merge(&so_far(standing));
        told.extend(begun.store_results(&*host.storage).0.failures.into_iter().map(warning));
    }
    told
}

/// The daily result as it stands, so that an attempt that is given up has one too.
pub(super) fn so_far(standing: Standing<'_>) -> Profile {
    let mut earned = Profile::default();
    let (Playthrough { assistance, id, .. }, game) = (standing.game, standing.game.game());
    let Some(attempt) = standing.game.attempt else { return earned };
    let (name, outcome) = (game.rules().name(), game.outcome());
    if let Some(date) = standing.day_of_run() {
        let results = standing.daily_results();
        let mut firsts = results.first_attempts(date, name);
        if attempt > 1 {
            for first in firsts.filter(|_| outcome.is_some()) {
                earned.daily.add(&DailyResult { is_finished: true, ..first.clone() });
            }
        } else if firsts.find(|it| it.id == *id).is_none_or(DailyResult::is_open) {
            earned.daily.add(&DailyResult {
                date,
                game: name.to_lowercase(),
                level: game.level(),
                outcome,
                score: game.score(),
                assistance: *assistance,
                attempts: 1,
                cycle: game.cycle(),
                is_finished: outcome.is_some(),
                id: *id,
            });
        }
    } else if let Some((date, before)) = standing.unsolved_puzzle() {
        let outcome = outcome.filter(|it| *it == Outcome::PlayerWins);
        earned.daily.add(&DailyResult {
            date,
            game: PUZZLE.to_owned(),
            level: Level::default(),
            outcome,
            score: 0,
            assistance: before.as_ref().and_then(|it| it.assistance).or(*assistance),
            attempts: before.map_or(attempt, |it| it.attempts.max(attempt)),
            cycle: 0,
            is_finished: outcome.is_some(),
            id: GameId::default(),
        });
    }
    earned
}

/// All that a finished game has earned, and what to say of the record once that is stored.
pub(super) fn at_the_end(standing: Standing<'_>) -> (Profile, Option<Notice>) {
    let (mut earned, playthrough, game) = (so_far(standing), standing.game, standing.game.game());
    if let Some((listing, stars @ 1..)) = standing.starred().zip(game.outlook().stars) {
        let is_assisted = playthrough.assistance.is_some();
        earned.progress = Progress::of_one(listing.id, Medal { stars, is_assisted });
    }
    if standing.counts_for(Document::Runs) {
        earned.runs = Runs::of_one(playthrough, standing.host.now());
    }
    let counts =
        game.outcome() == Some(Outcome::PlayerWins) || playthrough.rule_set.dialect().ranks_losses;
    let verdict = match playthrough.assistance {
        _ if playthrough.came_by_link => Some(Notice::Info(BY_LINK.to_owned())),
        _ if !(counts && standing.is_ranked() && standing.counts_for(Document::Records)) => None,
        Some(help) => Some(Notice::Unranked(help)),
        None => {
            let (rules, level, score) = (game.rules(), game.level(), game.score());
            let record = Profile::read_results(&*standing.host.storage).record(rules, level);
            earned.records = Records::of_one(rules, level, score);
            Some(if score > record {
                Notice::NewRecord(score)
            } else {
                Notice::RecordStands(record)
            })
        }
    };
    (earned, verdict)
}
