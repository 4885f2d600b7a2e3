//! Reads a whole scenario, and stops at its first mistake.

use pvz_commands::Mistake;
use pvz_core::{Kind, Rules, Scenario, plants::ROOTED};

use super::{
    arrivals,
    catalogue::{Catalogue, Side},
    goals,
    keys::{ABOUT, COINS, INCOME, MOWERS, NAME, PAR, SHOVEL, TOP, TURNS},
    lawn, perks,
    single_battle::SingleBattle,
    syntax,
    value::Value,
    version,
};
use crate::{
    additions::Mod,
    battle::{
        MOST_TURNS, SKY, STARTING_COINS, mowers::Mowers, schedule::Schedule, setup::Setup, shovel,
    },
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

pub fn read(text: &str, added: &Mod) -> Result<Rules, Mistake> {
    let document = syntax::parse(text)?;
    let top = Value::top(&document, text);
    version::check(top)?;
    syntax::check_placement(top)?;
    top.with_keys(TOP)?.need("version")?;
    let Heading { name, about, par } = Heading::read(top)?;
    let turns = top.figure(&TURNS)?.unwrap_or(MOST_TURNS);
    let (setup, catalogue) = setup(top, turns, added)?;

    let zombies = setup.zombies_among(catalogue.kinds(Side::Zombie));
    let has_shovel = top.get(SHOVEL.name).map_or(Ok(true), |it| it.flag())?;
    let rules =
        SingleBattle { setup, par, turns }.into_rules(&zombies).map_err(|(usual, error)| {
            top.get("perks")
                .unwrap_or(top)
                .mistake(format!("in the {usual} with these perks, {error}"))
        })?;
    let rules = if has_shovel { rules.with_order(&shovel::SHOVEL) } else { rules };
    Ok(rules.for_scenario(Scenario::new(name, about, text)))
}

fn setup(top: Value<'_>, turns: u32, added: &Mod) -> Result<(Setup, Catalogue), Mistake> {
    let (roster, mut setup) = (version::roster(top), Setup::default());
    setup.coins = top.figure(&COINS)?.unwrap_or(STARTING_COINS);
    setup.sky = top.figure(&INCOME)?.unwrap_or(SKY);
    if top.get(MOWERS.name).map_or(Ok(true), |it| it.flag())? {
        setup.mowers = Mowers::ALL;
    }
    let catalogue = Catalogue::read(top, added)?;
    setup.packets = packets(top.need("packets")?, &catalogue)?.into();
    if let Some(list) = top.get("perks") {
        setup.perks = perks::read(list, &added.perks(roster))?;
    }
    if let Some(picture) = top.get("ground") {
        setup.ground =
            lawn::read(picture, &|word, at| lawn::place_ground(word, at, roster))?.into();
    }
    if let Some(picture) = top.get("lawn") {
        setup.lawn = lawn::read(picture, &|word, at| lawn::place(word, at, &catalogue))?.into();
        check_ground(picture, &setup)?;
    }
    setup.hold = goals::hold(top, turns)?;
    setup.guard = top.get("guard").map(|it| goals::guard(it, &setup.lawn)).transpose()?;
    let list = top.need("arrivals")?;
    setup.schedule = Schedule::new(&mut arrivals::read(list, turns, &setup.ground, &catalogue)?);
    if setup.zombies().next().is_none() {
        return Err(list.mistake("there is no zombie, among the arrivals or on the lawn"));
    }
    Ok((setup, catalogue))
}

fn check_ground(picture: Value<'_>, setup: &Setup) -> Result<(), Mistake> {
    for plant in setup.lawn.iter().filter(|it| it.kind.can(&ROOTED)) {
        if let Some(under) =
            setup.ground.iter().find(|it| it.at == plant.at && it.kind.bars_planting())
        {
            let cause =
                format!("the {} at {} cannot grow on the {}", plant.kind, plant.at, under.kind);
            return Err(picture.mistake_within(plant.at.row as usize, cause));
        }
    }
    Ok(())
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
