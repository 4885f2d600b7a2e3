use std::cmp::Reverse;

use sealed::Access;

use crate::{
    Capability, Commentary, Level, Move, ObjectId, ObjectView, Objects, Outcome, Outlook, Piles,
    Position, Rules,
};

/// Closes [`GameStatus`] and [`GameWorld`](crate::GameWorld) to other crates, so they can grow.
pub(crate) mod sealed {
    use crate::world::World;

    /// A token that no other crate can name, so none can call the methods below.
    #[derive(Debug)]
    pub struct Access;

    pub trait Read {
        fn world(&self, _: Access) -> &World;
    }

    pub trait Write {
        fn world_mut(&mut self, _: Access) -> &mut World;
    }
}

/// All that a player can see of a game. Frontends, bots, objects and orders read it.
pub trait GameStatus: sealed::Read {
    /// The rules.
    fn rules(&self) -> &Rules {
        &self.world(Access).rules
    }

    /// The level.
    fn level(&self) -> Level {
        self.world(Access).level
    }

    /// The number of cycles that have ended.
    fn cycle(&self) -> u32 {
        self.world(Access).cycle
    }

    /// The suncoins in the purse.
    fn coins(&self) -> u32 {
        self.world(Access).coins
    }

    /// The score so far.
    fn score(&self) -> u32 {
        self.world(Access).score
    }

    /// The number of zombies that have yet to enter.
    fn remaining_zombies(&self) -> u32 {
        self.world(Access).zombies.remaining
    }

    /// The number of suns that have appeared.
    fn generated_suns(&self) -> u32 {
        self.world(Access).suns.generated
    }

    /// The number of suns that have been caught.
    fn caught_suns(&self) -> u32 {
        self.world(Access).suns.caught
    }

    /// Whether this cycle has had its catch.
    fn has_caught(&self) -> bool {
        self.world(Access).has_caught
    }

    /// Who won, once the game is over.
    fn outcome(&self) -> Option<Outcome> {
        self.world(Access).outcome
    }

    /// The cycles that a move would take now, unless the game ended first.
    fn duration(&self, chosen: Move) -> u32 {
        self.world(Access).duration(&chosen)
    }

    /// What the rules tell of things that are not on the board.
    fn outlook(&self) -> Outlook {
        self.world(Access).outlook()
    }

    /// What the rules say of the game in sentences.
    fn commentary(&self) -> Commentary {
        self.world(Access).commentary()
    }

    /// The living objects on the board. What they carry is in [`ObjectView::carried`].
    fn objects(&self) -> Objects<'_> {
        Objects::new(self.world(Access), None)
    }

    /// The living objects on a tile.
    fn objects_at(&self, at: Position) -> Objects<'_> {
        Objects::new(self.world(Access), Some(at))
    }

    /// What lies on a tile without filling it. This takes no longer however high the piles are.
    #[inline]
    fn piles_at(&self, at: Position) -> Piles<'_> {
        Piles::new(self.world(Access), at)
    }

    /// The object that fills a tile.
    #[inline]
    fn occupant(&self, at: Position) -> Option<ObjectView<'_>> {
        let world = self.world(Access);
        Some(ObjectView::new(world, &world.container[world.container.occupant(at)?]))
    }

    /// The tiles of the lawn on which something is [rooted](crate::plants::ROOTED), as for
    /// [`Game::planting_tiles`](crate::Game::planting_tiles).
    fn planted_tiles(&self) -> u32 {
        self.world(Access).container.planted_lawn()
    }

    /// The tiles of the lawn that nothing fills or keeps plants off, likewise.
    fn open_tiles(&self) -> u32 {
        self.world(Access).container.open_lawn()
    }

    /// A living object, carried or not.
    fn object(&self, id: ObjectId) -> Option<ObjectView<'_>> {
        let world = self.world(Access);
        Some(match world.container.get(id) {
            Some(record) => ObjectView::new(world, record),
            None => ObjectView::of_sun(world, world.suns.iter().find(|sun| sun.id == id)?),
        })
    }

    /// The object that stands for the player on the lawn, under rules that have one.
    fn controlled(&self) -> Option<ObjectView<'_>> {
        let world = self.world(Access);
        let mut present = world.container.iter().filter(|record| record.is_on_board());
        let record = present.find(|record| record.kind.can(Capability::controlled()))?;
        Some(ObjectView::new(world, record))
    }

    /// The catch that brings the most suncoins now, and of those the one that has lain longest.
    fn best_catch(&self) -> Option<Position> {
        let world = self.world(Access);
        if world.has_caught || world.outcome.is_some() {
            return None;
        }
        let mut worth = [[0_u32; Position::LAWN_COLS as usize]; Position::ROWS as usize];
        let mut add = |at: Position, coins: u32| {
            let tile = &mut worth[at.row as usize][at.col as usize];
            *tile = tile.saturating_add(coins);
            *tile
        };
        for prize in world.catchable() {
            add(prize.position, prize.kind.catch_value().unwrap_or(0));
        }
        let best = world.catchable().max_by_key(|it| (add(it.position, 0), Reverse(it.id)));
        best.map(|prize| prize.position)
    }
}
