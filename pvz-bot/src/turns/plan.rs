//! A list of purchases, each made as soon as it can be, and what comes of playing it out.

use pvz_core::{Capability, Game, GameStatus, Move, ObjectView, Outcome, Position, Refusal};

const GUARD_VALUE: f32 = 600.0;
const CYCLE_VALUE: f32 = 6.0;
const WIN_VALUE: f32 = 200.0;
const LOSS_VALUE: f32 = 3000.0;
/// In a lost game: each cycle that it lasted, and each whole enemy that was left.
const SURVIVAL_VALUE: f32 = 15.0;
const ENEMY_VALUE: f32 = 80.0;
/// Of two plans that do the same, the shorter is better.
const STEP_VALUE: f32 = 0.05;
const EARLY_TURNS: u32 = 6;
const MOST_USEFUL_INCOME: u32 = 300;
const MOST_ENEMIES_COUNTED: u32 = 50;
/// How many turns' pressure the board of an unfinished game counts as.
const FINAL_PRESSURE: f32 = 2.0;
/// What an enemy counts as just by being alive, and what its whole endurance adds.
const ALIVE_SHARE: f32 = 0.3;
const ENDURANCE_SHARE: f32 = 0.7;
/// A very tough enemy counts as several, so that each blow to it is seen to do good.
const MOST_PLAIN_ENDURANCE: u16 = 25;
const SURPLUS_AN_ENEMY: f32 = 3.0;
const MOST_WEIGHT: f32 = 15.0;

/// Work is counted in objects updated. Starting a playout and running a cycle cost as much as this many.
const WORK_OF_START: u64 = 60;
const WORK_OF_CYCLE: u64 = 5;
const STEPS_A_WORK: u64 = 2;

#[derive(Clone, Copy, Debug)]
pub(super) struct Step {
    pub chosen: Move,
    /// The turns that must end first.
    pub not_before: u32,
    /// The turns that had ended when it was made, in the last playout.
    pub made_after: Option<u32>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Plan {
    pub steps: Vec<Step>,
    /// The tiles that the game pointed out in the last playout, each with the turns that had ended.
    pub marks: Vec<(u32, Position)>,
}

/// What came of a plan.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Verdict {
    /// The game was won, or came to a decision, which is as far as a plan goes.
    pub is_won: bool,
    pub is_lost: bool,
    pub guards_lost: usize,
    pub turns: u32,
    /// What the score gained by.
    pub points: u32,
    /// Higher is better. It is smooth, so that a plan that nearly works stands out.
    pub value: f32,
    /// The suncoins that came in over the first few turns.
    pub(super) early_income: f32,
    /// The objects that lived through a cycle, as a measure of time that is the same on any machine.
    pub(super) work: u64,
}

impl Verdict {
    /// Whether it is a win that costs no more guards than `other`, nor more turns for as many.
    pub(super) fn promises_as_much_as(&self, other: &Self) -> bool {
        let cost = |it: &Self| (it.guards_lost, it.turns);
        self.is_won && (!other.is_won || cost(self) <= cost(other))
    }
}

impl Plan {
    /// The plan that makes `moves`, each in its turn.
    pub fn of(moves: &[Move]) -> Self {
        let turns = moves.split(|chosen| *chosen == Move::Wait).zip(0..);
        let steps = turns.flat_map(|(moves, not_before)| {
            moves.iter().map(move |&chosen| Step { chosen, not_before, made_after: None })
        });
        Self { steps: steps.collect(), marks: Vec::new() }
    }

    /// Its moves as the last playout made them, over so many `turns`.
    pub fn moves(&self, turns: u32) -> Vec<Move> {
        let in_turn = |turn: u32| {
            let made = self.steps.iter().filter(move |step| step.made_after == Some(turn));
            made.map(|step| step.chosen).chain([Move::Wait])
        };
        (0..turns).flat_map(in_turn).collect()
    }

    /// Makes the moves that can be made once `turn` turns have ended. One that is too dear holds up the rest.
    pub fn act(&mut self, game: &mut Game, turn: u32, mut watch: impl FnMut(Move)) {
        for step in self
            .steps
            .iter_mut()
            .filter(|step| step.made_after.is_none() && step.not_before <= turn)
        {
            match game.play(step.chosen, &mut ()) {
                Ok(()) => {
                    step.made_after = Some(turn);
                    watch(step.chosen);
                }
                Err(Refusal::TooPoor { .. }) => return,
                Err(_) => {}
            }
        }
    }

    pub fn rewind(&mut self) {
        self.steps.iter_mut().for_each(|step| step.made_after = None);
    }

    /// Leaves what is still to be done after one more turn has ended.
    pub fn advance(&mut self) {
        self.steps.retain(|step| step.made_after.is_none());
        self.steps.iter_mut().for_each(|step| step.not_before = step.not_before.saturating_sub(1));
    }

    /// Plays for at most `horizon` turns from `start`, which has so many `guards`.
    pub fn play_out(&mut self, start: &Game, guards: usize, horizon: u32) -> Verdict {
        let (mut game, mut verdict) =
            (start.clone(), Verdict { work: WORK_OF_START, ..Verdict::default() });
        let (mut pressure, mut board) = (0.0, Board::default());
        self.rewind();
        self.marks.clear();
        while verdict.turns < horizon && game.outcome().is_none() && game.check(Move::Wait).is_ok()
        {
            if verdict.turns == 0 || board.has_marks {
                let markers = game.objects().filter(is_marker);
                self.marks.extend(markers.map(|it| (verdict.turns, it.position())));
            }
            self.act(&mut game, verdict.turns, |_| ());
            let (cycle, coins) = (game.cycle(), game.coins());
            _ = game.play(Move::Wait, &mut ());
            if verdict.turns < EARLY_TURNS && game.check(Move::Wait).is_ok() {
                verdict.early_income +=
                    game.coins().saturating_sub(coins).min(MOST_USEFUL_INCOME) as f32;
            }
            board = Board::of(&game);
            pressure += board.pressure;
            verdict.turns += 1;
            verdict.work += (board.objects + WORK_OF_CYCLE) * u64::from(game.cycle() - cycle + 1)
                + self.steps.len() as u64 / STEPS_A_WORK;
        }
        let outlook = game.outlook();
        verdict.work += outlook.arrivals.len() as u64;
        verdict.is_lost = game.outcome() == Some(Outcome::ZombiesWin);
        verdict.is_won = game.outcome() == Some(Outcome::PlayerWins) || outlook.decision.is_some();
        verdict.points = game.score().saturating_sub(start.score());
        verdict.guards_lost = guards.saturating_sub(outlook.guards.len());

        let cycles = (game.cycle() - start.cycle()) as f32;
        let standing = if verdict.is_lost {
            let left = board.enemies + game.remaining_zombies().min(MOST_ENEMIES_COUNTED) as f32;
            SURVIVAL_VALUE * cycles
                - LOSS_VALUE
                - ENEMY_VALUE * left
                - board.pressure
                - GUARD_VALUE * outlook.guards.len() as f32
                - pressure / verdict.turns.max(1) as f32
        } else {
            let ending = if verdict.is_won {
                WIN_VALUE
            } else {
                -FINAL_PRESSURE * board.pressure - ENEMY_VALUE * board.enemies
            };
            ending - CYCLE_VALUE * cycles - pressure
        };
        let made = self.steps.iter().filter(|step| step.made_after.is_some()).count();
        verdict.value =
            standing - GUARD_VALUE * verdict.guards_lost as f32 - STEP_VALUE * made as f32;
        verdict
    }
}

#[derive(Default)]
struct Board {
    objects: u64,
    /// The enemies, each by the share of its endurance that it has left.
    enemies: f32,
    /// The same, with more for each the nearer it is to the house.
    pressure: f32,
    has_marks: bool,
}

impl Board {
    fn of(game: &Game) -> Self {
        let mut board = Self::default();
        game.for_each_object(
            #[inline(always)]
            |object| {
                board.objects += 1;
                if object.prevents_victory() {
                    let health = ALIVE_SHARE
                        + ENDURANCE_SHARE * f32::from(object.endurance())
                            / f32::from(object.max_endurance());
                    let advance = f32::from(Position::BOARD_COLS - object.position().col);
                    let surplus = object.max_endurance().saturating_sub(MOST_PLAIN_ENDURANCE);
                    let weight =
                        health * (1.0 + f32::from(surplus) / SURPLUS_AN_ENEMY).min(MOST_WEIGHT);
                    board.enemies += weight;
                    board.pressure += weight * advance * advance;
                } else {
                    board.has_marks |= is_marker(&object);
                }
            },
        );
        board
    }
}

#[inline]
fn is_marker(object: &ObjectView<'_>) -> bool {
    !object.fills_tile() && object.can(Capability::marker()) && !object.kind().fills_tile()
}
