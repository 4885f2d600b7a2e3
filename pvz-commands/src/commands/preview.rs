use pvz_core::{Cycle, Move};

use crate::{
    Args, Command, CommandError, ErrorKind, Reply, Session, Spec,
    explain::{self, Turn},
    text::quoted,
};

const LAST: &str = "last";

pub(super) struct Preview;

impl Command for Preview {
    fn spec(&self) -> Spec {
        Spec::new("preview", "step through this turn, or the last")
            .suggested_for(&["step", "forecast"])
            .with_parameters("[last] [<cycle>]", &[0, 1, 2], "2")
            .with_details(
                "It tells who shoots, steps, bites and dies in each cycle, in order. With a number, it \
                 shows the board in that cycle too. It changes nothing, and does not count as help.",
            )
    }

    fn execute(&self, args: &Args<'_>, session: &mut Session) -> Result<Reply, CommandError> {
        answer(args, session)
    }

    fn foresee(&self, args: &Args<'_>, session: &Session) -> Result<Option<Move>, CommandError> {
        answer(args, session).map(|_| None)
    }

    fn complete(&self, typed: &[&str], _: &Session) -> Vec<String> {
        Vec::from_iter(typed.is_empty().then(|| LAST.to_owned()))
    }
}

fn answer(args: &Args<'_>, session: &Session) -> Result<Reply, CommandError> {
    let is_last = args.word(0).eq_ignore_ascii_case(LAST);
    if !is_last && args.words().len() > 1 {
        let detail =
            format!("only \"{LAST}\" can come before the cycle, not {}", quoted(args.word(0)));
        return Err(CommandError::new(ErrorKind::InvalidCommand, detail).about(0..1));
    }
    let turn = if is_last { Turn::Last } else { Turn::Coming };
    let cycles = turn.cycles(session);
    if cycles.is_empty() {
        return Err(match session.game().check(Move::Wait) {
            Err(refusal) if !is_last => refusal.into(),
            _ => CommandError::new(ErrorKind::Impossible, "no turn has ended yet"),
        });
    }
    let cycle = args.amount(is_last.into(), "cycle", cycles.len() as u32)?.map(|it| it as usize);
    let told = |(number, played): (usize, &Cycle)| {
        let sentences = explain::blow_by_blow(&played.events).into_iter().map(|it| it.text);
        [format!("{}:", turn.title(number, cycles.len()))].into_iter().chain(sentences)
    };
    let wanted = (1..).zip(&cycles).filter(|(number, _)| cycle.is_none_or(|it| it == *number));
    Ok(Reply::Preview { turn, cycle, lines: wanted.flat_map(told).collect() })
}
