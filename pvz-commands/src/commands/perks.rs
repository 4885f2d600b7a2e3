use pvz_core::{GameStatus, Move};

use crate::{
    Args, Command, CommandError, ErrorKind, Reply, Session, Spec,
    explain::{self, kinds},
    unknown_word,
};

const ALL: &str = "all";

pub(super) struct Perks;

impl Command for Perks {
    fn spec(&self) -> Spec {
        Spec::new("perks", "say what your perks do")
            .with_parameters("[all]", &[0, 1], ALL)
            .with_details("It gives the figures that they have changed too. \"perks all\" lists every perk of the game in play.")
            .with_key('p')
    }

    fn execute(&self, args: &Args<'_>, session: &mut Session) -> Result<Reply, CommandError> {
        let (game, outlook) = (session.game(), session.game().outlook());
        let mut lines: Vec<String> = if wants_all(args)? {
            game.rules().perks().iter().copied().map(kinds::perk).collect()
        } else {
            let changed = outlook.packets.iter().filter_map(|it| {
                Some(format!("{}: {}.", it.kind, explain::changes(it.kind, it.usual)?))
            });
            let perks = outlook.perks.iter().copied().map(kinds::perk);
            perks.chain(changed).chain(explain::handicaps(&outlook.handicaps)).collect()
        };
        if lines.is_empty() {
            lines.push("You have no perks.".to_owned());
        }
        Ok(Reply::Text(lines))
    }

    fn foresee(&self, args: &Args<'_>, _: &Session) -> Result<Option<Move>, CommandError> {
        wants_all(args).map(|_| None)
    }

    fn complete(&self, typed: &[&str], _: &Session) -> Vec<String> {
        Vec::from_iter(typed.is_empty().then(|| ALL.to_owned()))
    }
}

fn wants_all(args: &Args<'_>) -> Result<bool, CommandError> {
    match args.words() {
        [word] if !word.eq_ignore_ascii_case(ALL) => {
            let why = unknown_word(word, [ALL].into_iter());
            Err(CommandError::new(ErrorKind::InvalidCommand, why).about(0..1))
        }
        words => Ok(!words.is_empty()),
    }
}
