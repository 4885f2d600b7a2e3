//! An expedition's choices, as the player sees them.

use pvz_core::{Decision, GameStatus, Kind, Move, Offer, Reading};

use super::{
    BATTLES,
    kits::Kit,
    orders::{self, TAKE},
    reward::Reward,
    route::Stop,
    run::{Phase, Run},
    stakes,
};
use crate::{
    battle::{
        goal::{FLAG, guarding, holding},
        setup::Setup,
    },
    perks::PerkDefinition,
    runs::pick::{self, NONE},
    skills::{Answers, Skills},
};

pub fn of(run: &Run, game: &dyn GameStatus) -> Option<Decision> {
    Some(match &run.phase {
        Phase::Battle => return None,
        Phase::Kit(kits) => {
            among("Which kit do you set out with?", kits.iter().map(|it| kit(it, run)))
        }
        Phase::Fork(stops) => {
            let question = format!("Battle {} of {BATTLES}: where do you go?", run.number());
            among(question, stops.iter().enumerate().map(|(index, it)| site(index, it, run)))
        }
        Phase::Reward(reward) if reward.packets.is_empty() => {
            let mut decision =
                among("Which perk do you take?", reward.perks.iter().map(|it| perk(it)));
            decision.moves.push(Move::Order(&TAKE, NONE));
            decision
        }
        Phase::Reward(reward) => packet(reward, run, game),
    })
}

fn among(question: impl Into<String>, offers: impl Iterator<Item = Offer>) -> Decision {
    let offers: Vec<Offer> = offers.collect();
    let mut decision = Decision::new(question, offers.iter().map(|it| it.answer).collect());
    decision.offers = offers;
    decision
}

fn kit(kit: &'static Kit, run: &Run) -> Offer {
    let pool = &run.pool;
    let (packets, perk) = (kit.packets.map(|it| pool.plant(it)), pool.perk(kit.perk));
    let perks = run.battle.perks.with(perk);
    let mut offer = Offer::new(orders::starting_with(kit), kit.name);
    offer.lines.push(kit.about.to_owned());
    offer.plants.extend(packets.map(|usual| perks.change(usual).unwrap_or(usual)));
    offer.perks.push(&perk.perk);
    offer
}

fn perk(rule: &'static PerkDefinition) -> Offer {
    let mut offer = Offer::new(orders::taking(rule), rule.perk.name());
    offer.perks.push(&rule.perk);
    offer
}

/// The packets on offer have the figures that the perks held would give them.
fn packet(reward: &Reward, run: &Run, game: &dyn GameStatus) -> Decision {
    let sold = |usual: &&'static Kind| game.rules().plants().get(usual).unwrap_or(usual);
    let offer: Vec<&'static Kind> = reward.packets.iter().map(sold).collect();
    Decision::new("Which packet do you take?", pick::answers(&offer, &run.battle))
}

fn site(index: usize, stop: &Stop, run: &Run) -> Offer {
    let setup = &stop.site.setup;
    let mut offer = Offer::new(orders::visiting(index), stop.title());
    let flag = setup.guard.map(|at| (at, &FLAG));
    offer
        .lawn
        .extend(setup.ground.iter().chain(&setup.lawn).map(|it| (it.at, it.kind)).chain(flag));
    for kind in setup.zombies() {
        match offer.zombies.iter_mut().find(|(listed, _)| *listed == kind) {
            Some((_, count)) => *count += 1,
            None => offer.zombies.push((kind, 1)),
        }
    }
    let purse = if setup.sky == 0 { ", and no sky or sunflowers" } else { "" };
    offer.lines.push(format!("{} {} points.", goal(setup), stop.least_points()));
    offer.lines.push(format!("You start with {} suncoins{purse}.", setup.coins));
    let skills = Skills::new(&run.packets, Answers::of);
    let unharmed = offer.zombies.iter().filter(|(kind, _)| !skills.can_harm(kind));
    offer.lines.extend(unharmed.map(|(kind, _)| format!("No packet of yours harms the {kind}.")));
    offer.lines.extend(stop.reward.lines());
    let terms = [("coins", setup.coins), ("sky", setup.sky), ("hold", setup.hold.unwrap_or(0))];
    offer.readings.extend(terms.map(|(name, value)| Reading::new(name, value)));
    offer.readings.extend(stakes::pay(stop));
    offer.prize_plants.clone_from(&stop.reward.packets);
    offer.prize_perks.extend(stop.reward.perks.iter().map(|rule| &rule.perk));
    offer
}

fn goal(setup: &Setup) -> String {
    let guarded = setup.lawn.iter().find(|it| Some(it.at) == setup.guard);
    let goal = setup.hold.map(holding).or_else(|| guarded.map(|it| guarding(it.kind, it.at)));
    goal.unwrap_or_else(|| "Clear the lawn.".to_owned())
}
