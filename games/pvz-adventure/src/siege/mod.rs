//! Siege: six battles, each on a fresh lawn, with one hand and one set of mowers.

mod offer;
mod run;
mod waves;

use pvz_commands::count;
use pvz_core::{
    Commentary, Decision, GameStatus, GameWorld, Move, Obstacle, Outcome, Outlook, Reading, Rule,
    Rules, Subject,
};
use run::Run;

use crate::{
    Roster,
    battle::{Battle, MOST_TURNS, hand::Hand, mowers::Mowers, shovel::SHOVEL},
    plants::{PEASHOOTER, SUNFLOWER},
    runs::{
        draws::draw_secret,
        pick::{self, PICK},
    },
};

const ROSTER: Roster = Roster::FIRST;
const BATTLES: u32 = 6;
/// The turns whose arrivals are shown, counting the one under way.
const SIGHT: u32 = 2;

pub fn rules() -> Rules {
    revision(2, Siege { restarts_chill: true })
}

/// Chill went by the cycles of the whole run, and a battle can end in mid-turn. So in later battles
/// a chilled zombie could act in the second and fourth cycles of a turn.
pub fn first_revision() -> Rules {
    revision(1, Siege { restarts_chill: false })
}

fn revision(number: u32, siege: Siege) -> Rules {
    let rules = Rules::empty("siege", number)
        .in_turns()
        .with_order(&SHOVEL)
        .with_order(&PICK)
        .with_rule(siege);
    ROSTER.zombies().fold(ROSTER.plants().fold(rules, Rules::with_plant), Rules::with_zombie)
}

struct Siege {
    restarts_chill: bool,
}

impl Rule for Siege {
    type State = Run;

    fn set_up(&self, run: &mut Run, world: &mut dyn GameWorld) {
        run.secret = draw_secret(world);
        (run.battle.hand, run.battle.mowers) = (Hand::of([&SUNFLOWER, &PEASHOOTER]), Mowers::ALL);
        run.begin_battle(world);
    }

    fn check(&self, run: &Run, game: &dyn GameStatus, chosen: Move) -> Result<(), Obstacle> {
        match chosen {
            Move::Order(order, choice) if *order == PICK => pick::check(choice, &run.battle.hand),
            _ if !run.offer.is_empty() => {
                Err(Obstacle::new("first \"pick\" a packet, or \"pick none\""))
            }
            _ => run.battle.check(game, chosen),
        }
    }

    fn ignores_planting_tile(&self) -> bool {
        true
    }

    fn duration(&self, _: &Run, _: &dyn GameStatus, chosen: Move, _: u32) -> u32 {
        Battle::duration(chosen)
    }

    fn on_move(&self, run: &mut Run, world: &mut dyn GameWorld, chosen: Move) {
        match chosen {
            Move::Order(order, choice) if *order == PICK => {
                run.battle.hand = pick::take(choice, &run.battle.hand);
                run.offer.clear();
            }
            _ => run.battle.on_move(world, chosen),
        }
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
        let outcome = match so_far {
            Some(Outcome::PlayerWins) => {
                if self.restarts_chill {
                    world.restart_stalling();
                }
                conclude_battle(run, world)
            }
            None if run.battle.has_outlasted(MOST_TURNS) => Some(Outcome::ZombiesWin),
            other => other,
        };
        // Zombies score for their own deaths, which a siege does not count.
        world.set_score(run.score);
        outcome
    }

    fn redraw_secrets(&self, run: &mut Run, world: &mut dyn GameWorld) {
        run.secret = draw_secret(world);
        let (last_shown, mut random) = (run.battle.turn() + SIGHT - 1, run.generator());
        run.battle.schedule.redraw_after(last_shown, |hidden| waves::deal(hidden, &mut random));
    }

    fn publish(&self, run: &Run, game: &dyn GameStatus, outlook: &mut Outlook) {
        run.battle.publish(game, SIGHT, outlook);
        outlook.readings.push(Reading::new("battle", run.number));
        outlook.expected_zombies.extend(&run.enemies);
        outlook.terms.push(Reading::new("battles won", run.battles_won(game)));
        if !run.offer.is_empty() {
            let question =
                format!("Battle {} of {BATTLES} is next. Which packet do you take?", run.number);
            let mut decision = Decision::new(question, pick::answers(&run.offer, &run.battle.hand));
            decision.concerning.clone_from(&run.enemies);
            outlook.decision = Some(decision);
        }
    }

    fn comment(&self, run: &Run, game: &dyn GameStatus, commentary: &mut Commentary) {
        if game.outcome().is_some() {
            let won = run.battles_won(game);
            let mowers = count(run.battle.mowers.guards().count(), "mower");
            let result =
                format!("{won} of {BATTLES} battles won, {mowers} kept, score {}", run.score);
            commentary.summary.push(format!("{result}."));
            commentary.boast = Some(result);
        }
    }

    fn forgives_undo(&self, chosen: Move) -> bool {
        Battle::is_tentative(chosen)
    }
}

fn conclude_battle(run: &mut Run, world: &mut dyn GameWorld) -> Option<Outcome> {
    let points = run.score_battle();
    world.announce(
        "battle_won",
        format_args!("You win battle {}, for {points} points.", run.number),
    );
    if run.number == BATTLES {
        run.score_mowers();
        return Some(Outcome::PlayerWins);
    }
    run.begin_battle(world);
    world.cut_move_short();
    None
}
