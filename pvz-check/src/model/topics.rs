//! The topic of the grade that each mistake belongs to.

use super::{Figure, Point, Slip};
use crate::grade::Topic;

impl Point {
    pub fn topic(self) -> Topic {
        match self {
            Self::Slip(slip) => of_slip(slip),
            Self::Figure(figure) => of_figure(figure),
        }
    }
}

fn of_slip(slip: Slip) -> Topic {
    use Slip::*;
    match slip {
        DeadBlock | DeadAct | ActByKind | StepEarly | StepLate | AddedStepEarly
        | BlockedStepKept | BlockedPacePauses | BlockedPaceRestarts | NoBiteAfterStep
        | BiteBeforeStep | ChanceBeforeRow | KindBeforeChance | KindOnlyOnArrival
        | ChanceAlwaysDrawn | ArrivalSharesTile | ActBeforeArrival | ActBeforeDraws
        | WinIgnoresAdded | WinMiscounts | WinNeedsExactCount => Topic::Zombies,
        SunRowFirst | SunBeforeArrival | SkySunEarly | SunOnOwnTile | SunflowerEarly
        | SunflowerSlow | SunsBlock | SunShields | CatchTakesOne => Topic::Suns,
        DeadTakeHits | DeadShareHits | DeadShield | PeaReachesColumn8 | PeaStoppedByPlants
        | PeaPierces => Topic::Plants,
        CherryAtOnce | CherryEarly | EatenCherryExplodes | BlastMissesColumn8
        | BlastSparesOwnTile | BlastHitsEscaped | BlastUndoesLoss | BlastMissesCorners
        | BlastHitsAll | BlastHitsBothSides | ChainWaits => Topic::Explosions,
        AddedCountsAsArrival => Topic::Commands,
        EmptyCatchCounts => Topic::Refusals,
        ResetKeepsObjects | ResetKeepsGenerator | ResetKeepsCycles | ResetKeepsCoins
        | ResetKeepsGenerated | ResetKeepsCaught | ResetKeepsScore | ResetKeepsLevel
        | ResetForgetsLevel => Topic::Reset,
        BlastScoresTen => Topic::Records,
    }
}

fn of_figure(figure: Figure) -> Topic {
    use Figure::*;
    match figure {
        SunflowerCost | PeashooterCost | WallNutCost | CherryCost | PeaDamage
        | SunflowerEndurance | PeashooterEndurance | WallNutEndurance | CherryEndurance => {
            Topic::Plants
        }
        CherryDamage | ExplosiveDamage | CherryFuse => Topic::Explosions,
        SunflowerPace | SunLife | SunWorth | FirstSkySun | SkySunPeriod | StartingCoins => {
            Topic::Suns
        }
        BiteDamage | ZombieEndurance | BucketHeadEndurance | SportyEndurance
        | ExplosiveEndurance | ZombiePace | BucketHeadPace | SportyPace | ExplosivePace
        | ZombieDelay | BucketHeadDelay | SportyDelay | ExplosiveDelay | EasyZombies
        | HardZombies | InsaneZombies | EasyChance | HardChance | InsaneChance => Topic::Zombies,
    }
}
