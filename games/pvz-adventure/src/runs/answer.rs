use pvz_core::{Choice, GameStatus, GameWorld, Move, Obstacle, OrderRule};

/// The rule of the order with this name, which answers a decision. The run itself checks it and
/// carries it out, since it holds what is decided.
pub struct Answer(pub &'static str);

impl OrderRule for Answer {
    fn check(&self, _: &dyn GameStatus, _: Choice) -> Result<(), Obstacle> {
        Ok(())
    }

    fn perform(&self, _: &mut dyn GameWorld, _: Choice) {}

    /// A packet alone is a choice even with a full hand, so that the refusal can say what is missing.
    fn offers(&self, game: &dyn GameStatus) -> Option<Vec<Choice>> {
        let mut choices = Vec::new();
        for answer in game.outlook().decision.into_iter().flat_map(|decision| decision.moves) {
            let Move::Order(order, choice) = answer else { continue };
            if order.name() != self.0 {
                continue;
            }
            if let Choice::Swap(kind, _) = choice
                && !choices.contains(&Choice::Of(kind))
            {
                choices.push(Choice::Of(kind));
            }
            choices.push(choice);
        }
        Some(choices)
    }
}
