//! Small random changes to a plan. They know nothing of what a plant or an order does.

use pvz_core::{Choice, Game, GameStatus, JavaRandom, Kind, Move, Order, Position, plants::ROOTED};

use super::plan::{Plan, Step};

/// Plans stay under this length, even where plants are free.
const MAX_STEPS: usize = 120;

#[derive(Clone, Copy)]
enum Change {
    AddPlanting,
    AddOrder,
    Remove,
    Shift,
    OtherPlant,
    Replace,
    SwapTiles,
    Reorder,
    Retime,
}

/// How often each change is tried, out of 100. Those that an empty plan can have come first.
const CHANGES: [(Change, usize); 9] = [
    (Change::AddPlanting, 30),
    (Change::AddOrder, 4),
    (Change::Remove, 14),
    (Change::Shift, 22),
    (Change::OtherPlant, 8),
    (Change::Replace, 4),
    (Change::SwapTiles, 4),
    (Change::Reorder, 10),
    (Change::Retime, 4),
];
const CHANGES_OF_EMPTY_PLAN: usize = 2;
/// One change in so many is followed by another.
const ODDS_OF_ANOTHER: usize = 3;
/// One order on a tile in so many is not followed by a planting there.
const ODDS_OF_NO_REPLANTING: usize = 4;
/// Where the game points tiles out, one change in so many plants on them.
const ODDS_OF_MARKED_TILES: usize = 5;

pub(super) struct Changer {
    pub random: JavaRandom,
    packets: Vec<&'static Kind>,
    orders: Vec<&'static Order>,
    /// The tiles that are taken at the start, which an order may clear.
    taken: Vec<Position>,
    /// With perks, an order may pay for a planting on another tile.
    has_perks: bool,
}

impl Changer {
    pub fn new(game: &Game, seed: u64) -> Self {
        let orders =
            game.rules().orders().iter().copied().filter(|order| !order.choices().is_empty());
        Self {
            random: JavaRandom::new(JavaRandom::scattered_seed(seed)),
            packets: game.outlook().packets.iter().map(|packet| packet.kind).collect(),
            orders: orders.collect(),
            has_perks: !game.outlook().perks.is_empty(),
            taken: game.objects().filter(|it| it.can(&ROOTED)).map(|it| it.position()).collect(),
        }
    }

    /// Makes a change or a few to a plan whose playout lasts `turns`.
    pub fn change(&mut self, plan: &mut Plan, turns: u32) {
        if !plan.marks.is_empty() && self.below(ODDS_OF_MARKED_TILES) == 0 {
            self.plant_on_marks(plan);
        } else {
            self.change_once(&mut plan.steps, turns);
        }
        while self.below(ODDS_OF_ANOTHER) == 0 {
            self.change_once(&mut plan.steps, turns);
        }
        plan.steps.truncate(MAX_STEPS);
    }

    /// Plants on all the tiles that are pointed out in one turn, before anything else in that turn.
    fn plant_on_marks(&mut self, Plan { steps, marks }: &mut Plan) {
        let (turn, _) = marks[self.below(marks.len())];
        let place = place_of(turn, steps);
        for (_, at) in marks.iter().filter(|(when, _)| *when == turn) {
            if let Some(kind) = self.pick_packet() {
                steps.insert(place, step(Move::Plant(kind, *at), turn));
            }
        }
    }

    fn change_once(&mut self, steps: &mut Vec<Step>, turns: u32) -> Option<()> {
        let index = self.below(steps.len());
        let offered = if steps.is_empty() { &CHANGES[..CHANGES_OF_EMPTY_PLAN] } else { &CHANGES };
        match self.draw(offered)? {
            Change::AddPlanting => {
                let (planting, (place, not_before)) =
                    (self.planting(steps)?, self.moment(steps, turns));
                steps.insert(place, step(planting, not_before));
            }
            Change::AddOrder => self.give_order(steps, turns)?,
            Change::Remove => _ = steps.remove(index),
            Change::Shift => {
                let Move::Plant(kind, at) = steps[index].chosen else { return None };
                steps[index].chosen = Move::Plant(kind, self.near(at));
            }
            Change::OtherPlant => {
                let Move::Plant(_, at) = steps[index].chosen else { return None };
                steps[index].chosen = Move::Plant(self.pick_packet()?, at);
            }
            Change::Replace => steps[index].chosen = self.planting(steps)?,
            Change::SwapTiles => {
                let other = self.below(steps.len());
                let (Move::Plant(one, here), Move::Plant(another, there)) =
                    (steps[index].chosen, steps[other].chosen)
                else {
                    return None;
                };
                (steps[index].chosen, steps[other].chosen) =
                    (Move::Plant(one, there), Move::Plant(another, here));
            }
            Change::Reorder => {
                let (moved, (place, not_before)) = (steps.remove(index), self.moment(steps, turns));
                steps.insert(place, step(moved.chosen, not_before));
            }
            Change::Retime => {
                steps[index].not_before =
                    (steps[index].made_after? + self.below(3) as u32).saturating_sub(1)
            }
        }
        Some(())
    }

    fn draw(&mut self, offered: &[(Change, usize)]) -> Option<Change> {
        let mut left = self.below(offered.iter().map(|(_, weight)| weight).sum());
        for &(change, weight) in offered {
            if left < weight {
                return Some(change);
            }
            left -= weight;
        }
        None
    }

    /// An order. One that takes a tile is aimed at something, and perhaps followed by a planting there.
    fn give_order(&mut self, steps: &mut Vec<Step>, turns: u32) -> Option<()> {
        let order = pick(&mut self.random, &self.orders)?;
        let (choice, (place, not_before)) =
            (pick(&mut self.random, order.choices())?, self.moment(steps, turns));
        let mut chosen = Move::Order(order, choice);
        if choice.tile().is_some() {
            let target = self.below(self.taken.len() + place);
            let at = self
                .taken
                .get(target)
                .copied()
                .or_else(|| steps.get(target - self.taken.len())?.chosen.tile())?;
            chosen = Move::Order(order, Choice::Tile(at));
            if self.below(ODDS_OF_NO_REPLANTING) > 0
                && let Some(kind) = self.pick_packet()
            {
                steps.insert(place, step(Move::Plant(kind, at), not_before));
            } else if self.has_perks {
                let elsewhere = self.planting(steps)?;
                steps.insert(place, step(elsewhere, not_before));
            }
        }
        steps.insert(place, step(chosen, not_before));
        Some(())
    }

    /// Half of the time it goes near one of its kind, since that has proved a good place.
    fn planting(&mut self, steps: &[Step]) -> Option<Move> {
        let kind = self.pick_packet()?;
        let mut at = Position::new(self.below(Position::LAWN_COLS as usize) as i8, self.row());
        if self.below(2) == 0 {
            let mut alike =
                steps.iter().skip(self.below(steps.len())).filter_map(|step| match step.chosen {
                    Move::Plant(other, at) if other == kind => Some(at),
                    _ => None,
                });
            at.col = alike
                .next()
                .map_or(at.col, |other| other.col + self.below(2) as i8)
                .min(Position::LAWN_COLS - 1);
        }
        Some(Move::Plant(kind, at))
    }

    /// A place in the list, and a turn that suits it.
    fn moment(&mut self, steps: &[Step], turns: u32) -> (usize, u32) {
        if self.below(2) == 0 {
            return (self.below(steps.len() + 1), 0);
        }
        let turn = self.below(turns as usize) as u32;
        (place_of(turn, steps), turn)
    }

    fn near(&mut self, at: Position) -> Position {
        let col = match self.below(4) {
            0 => return Position::new(at.col, self.row()),
            1 => at.col - 1,
            2 => at.col + 1,
            _ => self.below(Position::LAWN_COLS as usize) as i8,
        };
        Position::new(col.clamp(0, Position::LAWN_COLS - 1), at.row)
    }

    fn row(&mut self) -> i8 {
        self.below(Position::ROWS as usize) as i8
    }

    fn pick_packet(&mut self) -> Option<&'static Kind> {
        pick(&mut self.random, &self.packets)
    }

    fn below(&mut self, bound: usize) -> usize {
        self.random.next_int(bound as u32) as usize
    }
}

fn pick<T: Copy>(random: &mut JavaRandom, items: &[T]) -> Option<T> {
    items.get(random.next_int(items.len() as u32) as usize).copied()
}

fn step(chosen: Move, not_before: u32) -> Step {
    Step { chosen, not_before, made_after: None }
}

/// Where the steps that were made in a turn begin.
fn place_of(turn: u32, steps: &[Step]) -> usize {
    steps.iter().position(|step| step.made_after >= Some(turn)).unwrap_or(steps.len())
}
