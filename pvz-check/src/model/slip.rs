//! The known ways to get the rules wrong, or to read them otherwise.

use crate::table::table;

table! {
    /// A switch of the model. Its words are what a program with it does, and what the rules
    /// say. Of two that explain a program equally well, the earlier is named.
    Slip: (&'static str, &'static str) {
        DeadTakeHits "dead-take-hits": (
            "A zombie that died earlier in the cycle still stops peas.",
            "They should fly on to the next.",
        ),
        DeadShareHits "dead-take-hits": (
            "A pea hits the dead along with the living on a tile, and stops there.",
            "It should pass the dead.",
        ),
        DeadShield "dead-shield": (
            "Attacks miss a zombie on the tile of something that has just died.",
            "They should reach it.",
        ),
        CherryAtOnce "cherry-at-once": (
            "A cherry does its damage in its own update.",
            "It should wait until all have acted.",
        ),
        BlastMissesColumn8 "blast-misses-column-8": (
            "A cherry's blast misses column 8.",
            "It should hit zombies there too.",
        ),
        BlastSparesOwnTile "blast-spares-own-tile": (
            "A cherry's blast spares a zombie that has just stepped onto its tile.",
            "It should hit it.",
        ),
        BlastHitsEscaped "blast-hits-escaped": (
            "A blast kills a zombie that has left the board.",
            "Nothing should hurt it any more.",
        ),
        BlastUndoesLoss "blast-undoes-loss": (
            "A blast kills a zombie that has left the board, and the game goes on.",
            "It should be lost.",
        ),
        WinIgnoresAdded "win-ignores-added": (
            "The player wins while a zombie from addZombie lives.",
            "It should have to die too.",
        ),
        EmptyCatchCounts "empty-catch-counts": (
            "A catch that finds no sun uses up the cycle's catch.",
            "It should change nothing.",
        ),

        DeadBlock "dead-block": (
            "The dead still block their tile until they are removed.",
            "It should be free at once.",
        ),
        DeadAct "dead-act": (
            "An object that was killed earlier in the cycle still acts.",
            "Only the living should.",
        ),
        ActByKind "act-by-kind": (
            "Objects act kind by kind.",
            "They should act oldest first, whatever their kind.",
        ),
        StepEarly "step-early": (
            "A zombie first steps a cycle early.",
            "It should wait out its whole pace after it appears.",
        ),
        StepLate "step-late": (
            "A zombie first steps a cycle late.",
            "It should step as soon as its age equals its pace.",
        ),
        AddedStepEarly "added-step-early": (
            "A zombie from addZombie first steps a cycle early.",
            "It should wait as long as any other.",
        ),
        BlockedStepKept "blocked-step-kept": (
            "A blocked zombie steps as soon as the way is free.",
            "The blocked step should be lost.",
        ),
        BlockedPacePauses "blocked-pace-pauses": (
            "A zombie stops counting cycles while it is blocked.",
            "Its pace should run on.",
        ),
        BlockedPaceRestarts "blocked-pace-restarts": (
            "A zombie counts its cycles afresh after being blocked.",
            "Its pace should run on.",
        ),
        NoBiteAfterStep "no-bite-after-step": (
            "A zombie that has just stepped up to a plant does not bite.",
            "It should, in that same cycle.",
        ),
        BiteBeforeStep "bite-before-step": (
            "A zombie bites and then steps.",
            "It should step first, and then bite.",
        ),
        ChanceBeforeRow "chance-before-row": (
            "The draws for an arrival come in another order.",
            "The row should come before the chance.",
        ),
        KindBeforeChance "kind-before-chance": (
            "The draws for an arrival come in another order.",
            "The chance should come before the kind.",
        ),
        KindOnlyOnArrival "kind-only-on-arrival": (
            "The zombie's kind is drawn only when one arrives.",
            "It should be drawn in every cycle.",
        ),
        ChanceAlwaysDrawn "chance-always-drawn": (
            "The chance of an arrival is drawn when no zombie remains.",
            "That draw should be left out.",
        ),
        ArrivalSharesTile "arrival-shares-tile": (
            "A zombie arrives on a filled tile.",
            "It should arrive only if its tile is free.",
        ),
        SunRowFirst "sun-row-first": (
            "The draws for a sun's tile come in another order.",
            "The column should come before the row.",
        ),
        SunBeforeArrival "sun-before-arrival": (
            "The draws come in another order.",
            "The sky's sun should follow the zombie's arrival.",
        ),
        ActBeforeArrival "act-before-arrival": (
            "Objects act before the arrival and the sky's sun.",
            "They should act after both, the new ones too.",
        ),
        ActBeforeDraws "act-before-arrival": (
            "The older objects act before the arrival and the sky's sun are drawn.",
            "They should act after both.",
        ),
        SkySunEarly "sky-sun-early": (
            "The sky waits one cycle too few between suns.",
            "It should wait one more.",
        ),
        SunOnOwnTile "sun-on-own-tile": (
            "A sunflower's sun lands on the sunflower.",
            "It should land on a random tile.",
        ),
        SunflowerEarly "sunflower-early": (
            "A sunflower's first sun comes a cycle early.",
            "It should come at age 3.",
        ),
        SunflowerSlow "sunflower-slow": (
            "A sunflower makes a sun every fourth cycle.",
            "It should make one every third.",
        ),
        SunsBlock "suns-block": (
            "A sun fills its tile.",
            "It should block nothing.",
        ),
        SunShields "sun-shields": (
            "A sun shields a newer plant or zombie on its tile.",
            "Attacks should go past suns.",
        ),
        CatchTakesOne "catch-takes-one": (
            "A catch takes only one of the suns on a tile.",
            "It should take them all.",
        ),
        PeaReachesColumn8 "pea-reaches-column-8": (
            "Peas hit zombies in column 8.",
            "They should stop at column 7.",
        ),
        PeaStoppedByPlants "pea-stopped-by-plants": (
            "A plant stops the peas from behind it.",
            "They should fly over it.",
        ),
        PeaPierces "pea-pierces": (
            "A pea hits every zombie in its row.",
            "It should hit only the first.",
        ),
        CherryEarly "cherry-early": (
            "A cherry explodes a cycle early.",
            "It should explode at age 2.",
        ),
        EatenCherryExplodes "eaten-cherry-explodes": (
            "A cherry explodes when it is killed.",
            "It should explode only if it lives to age 2.",
        ),
        BlastMissesCorners "blast-misses-corners": (
            "A blast misses the four diagonal tiles.",
            "It should reach all eight around it.",
        ),
        BlastHitsAll "blast-hits-all": (
            "A blast hits every zombie on a tile.",
            "It should hit only the oldest.",
        ),
        BlastHitsBothSides "blast-hits-both-sides": (
            "A blast hurts both sides.",
            "A cherry should hurt only zombies, and a zombie only plants.",
        ),
        ChainWaits "chain-waits": (
            "An Explosive Zombie killed by a blast goes off a cycle late.",
            "A chain should end in its cycle.",
        ),
        BlastScoresTen "blast-scores-10": (
            "A zombie killed by a blast scores 10.",
            "It should score 20.",
        ),
        WinMiscounts "win-miscounts": (
            "The player wins early: zombies from addZombie are counted as they die, but not as they enter.",
            "They should count both times.",
        ),
        WinNeedsExactCount "win-needs-exact-count": (
            "The player wins early or never: a count of living zombies misses addZombie, and must hit 0.",
            "It should count those too.",
        ),
        AddedCountsAsArrival "added-counts-as-arrival": (
            "addZombie lowers the remaining zombies.",
            "It should leave that count alone.",
        ),
        ResetKeepsObjects "reset-keeps-objects": (
            "reset leaves the objects on the board.",
            "It should clear it.",
        ),
        ResetKeepsGenerator "reset-keeps-generator": (
            "reset goes on with the same random generator.",
            "It should seed it afresh.",
        ),
        ResetKeepsCycles "reset-keeps-cycles": (
            "reset keeps the number of cycles.",
            "It should start again from 0.",
        ),
        ResetKeepsCoins "reset-keeps-coins": (
            "reset keeps the suncoins.",
            "It should give those that a game starts with.",
        ),
        ResetKeepsGenerated "reset-keeps-suns": (
            "reset keeps the count of generated suns.",
            "It should start again from 0.",
        ),
        ResetKeepsCaught "reset-keeps-suns": (
            "reset keeps the count of caught suns.",
            "It should start again from 0.",
        ),
        ResetKeepsScore "reset-keeps-score": (
            "reset keeps the score.",
            "It should start again from 0.",
        ),
        ResetKeepsLevel "reset-keeps-level": (
            "reset keeps the level and seed when it is given others.",
            "It should use those.",
        ),
        ResetForgetsLevel "reset-forgets-level": (
            "reset alone goes back to the first level and seed.",
            "It should use the latest.",
        ),
    }
}
