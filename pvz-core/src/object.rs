use bytemuck::{CheckedBitPattern, NoUninit};

use crate::{Attack, Capability, Cause, Look, Me, ObjectId, ObjectView, world::World};

/// The bytes of private state in each object.
pub(crate) type Memory = [u8; 16];

/// What an object can remember: plain data of at most 16 bytes, all zero at first.
///
/// Integers, `bool` and `()` will do. For a struct, add `#[repr(C)]` and derive
/// [`NoUninit`] and [`CheckedBitPattern`] from `bytemuck`. A larger type does not compile.
pub trait State: NoUninit + CheckedBitPattern + Default {}

impl<T: NoUninit + CheckedBitPattern + Default> State for T {}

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

pub(crate) fn decode<S: State>(memory: &Memory) -> S {
    const { assert!(size_of::<S>() <= size_of::<Memory>(), "an object's state is at most 16 bytes") };
    bytemuck::checked::try_pod_read_unaligned(&memory[..size_of::<S>()]).unwrap_or_default()
}

pub(crate) fn encode<S: State>(state: S, memory: &mut Memory) {
    const { assert!(size_of::<S>() <= size_of::<Memory>(), "an object's state is at most 16 bytes") };
    memory[..size_of::<S>()].copy_from_slice(bytemuck::bytes_of(&state));
}

/// [`GameItem`] with its state type erased, so that one container holds every kind.
pub(crate) trait Behaviour: Sync {
    fn on_enter(&self, world: &mut World, index: usize);
    fn update(&self, world: &mut World, index: usize);
    fn on_exit(&self, world: &mut World, index: usize, cause: Cause);
    fn on_victory(&self, world: &mut World, index: usize);
    fn redraw_secrets(&self, world: &mut World, index: usize);
    fn look(&self, me: ObjectView<'_>, memory: &Memory) -> Option<&'static Look>;
    fn receive_plant_attack(&self, world: &mut World, index: usize, attack: &Attack) -> bool;
    fn receive_zombie_attack(&self, world: &mut World, index: usize, attack: &Attack) -> bool;
    fn receive_planting(&self, world: &mut World, index: usize);
    fn receive_use(&self, world: &mut World, index: usize, used: &Capability, user: ObjectId);
    fn catch(&self) -> Option<u32>;
    fn fills_tile(&self) -> bool;
    fn bars_planting(&self) -> bool;
    fn prevents_victory(&self) -> bool;
    fn can(&self, capability: &Capability) -> bool;
}

impl<T: GameItem> Behaviour for T {
    fn on_enter(&self, world: &mut World, index: usize) {
        GameObject::on_enter(self, &mut Me::new(world, index));
    }

    fn update(&self, world: &mut World, index: usize) {
        GameObject::update(self, &mut Me::new(world, index));
    }

    fn on_exit(&self, world: &mut World, index: usize, cause: Cause) {
        GameObject::on_exit(self, &mut Me::new(world, index), cause);
    }

    fn on_victory(&self, world: &mut World, index: usize) {
        GameObject::on_victory(self, &mut Me::new(world, index));
    }

    fn redraw_secrets(&self, world: &mut World, index: usize) {
        GameObject::redraw_secrets(self, &mut Me::new(world, index));
    }

    fn look(&self, me: ObjectView<'_>, memory: &Memory) -> Option<&'static Look> {
        GameObject::look(self, me, decode(memory))
    }

    fn receive_plant_attack(&self, world: &mut World, index: usize, attack: &Attack) -> bool {
        GameItem::receive_plant_attack(self, &mut Me::new(world, index), attack)
    }

    fn receive_zombie_attack(&self, world: &mut World, index: usize, attack: &Attack) -> bool {
        GameItem::receive_zombie_attack(self, &mut Me::new(world, index), attack)
    }

    fn receive_planting(&self, world: &mut World, index: usize) {
        GameItem::receive_planting(self, &mut Me::new(world, index));
    }

    fn receive_use(&self, world: &mut World, index: usize, used: &Capability, user: ObjectId) {
        GameItem::receive_use(self, &mut Me::new(world, index), used, user);
    }

    fn catch(&self) -> Option<u32> {
        GameItem::catch(self)
    }

    fn fills_tile(&self) -> bool {
        GameItem::fills_tile(self)
    }

    fn bars_planting(&self) -> bool {
        GameItem::bars_planting(self)
    }

    fn prevents_victory(&self) -> bool {
        GameItem::prevents_victory(self)
    }

    fn can(&self, capability: &Capability) -> bool {
        GameItem::can(self, capability)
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
    };
}

pub(crate) use delegate_life_cycle;
