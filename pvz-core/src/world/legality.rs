//! Which moves are allowed. The masks of tiles, and the list of legal moves that is made from them,
//! take short cuts, and a test holds both to the check of a move.

use crate::{Choice, Factory, GameStatus, Kind, Move, Order, Position, Refusal, world::World};

impl World {
    /// Checks a move, and gives it the game's own kind in the place of an equal one.
    #[inline(always)]
    pub(crate) fn accept(&self, chosen: &mut Move) -> Result<(), Refusal> {
        match self.check(chosen) {
            Ok(()) => Ok(()),
            Err(Refusal::NotInRules(_)) => self.accept_by_name(chosen),
            Err(refusal) => Err(refusal),
        }
    }

    #[cold]
    fn accept_by_name(&self, chosen: &mut Move) -> Result<(), Refusal> {
        let own = |from: &Factory, kind: &'static Kind| from.get(kind).unwrap_or(kind);
        match chosen {
            Move::Plant(kind, _) | Move::CheatPlant(kind, _) => {
                *kind = own(self.rules.plants(), kind)
            }
            Move::AddZombie(kind, _) => *kind = own(self.rules.zombies(), kind),
            _ => {}
        }
        self.check(chosen)
    }

    /// Nearly every move holds the game's own kind already, so this knows no other.
    #[inline]
    fn check(&self, chosen: &Move) -> Result<(), Refusal> {
        if self.outcome.is_some() {
            return Err(Refusal::GameOver);
        }
        self.check_target(*chosen)?;
        if self.has_rules() {
            self.check_under_rules(chosen)?;
        }
        let Move::Plant(kind, _) = *chosen else { return Ok(()) };
        require(kind.cost() <= self.coins, Refusal::TooPoor { kind, coins: self.coins })
    }

    #[inline(never)]
    fn check_under_rules(&self, chosen: &Move) -> Result<(), Refusal> {
        Ok(self.running_rules().try_for_each(|rule| rule.check(self, chosen))?)
    }

    #[inline]
    fn check_target(&self, chosen: Move) -> Result<(), Refusal> {
        match chosen {
            Move::Wait => Ok(()),
            Move::Plant(kind, at) | Move::CheatPlant(kind, at) => self.check_planting(kind, at),
            Move::AddZombie(kind, at) => {
                require(at.is_on_board(), Refusal::OutOfBounds(at))?;
                self.check_adding(self.rules.zombies(), kind, at)
            }
            Move::Catch(at) => {
                require(at.is_on_lawn(), Refusal::OutOfBounds(at))?;
                require(!self.has_caught, Refusal::AlreadyCaught)?;
                require(self.prize_tiles() & at.lawn_bit() != 0, Refusal::NothingToCatch(at))
            }
            Move::Order(order, choice) => {
                require(self.has_order(order), Refusal::NotInRules(order.name()))?;
                let unknown = match choice {
                    Choice::Tile(at) if !at.is_on_lawn() => Refusal::OutOfBounds(at),
                    Choice::Tile(_) | Choice::Number(_) => Refusal::NotInRules("such choice"),
                    _ => Refusal::NotInRules(choice.word()),
                };
                require(is_among(choice, &order.choices_in(self)), unknown)?;
                Ok(order.rule.check(self, choice)?)
            }
        }
    }

    pub(crate) fn legal_moves(&self) -> Vec<Move> {
        let mut moves = Vec::from_iter(self.check(&Move::Wait).is_ok().then_some(Move::Wait));
        moves.extend(Position::among(self.catching_tiles()).map(Move::Catch));
        for kind in self.rules.plants().kinds() {
            moves
                .extend(Position::among(self.planting_tiles(kind)).map(|at| Move::Plant(kind, at)));
        }
        for order in self.rules.orders() {
            let (choices, tiles) = (order.choices_in(self), order.rule.tiles(self));
            let may_pass = |choice: &&Choice| {
                choice.tile().zip(tiles).is_none_or(|(at, tiles)| tiles & at.lawn_bit() != 0)
            };
            let candidates = choices.iter().filter(may_pass).map(|it| Move::Order(order, *it));
            moves.extend(candidates.filter(|candidate| self.check(candidate).is_ok()));
        }
        moves
    }

    #[inline]
    pub(crate) fn planting_tiles(&self, kind: &'static Kind) -> u32 {
        let plants = self.rules.plants();
        let Some(kind) = plants.owns(kind).then_some(kind).or_else(|| plants.get(kind)) else {
            return 0;
        };
        let is_paid = kind.cost() <= self.coins;
        let open = self.container.open_lawn() * u32::from(is_paid & self.outcome.is_none());
        if self.has_rules() && open != 0 { self.unvetoed_plantings(kind, open) } else { open }
    }

    #[inline(never)]
    fn unvetoed_plantings(&self, kind: &'static Kind, tiles: u32) -> u32 {
        if self.running_rules().all(|rule| rule.ignores_planting_tile()) {
            let planting = Move::Plant(kind, first_of(tiles));
            tiles * u32::from(self.check_under_rules(&planting).is_ok())
        } else {
            self.unvetoed(tiles, |at| Move::Plant(kind, at))
        }
    }

    #[inline]
    pub(crate) fn catching_tiles(&self) -> u32 {
        let tiles = self.prize_tiles() * u32::from(!self.has_caught & self.outcome.is_none());
        if self.has_rules() { self.unvetoed(tiles, Move::Catch) } else { tiles }
    }

    #[inline]
    fn prize_tiles(&self) -> u32 {
        let suns = self.suns.tiles();
        if self.container.has_loose() { suns | self.loose_prize_tiles() } else { suns }
    }

    #[inline(never)]
    fn loose_prize_tiles(&self) -> u32 {
        self.container.catchable().fold(0, |tiles, prize| tiles | prize.position.lawn_bit())
    }

    pub(crate) fn order_tiles(&self, order: &'static Order) -> u32 {
        let on = |at| Move::Order(order, Choice::Tile(at));
        if self.outcome.is_some() || !self.has_order(order) {
            return 0;
        }
        match order.rule.tiles(self) {
            Some(0) => 0,
            Some(tiles) if self.running_rules().all(|rule| rule.ignores_order_tile()) => {
                tiles * u32::from(self.check_under_rules(&on(first_of(tiles))).is_ok())
            }
            Some(tiles) => self.unvetoed(tiles, on),
            None => Position::mask_of(Position::lawn(), |at| self.check(&on(at)).is_ok()),
        }
    }

    #[inline(never)]
    fn unvetoed(&self, tiles: u32, make: impl Fn(Position) -> Move) -> u32 {
        Position::mask_of(Position::among(tiles), |at| self.check_under_rules(&make(at)).is_ok())
    }

    fn has_order(&self, order: &Order) -> bool {
        self.rules.orders().iter().any(|known| std::ptr::eq(*known, order))
    }

    fn check_planting(&self, kind: &'static Kind, at: Position) -> Result<(), Refusal> {
        require(at.is_on_lawn(), Refusal::OutOfBounds(at))?;
        self.check_adding(self.rules.plants(), kind, at)?;
        self.planting_barrier(at).map_or(Ok(()), |by| Err(Refusal::Taken { at, by }))
    }

    fn check_adding(&self, from: &Factory, kind: &Kind, at: Position) -> Result<(), Refusal> {
        require(from.owns(kind), Refusal::NotInRules(kind.name()))?;
        let by = self.container.occupant(at).map(|index| self.container[index].kind);
        by.map_or(Ok(()), |by| Err(Refusal::Taken { at, by }))
    }

    fn planting_barrier(&self, at: Position) -> Option<&'static Kind> {
        if self.container.open_lawn() & at.lawn_bit() != 0 {
            return None;
        }
        let barriers = self.piles_at(at).filter(|it| it.oldest.kind().behaviour.bars_planting());
        barriers.min_by_key(|pile| pile.oldest.id()).map(|pile| pile.oldest.kind())
    }
}

/// Most orders on tiles list them as [`Choice::TILES`] does.
fn is_among(choice: Choice, choices: &[Choice]) -> bool {
    let usual = choice.tile().and_then(|at| choices.get(at.lawn_bit().trailing_zeros() as usize));
    usual == Some(&choice) || choices.contains(&choice)
}

#[inline]
fn first_of(tiles: u32) -> Position {
    Position::of_lawn_number(tiles.trailing_zeros())
}

#[inline]
fn require(condition: bool, refusal: Refusal) -> Result<(), Refusal> {
    if condition { Ok(()) } else { Err(refusal) }
}
