//! Where an expedition stands, and how it goes from one phase to the next.

use std::sync::Arc;

use pvz_core::{
    Cause, Digest, Digestible, GameStatus, GameWorld, JavaRandom, Kind, Move, Outcome, Position,
};

use super::{
    BATTLES, BATTLES_A_BOSS,
    kits::{KITS, Kit},
    orders,
    reward::Reward,
    route::{self, Stop},
};
use crate::{
    battle::{Battle, hand::Hand, mowers::Mowers, rule::HoldsBattle, setup::Setup},
    bosses::Leader,
    perks::{PerkDefinition, Perks},
    runs::{
        clear_lawn,
        draws::{draw_secret, one, some},
        pick::{self, OFFERED},
    },
    sites::{Brief, Pool},
};

const MOWER_POINTS: u32 = 50;

/// What the run waits for.
#[derive(Clone, Debug, Default)]
pub enum Phase {
    Kit(Vec<&'static Kit>),
    Fork([Arc<Stop>; 2]),
    #[default]
    Battle,
    /// What is still to be chosen of it: the packet, and then the perk.
    Reward(Reward),
}

/// What each of a battle's generators is for.
#[derive(Clone, Copy)]
enum Draw {
    Kits,
    Boss,
    Sites,
    Mowers,
}

#[derive(Clone, Debug, Default)]
pub struct Run {
    pub pool: Arc<Pool>,
    /// All that has not been shown yet follows from this.
    pub secret: u64,
    pub phase: Phase,
    pub kit: Option<&'static Kit>,
    /// The hand. A battle may leave some of it out.
    pub packets: Arc<[&'static Kind]>,
    /// The battle under way. Between battles it only holds the hand, the mowers and the perks.
    pub battle: Battle,
    /// The battles that have been begun.
    pub path: Arc<[Arc<Stop>]>,
    /// The next boss.
    pub boss: Option<&'static Leader>,
    pub score: u32,
}

impl Run {
    pub fn begin(pool: Pool, world: &mut dyn GameWorld) -> Self {
        let mut run = Self { pool: Arc::new(pool), secret: draw_secret(world), ..Self::default() };
        run.phase = Phase::Kit(some(&KITS, OFFERED, &mut run.generator(Draw::Kits)).into_vec());
        let mowers = run.pool.tuning.at(world.level()).mowers;
        let rows = some(0..Position::ROWS, mowers, &mut run.generator(Draw::Mowers));
        run.battle.mowers = Mowers::in_rows(&rows);
        run.reveal_boss();
        run.leave_battle(world);
        run
    }

    /// The battle that is under way or next, from 1.
    pub fn number(&self) -> u32 {
        self.path.len() as u32 + u32::from(!self.is_fighting())
    }

    pub fn battles_won(&self, game: &dyn GameStatus) -> u32 {
        self.number() - u32::from(game.outcome() != Some(Outcome::PlayerWins))
    }

    pub fn is_fighting(&self) -> bool {
        matches!(self.phase, Phase::Battle)
    }

    /// Takes the place of any that were chosen before. No perk is held yet.
    pub fn set_handicaps(&mut self, all: &'static [PerkDefinition], world: &mut dyn GameWorld) {
        self.hold(Perks::of(all), world);
    }

    /// Carries out a move that is known to answer the decision.
    pub fn answer(&mut self, world: &mut dyn GameWorld, chosen: Move) {
        match self.phase.clone() {
            Phase::Kit(kits) => {
                if let Some(kit) = kits.into_iter().find(|it| orders::starting_with(it) == chosen) {
                    self.kit = Some(kit);
                    self.set_hand(Hand::of(kit.packets.map(|it| self.pool.plant(it))));
                    self.take(self.pool.perk(kit.perk), world);
                    self.go_on(world);
                }
            }
            Phase::Fork(stops) => {
                if let Some(index) = (0..stops.len()).find(|it| orders::visiting(*it) == chosen) {
                    self.fight(Arc::clone(&stops[index]), world);
                }
            }
            Phase::Reward(mut reward) => {
                if reward.packets.is_empty() {
                    if let Some(perk) = reward.perks.iter().find(|it| orders::taking(it) == chosen)
                    {
                        self.take(perk, world);
                    }
                    reward.perks.clear();
                } else if let Move::Order(_, choice) = chosen {
                    self.set_hand(pick::take(choice, &reward.packets, &self.battle.hand));
                    reward.packets.clear();
                }
                self.offer(reward, world);
            }
            Phase::Battle => {}
        }
    }

    /// Pays for the battle that has just been won, and says whether that ends the run.
    pub fn conclude_battle(&mut self, world: &mut dyn GameWorld) -> Option<Outcome> {
        let (stop, number) = (Arc::clone(self.path.last()?), self.number());
        let points = stop.points(self.battle.turns_taken());
        self.score += points;
        world.announce("battle_won", format_args!("You win battle {number}, for {points} points."));
        if number == BATTLES {
            self.score += MOWER_POINTS * self.battle.mowers.guards().count() as u32;
            return Some(Outcome::PlayerWins);
        }
        if stop.reward.mower
            && let Some(row) = self.battle.mowers.restore()
        {
            world.announce("mower_back", format_args!("Row {row} gets a mower."));
        }
        if number.is_multiple_of(BATTLES_A_BOSS) {
            self.reveal_boss();
        }
        self.leave_battle(world);
        world.cut_move_short();
        self.offer(stop.reward.clone(), world);
        None
    }

    fn leave_battle(&mut self, world: &mut dyn GameWorld) {
        clear_lawn(world, Cause::Removed);
        let (packets, perks) = (self.packets[..].into(), self.battle.perks.clone());
        self.battle =
            Setup { packets, perks, mowers: self.battle.mowers, ..Setup::default() }.begin(world);
    }

    fn offer(&mut self, reward: Reward, world: &mut dyn GameWorld) {
        let is_spent = reward.packets.is_empty() && reward.perks.is_empty();
        self.phase = Phase::Reward(reward);
        if is_spent {
            self.go_on(world);
        }
    }

    /// Goes to the next fork, or to the boss.
    fn go_on(&mut self, world: &mut dyn GameWorld) {
        let (number, perks, random) =
            (self.number(), &self.battle.perks, &mut self.generator(Draw::Sites));
        let brief = Brief {
            pool: &self.pool,
            level: world.level(),
            number,
            is_harder: false,
            hand: &self.packets,
            terms: perks.terms(),
        };
        match self.boss.filter(|_| number.is_multiple_of(BATTLES_A_BOSS)) {
            Some(leader) => self.fight(Arc::new(route::boss(leader, brief, perks, random)), world),
            None => {
                let lacks_mower = self.battle.mowers != Mowers::ALL && brief.terms.pays_mowers;
                self.phase =
                    Phase::Fork(route::fork(brief, perks, lacks_mower, random).map(Arc::new));
            }
        }
    }

    fn fight(&mut self, stop: Arc<Stop>, world: &mut dyn GameWorld) {
        let (number, title) = (self.number(), &stop.site.title);
        world.announce("battle", format_args!("Battle {number} of {BATTLES}: {title}."));
        world.restart_stalling();
        let (mowers, perks) = (self.battle.mowers, self.battle.perks.clone());
        self.battle = Setup { mowers, perks, ..stop.site.setup.clone() }.begin(world);
        self.path = self.path.iter().cloned().chain([stop]).collect();
        self.phase = Phase::Battle;
    }

    fn set_hand(&mut self, hand: Hand) {
        self.packets = hand.kinds().collect();
        self.battle.hand = hand;
    }

    fn take(&mut self, perk: &'static PerkDefinition, world: &mut dyn GameWorld) {
        self.hold(self.battle.perks.with(perk), world);
    }

    fn hold(&mut self, perks: Perks, world: &mut dyn GameWorld) {
        for &usual in &self.pool.plants {
            world.sell_plant(perks.change(usual).unwrap_or(usual));
        }
        self.battle.perks = perks;
    }

    fn reveal_boss(&mut self) {
        let is_new = |leader: &&Leader| self.boss.is_none_or(|last| last.kind != leader.kind);
        let leaders: Vec<&Leader> = self.pool.leaders.iter().copied().filter(is_new).collect();
        self.boss = Some(one(&leaders, &mut self.generator(Draw::Boss)));
    }

    /// How a battle was fought has no bearing on any draw.
    fn generator(&self, draw: Draw) -> JavaRandom {
        let stream = self.path.len() as u64 * 4 + draw as u64;
        JavaRandom::new(JavaRandom::scattered_seed(
            self.secret.wrapping_mul(64).wrapping_add(stream),
        ))
    }
}

impl HoldsBattle for Run {
    fn battle(&self) -> &Battle {
        &self.battle
    }

    fn battle_mut(&mut self) -> &mut Battle {
        &mut self.battle
    }
}

impl Digestible for Run {
    fn digest(&self, digest: &mut Digest) {
        ((self.secret, self.score), &*self.packets, self.boss.map(|it| it.kind), &self.battle)
            .digest(digest);
        self.path.iter().for_each(|stop| stop.digest(digest));
        match &self.phase {
            Phase::Kit(kits) => kits.iter().for_each(|kit| kit.word.digest(digest)),
            Phase::Fork(stops) => stops.iter().for_each(|stop| stop.digest(digest)),
            Phase::Reward(reward) => reward.digest(digest),
            Phase::Battle => {}
        }
    }
}
