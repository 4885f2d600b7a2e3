//! What ending the turn would bring. It is played on an imagined copy, so it holds for any rules and
//! cannot reveal a draw.

use pvz_commands::explain::{self, Role, Tone};
use pvz_core::{
    Attack, Cause, Cycle, Event, Game, GameStatus, Kind, Move, ObjectId, ObjectView, Outcome,
    Outlook, Position, Subject,
};

use super::outcome;

/// What ending the turn would do to a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fate {
    /// It is killed.
    Dies,
    /// It is left with this endurance.
    Hurt(u16),
    /// It uses itself up in an attack, as a bomb or a mine does.
    Spent,
}

pub(super) struct Preview {
    after: Game,
    events: Vec<Event>,
    /// Whether it is of one cycle, and not of a whole turn.
    is_of_cycle: bool,
    killed: Vec<Subject>,
    spent: Vec<ObjectId>,
    pub outlook: Outlook,
    /// A clause, such as "nobody dies".
    pub outcome: String,
    pub tone: Tone,
}

impl Preview {
    pub fn of(game: &Game) -> Option<Self> {
        let (mut after, mut events) = (explain::foreseeable(game), Vec::new());
        after.play(Move::Wait, &mut events).ok()?;
        Some(Self::new(game, events, after))
    }

    pub fn of_cycle(cycle: &Cycle) -> Self {
        Self {
            is_of_cycle: true,
            ..Self::new(&cycle.before, cycle.events.clone(), cycle.after.clone())
        }
    }

    fn new(before: &Game, events: Vec<Event>, after: Game) -> Self {
        let killed = events.iter().filter_map(|event| match event {
            Event::Left { who, cause: Cause::Killed(_), .. } => Some(*who),
            _ => None,
        });
        let killed: Vec<Subject> = killed.collect();
        let (outcome, tone) = outcome::of(before, &events, &after);
        // Only an attack after leaving counts, since a won battle may clear the lawn of all.
        let (mut gone, mut spent) = (Vec::new(), Vec::new());
        for event in &events {
            match event {
                Event::Left { who, .. } => gone.push(who.id),
                Event::Exploded { who, .. }
                | Event::Hit { attack: Attack { attacker: who, .. }, .. }
                    if gone.contains(&who.id) =>
                {
                    spent.push(who.id);
                }
                _ => {}
            }
        }
        Self {
            outlook: after.outlook(),
            after,
            events,
            is_of_cycle: false,
            killed,
            spent,
            outcome,
            tone,
        }
    }

    /// Those that enter the board.
    pub fn entrants(&self) -> Vec<Subject> {
        let entrant =
            |event: &Event| if let Event::Entered { who, .. } = event { Some(*who) } else { None };
        self.events.iter().filter_map(entrant).collect()
    }

    /// Whether an object steps, in the preview of one cycle.
    pub fn steps(&self, id: ObjectId) -> bool {
        let steps = |event: &Event| match event {
            Event::Moved { who, from, .. } => who.id == id && who.position.col < from.col,
            Event::Breached { who, .. } => who.id == id,
            _ => false,
        };
        self.is_of_cycle && self.events.iter().any(steps)
    }

    /// Whether an object attacks, likewise.
    pub fn attacks(&self, id: ObjectId) -> bool {
        let attacks = |event: &Event| matches!(event, Event::Hit { who, attack, .. } if attack.attacker.id == id && who.id != id);
        self.is_of_cycle && self.events.iter().any(attacks)
    }

    /// The suncoins that the turn brings, unless the fight ends with it.
    pub fn income(&self, game: &Game) -> Option<u32> {
        let goes_on = self.after.outcome().is_none() && self.outlook.decision.is_none();
        self.after.coins().checked_sub(game.coins()).filter(|income| goes_on && *income > 0)
    }

    pub fn is_lost(&self) -> bool {
        self.after.outcome() == Some(Outcome::ZombiesWin)
    }

    pub fn fate_of(&self, object: ObjectView<'_>) -> Option<Fate> {
        if self.killed.iter().any(|who| who.id == object.id()) {
            return Some(Fate::Dies);
        }
        if self.spent.contains(&object.id()) {
            return Some(Fate::Spent);
        }
        let left = self.after.object(object.id())?.endurance();
        (left < object.endurance() && Role::of(object.kind()) != Role::Prize)
            .then_some(Fate::Hurt(left))
    }

    pub fn newcomers(&self, game: &Game, at: Position) -> Vec<&'static Kind> {
        let is_new = |id: ObjectId| game.object(id).is_none_or(|now| now.position() != at);
        let there =
            self.after.occupant(at).into_iter().chain(self.after.piles_at(at).map(|it| it.newest));
        there
            .filter(|it| Role::of(it.kind()) == Role::Threat && is_new(it.id()))
            .map(|it| it.kind())
            .collect()
    }
}
