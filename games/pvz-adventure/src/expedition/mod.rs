//! Expedition: a kit, and then eight drawn battles along a path that the player chooses.

mod decisions;
mod ending;
mod kits;
mod orders;
mod reward;
mod route;
mod run;
pub mod sample;
mod stakes;

use orders::{KIT, TAKE, VISIT};
use pvz_core::{
    Commentary, GameStatus, GameWorld, Move, Note, Obstacle, Outcome, Outlook, Reading, Rules,
};
use run::{Phase, Run};

use crate::{
    additions::Mod,
    battle::{
        goal::FLAG,
        rule::{BattleRule, Contest},
        shovel::SHOVEL,
    },
    bosses,
    roster::Roster,
    runs::{
        draws::draw_secret,
        pick::{self, PICK},
    },
    sites::{MOST_TURNS, Pool, boss_endurance},
};

pub const ROSTER: Roster = Roster::SECOND;
const BATTLES: u32 = 8;
const BATTLES_A_BOSS: u32 = 4;
/// The turns before the last from which the player is told of it.
const WARNING_TURNS: u32 = 10;

pub fn rules(added: &Mod) -> Rules {
    let expedition = BattleRule(Expedition(added.clone()));
    let rules = Rules::empty("expedition", 1).in_turns().with_rule(expedition);
    let rules = [&SHOVEL, &KIT, &VISIT, &PICK, &TAKE].into_iter().fold(rules, Rules::with_order);
    let rules = ROSTER.plants().chain(added.plants.iter().copied()).fold(rules, Rules::with_plant);
    let zombies = ROSTER.zombies().chain(added.recruits.iter().map(|recruit| recruit.kind));
    let rules = zombies.fold(rules, Rules::with_zombie);
    let of_bosses = ROSTER.leaders.iter().flat_map(|leader| leader.scenery).copied();
    let rules = ROSTER.ground().chain([&FLAG]).chain(of_bosses).fold(rules, Rules::with_scenery);
    added.perks(ROSTER).into_iter().map(|it| &it.perk).fold(rules, Rules::with_perk)
}

struct Expedition(Mod);

impl Contest for Expedition {
    type State = Run;

    fn set_up(&self, run: &mut Run, world: &mut dyn GameWorld) {
        *run = Run::begin(Pool::new(world.rules(), ROSTER, &self.0), world);
    }

    fn is_deciding(&self, run: &Run) -> bool {
        !run.is_fighting()
    }

    fn check_answer(&self, run: &Run, chosen: Move) -> Result<(), Obstacle> {
        let (due, advice) = match &run.phase {
            Phase::Battle => return Ok(()),
            Phase::Kit(_) => (&KIT, "first choose a \"kit\""),
            Phase::Fork(_) => (&VISIT, "first choose a site: \"visit 1\" or \"visit 2\""),
            Phase::Reward(reward) if reward.packets.is_empty() => {
                (&TAKE, "first \"take\" a perk, or \"take none\"")
            }
            Phase::Reward(_) => (&PICK, "first \"pick\" a packet, or \"pick none\""),
        };
        match chosen {
            Move::Order(order, choice) if order == due => pick::check(choice, &run.battle.hand),
            _ => Err(Obstacle::new(advice)),
        }
    }

    fn on_answer(&self, run: &mut Run, world: &mut dyn GameWorld, chosen: Move) {
        run.answer(world, chosen);
    }

    fn score(&self, run: &Run) -> Option<u32> {
        Some(run.score)
    }

    fn judge(
        &self,
        run: &mut Run,
        world: &mut dyn GameWorld,
        so_far: Option<Outcome>,
    ) -> Option<Outcome> {
        if !run.is_fighting() {
            return None;
        }
        match run.battle.judge(MOST_TURNS, world, so_far) {
            Some(Outcome::PlayerWins) => run.conclude_battle(world),
            other => other,
        }
    }

    fn redraw_secrets(&self, run: &mut Run, world: &mut dyn GameWorld) {
        run.secret = draw_secret(world);
    }

    fn publish(&self, run: &Run, game: &dyn GameStatus, outlook: &mut Outlook) {
        outlook.readings.push(Reading::new("battle", run.number()));
        if run.battle.has_outlasted(MOST_TURNS - WARNING_TURNS) {
            outlook.readings.push(Reading::new("last turn", MOST_TURNS));
        }
        outlook.decision = decisions::of(run, game);
        stakes::publish(run, game, outlook);
    }

    fn comment(&self, run: &Run, game: &dyn GameStatus, commentary: &mut Commentary) {
        if game.outcome().is_some() {
            ending::comment(run, game, commentary);
        } else if let Some(boss) = run.boss.filter(|_| !run.battle.goal.has_bosses()) {
            let number = run.number().next_multiple_of(BATTLES_A_BOSS);
            let kind =
                bosses::with_endurance(boss.kind, boss_endurance(boss, number, game.level()));
            let text = format!("The {kind} waits in battle {number}.");
            commentary.notes.push(Note::new(text, Some(kind)));
        }
    }
}
