//! A plant, a zombie and a perk from another crate.

use std::collections::HashSet;

use pvz_adventure::{Effect, Mod, PerkDefinition, Recruit, capabilities::SHOOTS_PEAS};
use pvz_commands::RuleSet;
use pvz_core::{
    Attack, Choice, Game, GameObject, GameStatus, JavaRandom, Kind, Level, Me, Move, ObjectView,
    Perk, Plant, Rules, Zombie, plants,
    zombies::{HOSTILE, Plain},
};
use pvz_testkit::RandomPlay;

use crate::{Battle, expedition::win_battle, picture};

static LEEK: Kind = Kind::new("Leek", "L", &Plant(Leek))
    .typed_as(&["l", "leek"])
    .with_cost(30)
    .with_damage(1)
    .with_capabilities(&[&SHOOTS_PEAS]);

struct Leek;

impl GameObject for Leek {
    type State = ();

    fn update(&self, me: &mut Me<'_>) {
        me.shoot();
    }
}

static OGRE: Kind = Kind::new("Ogre", "Oz", &Zombie(Plain))
    .typed_as(&["oz", "ogre"])
    .with_pace(3)
    .with_endurance(9)
    .with_damage(1);

static FURY: PerkDefinition =
    PerkDefinition::new(Perk::new("Fury", "fury", "Zombies take 1 more."), &Fury);

struct Fury;

impl Effect for Fury {
    fn alter_hit(&self, target: ObjectView<'_>, attack: &mut Attack) {
        attack.damage = attack.damage.saturating_add(target.can(&HOSTILE).into());
    }
}

const FIRST: &str =
    "version = 2\nname = 'First'\nshovel = false\npackets = ['leek']\nperks = ['fury']
    arrivals = [{ turn = 1, row = 0, zombie = 'ogre' }]";
const SECOND: &str = "version = 2\nname = 'Second'\npackets = ['leek']
    arrivals = [{ turn = 1, row = 1, zombie = 'z' }]";

fn added() -> Mod {
    Mod::new().with_plant(&LEEK).with_zombie(&OGRE).with_perk(&FURY)
}

fn campaign() -> RuleSet {
    added().campaign("leeks", 3, &[("first", FIRST), ("second", SECOND)]).unwrap()
}

fn with_lawn(lawn: &str, rest: &str) -> Battle {
    let lawn = picture("lawn", lawn);
    let text = format!("version = 2\nname = 'It'\npackets = []\narrivals = []\n{lawn}{rest}");
    Battle::of(campaign().playing(text.as_bytes()).unwrap())
}

/// The names of all that is offered or sent in ten runs, in which each battle is won by force.
fn met(rules: &Rules) -> HashSet<&'static str> {
    let mut met = HashSet::new();
    for seed in (0..10).map(JavaRandom::scattered_seed) {
        let mut game = Game::new(rules, Level::Hard, seed);
        while let Some(decision) = game.outlook().decision {
            game.play(decision.moves[0], &mut ()).unwrap();
            let outlook = game.outlook();
            met.extend(outlook.packets.iter().map(|it| it.kind.name()));
            met.extend(outlook.arrivals.iter().map(|it| it.kind.name()));
            met.extend(outlook.perks.iter().map(|it| it.name()));
            met.extend(outlook.expected_zombies.iter().map(|it| it.name()));
            win_battle(&mut game, 0);
        }
    }
    met
}

#[test]
fn a_campaign_plays_its_own_scenarios_in_order_under_its_own_name() {
    let mut battle = Battle::of(campaign());
    let listed = battle.0.run("scenarios").reply.unwrap().lines().join("\n");
    assert!(listed.contains("First") && listed.contains("Second"), "{listed}");
    assert_eq!(battle.play("add leek 0 0; wait").outlook().stars, Some(3));
    battle.play("next; add leek 0 1").shows("/L").play("shovel 0 1").shows("");
    let rules = battle.0.game().rules();
    assert_eq!((rules.name(), rules.revision()), ("leeks", 3));
}

#[test]
fn a_battle_has_a_shovel_only_if_its_file_gives_one() {
    assert!(Battle::of(campaign()).play("add leek 0 0").0.run("shovel 0 0").reply.is_err());
}

#[test]
fn its_perk_works_on_any_plant_and_a_built_in_perk_works_on_its_plant() {
    with_lawn("L . . . . . . Oz", "").play("go").shows("L . . . . . Oz:5");
    with_lawn("P . . . . . . Oz", "perks = ['fury']").play("go").shows("P . . . . . Oz:1");
    with_lawn("L . . . . . . Oz", "perks = ['long-shot']").play("go").shows("L . . . . . Oz:1");
}

#[test]
fn a_files_own_kind_keeps_its_symbol_when_a_mod_has_the_same() {
    with_lawn("L . . . . . . Oz", "[plants.log]\nlike = 'wall-nut'")
        .play("go")
        .shows("L . . . . . Oz");
}

#[test]
fn a_faulty_campaign_is_refused_with_the_scenario_and_the_line() {
    let fault =
        |added: Mod, all: &[_]| added.campaign("it", 1, all).unwrap_err().detail().to_owned();
    assert_eq!(fault(added(), &[]), "the campaign it has no scenario");
    assert_eq!(fault(added(), &[("a", FIRST), ("A", SECOND)]), "two scenarios have the id A");
    let lacking = fault(Mod::new().with_plant(&LEEK), &[("a", SECOND), ("b", FIRST)]);
    assert!(lacking.starts_with("b, line 5: unknown perk: \"fury\""), "{lacking}");
}

#[test]
fn its_expedition_offers_and_sends_what_it_adds() {
    let met = met(added().expedition("trek", 1).rules());
    assert!(["Leek", "Ogre", "Fury"].iter().all(|name| met.contains(name)), "{met:?}");
}

#[test]
fn a_zombie_waits_for_its_debut() {
    let late = Mod::new().with_zombie(Recruit::new(&OGRE, 0, 9));
    assert!(!met(late.expedition("trek", 1).rules()).contains("Ogre"));
}

#[test]
fn a_mod_that_adds_nothing_plays_the_stock_expedition() {
    let digests = |rule_set: RuleSet| {
        let mut game = Game::new(rule_set.rules(), Level::Hard, 5);
        while let Some(decision) = game.outlook().decision {
            game.play(decision.moves[0], &mut ()).unwrap();
            win_battle(&mut game, 0);
        }
        game.digest()
    };
    assert_eq!(
        digests(Mod::new().expedition("expedition", 1)),
        digests(pvz_adventure::expedition())
    );
}

#[test]
fn a_namesake_takes_the_built_in_plants_place_in_kits_and_on_sites() {
    static OLD: Kind = Kind::like(&plants::SUNFLOWER).with_endurance(77);
    let rule_set = Mod::new().with_plant(&OLD).expedition("trek", 1);
    let mut seen = Vec::new();
    for seed in (0..10).map(JavaRandom::scattered_seed) {
        let mut game = Game::new(rule_set.rules(), Level::Easy, seed);
        for _ in 0..2 {
            let decision = game.outlook().decision.unwrap();
            for offer in &decision.offers {
                seen.extend(offer.plants.iter().copied().chain(offer.lawn.iter().map(|it| it.1)));
            }
            game.play(decision.moves[0], &mut ()).unwrap();
        }
        seen.extend(game.outlook().packets.iter().flat_map(|it| [it.kind, it.usual]));
    }
    seen.retain(|kind| **kind == OLD);
    assert!(seen.len() > 30 && seen.iter().all(|kind| kind.endurance() == 77));
}

#[test]
fn a_kind_that_is_built_from_data_stays_itself_when_it_is_picked() {
    let mut draft = LEEK.draft();
    (draft.name, draft.words) = ("Chive".to_owned(), vec!["chive".to_owned()]);
    let chive = draft.build().unwrap();
    let rule_set = Mod::new().with_plant(chive).expedition("trek", 1);
    let is_its_pick = |it: &&Move| matches!(it, Move::Order(_, Choice::Of(kind)) if *kind == chive);
    let picked = (0..40).find_map(|seed| {
        let mut game = Game::new(rule_set.rules(), Level::Easy, JavaRandom::scattered_seed(seed));
        for _ in 0..2 {
            game.play(game.outlook().decision?.moves[0], &mut ()).unwrap();
        }
        win_battle(&mut game, 0);
        game.play(*game.outlook().decision?.moves.iter().find(is_its_pick)?, &mut ()).unwrap();
        Some(game.outlook().packets.last()?.usual)
    });
    assert_eq!(picked, Some(chive));
}

#[test]
fn what_is_registered_with_adventures_own_rules_turns_up_too() {
    let modded = |stock: RuleSet| stock.rules().clone().with_plant(&LEEK).with_zombie(&OGRE);
    Battle::of(RuleSet::new(modded(pvz_adventure::rule_set()))).play("add leek 0 0").shows("L");
    for run in [pvz_adventure::siege(), pvz_adventure::expedition()] {
        let met = met(&modded(run));
        assert!(met.contains("Leek") && met.contains("Ogre"), "{met:?}");
    }
}

#[test]
fn both_rule_sets_are_sound() {
    RandomPlay::of(campaign()).with_games(2).assert_sound();
    RandomPlay::of(added().expedition("trek", 1)).with_games(2).assert_sound();
}
