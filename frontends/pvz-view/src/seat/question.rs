use pvz_core::{Choice, Decision, Game, Kind, Move, Offer, Order};

use crate::Packet;

/// Something that the player is being asked: a rule's decision, or an order's parameter.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Question {
    /// What is asked.
    pub text: String,
    /// The kinds that bear on the answer.
    pub concerning: Vec<&'static Kind>,
    /// What can be answered. It is empty when a tile is to be pointed at.
    pub answers: Vec<Answer>,
    /// The answer that [`Confirm`](crate::Intent::Confirm) gives.
    pub selected: usize,
    /// Whether the game cannot go on without an answer.
    pub is_binding: bool,
    pub(super) order: Option<&'static Order>,
}

/// One answer to a [`Question`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Answer {
    /// What it is called.
    pub label: String,
    /// The kind that it names, if it names one.
    pub kind: Option<&'static Kind>,
    /// What it brings, if there is more to that than its label.
    pub offer: Option<Offer>,
    /// With more than one, a further question tells them apart.
    pub(super) moves: Vec<Move>,
}

impl Question {
    pub(super) fn of_decision(decision: &Decision) -> Self {
        let mut question = Self::among(decision.question.clone(), &decision.moves);
        for answer in &mut question.answers {
            if let Some(offer) = decision.offer(answer.moves[0]) {
                (answer.label, answer.offer) = (offer.title.clone(), Some(offer.clone()));
            }
        }
        Self { concerning: decision.concerning.clone(), is_binding: true, ..question }
    }

    pub(super) fn of_order(game: &Game, order: &'static Order) -> Self {
        let moves = allowed(game, order);
        let question = if moves.iter().all(|chosen| chosen.tile().is_some()) {
            Self::among(format!("{} which tile?", order.name()), &[])
        } else {
            Self::among(format!("{} which {}?", order.name(), order.parameter()), &moves)
        };
        Self { order: Some(order), ..question }
    }

    /// Asks what is to make way for the kind that `answer` names.
    pub(super) fn narrowed_to(&self, answer: &Answer, hand: &[Packet]) -> Self {
        // A packet has the figures that perks have given it.
        let held = |old| hand.iter().map(|packet| packet.kind).find(|it| *it == old).unwrap_or(old);
        let replaced = |chosen: &Move| match chosen {
            Move::Order(_, Choice::Swap(_, old)) => {
                Some(Answer::of(Choice::Of(held(*old)), *chosen))
            }
            _ => None,
        };
        Self {
            text: format!("Take the {} in the place of which?", answer.label),
            answers: answer.moves.iter().filter_map(replaced).collect(),
            selected: 0,
            ..self.clone()
        }
    }

    fn among(text: String, moves: &[Move]) -> Self {
        let mut answers: Vec<Answer> = Vec::new();
        for chosen in moves {
            let choice =
                if let Move::Order(_, choice) = chosen { *choice } else { Choice::Nothing };
            let answer = Answer::of(choice, *chosen);
            match answers
                .iter_mut()
                .find(|known| matches!(choice, Choice::Swap(..)) && known.kind == answer.kind)
            {
                Some(known) => known.moves.push(*chosen),
                None => answers.push(answer),
            }
        }
        Self { text, concerning: Vec::new(), answers, selected: 0, is_binding: false, order: None }
    }
}

impl Answer {
    fn of(choice: Choice, chosen: Move) -> Self {
        let (label, kind) = match choice {
            Choice::Of(kind) | Choice::Swap(kind, _) => (kind.to_string(), Some(kind)),
            Choice::Nothing => (pvz_commands::command_line(chosen), None),
            other => (other.to_string(), None),
        };
        Self { label, kind, offer: None, moves: vec![chosen] }
    }

    pub(super) fn is_direction(&self) -> bool {
        matches!(self.moves[..], [Move::Order(_, Choice::Toward(_))])
    }
}

/// The ways in which an order can be given now.
pub(super) fn allowed(game: &Game, order: &'static Order) -> Vec<Move> {
    let choices = order.choices_in(game);
    let moves = choices.iter().map(|choice| Move::Order(order, *choice));
    moves.filter(|chosen| game.check(*chosen).is_ok()).collect()
}
