//! Reads a whole scenario, and stops at its first mistake.

use pvz_commands::Mistake;
use pvz_core::{Kind, Rules, Scenario};

use super::{
    arrivals,
    catalogue::{Catalogue, Side},
    keys::{ABOUT, COINS, INCOME, MOWERS, NAME, PAR, TOP, TURNS, VERSION},
    lawn,
    script::Script,
    syntax,
    value::Value,
};
use crate::{
    battle::{
        MOST_TURNS, SKY, STARTING_COINS, mowers::Mowers, schedule::Schedule, setup::Setup,
        shovel::SHOVEL,
    },
    zombies::ZOMBIE,
};

/// What a list of scenarios shows of one.
pub struct Heading {
    pub name: String,
    pub about: String,
    pub par: Option<u32>,
}

impl Heading {
    pub fn read(top: Value<'_>) -> Result<Self, Mistake> {
        Ok(Self {
            name: top.need(NAME.name)?.phrase(&NAME)?,
            about: top.get(ABOUT.name).map_or(Ok(String::new()), |about| about.phrase(&ABOUT))?,
            par: top.figure(&PAR)?,
        })
    }
}

pub fn read(text: &str) -> Result<Rules, Mistake> {
    let document = syntax::parse(text)?;
    let top = Value::top(&document, text);
    check_version(top)?;
    syntax::check_placement(top)?;
    top.with_keys(TOP)?.need("version")?;
    let Heading { name, about, par } = Heading::read(top)?;
    let turns = top.figure(&TURNS)?.unwrap_or(MOST_TURNS);
    let coins = top.figure(&COINS)?.unwrap_or(STARTING_COINS);
    let sky = top.figure(&INCOME)?.unwrap_or(SKY);
    let has_mowers = top.get(MOWERS.name).map_or(Ok(true), |it| it.flag())?;
    let mowers = if has_mowers { Mowers::ALL } else { Mowers::default() };
    let catalogue = Catalogue::read(top)?;
    let packets = packets(top.need("packets")?, &catalogue)?;
    let lawn = top.get("lawn").map_or(Ok(Vec::new()), |it| lawn::read(it, &catalogue))?;
    let arrivals = arrivals::read(top.need("arrivals")?, turns, &catalogue)?;

    let cast: Vec<&Kind> =
        arrivals.iter().map(|due| due.kind).chain(lawn.iter().map(|it| it.kind)).collect();
    if !cast.iter().any(|kind| kind.prevents_victory()) {
        return Err(top
            .need("arrivals")?
            .mistake("there is no zombie, among the arrivals or on the lawn"));
    }
    // A dancer calls the common zombie, so that is always known.
    let zombies = catalogue
        .kinds(Side::Zombie)
        .filter(|kind| kind.word() == ZOMBIE.word() || cast.contains(kind));
    let rules = zombies
        .fold(Rules::empty("adventure", 1).in_turns().with_order(&SHOVEL), Rules::with_zombie);
    let rules = packets.iter().copied().fold(rules, Rules::with_plant);
    let schedule = Schedule::new(arrivals);
    let setup = Setup { coins, sky, mowers, packets, lawn, schedule, ..Setup::default() };
    Ok(rules
        .with_starting_coins(coins)
        .with_rule(Script { setup, par, turns })
        .for_scenario(Scenario::new(name, about, text)))
}

/// This comes before all else, since a later version may have keys that this one does not know.
fn check_version(top: Value<'_>) -> Result<(), Mistake> {
    match top.get("version") {
        Some(version) if version.number::<u32>(VERSION + 1..=u32::MAX).is_ok() => Err(version
            .mistake(format!(
                "it is for a newer release of pvz; this one reads version {VERSION}"
            ))),
        Some(version) => version.number::<u32>(1..=VERSION).map(drop),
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
