use super::Figure;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Sunflower,
    Peashooter,
    WallNut,
    Cherry,
    Zombie,
    BucketHead,
    Sporty,
    Explosive,
    Sun,
}

impl Kind {
    pub const ZOMBIES: [Self; 4] = [Self::Zombie, Self::BucketHead, Self::Sporty, Self::Explosive];

    /// The kind that a command names.
    pub fn named(word: &str) -> Option<Self> {
        Some(match word {
            "s" | "sunflower" => Self::Sunflower,
            "p" | "peashooter" => Self::Peashooter,
            "wn" | "wall-nut" => Self::WallNut,
            "c" | "cherry-bomb" => Self::Cherry,
            "z" | "zombie" => Self::Zombie,
            "bz" | "buckethead" => Self::BucketHead,
            "sz" | "sporty" => Self::Sporty,
            "ez" | "explosive" => Self::Explosive,
            _ => return None,
        })
    }

    pub fn is_zombie(self) -> bool {
        Self::ZOMBIES.contains(&self)
    }

    /// Its symbol, its endurance, and the cycles between its deeds.
    pub fn figures(self) -> (&'static str, Figure, Option<Figure>) {
        match self {
            Self::Sunflower => ("S", Figure::SunflowerEndurance, Some(Figure::SunflowerPace)),
            Self::Peashooter => ("P", Figure::PeashooterEndurance, None),
            Self::WallNut => ("WN", Figure::WallNutEndurance, None),
            Self::Cherry => ("c", Figure::CherryEndurance, Some(Figure::CherryFuse)),
            Self::Zombie => ("Z", Figure::ZombieEndurance, Some(Figure::ZombiePace)),
            Self::BucketHead => ("Bz", Figure::BucketHeadEndurance, Some(Figure::BucketHeadPace)),
            Self::Sporty => ("Sz", Figure::SportyEndurance, Some(Figure::SportyPace)),
            Self::Explosive => ("Ez", Figure::ExplosiveEndurance, Some(Figure::ExplosivePace)),
            Self::Sun => ("*", Figure::SunLife, None),
        }
    }

    pub fn cost(self) -> Option<Figure> {
        match self {
            Self::Sunflower => Some(Figure::SunflowerCost),
            Self::Peashooter => Some(Figure::PeashooterCost),
            Self::WallNut => Some(Figure::WallNutCost),
            Self::Cherry => Some(Figure::CherryCost),
            _ => None,
        }
    }

    /// The cycles by which its first step is late.
    pub fn delay(self) -> Option<Figure> {
        match self {
            Self::Zombie => Some(Figure::ZombieDelay),
            Self::BucketHead => Some(Figure::BucketHeadDelay),
            Self::Sporty => Some(Figure::SportyDelay),
            Self::Explosive => Some(Figure::ExplosiveDelay),
            _ => None,
        }
    }

    /// Its place in a cycle, from 0 to 3, where objects act kind by kind.
    pub fn rank(self) -> u8 {
        match self {
            Self::Sunflower => 0,
            Self::Peashooter | Self::WallNut | Self::Cherry => 1,
            Self::Sun => 3,
            _ => 2,
        }
    }
}
