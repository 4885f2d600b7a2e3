//! The bots judge a plant by what it does, whatever its figures claim.

use pvz_bot::{Bot, Greedy};
use pvz_core::{
    Attack, Cause, Direction, Game, GameObject, GameStatus, JavaRandom, Kind, Level, Manner, Me,
    Outcome, Plant, Rules, zombies::Plain,
};

/// A plant that does this in each cycle.
struct Does(fn(&mut Me<'_, u32>));

impl GameObject for Does {
    type State = u32;

    fn update(&self, me: &mut Me<'_, u32>) {
        self.0(me);
    }
}

fn strike_ahead(me: &mut Me<'_, u32>) -> bool {
    let (ahead, blow) =
        (me.position().step(Direction::Right), Attack::new(me.subject(), Manner::Blow, 99));
    me.plant_attack(ahead, &blow).is_some()
}

fn fire(me: &mut Me<'_, u32>, damage: u16) {
    me.fire(me.position().row, Attack::new(me.subject(), Manner::Shot, damage));
}

fn wins_with(plant: Option<&'static Kind>) -> usize {
    let rules = plant.into_iter().fold(Rules::standard(), Rules::with_plant);
    let is_won = |number: &u64| {
        let mut game = Game::new(&rules, Level::Insane, JavaRandom::scattered_seed(*number));
        Greedy.play_out(&mut game, 1000);
        game.outcome() == Some(Outcome::PlayerWins)
    };
    (0..300).filter(is_won).count()
}

#[test]
fn a_useless_plant_costs_almost_nothing() {
    static BOASTER: Kind = Kind::new("Boaster", "b", &Plant(Plain)).with_cost(5).with_damage(9);
    static DUD: Kind =
        Kind::new("Dud", "d", &Plant(Plain)).with_cost(5).with_damage(99).with_blast_radius(2);
    static FRAUD: Kind =
        Kind::new("Fraud", "f", &Plant(Does(|me| me.leave(Cause::Removed)))).with_endurance(99);
    static CANNON: Kind = Kind::new("Cannon", "c", &Plant(Does(|me| fire(me, 50)))).with_cost(900);
    // It is eaten before it can fire at an enemy that is close.
    static FRAIL: Kind = Kind::new("Frail", "r", &Plant(Does(|me| fire(me, 3)))).with_cost(50);
    static CHOMPER: Kind = Kind::new(
        "Chomper",
        "h",
        &Plant(Does(|me| {
            if me.age() >= me.state() && strike_ahead(me) {
                me.set_state(me.age() + 6);
            }
        })),
    )
    .with_cost(150)
    .with_damage(99);
    let usual = wins_with(None);
    for plant in [&BOASTER, &DUD, &FRAUD, &CANNON, &FRAIL, &CHOMPER] {
        assert!(wins_with(Some(plant)) + 3 >= usual, "{plant}");
    }
}

#[test]
fn a_better_plant_helps() {
    static MODEST: Kind =
        Kind::new("Modest", "m", &Plant(Does(|me| fire(me, 3)))).with_cost(50).with_endurance(3);
    static MINT: Kind = Kind::new("Mint", "t", &Plant(Does(|me| me.add_coins(8)))).with_cost(20);
    static MINE: Kind = Kind::new(
        "Mine",
        "p",
        &Plant(Does(|me| {
            if me.age() >= 4 && strike_ahead(me) {
                me.leave(Cause::Removed);
            }
        })),
    )
    .with_cost(10)
    .with_endurance(3);
    let usual = wins_with(None);
    for plant in [&MODEST, &MINT, &MINE] {
        let wins = wins_with(Some(plant));
        assert!(wins >= usual + 10, "{plant}: {wins} against {usual}");
    }
}
