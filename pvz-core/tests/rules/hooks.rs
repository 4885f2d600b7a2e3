//! Rules that are no objects.

use pvz_core::{
    Attack, Cause, Event, Game, GameStatus, GameWorld, Kind, Level, Move, ObjectView, Obstacle,
    Outcome, Outlook, Position, Reading, Rule, Rules, Subject, plants, zombies,
};
use pvz_testkit::Stage;

fn stage(rule: impl Rule, picture: &str) -> Stage {
    Stage::new(&Rules::standard().with_rule(rule), 0).picture(picture)
}

/// No tile is planted twice.
struct Fallow;

impl Rule for Fallow {
    type State = Vec<Position>;

    fn check(
        &self,
        used: &Vec<Position>,
        _: &dyn GameStatus,
        chosen: Move,
    ) -> Result<(), Obstacle> {
        let is_used = matches!(chosen, Move::Plant(_, at) if used.contains(&at));
        if is_used { Err(Obstacle::new("that soil is spent")) } else { Ok(()) }
    }

    fn on_move(&self, used: &mut Vec<Position>, _: &mut dyn GameWorld, chosen: Move) {
        used.extend(chosen.tile());
    }
}

#[test]
fn a_veto_gives_its_reason_before_the_cost_and_a_clone_has_its_own_state() {
    let mut stage = stage(Fallow, "");
    let mut untouched = stage.clone();
    stage.play("add c 0 0").wait(2).assert_board("");
    assert_eq!(stage.refuse("add p 0 0").to_string(), "that soil is spent");
    untouched.play("add p 0 0").assert_board("P");
}

#[test]
fn the_digest_covers_a_rules_state_and_a_rule_without_any_changes_nothing() {
    let [here, there] =
        ["add c 0 0", "add c 1 0"].map(|line| stage(Fallow, "").play(line).wait(2).digest());
    assert_ne!(here, there);
    assert_eq!(
        stage(Turns(1), "P Z").wait(3).digest(),
        Stage::standard().picture("P Z").wait(3).digest()
    );
}

/// Only waiting takes time.
struct Turns(u32);

impl Rule for Turns {
    type State = ();

    fn duration(&self, (): &(), _: &dyn GameStatus, chosen: Move, _: u32) -> u32 {
        if chosen == Move::Wait { self.0 } else { 0 }
    }
}

#[test]
fn a_move_takes_no_time_or_several_cycles_and_stops_with_the_game() {
    let mut stage = stage(Turns(4), ". . . . . Sz");
    assert_eq!(stage.play("add s 0 1").play("add s 0 2").cycle(), 0);
    assert_eq!((stage.duration(Move::Wait), stage.wait(1).cycle()), (4, 4));
    assert_eq!(stage.events().iter().filter(|it| matches!(it, Event::NextCycle { .. })).count(), 3);
    assert_eq!((stage.wait(1).cycle(), stage.outcome()), (7, Some(Outcome::ZombiesWin)));
}

#[test]
fn no_move_takes_for_ever() {
    assert_eq!(stage(Turns(u32::MAX), "").wait(1).cycle(), 1000);
}

/// Takes the first zombie to reach the house, which also ends the turn.
struct Moat;

impl Rule for Moat {
    type State = bool;

    fn stop_breach(&self, is_full: &mut bool, world: &mut dyn GameWorld, who: Subject) -> bool {
        if !*is_full {
            world.remove(who.id, Cause::Removed);
            world.announce("splash", format_args!("Splash!"));
            world.cut_move_short();
        }
        !std::mem::replace(is_full, true)
    }
}

#[test]
fn rules_compose_and_one_can_stop_a_breach_and_cut_a_move_short() {
    let rules = Rules::standard().with_rule(Turns(4)).with_rule(Moat);
    let mut stage = Stage::new(&rules, 0).picture("Sz . Sz");
    stage.wait(1).assert_board(". Sz");
    assert_eq!((stage.told("Splash!"), stage.cycle(), stage.outcome()), (1, 2, None));
    assert_eq!(stage.wait(1).outcome(), Some(Outcome::ZombiesWin));
}

/// The game is won in a secret cycle, and not before.
struct Rescue;

impl Rule for Rescue {
    type State = u32;

    fn set_up(&self, due: &mut u32, world: &mut dyn GameWorld) {
        self.redraw_secrets(due, world);
    }

    fn redraw_secrets(&self, due: &mut u32, world: &mut dyn GameWorld) {
        *due = world.cycle() + 2 + world.random_below(50);
    }

    fn after_cycle(&self, _: &mut u32, world: &mut dyn GameWorld) {
        world.add_coins(1);
    }

    fn judge(
        &self,
        due: &mut u32,
        world: &mut dyn GameWorld,
        _: Option<Outcome>,
    ) -> Option<Outcome> {
        (world.cycle() == *due).then_some(Outcome::PlayerWins)
    }

    fn publish(&self, _: &u32, game: &dyn GameStatus, outlook: &mut Outlook) {
        outlook.readings.push(Reading::new("night", game.cycle()));
    }
}

#[test]
fn empty_rules_have_only_what_is_added_and_imagining_redraws_a_rules_secret() {
    let game = Game::new(&Rules::empty("night", 1).with_rule(Rescue), Level::Insane, 1);
    assert_eq!(
        (game.legal_moves(), game.coins(), game.remaining_zombies()),
        (vec![Move::Wait], 0, 0)
    );
    let length = |mut game: Game| {
        while game.play(Move::Wait, &mut ()).is_ok() {}
        assert_eq!(game.outcome(), Some(Outcome::PlayerWins));
        assert_eq!(game.outlook().reading("night"), Some(game.coins().into()));
        game.cycle()
    };
    assert_eq!(length(game.clone()), length(game.clone()));
    assert!((0..9).any(|sample| length(game.imagine(sample)) != length(game.clone())));
    let other = Game::new(game.rules(), Level::Insane, 99);
    assert_eq!(other.imagine(3).digest(), game.imagine(3).digest());
}

#[test]
fn with_no_rule_the_outlook_is_every_plant() {
    let outlook = Stage::standard().outlook();
    assert_eq!((outlook.packets.len(), outlook.packets[0].kind), (4, &plants::SUNFLOWER));
}

/// Sends a zombie to the same tile in each of the first two cycles, and no sun.
struct Queue;

impl Rule for Queue {
    type State = ();

    fn make_draws(&self, (): &mut (), world: &mut dyn GameWorld, _: f64) -> bool {
        if world.cycle() < 2 {
            world.spawn_sharing(&zombies::ZOMBIE, Position::new(8, 0));
        }
        true
    }
}

#[test]
fn a_rule_can_make_the_draws_in_the_place_of_the_engine() {
    let mut game = Game::new(&Rules::standard().with_rule(Queue), Level::Insane, 1);
    (0..10).for_each(|_| game.play(Move::Wait, &mut ()).unwrap());
    assert_eq!((game.remaining_zombies(), game.generated_suns()), (10, 0));
}

#[test]
fn an_object_that_shares_a_tile_needs_a_free_one_to_move_to_and_then_fills_it() {
    let mut stage = stage(Queue, "");
    stage.wait(2).assert_board(". . . . . . . . Z+Z");
    stage.wait(2).assert_board(". . . . . . . Z Z");
    stage.wait(2).assert_board(". . . . . . Z Z .");
    assert_eq!(stage.piles_at(Position::new(7, 0)).count(), 0);
    assert_eq!(stage.refuse("add s 7 0").to_string(), "(7, 0) is taken by a Zombie");
}

struct ZombiesFirst;

impl Rule for ZombiesFirst {
    type State = ();

    fn acting_order(&self) -> &'static [&'static Kind] {
        static ORDER: [&Kind; 1] = [&zombies::ZOMBIE];
        &ORDER
    }
}

#[test]
fn the_kinds_that_a_rule_names_act_before_older_objects_and_all_act_once() {
    stage(ZombiesFirst, "P:1 Z\nP Sz").wait(1).assert_board(". Z\nP:2 Sz:1");
    Stage::standard().picture("P:1 Z").wait(1).assert_board(". Z:4");
}

/// Doubles each hit on a zombie, pays for it, and pays more for a death.
struct Prizes;

impl Rule for Prizes {
    type State = ();

    fn alter_hit(&self, (): &(), target: ObjectView<'_>, attack: &mut Attack) {
        attack.damage *= if target.kind().prevents_victory() { 2 } else { 1 };
    }

    fn on_hit(&self, (): &mut (), world: &mut dyn GameWorld, _: Subject, attack: &Attack) {
        world.add_coins(attack.damage.into());
    }

    fn on_exit(&self, (): &mut (), world: &mut dyn GameWorld, who: Subject, _: Cause) {
        world.add_coins(if who.kind.prevents_victory() { 100 } else { 0 });
    }
}

#[test]
fn a_rule_changes_a_hit_and_hears_of_it_and_of_the_death_that_follows() {
    let mut stage = stage(Prizes, "P . . . . . . Bz");
    let before = stage.coins();
    stage.wait(1).assert_board("P . . . . . . Bz:6");
    assert_eq!(stage.coins() - before, 2);
    stage.wait(3).assert_board("P");
    assert_eq!(stage.coins() - before, 8 + 100);
}
