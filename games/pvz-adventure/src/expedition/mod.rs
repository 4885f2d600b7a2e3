//! Expedition: a kit, and then eight drawn battles along a path that the player chooses.

mod decisions;
mod ending;
mod kits;
mod orders;
pub mod revisions;
mod reward;
mod route;
mod run;
pub mod sample;
mod stakes;

use kits::KITS;
use orders::{KIT, RANK, TAKE, VISIT};
use pvz_core::{
    Commentary, GameStatus, GameWorld, Move, Note, Obstacle, Outcome, Outlook, Ranks, Reading,
    Rules,
};
use revisions::Revision;
use run::{Phase, Run};

use crate::{
    additions::Mod,
    battle::{
        goal::FLAG,
        rule::{BattleRule, Contest},
        shovel::SHOVEL,
    },
    bosses,
    runs::{
        draws::draw_secret,
        pick::{self, PICK},
    },
    sites::{MOST_TURNS, boss_endurance},
};

const BATTLES: u32 = 8;
const BATTLES_A_BOSS: u32 = 4;
/// The turns before the last from which the player is told of it.
const WARNING_TURNS: u32 = 10;

pub fn rules(revision: &'static Revision, added: &Mod) -> Rules {
    let (roster, expedition) = (revision.roster, Expedition { revision, added: added.clone() });
    let rules = Rules::empty("expedition", revision.number).in_turns();
    let rules = rules.with_rule(BattleRule(expedition));
    let rules = [&SHOVEL, &KIT, &VISIT, &PICK, &TAKE].into_iter().fold(rules, Rules::with_order);
    let rules = roster.plants().chain(added.plants.iter().copied()).fold(rules, Rules::with_plant);
    let zombies = roster.zombies().chain(added.recruits.iter().map(|recruit| recruit.kind));
    let rules = zombies.fold(rules, Rules::with_zombie);
    let of_bosses = roster.leaders.iter().flat_map(|leader| leader.scenery).copied();
    let rules = roster.ground().chain([&FLAG]).chain(of_bosses).fold(rules, Rules::with_scenery);
    let rules = added.perks(roster).into_iter().map(|it| &it.perk).fold(rules, Rules::with_perk);
    if revision.handicaps.is_empty() {
        return rules;
    }
    let handicaps = revision.handicaps.iter().map(|it| &it.perk).collect();
    rules.with_ranks(Ranks::new(&RANK, handicaps, KITS.iter().map(|kit| kit.word).collect()))
}

struct Expedition {
    revision: &'static Revision,
    added: Mod,
}

impl Contest for Expedition {
    type State = Run;

    fn set_up(&self, run: &mut Run, world: &mut dyn GameWorld) {
        *run = Run::begin(self.revision.pool(world.rules(), &self.added), world);
    }

    fn is_deciding(&self, run: &Run) -> bool {
        !run.is_fighting()
    }

    fn check_answer(&self, run: &Run, chosen: Move) -> Result<(), Obstacle> {
        let (due, advice) = match &run.phase {
            Phase::Battle => return Ok(()),
            Phase::Kit(_) if orders::rank_of(chosen).is_some() => return Ok(()),
            Phase::Kit(_) => (&KIT, "first choose a \"kit\""),
            Phase::Fork(_) => (&VISIT, "first choose a site: \"visit 1\" or \"visit 2\""),
            Phase::Reward(reward) if reward.packets.is_empty() => {
                (&TAKE, "first \"take\" a perk, or \"take none\"")
            }
            Phase::Reward(_) => (&PICK, "first \"pick\" a packet, or \"pick none\""),
        };
        match chosen {
            Move::Order(order, choice) if order == due => pick::check(choice, &run.battle),
            _ => Err(Obstacle::new(advice)),
        }
    }

    fn on_answer(&self, run: &mut Run, world: &mut dyn GameWorld, chosen: Move) {
        match orders::rank_of(chosen) {
            Some(rank) => run.set_handicaps(&self.revision.handicaps[..rank], world),
            None => run.answer(world, chosen),
        }
    }

    /// A rank shows nothing that was hidden.
    fn forgives_undo(&self, chosen: Move) -> bool {
        orders::rank_of(chosen).is_some()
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
        let rank = outlook.rank();
        outlook.readings.extend((rank > 0).then(|| Reading::new("rank", rank)));
        if run.battle.has_outlasted(MOST_TURNS - WARNING_TURNS) {
            outlook.readings.push(Reading::new("last turn", MOST_TURNS));
        }
        outlook.decision = decisions::of(run, game);
        stakes::publish(run, game, outlook);
    }

    fn edition(&self, run: &Run) -> Option<u32> {
        run.is_fighting().then(|| run.number())
    }

    fn comment(&self, run: &Run, game: &dyn GameStatus, commentary: &mut Commentary) {
        if game.outcome().is_some() {
            ending::comment(run, game, commentary);
        } else if let Some(boss) = run.boss.filter(|_| !run.battle.goal.has_bosses()) {
            let number = run.number().next_multiple_of(BATTLES_A_BOSS);
            let endurance = boss_endurance(run.pool.tuning, boss, number, game.level());
            let kind = bosses::with_endurance(boss.kind, endurance);
            let text = format!("The {kind} waits in battle {number}.");
            commentary.notes.push(Note::new(text, Some(kind)));
        }
    }
}
