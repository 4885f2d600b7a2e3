//! A review, shown on the lawn.

use std::sync::Arc;

use pvz_commands::{
    Replay, Session,
    explain::{self, Role, Sentence, Tone},
};
use pvz_core::{Cause, Event, Game, GameStatus, Move, Outcome};

use crate::{Scene, Step, scene::clock};

const MOST_SETBACKS: usize = 4;

/// A move of the player's, with the game before it and what it cost.
struct Played {
    before: Game,
    chosen: Move,
    setbacks: Vec<Sentence>,
    /// Whether it cost a guard or the game.
    is_grave: bool,
}

impl Step {
    /// The [review](Session::review) of a game, if it has found a turning point: that turn as the
    /// player played it, what then went wrong, and that turn as the coach would play it.
    pub fn of_review(session: &Session) -> Option<[Self; 3]> {
        let review = session.review()?;
        let played = played_after(session, review.moves_kept?);
        let (start, moves) =
            (&played.first()?.before, Vec::from_iter(played.iter().map(|it| it.chosen)));
        let (own, other) = (first_turn(start, &moves), first_turn(start, &review.plan));

        let mut turning_point = Self::of_moves(start, own, "where it turned", "You played");
        for words in [&mut turning_point.story, &mut turning_point.brief] {
            words.insert(0, Sentence::new(review.lines.first()?, Tone::Plain));
        }
        let who = if own == other {
            "The draws went against you. The coach too plays"
        } else {
            "The coach plays"
        };
        let better = Self::of_moves(start, other, "the coach's moves", who);
        Some([turning_point, Self::of_setbacks(&played, session.game())?, better])
    }

    /// The board once those `moves` are made that take no time, with all of them numbered.
    fn of_moves(start: &Game, moves: &[Move], title: &str, who: &str) -> Self {
        let mut game = start.clone();
        for chosen in moves.iter().filter(|it| start.duration(**it) == 0) {
            _ = game.play(*chosen, &mut ());
        }
        let (mut marked, mut story, mut names) = (Vec::new(), Vec::new(), Vec::new());
        for chosen in moves.iter().copied().filter(|it| *it != Move::Wait) {
            marked.extend(chosen.tile());
            let number = chosen.tile().map_or(String::new(), |_| format!("#{} ", marked.len()));
            let deed = explain::deed(start, chosen);
            story.push(Sentence::new(format!("{number}{deed}."), Tone::Plain));
            names
                .push(number + if let Move::Plant(kind, _) = chosen { kind.name() } else { &deed });
        }
        let names = if names.is_empty() { "nothing".to_owned() } else { names.join(", ") };
        let mut brief = vec![Sentence::new(format!("{who} {names}."), Tone::Plain)];
        if story.is_empty() {
            story.clone_from(&brief);
        } else {
            story.insert(0, Sentence::new(format!("{who}:"), Tone::Plain));
        }
        let scene = Scene::of_game(&game);
        for words in [&mut story, &mut brief] {
            words.extend(scene.preview.iter().map(|it| Sentence::new(it, scene.preview_tone)));
        }
        let title = format!("{}: {title}", scene.clock);
        Self { title, scene: Arc::new(scene), story, brief, events: Vec::new(), marked }
    }

    /// The board just before the first grave setback, or else before the last move.
    fn of_setbacks(played: &[Played], end: &Game) -> Option<Self> {
        let worst = played.iter().find(|it| it.is_grave).or(played.last())?;
        let mut story = Vec::from_iter(played.iter().flat_map(|it| it.setbacks.clone()));
        explain::abridge(&mut story, MOST_SETBACKS);
        if !worst.is_grave {
            // Only its length was wrong, which the summary tells.
            story.extend(
                end.commentary().summary.into_iter().map(|it| Sentence::new(it, Tone::Plain)),
            );
        }
        Some(Self {
            title: format!("{}: what went wrong", clock(&worst.before)),
            scene: Arc::new(Scene::of_game(&worst.before)),
            brief: story.clone(),
            story,
            events: Vec::new(),
            marked: Vec::new(),
        })
    }
}

/// The moves up to the first that takes time.
fn first_turn<'a>(game: &Game, moves: &'a [Move]) -> &'a [Move] {
    moves.split_inclusive(|chosen| game.duration(*chosen) > 0).next().unwrap_or(&[])
}

fn played_after(session: &Session, moves_kept: usize) -> Vec<Played> {
    let (mut replay, mut played) = (Replay::of(session), Vec::new());
    replay.seek(moves_kept);
    while let (before, Some(step)) = (replay.game().clone(), replay.forward()) {
        let is_grave = replay.game().outcome() == Some(Outcome::ZombiesWin)
            || replay.game().outlook().guards.len() < before.outlook().guards.len();
        let is_setback = |event: &Event| match event {
            Event::Left { who, cause, .. }
                if !matches!(Role::of(who.kind), Role::Threat | Role::Scenery) =>
            {
                matches!(cause, Cause::Killed(_))
            }
            Event::Announced { .. } | Event::Breached { .. } => is_grave,
            _ => false,
        };
        let mut setbacks =
            explain::story(&Vec::from_iter(step.events.into_iter().filter(is_setback)));
        for sentence in &mut setbacks {
            sentence.text = format!("{}: {}.", clock(&before), explain::as_clause(&sentence.text));
            sentence.tone = Tone::Bad;
        }
        played.push(Played { before, chosen: step.chosen, setbacks, is_grave });
    }
    played
}
