//! Finding where a game was lost.

mod better;
mod words;

use better::{Better, Searcher};
use pvz_commands::{Args, Command, CommandError, ErrorKind, Replay, Reply, Review, Session, Spec};
use pvz_core::{Game, GameStatus, Move};

/// It looks no further back than this many turns.
const MOST_TURNS: usize = 200;

/// The `review` command, which finds the last turn from which a game could have gone better.
#[derive(Clone, Copy, Debug, Default)]
pub struct Coach;

/// The start of a turn, and what the player did in it.
struct Turn {
    moves_before: usize,
    game: Game,
    played: Vec<Move>,
}

impl Command for Coach {
    fn spec(&self) -> Spec {
        Spec::new("review", "find where the game was lost")
            .with_parameters("[go]", &[0, 1], "")
            .with_details("It follows a loss, or a win short of three stars. \"review go\" then goes on from the turn that it found, as a hint.")
    }

    fn execute(&self, args: &Args<'_>, session: &mut Session) -> Result<Reply, CommandError> {
        let impossible = |why: &str| Err(CommandError::new(ErrorKind::Impossible, why));
        if !Review::suits(session.game()) {
            return impossible("a review follows a loss, or a win short of three stars");
        }
        if let Some(caution) =
            args.words().is_empty().then(|| session.caution_before_review()).flatten()
        {
            return Ok(Reply::Caution(caution));
        }
        match args.words() {
            [] => Ok(Reply::ReviewWanted),
            [word] if !word.eq_ignore_ascii_case("go") => Err(CommandError::new(
                ErrorKind::InvalidCommand,
                "only \"go\" can follow \"review\"",
            )),
            _ if session.follow_review() => Ok(Reply::Board),
            _ => impossible("no review has found a turn to go on from"),
        }
    }

    fn work_out(&self, session: &mut Session) -> Option<Reply> {
        let review = Self::review(session, || false)?;
        session.keep_review(review.clone());
        Some(Reply::Review(review.lines))
    }

    fn complete(&self, typed: &[&str], _: &Session) -> Vec<String> {
        Vec::from_iter(typed.is_empty().then(|| "go".to_owned()))
    }
}

impl Coach {
    /// Reviews the last battle of a finished game, from what could be seen in each turn. It asks
    /// `is_cancelled` a few times a second, and gives nothing once that says so.
    pub fn review(session: &Session, mut is_cancelled: impl FnMut() -> bool) -> Option<Review> {
        let (turns, mut review) = (last_battle(session), Review::default());
        let searcher = Searcher::new(session, turns.len());
        for index in (0..turns.len()).rev().filter(|index| index % searcher.stride == 0) {
            if is_cancelled() {
                return None;
            }
            if let Some(better) = searcher.find(&turns[index..]) {
                let (index, better) = latest(&turns, index, better);
                let is_last_chance =
                    turns.get(index + 1).map(|next| searcher.is_hopeless(&next.game));
                review.lines = words::found(session, &turns[index], &better, is_last_chance);
                (review.moves_kept, review.plan) = (Some(turns[index].moves_before), better.moves);
                return Some(review);
            }
        }
        let is_proved = turns.first().is_some_and(|first| searcher.is_hopeless(&first.game));
        review.lines.push(words::nothing_found(session, is_proved));
        Some(review)
    }
}

/// The turns since the last decision.
fn last_battle(session: &Session) -> Vec<Turn> {
    let (mut replay, mut turns) = (Replay::of(session), Vec::new());
    let mut is_new_turn = true;
    while replay.shown() < replay.total() {
        let game = replay.game();
        let (cycle, is_deciding) = (game.cycle(), game.check(Move::Wait).is_err());
        if is_deciding {
            turns.clear();
        } else if is_new_turn {
            turns.drain(..turns.len().saturating_sub(MOST_TURNS - 1));
            turns.push(Turn {
                moves_before: replay.shown(),
                game: game.clone(),
                played: Vec::new(),
            });
        }
        let Some(step) = replay.forward() else { break };
        turns.last_mut().into_iter().for_each(|turn| turn.played.push(step.chosen));
        is_new_turn = is_deciding || replay.game().cycle() != cycle;
    }
    turns
}

/// A plan that begins as the player did shows that a later turn would have done too.
fn latest(turns: &[Turn], mut index: usize, mut better: Better) -> (usize, Better) {
    while better.trials.is_none()
        && index + 1 < turns.len()
        && let Some(rest) = better.moves.strip_prefix(&turns[index].played[..])
        && !rest.is_empty()
    {
        (index, better.moves) = (index + 1, rest.to_vec());
    }
    (index, better)
}
