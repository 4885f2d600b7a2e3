//! The smallest game with ranks: `rank` may come first, `kit` begins it, and `end` wins or loses it.

use pvz_commands::RuleSet;
use pvz_core::{
    Choice, Commentary, GameStatus, GameWorld, Move, Obstacle, Order, OrderRule, Outcome, Outlook,
    Perk, Ranks, Rule, Rules, RunSummary, plants::SUNFLOWER,
};

const KITS: [&str; 2] = ["axe", "bow"];
static HANDICAPS: [Perk; 2] =
    [Perk::new("Fog", "fog", "You see less."), Perk::new("Rain", "rain", "You get wet.")];
static RANK: Order = Order::new("rank", "add handicaps", &Climb)
    .choosing("rank", &[Choice::Number(0), Choice::Number(1), Choice::Number(2)]);
static KIT: Order = Order::new("kit", "set out", &Climb)
    .choosing("name", &[Choice::Word(KITS[0]), Choice::Word(KITS[1])]);
static END: Order = Order::new("end", "finish", &Climb)
    .choosing("how", &[Choice::Word("won"), Choice::Word("lost")]);

/// Its first revision has no ranks.
pub fn rule_set() -> RuleSet {
    let plain = |revision| {
        let rules = Rules::standard().named("climb", revision).with_rule(Climb);
        rules.with_order(&KIT).with_order(&END)
    };
    let ranks = Ranks::new(&RANK, HANDICAPS.iter().collect(), KITS.into());
    RuleSet::new(plain(2).with_ranks(ranks)).with_earlier_revision(plain(1))
}

struct Climb;

impl OrderRule for Climb {
    fn check(&self, _: &dyn GameStatus, _: Choice) -> Result<(), Obstacle> {
        Ok(())
    }

    fn perform(&self, _: &mut dyn GameWorld, _: Choice) {}
}

impl Rule for Climb {
    /// The rank, the kit's place among the kits, and whether it was won.
    type State = (u8, Option<u8>, Option<bool>);

    fn check(&self, run: &Self::State, _: &dyn GameStatus, chosen: Move) -> Result<(), Obstacle> {
        let is_late = run.1.is_some() && self.forgives_undo(chosen);
        if is_late { Err(Obstacle::new("you have set out")) } else { Ok(()) }
    }

    fn duration(&self, _: &Self::State, _: &dyn GameStatus, chosen: Move, so_far: u32) -> u32 {
        if self.forgives_undo(chosen) { 0 } else { so_far }
    }

    fn on_move(&self, run: &mut Self::State, _: &mut dyn GameWorld, chosen: Move) {
        let Move::Order(order, choice) = chosen else { return };
        let place = order.choices().iter().position(|it| *it == choice).unwrap() as u8;
        match order.name() {
            "rank" => run.0 = place,
            "kit" => run.1 = Some(place),
            _ => run.2 = Some(place == 0),
        }
    }

    fn judge(
        &self,
        run: &mut Self::State,
        _: &mut dyn GameWorld,
        _: Option<Outcome>,
    ) -> Option<Outcome> {
        run.2.map(|is_won| if is_won { Outcome::PlayerWins } else { Outcome::ZombiesWin })
    }

    fn publish(&self, run: &Self::State, _: &dyn GameStatus, outlook: &mut Outlook) {
        outlook.handicaps.extend(&HANDICAPS[..run.0.into()]);
    }

    fn comment(&self, run: &Self::State, _: &dyn GameStatus, commentary: &mut Commentary) {
        let mut summary = RunSummary::default();
        summary.kit = KITS[usize::from(run.1.unwrap_or(0))];
        (summary.path, summary.hand) = (vec!["Foot".into(), "Peak".into()], vec![&SUNFLOWER]);
        commentary.run = run.2.map(|_| summary);
    }

    fn forgives_undo(&self, chosen: Move) -> bool {
        matches!(chosen, Move::Order(order, _) if *order == RANK)
    }
}
