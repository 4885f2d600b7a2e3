use crate::{Attack, Badge, Capability, Cause, Look, Me, ObjectId, ObjectView, Reading, State};

/// The acting side of an object: its life cycle. One value serves every object of a
/// [`Kind`](crate::Kind), and [`Me`] says which of them is acting.
#[allow(unused_variables)]
pub trait GameObject: Sync + 'static {
    /// What each object remembers. Nothing else can see it.
    type State: State;

    /// Runs as the object is added.
    fn on_enter(&self, me: &mut Me<'_, Self::State>) {}

    /// Runs once a cycle while the object lives, in order of creation.
    fn update(&self, me: &mut Me<'_, Self::State>) {}

    /// Runs as the dead object is removed.
    fn on_exit(&self, me: &mut Me<'_, Self::State>, cause: Cause) {}

    /// Runs if the object is alive when the player wins.
    fn on_victory(&self, me: &mut Me<'_, Self::State>) {}

    /// Draws afresh any part of the state that the player cannot know, for
    /// [`Game::imagine`](crate::Game::imagine). The result must not depend on the old secret.
    fn redraw_secrets(&self, me: &mut Me<'_, Self::State>) {}

    /// How the object looks now, if not as its kind usually does.
    fn look(&self, me: ObjectView<'_>, state: Self::State) -> Option<&'static Look> {
        None
    }

    /// What is shown beside its symbol.
    fn badges(&self, me: ObjectView<'_>, state: Self::State) -> Vec<Badge> {
        Vec::new()
    }

    /// What a player can see of its state, as named numbers for views and learning agents.
    fn readings(&self, me: ObjectView<'_>, state: Self::State) -> Vec<Reading> {
        Vec::new()
    }
}

/// The receiving side of an object. By default it is in nobody's way and nothing affects it.
///
/// [`Plant`](crate::Plant) and [`Zombie`](crate::Zombie) supply this for their kinds.
#[allow(unused_variables)]
pub trait GameItem: GameObject {
    /// Meets an attack from the player's side, and says whether it was affected.
    fn receive_plant_attack(&self, me: &mut Me<'_, Self::State>, attack: &Attack) -> bool {
        false
    }

    /// Meets an attack from the zombies' side, and says whether it was affected.
    fn receive_zombie_attack(&self, me: &mut Me<'_, Self::State>, attack: &Attack) -> bool {
        false
    }

    /// Changes a shot that flies on past it, having not affected it.
    fn alter_shot(&self, me: &mut Me<'_, Self::State>, shot: &mut Attack) {}

    /// A promise that no shot affects it or is altered by it. Shots then skip it, which is faster.
    fn ignores_shots(&self) -> bool {
        false
    }

    /// Whether shots along its row meet it though it fills no tile. They meet it after whatever
    /// does fill its tile.
    fn intercepts_shots(&self) -> bool {
        false
    }

    /// Meets a plant that the player puts on its tile.
    fn receive_planting(&self, me: &mut Me<'_, Self::State>) {}

    /// Has one of its capabilities used by `user`.
    fn receive_use(&self, me: &mut Me<'_, Self::State>, capability: &Capability, user: ObjectId) {}

    /// The suncoins that the player gets for catching it. What fills a tile is never caught.
    fn catch(&self) -> Option<u32> {
        None
    }

    /// Whether it takes up its tile. A tile holds at most one such object.
    fn fills_tile(&self) -> bool {
        false
    }

    /// Whether it keeps plants off its tile even without filling it.
    fn bars_planting(&self) -> bool {
        false
    }

    /// Whether the player must be rid of it to win.
    fn prevents_victory(&self) -> bool {
        false
    }

    /// Whether it has `capability`.
    fn can(&self, capability: &Capability) -> bool {
        false
    }
}

/// Writes the [`GameObject`] methods that a wrapper passes on to its field as they are.
macro_rules! delegate_life_cycle {
    () => {
        type State = T::State;

        fn on_enter(&self, me: &mut $crate::Me<'_, T::State>) {
            self.0.on_enter(me);
        }

        fn on_victory(&self, me: &mut $crate::Me<'_, T::State>) {
            self.0.on_victory(me);
        }

        fn redraw_secrets(&self, me: &mut $crate::Me<'_, T::State>) {
            self.0.redraw_secrets(me);
        }

        fn look(
            &self,
            me: $crate::ObjectView<'_>,
            state: T::State,
        ) -> Option<&'static $crate::Look> {
            self.0.look(me, state)
        }

        fn badges(&self, me: $crate::ObjectView<'_>, state: T::State) -> Vec<$crate::Badge> {
            self.0.badges(me, state)
        }

        fn readings(&self, me: $crate::ObjectView<'_>, state: T::State) -> Vec<$crate::Reading> {
            self.0.readings(me, state)
        }
    };
}

pub(crate) use delegate_life_cycle;
