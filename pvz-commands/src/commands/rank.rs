use pvz_core::{Move, Ranks};

use crate::{Args, Command, CommandError, Reply, Session, Spec, explain::kinds};

/// The command for the order that chooses a rank.
pub(super) struct Rank(pub Ranks);

impl Command for Rank {
    fn spec(&self) -> Spec {
        let (order, highest) = (self.0.order, self.0.highest());
        Spec::new(order.name(), order.about())
            .basic(order.name())
            .moving()
            .suggested_for(&["handicaps", "difficulty"])
            .with_parameters(&format!("[<0-{highest}>]"), &[0, 1], &highest.min(3).to_string())
            .with_details(
                "Alone, it lists what each rank adds. Every rank is open from the start. \
                 \"reset\" and \"new\" keep yours, unless you give a seed. The daily run has none.",
            )
    }

    fn execute(&self, args: &Args<'_>, session: &mut Session) -> Result<Reply, CommandError> {
        if let Some(chosen) = self.foresee(args, session)? {
            return session.play(chosen).map(|()| Reply::Board);
        }
        let heading = format!("This run is at rank {}. Each rank adds a handicap:", session.rank());
        let handicaps = session.rule_set().ranks()?.handicaps.iter().zip(1..);
        let ladder = handicaps.map(|(it, rank): (_, u8)| format!("{rank:>2}. {}", kinds::perk(it)));
        Ok(Reply::Text([heading].into_iter().chain(ladder).collect()))
    }

    fn foresee(&self, args: &Args<'_>, session: &Session) -> Result<Option<Move>, CommandError> {
        let [word] = args.words() else { return Ok(None) };
        let chosen = session.rule_set().read_rank(word)?;
        session.check_rank(chosen).map(|()| Some(chosen))
    }

    fn complete(&self, typed: &[&str], _: &Session) -> Vec<String> {
        (0..=self.0.highest()).filter(|_| typed.is_empty()).map(|rank| rank.to_string()).collect()
    }
}
