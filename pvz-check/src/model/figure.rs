//! The numbers of the game, and the wrong ones that are worth trying.

const COSTS: &[i16] = &[0, 5, 10, 15, 20, 25, 30, 40, 50, 60, 70, 75, 100, 150];
const POINTS: &[i16] = &[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 15, 20];
const DAMAGES: &[i16] = &[0, 1, 2, 3, 4, 5, 6, 7, 10];
const CYCLES: &[i16] = &[1, 2, 3, 4, 5, 6, 7];
const DELAYS: &[i16] = &[-1, 0, 1, 2];
const PERCENTAGES: &[i16] = &[5, 10, 15, 20, 25, 30, 40, 50];

macro_rules! figures {
    ($($variant:ident $id:literal: $subject:literal is $usual:literal of $tried:ident,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Figure {
            $($variant,)*
        }

        impl Figure {
            pub const ALL: &[Self] = &[$(Self::$variant,)*];
            /// Those of `course-2`, in the same order.
            pub const USUAL: [i16; Self::ALL.len()] = [$($usual,)*];

            pub fn id(self) -> &'static str {
                [$($id,)*][self as usize]
            }

            /// How a sentence about it starts.
            pub fn subject(self) -> &'static str {
                [$($subject,)*][self as usize]
            }

            /// The values that a program may have for it.
            pub fn tried(self) -> &'static [i16] {
                [$($tried,)*][self as usize]
            }
        }
    };
}

figures! {
    SunflowerCost "wrong-cost": "A Sunflower's cost" is 20 of COSTS,
    PeashooterCost "wrong-cost": "A Peashooter's cost" is 50 of COSTS,
    WallNutCost "wrong-cost": "A Wall-Nut's cost" is 50 of COSTS,
    CherryCost "wrong-cost": "A Cherry-Bomb's cost" is 50 of COSTS,

    PeaDamage "wrong-damage": "A pea's damage" is 1 of DAMAGES,
    BiteDamage "wrong-damage": "A bite's damage" is 1 of DAMAGES,
    CherryDamage "wrong-damage": "A cherry's damage" is 10 of DAMAGES,
    ExplosiveDamage "wrong-damage": "The damage of an Explosive Zombie's blast" is 3 of DAMAGES,

    SunflowerEndurance "wrong-endurance": "A Sunflower's endurance" is 1 of POINTS,
    PeashooterEndurance "wrong-endurance": "A Peashooter's endurance" is 3 of POINTS,
    WallNutEndurance "wrong-endurance": "A Wall-Nut's endurance" is 10 of POINTS,
    CherryEndurance "wrong-endurance": "A Cherry-Bomb's endurance" is 2 of POINTS,
    ZombieEndurance "wrong-endurance": "A common Zombie's endurance" is 5 of POINTS,
    BucketHeadEndurance "wrong-endurance": "A BucketHead's endurance" is 8 of POINTS,
    SportyEndurance "wrong-endurance": "A Sporty Zombie's endurance" is 2 of POINTS,
    ExplosiveEndurance "wrong-endurance": "An Explosive Zombie's endurance" is 5 of POINTS,

    SunflowerPace "wrong-pace": "The number of cycles between a Sunflower's suns" is 3 of CYCLES,
    CherryFuse "wrong-pace": "The age at which a cherry explodes" is 2 of CYCLES,
    ZombiePace "wrong-pace": "The number of cycles for a common Zombie's step" is 2 of CYCLES,
    BucketHeadPace "wrong-pace": "The number of cycles for a BucketHead's step" is 4 of CYCLES,
    SportyPace "wrong-pace": "The number of cycles for a Sporty Zombie's step" is 1 of CYCLES,
    ExplosivePace "wrong-pace": "The number of cycles for an Explosive Zombie's step" is 2 of CYCLES,

    ZombieDelay "wrong-first-step": "The delay of a common Zombie's first step" is 0 of DELAYS,
    BucketHeadDelay "wrong-first-step": "The delay of a BucketHead's first step" is 0 of DELAYS,
    SportyDelay "wrong-first-step": "The delay of a Sporty Zombie's first step" is 0 of DELAYS,
    ExplosiveDelay "wrong-first-step": "The delay of an Explosive Zombie's first step" is 0 of DELAYS,

    SunLife "wrong-sun-life": "The number of boards on which a sun shows" is 10 of POINTS,
    SunWorth "wrong-sun-worth": "A sun's worth in suncoins" is 10 of COSTS,
    FirstSkySun "wrong-sky-timing": "The cycle of the sky's first sun" is 6 of CYCLES,
    SkySunPeriod "wrong-sky-timing": "The number of cycles between the sky's suns" is 6 of CYCLES,

    StartingCoins "wrong-start": "The number of suncoins at the start" is 50 of COSTS,
    EasyZombies "wrong-level": "The number of zombies in EASY" is 3 of POINTS,
    HardZombies "wrong-level": "The number of zombies in HARD" is 5 of POINTS,
    InsaneZombies "wrong-level": "The number of zombies in INSANE" is 10 of POINTS,
    EasyChance "wrong-level": "The percent chance of an arrival in EASY" is 10 of PERCENTAGES,
    HardChance "wrong-level": "The percent chance of an arrival in HARD" is 20 of PERCENTAGES,
    InsaneChance "wrong-level": "The percent chance of an arrival in INSANE" is 30 of PERCENTAGES,
}
