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
    Attack, Cause, Commentary, GameStatus, GameWorld, Move, Note, ObjectView, Obstacle, Outcome,
    Outlook, Reading, Rule, Rules, Subject,
};
use run::{Phase, Run};

use crate::{
    battle::{Battle, goal::FLAG, shovel::SHOVEL},
    runs::{
        draws::draw_secret,
        pick::{self, PICK},
    },
    sites::{MOST_TURNS, ROSTER},
};

const BATTLES: u32 = 8;
const BATTLES_A_BOSS: u32 = 4;
/// The turns before the last from which the player is told of it.
const WARNING_TURNS: u32 = 10;

pub fn rules() -> Rules {
    let rules = Rules::empty("expedition", 1).in_turns().with_rule(Expedition);
    let rules = [&SHOVEL, &KIT, &VISIT, &PICK, &TAKE].into_iter().fold(rules, Rules::with_order);
    let rules = ROSTER.plants().fold(rules, Rules::with_plant);
    let rules = ROSTER.zombies().fold(rules, Rules::with_zombie);
    let of_bosses = ROSTER.leaders().iter().flat_map(|leader| leader.scenery).copied();
    let rules = ROSTER.ground().chain([&FLAG]).chain(of_bosses).fold(rules, Rules::with_scenery);
    ROSTER.perks().fold(rules, Rules::with_perk)
}

struct Expedition;

impl Rule for Expedition {
    type State = Run;

    fn set_up(&self, run: &mut Run, world: &mut dyn GameWorld) {
        *run = Run::begin(world);
    }

    fn check(&self, run: &Run, game: &dyn GameStatus, chosen: Move) -> Result<(), Obstacle> {
        let (due, advice) = match &run.phase {
            Phase::Battle => return run.battle.check(game, chosen),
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

    fn ignores_planting_tile(&self) -> bool {
        true
    }

    fn duration(&self, _: &Run, _: &dyn GameStatus, chosen: Move, _: u32) -> u32 {
        Battle::duration(chosen)
    }

    fn on_move(&self, run: &mut Run, world: &mut dyn GameWorld, chosen: Move) {
        if run.is_fighting() {
            run.battle.on_move(world, chosen)
        } else {
            run.answer(world, chosen)
        }
    }

    fn alter_hit(&self, run: &Run, target: ObjectView<'_>, attack: &mut Attack) {
        run.battle.alter_hit(target, attack);
    }

    fn on_hit(&self, run: &mut Run, world: &mut dyn GameWorld, target: Subject, attack: &Attack) {
        run.battle.on_hit(world, target, attack);
    }

    fn on_exit(&self, run: &mut Run, world: &mut dyn GameWorld, who: Subject, cause: Cause) {
        run.battle.on_exit(world, who, cause);
        // Zombies score as they leave, which a run does not count.
        world.set_score(run.score);
    }

    fn before_cycle(&self, run: &mut Run, world: &mut dyn GameWorld) {
        run.battle.before_cycle(world);
    }

    fn after_cycle(&self, run: &mut Run, world: &mut dyn GameWorld) {
        run.battle.after_cycle(world);
    }

    fn stop_breach(&self, run: &mut Run, world: &mut dyn GameWorld, who: Subject) -> bool {
        run.battle.mowers.run(who.position.row, world)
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
        let outcome = match run.battle.judge(MOST_TURNS, world, so_far) {
            Some(Outcome::PlayerWins) => run.conclude_battle(world),
            other => other,
        };
        world.set_score(run.score);
        outcome
    }

    fn redraw_secrets(&self, run: &mut Run, world: &mut dyn GameWorld) {
        run.secret = draw_secret(world);
    }

    fn publish(&self, run: &Run, game: &dyn GameStatus, outlook: &mut Outlook) {
        run.battle.publish(game, u32::MAX, outlook);
        outlook.readings.push(Reading::new("battle", run.number()));
        if run.battle.has_outlasted(MOST_TURNS - WARNING_TURNS) {
            outlook.readings.push(Reading::new("last turn", MOST_TURNS));
        }
        outlook.decision = decisions::of(run, game);
        stakes::publish(run, game, outlook);
    }

    fn comment(&self, run: &Run, game: &dyn GameStatus, commentary: &mut Commentary) {
        commentary.notes.extend(run.battle.goal.notes(game));
        if game.outcome().is_some() {
            ending::comment(run, game, commentary);
        } else if let Some(boss) = run.boss.filter(|_| !run.battle.goal.has_bosses()) {
            let (kind, number) = (boss.kind, run.number().next_multiple_of(BATTLES_A_BOSS));
            let text = format!("The {kind} waits in battle {number}.");
            commentary.notes.push(Note::new(text, Some(kind)));
        }
    }

    fn forgives_undo(&self, chosen: Move) -> bool {
        Battle::is_tentative(chosen)
    }
}
