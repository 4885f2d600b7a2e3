//! Scenario files, from their text to rules.

pub mod book;
mod catalogue;
mod lawn;
mod script;
mod value;

use std::iter;

use catalogue::{Catalogue, Side};
use pvz_commands::Mistake;
use pvz_core::{Kind, Position, Rules, Scenario};
use script::Script;
use value::{Fields, Value};

use crate::{
    Roster,
    battle::{
        Battle, MOST_TURNS, SKY, STARTING_COINS,
        hand::Hand,
        mowers::Mowers,
        schedule::{Due, Schedule},
        shovel::SHOVEL,
    },
    zombies::ZOMBIE,
};

const VERSION: u32 = 1;
/// The built-in kinds that this version can name, and whose names it reserves.
const ROSTER: Roster = Roster::FIRST;
const KEYS: &[&str] = &[
    "version", "name", "about", "coins", "sky", "mowers", "par", "turns", "packets", "lawn",
    "arrivals", "plants", "zombies",
];
const MAX_NAME_CHARS: usize = 40;
const MAX_ABOUT_CHARS: usize = 400;
const MAX_ARRIVALS: usize = 5000;
const MAX_TURNS: u32 = 1000;
const MAX_COINS: u32 = 1_000_000;
const MAX_FIGURE: u16 = 60_000;

/// What a list of scenarios shows of one.
struct Heading {
    name: String,
    about: String,
    par: Option<u32>,
}

impl Heading {
    fn read(top: &Fields<'_>) -> Result<Self, Mistake> {
        Ok(Self {
            name: top.need("name")?.phrase(1..=MAX_NAME_CHARS)?,
            about: top
                .get("about")
                .map_or(Ok(String::new()), |about| about.phrase(0..=MAX_ABOUT_CHARS))?,
            par: top.number("par", 1..=MAX_TURNS)?,
        })
    }
}

fn read(text: &str) -> Result<Rules, Mistake> {
    value::with_document(text, |document| {
        check_version(document)?;
        let top = document.fields(KEYS)?;
        top.need("version")?;
        let Heading { name, about, par } = Heading::read(&top)?;
        let turns = top.number("turns", 1..=MAX_TURNS)?.unwrap_or(MOST_TURNS);
        let coins = top.number("coins", 0..=MAX_COINS)?.unwrap_or(STARTING_COINS);
        let sky = top.number("sky", 0..=MAX_COINS)?.unwrap_or(SKY);
        let mowers = if top.get("mowers").map_or(Ok(true), |it| it.flag())? {
            Mowers::ALL
        } else {
            Mowers::default()
        };
        let catalogue = Catalogue::read(&top, ROSTER)?;
        let packets = packets(top.need("packets")?, &catalogue)?;
        let lawn = top.get("lawn").map_or(Ok(Vec::new()), |it| lawn::read(it, &catalogue))?;
        let arrivals = arrivals(top.need("arrivals")?, turns, &catalogue)?;

        let cast: Vec<&Kind> =
            arrivals.iter().map(|due| due.kind).chain(lawn.iter().map(|it| it.kind)).collect();
        if !cast.iter().any(|kind| kind.prevents_victory()) {
            return Err(top
                .need("arrivals")?
                .mistake("there is no zombie, among the arrivals or on the lawn"));
        }
        // A dancer calls the common zombie, so that is always known.
        let zombies =
            catalogue.zombies().filter(|kind| kind.word() == ZOMBIE.word() || cast.contains(kind));
        let rules = zombies
            .fold(Rules::empty("adventure", 1).in_turns().with_order(&SHOVEL), Rules::with_zombie);
        let rules = packets.iter().copied().fold(rules, Rules::with_plant);
        let opening = Battle::new(Hand::of(packets), Schedule::new(arrivals), mowers, sky);
        Ok(rules
            .with_starting_coins(coins)
            .with_rule(Script { opening, lawn, par, turns })
            .for_scenario(Scenario::new(name, about, text)))
    })
}

/// This comes before all else, since a later version may have keys that this one does not know.
fn check_version(document: Value<'_>) -> Result<(), Mistake> {
    match document.entries()?.into_iter().find(|entry| entry.key == "version") {
        Some(version) if version.number(VERSION + 1..=u32::MAX).is_ok() => Err(version.mistake(
            format!("it is for a newer release of pvz; this one reads version {VERSION}"),
        )),
        Some(version) => version.number(1..=VERSION).map(drop),
        None => Ok(()),
    }
}

fn packets(list: Value<'_>, catalogue: &Catalogue) -> Result<Vec<&'static Kind>, Mistake> {
    let mut packets = Vec::new();
    for name in list.items("a packet")? {
        let kind = catalogue.find(Side::Plant, name)?;
        if packets.contains(&kind) {
            return Err(name.mistake(format!("the {kind} is among the packets twice")));
        }
        packets.push(kind);
    }
    Ok(packets)
}

fn arrivals(list: Value<'_>, turns: u32, catalogue: &Catalogue) -> Result<Vec<Due>, Mistake> {
    let mut arrivals = Vec::new();
    for arrival in list.items("an arrival")? {
        let fields = arrival.fields(&["turn", "row", "zombie", "count"])?;
        let due = Due {
            turn: fields.need("turn")?.number(1..=MAX_TURNS)?,
            row: fields.need("row")?.number(0..=Position::ROWS - 1)?,
            kind: catalogue.find(Side::Zombie, fields.need("zombie")?)?,
        };
        if due.turn > turns {
            return Err(arrival.mistake(format!(
                "turn {} is after the last, which is {turns}; \"turns\" sets that",
                due.turn
            )));
        }
        arrivals
            .extend(iter::repeat_n(due, fields.number("count", 1..=MAX_ARRIVALS)?.unwrap_or(1)));
        if arrivals.len() > MAX_ARRIVALS {
            return Err(arrival.mistake(format!("a scenario has at most {MAX_ARRIVALS} arrivals")));
        }
    }
    Ok(arrivals)
}
