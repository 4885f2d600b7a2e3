//! What a puzzle must stand up to.

use pvz_adventure::{Piece, Puzzle};
use pvz_bot::{Bot, Greedy, Prover, Purchase};
use pvz_core::{Game, GameStatus, Move, Outcome, Position};

use super::lines::answer;

/// The moves by which `greedy` wins, or a player who follows the previews, or one who is told the answer.
pub fn quick_win(puzzle: &Puzzle, start: &Game) -> Option<Vec<Move>> {
    let by_bot = || win_by(&Previews, start).or_else(|| win_by(&Greedy, start));
    obvious_win(puzzle, start).or_else(by_bot)
}

/// Plants the answer as soon and as far back as it can. If that wins, the rows are separate chores,
/// and there is nothing to find.
pub fn obvious_win(puzzle: &Puzzle, start: &Game) -> Option<Vec<Move>> {
    let (mut game, mut left, mut moves) = (start.clone(), answer(puzzle), Vec::new());
    while game.outcome().is_none() {
        let place = |chosen: Move| left.iter().position(|it| Some(*it) == Purchase::of(chosen));
        let planting = game.legal_moves().into_iter().find_map(|it| Some((it, place(it)?)));
        let chosen = planting.map_or(Move::Wait, |(chosen, index)| {
            left.remove(index);
            chosen
        });
        game.play(chosen, &mut ()).ok()?;
        moves.push(chosen);
    }
    (game.outcome() == Some(Outcome::PlayerWins)).then_some(moves)
}

pub fn win_by(bot: &dyn Bot, start: &Game) -> Option<Vec<Move>> {
    let mut game = start.clone();
    let moves = bot.play_out(&mut game, usize::MAX);
    (game.outcome() == Some(Outcome::PlayerWins)).then_some(moves)
}

/// Buys whatever makes this turn's end look best, for as long as anything makes it look better.
struct Previews;

impl Bot for Previews {
    fn choose(&self, game: &Game) -> Move {
        // Of equal moves the first is taken, and that is the wait.
        let best = game.legal_moves().into_iter().min_by_key(|chosen| danger(game, *chosen));
        best.unwrap_or(Move::Wait)
    }
}

/// Whether the turn would end in a loss or short of a win, the zombies' endurance then, and how far they would have come.
fn danger(game: &Game, chosen: Move) -> (bool, bool, u32, i32) {
    let mut next = game.clone();
    _ = next.play(chosen, &mut ());
    if chosen != Move::Wait {
        _ = next.play(Move::Wait, &mut ());
    }
    let zombies = || next.objects().filter(|it| it.kind().prevents_victory());
    (
        next.outcome() == Some(Outcome::ZombiesWin),
        next.outcome().is_none(),
        zombies().map(|it| u32::from(it.endurance())).sum(),
        zombies().map(|it| i32::from(Position::BOARD_COLS - it.position().col)).sum(),
    )
}

/// The puzzle less each one thing in turn.
pub fn simpler(puzzle: &Puzzle) -> Vec<Puzzle> {
    let changed = |change: &dyn Fn(&mut Puzzle)| {
        let mut copy = puzzle.clone();
        change(&mut copy);
        copy
    };
    let pieces = (0..puzzle.pieces.len()).map(|index| changed(&|it| _ = it.pieces.remove(index)));
    let rest = [changed(&|it| it.perk = None), changed(&|it| it.is_hold = false)];
    pieces.chain(rest).filter(|it| it != puzzle).collect()
}

/// One that plants only in the rows of the zombies and of the answer, where most rivals are, and
/// buys no more of a plant for a row than the answer has purchases.
pub fn near_prover(puzzle: &Puzzle, budget: u64) -> Prover {
    let has_use = |row: &i8| {
        let is_in_row = |piece: &Piece| match *piece {
            Piece::Standing(kind, at, _) => kind.prevents_victory() && at.row == *row,
            Piece::Arrival(_, own, _) => own == *row,
            _ => false,
        };
        puzzle.pieces.iter().any(is_in_row) || puzzle.answer.iter().any(|(_, own)| own == row)
    };
    let rows: Vec<i8> = (0..Position::ROWS).filter(has_use).collect();
    let each =
        puzzle.packets.iter().flat_map(|kind| rows.iter().map(|&row| Purchase { kind, row }));
    Prover::with_budget(budget).buying_only(each.collect::<Vec<_>>().repeat(puzzle.answer.len()))
}

/// Whether each packet can be afforded, and the answer, but nothing besides the answer.
pub fn has_fitting_purse(puzzle: &Puzzle, start: &Game) -> bool {
    let (on_sale, purse) = (start.rules().plants().kinds(), start.coins());
    let cost = |kind| on_sale.iter().find(|it| **it == kind).map_or(0, |it| it.cost());
    let left = purse.checked_sub(puzzle.answer.iter().map(|(kind, _)| cost(*kind)).sum());
    left.is_some_and(|left| on_sale.iter().all(|it| left < it.cost() && it.cost() <= purse))
}
