//! Siege: six battles, each on a fresh lawn, with one hand and one set of mowers.

mod offer;
mod run;
mod waves;

use pvz_commands::count;
use pvz_core::{
    Commentary, Decision, GameStatus, GameWorld, Move, Obstacle, Outcome, Outlook, Reading, Rules,
};
use run::Run;

use crate::{
    Roster,
    battle::{
        MOST_TURNS,
        hand::Hand,
        mowers::Mowers,
        rule::{BattleRule, Contest},
        shovel::SHOVEL,
    },
    plants::{PEASHOOTER, SUNFLOWER},
    runs::{
        draws::draw_secret,
        pick::{self, PICK},
    },
};

const ROSTER: Roster = Roster::FIRST;
const BATTLES: u32 = 6;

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
        .with_rule(BattleRule(siege));
    ROSTER.zombies().fold(ROSTER.plants().fold(rules, Rules::with_plant), Rules::with_zombie)
}

struct Siege {
    restarts_chill: bool,
}

impl Contest for Siege {
    type State = Run;

    const SIGHT: u32 = 2;

    fn set_up(&self, run: &mut Run, world: &mut dyn GameWorld) {
        run.secret = draw_secret(world);
        (run.battle.hand, run.battle.mowers) = (Hand::of([&SUNFLOWER, &PEASHOOTER]), Mowers::ALL);
        run.begin_battle(world);
    }

    fn is_deciding(&self, run: &Run) -> bool {
        !run.offer.is_empty()
    }

    fn check_answer(&self, run: &Run, chosen: Move) -> Result<(), Obstacle> {
        match chosen {
            Move::Order(order, choice) if *order == PICK => pick::check(choice, &run.battle),
            _ => Err(Obstacle::new("first \"pick\" a packet, or \"pick none\"")),
        }
    }

    fn on_answer(&self, run: &mut Run, _: &mut dyn GameWorld, chosen: Move) {
        if let Move::Order(_, choice) = chosen {
            run.battle.hand = pick::take(choice, &run.offer, &run.battle.hand);
            run.offer.clear();
        }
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
        match so_far {
            Some(Outcome::PlayerWins) => {
                if self.restarts_chill {
                    world.restart_stalling();
                }
                conclude_battle(run, world)
            }
            None if run.battle.has_outlasted(MOST_TURNS) => Some(Outcome::ZombiesWin),
            other => other,
        }
    }

    fn redraw_secrets(&self, run: &mut Run, world: &mut dyn GameWorld) {
        run.secret = draw_secret(world);
        let (last_shown, mut random) = (run.battle.turn() + Self::SIGHT - 1, run.generator());
        run.battle.schedule.redraw_after(last_shown, |hidden| waves::deal(hidden, &mut random));
    }

    fn publish(&self, run: &Run, game: &dyn GameStatus, outlook: &mut Outlook) {
        outlook.readings.push(Reading::new("battle", run.number));
        outlook.expected_zombies.extend(&run.enemies);
        outlook.terms.push(Reading::new("battles won", run.battles_won(game)));
        if !run.offer.is_empty() {
            let question =
                format!("Battle {} of {BATTLES} is next. Which packet do you take?", run.number);
            let mut decision = Decision::new(question, pick::answers(&run.offer, &run.battle));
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
