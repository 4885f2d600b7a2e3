use crate::{
    Attack, Badge, Capability, Cause, GameItem, GameObject, Look, Me, ObjectId, ObjectView,
    Reading, State,
};

/// Makes a behaviour of a [`Variation`].
#[derive(Clone, Copy, Debug)]
pub struct Varied<V>(pub V);

/// Declares [`Variation`] with each method passed on to its base, and has [`Varied`] call them.
macro_rules! variation {
    (
        $(#[$doc:meta])*
        acting { $(fn $act:ident($($a:ident: $a_type:ty),*) $(-> $a_result:ty)?;)* }
        receiving { $(fn $receive:ident($($r:ident: $r_type:ty),*) $(-> $r_result:ty)?;)* }
    ) => {
        $(#[$doc])*
        pub trait Variation: Sync + 'static {
            /// What each object remembers, which is what the base does.
            type State: State;

            /// The type of the behaviour that is varied.
            type Base: GameItem<State = Self::State>;

            /// The behaviour that is varied. An override can call on it.
            const BASE: Self::Base;

            $(
                #[doc = concat!("Overrides [`GameObject::", stringify!($act), "`].")]
                fn $act(&self, $($a: $a_type),*) $(-> $a_result)? {
                    Self::BASE.$act($($a),*)
                }
            )*
            $(
                #[doc = concat!("Overrides [`GameItem::", stringify!($receive), "`].")]
                fn $receive(&self, $($r: $r_type),*) $(-> $r_result)? {
                    Self::BASE.$receive($($r),*)
                }
            )*
        }

        impl<V: Variation> GameObject for Varied<V> {
            type State = V::State;

            $(fn $act(&self, $($a: $a_type),*) $(-> $a_result)? { self.0.$act($($a),*) })*
        }

        impl<V: Variation> GameItem for Varied<V> {
            $(fn $receive(&self, $($r: $r_type),*) $(-> $r_result)? { self.0.$receive($($r),*) })*
        }
    };
}

variation! {
    /// Another behaviour with some of its methods overridden, and the rest as they are.
    ///
    /// ```
    /// use pvz_core::{Attack, GameItem, Kind, Manner, Me, Variation, Varied, Zombie, zombies::Plain};
    ///
    /// static SHIELDED: Kind = Kind::new("Shielded Zombie", "Hz", &Varied(Shielded)).with_pace(2);
    ///
    /// struct Shielded;
    ///
    /// impl Variation for Shielded {
    ///     type State = ();
    ///     type Base = Zombie<Plain>;
    ///     const BASE: Self::Base = Zombie(Plain);
    ///
    ///     fn receive_plant_attack(&self, me: &mut Me<'_>, attack: &Attack) -> bool {
    ///         attack.manner == Manner::Shot || Self::BASE.receive_plant_attack(me, attack)
    ///     }
    /// }
    ///
    /// assert!(SHIELDED.fills_tile() && SHIELDED.prevents_victory());
    /// ```
    acting {
        fn on_enter(me: &mut Me<'_, Self::State>);
        fn update(me: &mut Me<'_, Self::State>);
        fn on_exit(me: &mut Me<'_, Self::State>, cause: Cause);
        fn look(me: ObjectView<'_>, state: Self::State) -> Option<&'static Look>;
        fn badges(me: ObjectView<'_>, state: Self::State) -> Vec<Badge>;
        fn readings(me: ObjectView<'_>, state: Self::State) -> Vec<Reading>;
        fn on_victory(me: &mut Me<'_, Self::State>);
        fn redraw_secrets(me: &mut Me<'_, Self::State>);
    }
    // Not `ignores_shots`: a variation may break the promise of its base.
    receiving {
        fn receive_plant_attack(me: &mut Me<'_, Self::State>, attack: &Attack) -> bool;
        fn receive_zombie_attack(me: &mut Me<'_, Self::State>, attack: &Attack) -> bool;
        fn alter_shot(me: &mut Me<'_, Self::State>, shot: &mut Attack);
        fn receive_planting(me: &mut Me<'_, Self::State>);
        fn receive_use(me: &mut Me<'_, Self::State>, capability: &Capability, user: ObjectId);
        fn catch() -> Option<u32>;
        fn intercepts_shots() -> bool;
        fn fills_tile() -> bool;
        fn bars_planting() -> bool;
        fn prevents_victory() -> bool;
        fn can(capability: &Capability) -> bool;
    }
}
