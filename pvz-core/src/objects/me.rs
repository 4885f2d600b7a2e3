use std::{
    fmt,
    marker::PhantomData,
    ops::{Deref, DerefMut},
};

use crate::{
    Attack, Cause, Direction, GameAction, GameWorld, Kind, Manner, ObjectId, ObjectView, Position,
    State, Subject, SunLanding,
    objects::state::{decode, encode},
    world::{Side, World, record::Record},
};

/// A cursor on the acting object, which dereferences to the [`GameWorld`] around it.
///
/// The object never leaves the world while it acts, so nothing done to it meanwhile is lost.
pub struct Me<'a, S = ()> {
    world: &'a mut World,
    index: usize,
    state: PhantomData<S>,
}

impl<'a, S: State> Me<'a, S> {
    pub(crate) fn new(world: &'a mut World, index: usize) -> Self {
        Self { world, index, state: PhantomData }
    }

    fn record(&self) -> &Record {
        &self.world.container[self.index]
    }

    /// The object's identity.
    pub fn id(&self) -> ObjectId {
        self.record().id
    }

    /// The object's kind.
    pub fn kind(&self) -> &'static Kind {
        self.record().kind
    }

    /// Where the object is.
    pub fn position(&self) -> Position {
        self.record().position
    }

    /// The object's age, which is 0 in the cycle in which it was added.
    pub fn age(&self) -> u32 {
        self.record().age(self.world.cycle)
    }

    /// The object as anyone else sees it.
    pub fn view(&self) -> ObjectView<'_> {
        ObjectView::new(self.world, self.record())
    }

    /// The object as events name it.
    pub fn subject(&self) -> Subject {
        self.record().subject()
    }

    /// What the object remembers.
    pub fn state(&self) -> S {
        decode(&self.record().memory)
    }

    /// Changes what the object remembers.
    pub fn set_state(&mut self, state: S) {
        encode(state, self.world.container.memory_mut(self.index));
    }

    /// Whether the age is a positive multiple of `period`.
    pub fn is_due(&self, period: u16) -> bool {
        (self.age().checked_rem(period.into()) == Some(0)) & (self.age() > 0)
    }

    /// Keeps the object from ageing in this cycle, so that what is due now is due in the next too.
    pub fn stall(&mut self) {
        self.world.container.stall(self.index);
    }

    /// An attack by this object with its kind's damage.
    pub fn attack(&self, manner: Manner) -> Attack {
        Attack::new(self.subject(), manner, self.kind().damage())
    }

    /// Loses the endurance that `attack` takes, and dies if none is left.
    pub fn take(&mut self, attack: &Attack) {
        self.world.damage(self.index, attack);
    }

    /// Leaves the game.
    pub fn leave(&mut self, cause: Cause) {
        self.world.kill(self.index, cause);
    }

    /// Puts `action` on the stack, with this object as its source.
    pub fn queue(&mut self, action: &'static dyn GameAction) {
        self.world.queue_action(action, self.record().subject());
    }

    /// Tells something about this object; see [`GameWorld::narrate`].
    pub fn tell(&mut self, code: &'static str, text: fmt::Arguments<'_>) {
        self.world.narrate(self.record().subject(), code, text);
    }

    /// Makes a sun, which lands where the rules say.
    pub fn make_sun(&mut self) {
        let at = match self.world.rules.sun_landing() {
            SunLanding::OwnTile => self.position(),
            SunLanding::RandomTile => self.world.random_tile(),
        };
        self.world.drop_sun(at);
    }

    /// Shoots along the lawn to the right, and returns the first object that was affected.
    #[inline]
    pub fn shoot(&mut self) -> Option<ObjectId> {
        // Most often nothing is there, and making the attack would be most of the work.
        self.world.container.in_way_of_shot(self.position()).next()?;
        self.shoot_at_something()
    }

    #[inline(never)]
    fn shoot_at_something(&mut self) -> Option<ObjectId> {
        self.world.shoot(self.position(), self.attack(Manner::Shot))
    }

    /// As [`shoot`](Self::shoot), with any shot and along any row.
    pub fn fire(&mut self, row: i8, shot: Attack) -> Option<ObjectId> {
        self.world.shoot(Position::new(self.position().col, row), shot)
    }

    /// Steps left if a step is due at the kind's pace, as slowed by statuses.
    #[inline]
    pub fn march(&mut self) {
        let (pace, _) = self.world.statuses.gait(self.id(), self.kind().pace());
        if self.is_due(pace) {
            self.step_left();
        }
    }

    /// Steps left unless that tile is filled. Stepping off column 0 loses the player the game.
    pub fn step_left(&mut self) {
        if self.position().col == 0 {
            self.world.breach(self.index);
        } else {
            self.world.relocate(self.index, self.position().step(Direction::Left));
        }
    }

    /// Bites whatever fills the tile to the left, and returns it if it was affected.
    #[inline]
    pub fn bite(&mut self) -> Option<ObjectId> {
        let at = self.position().step(Direction::Left);
        self.world.container.occupant(at)?;
        self.bite_something(at)
    }

    #[inline(never)]
    fn bite_something(&mut self, at: Position) -> Option<ObjectId> {
        self.world.attack_tile(Side::Zombies, at, &self.attack(Manner::Bite))
    }
}

impl<S> Deref for Me<'_, S> {
    type Target = dyn GameWorld;

    fn deref(&self) -> &Self::Target {
        self.world
    }
}

impl<S> DerefMut for Me<'_, S> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        self.world
    }
}

impl<S: State> fmt::Debug for Me<'_, S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Me").field(&self.view()).finish()
    }
}
