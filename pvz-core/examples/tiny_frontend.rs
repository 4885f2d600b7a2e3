//! A whole frontend on `pvz-core` alone.
//!
//! Type a plant and a tile, such as `p 0 2`, or an empty line to wait. Suns are caught for you.

use std::io::{self, BufRead, Write};

use pvz_core::{Event, Game, GameStatus, Level, Move, Position, Rules};

fn main() -> io::Result<()> {
    play(io::stdin().lock(), &mut io::stdout())
}

fn play(input: impl BufRead, out: &mut impl Write) -> io::Result<()> {
    let mut game = Game::new(&Rules::standard(), Level::Easy, 25);
    let mut lines = input.lines();
    while game.outcome().is_none() {
        draw(&game, out)?;
        let line = lines.next().transpose()?.unwrap_or_default();
        let mut events: Vec<Event> = Vec::new();
        let played = game.play(parse(&game, &line).unwrap_or(Move::Wait), &mut events);
        let catch = game.best_catch().map_or(Ok(()), |at| game.play(Move::Catch(at), &mut events));
        events.iter().try_for_each(|event| writeln!(out, "{event}"))?;
        if let Err(refusal) = played.and(catch) {
            writeln!(out, "No: {refusal}.")?;
        }
    }
    writeln!(out, "Game over.")
}

fn parse(game: &Game, line: &str) -> Option<Move> {
    let mut words = line.split_whitespace();
    let kind = game.rules().plants().find(words.next()?)?;
    let mut number = || words.next()?.parse().ok();
    Some(Move::Plant(kind, Position::new(number()?, number()?)))
}

fn draw(game: &Game, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "Cycle {}, {} suncoins", game.cycle(), game.coins())?;
    Position::board().try_for_each(|at| {
        let symbol = game.occupant(at).map_or(".", |object| object.look().symbol);
        write!(out, "{symbol:>3}{}", if at.is_on_lawn() { "" } else { "\n" })
    })
}

#[test]
fn a_game_can_be_won_through_it() {
    let wait = |cycles| "\n".repeat(cycles);
    let script = format!("s 0 0\ns 0 1\np 1 0\n{}p 1 0\np 1 1\np 1 2\np 1 3\n", wait(22));
    let mut out = Vec::new();
    play(script.as_bytes(), &mut out).unwrap();
    let out = String::from_utf8(out).unwrap();
    assert!(out.contains("No: a Peashooter costs 50 and you have 10."), "{out}");
    assert!(out.ends_with("Player wins!\nGame over.\n"), "{out}");
}
