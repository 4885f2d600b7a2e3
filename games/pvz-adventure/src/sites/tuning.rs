//! The figures that the generator draws by, for each revision of the expedition.
//! Saves replay the draws, so a released table never changes.

use pvz_core::Level;

use crate::bosses::{Leader, drummer, gravedigger, hurler};

/// A figure for each battle of a run.
type ByBattle<T> = [T; 8];

#[derive(Debug)]
pub struct Tuning {
    /// For EASY, HARD and INSANE.
    levels: [LevelTuning; 3],
    /// For the ambush, the night and the ruins.
    pub openings: [OpeningTuning; 3],
    /// The budget in the meadow, the graveyard, the courtyard and the marsh, as a percentage of the
    /// usual one.
    pub terrain_shares: [u32; 4],
    /// The same for a harder site.
    pub harder_share: u32,
    /// The same, and for the vanguard too, against a hand that can arm only a row or two in a turn.
    pub slow_hand_share: ByBattle<u32>,
    pub hold: HoldTuning,
    leaders: [LeaderTuning; 3],
    /// The most zombies in a battle, a boss included.
    pub most_zombies: usize,
    /// The turn in which the last zombie is due.
    pub last_turn: ByBattle<u32>,
    /// The kinds that are sent besides the common zombie, and how many of those must be heavy.
    pub kinds: ByBattle<usize>,
    pub heavy_kinds: ByBattle<usize>,
    /// How many more are sent of each quick kind that the hand can harm, for one of any other.
    pub repeats: usize,
    /// How many come one behind another in a row.
    pub squad: ByBattle<usize>,
    /// How far each point of a kind's threat holds it back in the order of arrival, and how far each
    /// cycle of its pace brings it forward, against a draw of up to 100.
    pub holding_back: u32,
    pub head_start: u32,
    /// The nearest column in which a zombie starts.
    pub nearest: ByBattle<i8>,
    /// The tiles that can be planted between the house and a zombie that starts or rises on the lawn,
    /// and the cycles that it needs to reach the house, at the least.
    pub room: usize,
    pub time: ByBattle<u32>,
}

#[derive(Debug)]
pub struct LevelTuning {
    pub mowers: usize,
    /// The threat that a battle sends.
    pub budget: ByBattle<u32>,
    /// The zombies that start on the lawn, besides those of the opening or the boss.
    pub vanguard: ByBattle<usize>,
    /// The suncoins that a battle starts with, as a percentage of the usual ones.
    pub purse: ByBattle<u32>,
    pub bosses: [BossTuning; 2],
}

#[derive(Debug)]
pub struct OpeningTuning {
    pub coins: u32,
    /// Its budget, as a percentage of the usual one.
    pub share: u32,
    pub vanguard: usize,
    /// The turns by which its last zombie comes sooner than usual.
    pub haste: u32,
}

#[derive(Debug)]
pub struct HoldTuning {
    /// Its budget, as a percentage of the usual one.
    pub share: u32,
    /// The turns from the usual last arrival to the dawn.
    pub turns: u32,
    /// Whether it sends zombies that could not reach the house by then.
    pub has_latecomers: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct BossTuning {
    pub extra_endurance: u16,
    pub vanguard: usize,
    pub last_turn: u32,
    /// The budget of its followers, as a percentage of what the boss has at its own size.
    pub share: u32,
}

/// What sets one boss apart from another, as percentages of the usual figures.
#[derive(Clone, Copy, Debug)]
pub struct LeaderTuning {
    leader: &'static Leader,
    pub endurance: u16,
    /// The budget of its followers.
    pub following: u32,
}

const fn leader(leader: &'static Leader, endurance: u16, following: u32) -> LeaderTuning {
    LeaderTuning { leader, endurance, following }
}

const fn opening(coins: u32, share: u32, vanguard: usize, haste: u32) -> OpeningTuning {
    OpeningTuning { coins, share, vanguard, haste }
}

const fn boss(extra_endurance: u16, vanguard: usize, last_turn: u32, share: u32) -> BossTuning {
    BossTuning { extra_endurance, vanguard, last_turn, share }
}

impl Tuning {
    pub const FIRST: Self = Self {
        levels: [
            LevelTuning {
                mowers: 4,
                budget: [44, 58, 72, 86, 100, 114, 128, 142],
                vanguard: [0, 0, 0, 1, 1, 1, 1, 2],
                purse: [100; 8],
                bosses: [boss(0, 1, 8, 75), boss(20, 2, 8, 110)],
            },
            LevelTuning {
                mowers: 2,
                budget: [70, 120, 170, 220, 270, 320, 370, 420],
                vanguard: [0, 1, 2, 3, 4, 4, 5, 6],
                purse: [100; 8],
                bosses: [boss(0, 1, 8, 75), boss(50, 4, 10, 195)],
            },
            LevelTuning {
                mowers: 0,
                budget: [68, 134, 200, 266, 332, 398, 464, 530],
                vanguard: [1, 2, 3, 4, 5, 6, 7, 8],
                purse: [66; 8],
                bosses: [boss(0, 1, 8, 75), boss(50, 4, 10, 195)],
            },
        ],
        openings: [opening(180, 78, 4, 0), opening(380, 115, 5, 0), opening(60, 110, 2, 0)],
        terrain_shares: [100, 80, 95, 115],
        harder_share: 135,
        slow_hand_share: [100; 8],
        leaders: [
            leader(&hurler::LEADER, 100, 115),
            leader(&drummer::LEADER, 100, 150),
            leader(&gravedigger::LEADER, 100, 68),
        ],
        hold: HoldTuning { share: 155, turns: 3, has_latecomers: true },
        most_zombies: usize::MAX,
        last_turn: [4, 4, 4, 4, 5, 5, 5, 5],
        kinds: [1, 2, 2, 2, 3, 3, 3, 3],
        heavy_kinds: [0, 0, 1, 1, 1, 1, 1, 1],
        repeats: 2,
        squad: [1; 8],
        holding_back: 3,
        head_start: 0,
        nearest: [5; 8],
        room: 0,
        time: [0; 8],
    };

    pub const SECOND: Self = Self {
        levels: [
            LevelTuning {
                mowers: 4,
                budget: [44, 56, 70, 84, 96, 108, 120, 132],
                vanguard: [0, 0, 0, 1, 1, 1, 1, 2],
                purse: [100; 8],
                bosses: [boss(0, 1, 4, 70), boss(10, 2, 4, 110)],
            },
            LevelTuning {
                mowers: 2,
                budget: [60, 90, 125, 170, 185, 210, 235, 280],
                vanguard: [0, 0, 2, 3, 3, 4, 5, 6],
                purse: [100, 100, 90, 80, 85, 80, 80, 65],
                bosses: [boss(0, 3, 3, 80), boss(20, 7, 4, 140)],
            },
            LevelTuning {
                mowers: 0,
                budget: [56, 90, 125, 190, 205, 235, 265, 320],
                vanguard: [0, 0, 2, 3, 4, 5, 6, 7],
                purse: [100, 100, 90, 70, 80, 75, 75, 55],
                bosses: [boss(0, 4, 3, 85), boss(20, 7, 4, 140)],
            },
        ],
        openings: [opening(180, 78, 4, 0), opening(380, 115, 5, 1), opening(60, 110, 2, 0)],
        terrain_shares: [105, 85, 80, 115],
        harder_share: 130,
        slow_hand_share: [55, 75, 100, 100, 100, 100, 100, 100],
        leaders: [
            leader(&hurler::LEADER, 100, 130),
            leader(&drummer::LEADER, 90, 160),
            leader(&gravedigger::LEADER, 50, 90),
        ],
        hold: HoldTuning { share: 130, turns: 3, has_latecomers: false },
        most_zombies: 36,
        last_turn: [3, 3, 4, 4, 4, 4, 4, 4],
        kinds: [1, 2, 2, 2, 3, 3, 3, 3],
        heavy_kinds: [0, 0, 1, 1, 1, 2, 2, 2],
        repeats: 1,
        squad: [1, 1, 2, 2, 2, 2, 2, 2],
        holding_back: 1,
        head_start: 25,
        nearest: [6, 6, 5, 5, 5, 5, 5, 5],
        room: 3,
        time: [8, 7, 6, 6, 6, 6, 6, 6],
    };

    pub fn of(&self, leader: &'static Leader) -> LeaderTuning {
        let listed = self.leaders.into_iter().find(|it| it.leader.kind == leader.kind);
        listed.unwrap_or(LeaderTuning { leader, endurance: 100, following: 100 })
    }

    pub fn at(&self, level: Level) -> &LevelTuning {
        match level {
            Level::Easy => &self.levels[0],
            Level::Hard => &self.levels[1],
            _ => &self.levels[2],
        }
    }
}
