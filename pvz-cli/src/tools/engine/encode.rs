//! The game as JSON. Fields may be added to this, and never changed or removed.

use std::collections::BTreeMap;

use pvz_commands::{Session, command_line, explain::Role};
use pvz_core::{
    Arrival, Choice, Cycle, Decision, Event, GameStatus, Kind, Move, Note, ObjectView, Offer,
    Outcome, Packet, Perk, Position, Ranks, Reading, Subject,
};
use serde_json::{Value, json};

pub fn success(session: &Session, events: &[Event], text: &[String]) -> Value {
    let (game, outlook) = (session.game(), session.game().outlook());
    let ranks = game.rules().ranks().filter(|_| session.can_choose_rank());
    // A program that takes any legal move is not to stumble into a handicap.
    let mut legal = game.legal_moves();
    legal.retain(|chosen| ranks.is_none_or(|ranks| ranks.chosen_by(*chosen).is_none()));
    let mut reply = json!({
        "ok": true,
        "state": {
            "rules": game.rules().name(),
            "level": game.level().name(),
            "seed": game.seed(),
            "seed_text": game.seed().to_string(),
            "cycle": game.cycle(),
            "coins": game.coins(),
            "score": game.score(),
            "remaining_zombies": game.remaining_zombies(),
            "generated_suns": game.generated_suns(),
            "caught_suns": game.caught_suns(),
            "has_caught": game.has_caught(),
            "settings": session.settings().collect::<BTreeMap<_, _>>(),
            "outcome": game.outcome().map(winner),
            "objects": game.objects().map(object).collect::<Value>(),
            "scenario": game.rules().scenario().map(|scenario| &scenario.title),
            "turn": outlook.turn,
            "stars": outlook.stars,
            "packets": outlook.packets.iter().map(packet).collect::<Value>(),
            "mowers": (0..Position::ROWS).map(|row| outlook.guards.iter().any(|it| it.row == row)).collect::<Value>(),
            "arrivals": outlook.arrivals.iter().map(|it| arrival(it, outlook.turn)).collect::<Value>(),
            "offer": outlook.decision.as_ref().map_or(Vec::new(), plants_on_offer),
            "foes": outlook.decision.iter().flat_map(|it| &it.concerning).map(|kind| kind.word()).collect::<Value>(),
            "perks": perks(&outlook.perks),
            "notes": game.commentary().notes.iter().map(note).collect::<Value>(),
            "question": outlook.decision.as_ref().map(|it| &it.question),
            "offers": outlook.decision.iter().flat_map(|it| &it.offers).map(offer).collect::<Value>(),
            "readings": readings(&outlook.readings),
        },
        "events": events.iter().map(event).collect::<Value>(),
        "legal": legal.into_iter().map(command_line).collect::<Value>(),
        "text": text,
    });
    if game.rules().ranks().is_some() {
        let state = &mut reply["state"];
        state["rank"] = outlook.rank().into();
        state["handicaps"] = perks(&outlook.handicaps);
        state["ranks"] = ranks.map_or(json!([]), ranks_on_offer);
        state["next_rank"] = session.next_rank().into();
    }
    reply
}

fn ranks_on_offer(ranks: &Ranks) -> Value {
    let rank = |rank: u8| {
        let adds = ranks.handicaps[..rank.into()].last().map(|it| perk(it));
        json!({ "command": command_line(ranks.choosing(rank)), "adds": adds })
    };
    (0..=ranks.highest()).map(rank).collect()
}

/// Each cycle of a turn, or `only` the one with that number.
pub fn cycles(cycles: &[Cycle], only: Option<usize>) -> Value {
    let wanted = (1..).zip(cycles).filter(|(number, _)| only.is_none_or(|it| it == *number));
    let cycle = |(number, cycle): (usize, &Cycle)| {
        json!({
            "cycle": number,
            "events": cycle.events.iter().map(event).collect::<Value>(),
            "objects": cycle.after.objects().map(object).collect::<Value>(),
        })
    };
    wanted.map(cycle).collect()
}

fn packet(Packet { kind, recharge, usual, .. }: &Packet) -> Value {
    let mut json = plant(kind);
    json["recharge"] = (*recharge).into();
    let (now, usual) = (figures(kind), figures(usual));
    if now != usual {
        json["changed"] = json!({ "now": now, "usual": usual });
    }
    json
}

fn plant(kind: &Kind) -> Value {
    json!({ "plant": kind.word(), "kind": kind.name(), "cost": kind.cost() })
}

fn figures(kind: &Kind) -> Value {
    json!({ "cost": kind.cost(), "damage": kind.damage(), "endurance": kind.endurance(), "recharge": kind.recharge() })
}

fn perks(perks: &[&Perk]) -> Value {
    perks.iter().copied().map(perk).collect()
}

fn perk(perk: &Perk) -> Value {
    json!({ "perk": perk.word(), "name": perk.name(), "about": perk.about() })
}

fn note(Note { text, kind, .. }: &Note) -> Value {
    json!({ "text": text, "kind": kind.map(Kind::name) })
}

fn offer(offer: &Offer) -> Value {
    let zombies = |(kind, count): &(&Kind, u32)| json!({ "zombie": kind.word(), "kind": kind.name(), "count": count });
    let placed = |(at, kind): &(Position, &Kind)| json!({ "col": at.col, "row": at.row, "kind": kind.name(), "role": Role::of(kind).name() });
    json!({
        "command": command_line(offer.answer),
        "title": offer.title,
        "lines": offer.lines,
        "plants": offer.plants.iter().copied().map(plant).collect::<Value>(),
        "perks": perks(&offer.perks),
        "prize_plants": offer.prize_plants.iter().copied().map(plant).collect::<Value>(),
        "prize_perks": perks(&offer.prize_perks),
        "zombies": offer.zombies.iter().map(zombies).collect::<Value>(),
        "lawn": offer.lawn.iter().map(placed).collect::<Value>(),
    })
}

fn arrival(Arrival { kind, row, after, col, .. }: &Arrival, turn: Option<u32>) -> Value {
    let mut json = json!({ "zombie": kind.word(), "kind": kind.name(), "row": row, "after": after, "turn": turn.map(|turn| turn + after) });
    if let Some(col) = col {
        json["col"] = (*col).into();
    }
    json
}

fn plants_on_offer(decision: &Decision) -> Vec<&'static str> {
    let offered = |chosen: &Move| match chosen {
        Move::Order(_, Choice::Of(kind) | Choice::Swap(kind, _)) => Some(kind.word()),
        _ => None,
    };
    let mut words: Vec<&str> = decision.moves.iter().filter_map(offered).collect();
    words.dedup();
    words
}

fn readings(readings: &[Reading]) -> Value {
    readings.iter().map(|reading| (reading.name, reading.value)).collect()
}

fn winner(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::PlayerWins => "player",
        Outcome::ZombiesWin => "zombies",
    }
}

fn tile(at: Position) -> Value {
    json!({ "col": at.col, "row": at.row })
}

fn subject(who: &Subject) -> Value {
    json!({ "id": who.id.get(), "kind": who.kind.name(), "col": who.position.col, "row": who.position.row })
}

fn object(view: ObjectView<'_>) -> Value {
    let statuses = view
        .statuses()
        .map(|it| json!({ "name": it.status.name(), "cycles_left": it.cycles_left }));
    let mut json = subject(&view.subject());
    json["symbol"] = view.look().symbol.into();
    json["label"] = view.look().label.into();
    json["role"] = Role::of(view.kind()).name().into();
    json["endurance"] = view.endurance().into();
    json["max_endurance"] = view.max_endurance().into();
    json["age"] = view.age().into();
    json["statuses"] = statuses.collect();
    json["readings"] = readings(&view.readings());
    json["carried"] = view.carried().map(object).collect();
    json
}

fn event(event: &Event) -> Value {
    let mut json = match event {
        Event::Entered { who, .. } => json!({ "type": "entered", "who": subject(who) }),
        Event::Moved { who, from, .. } => {
            json!({ "type": "moved", "who": subject(who), "from": tile(*from) })
        }
        Event::Hit { who, attack, .. } => json!({
            "type": "hit",
            "who": subject(who),
            "by": subject(&attack.attacker),
            "manner": attack.manner.name(),
            "damage": attack.damage,
        }),
        Event::Exploded { who, radius, .. } => {
            json!({ "type": "exploded", "who": subject(who), "radius": radius })
        }
        Event::Left { who, cause, .. } => {
            json!({ "type": "left", "who": subject(who), "cause": cause.name() })
        }
        Event::Caught { at, coins, .. } => {
            json!({ "type": "caught", "at": tile(*at), "coins": coins })
        }
        Event::Breached { who, .. } => json!({ "type": "breached", "who": subject(who) }),
        Event::Narrated { who, code, .. } => {
            json!({ "type": "narrated", "who": subject(who), "code": code })
        }
        Event::Ended { outcome, .. } => json!({ "type": "ended", "outcome": winner(*outcome) }),
        Event::Announced { code, .. } => json!({ "type": "announced", "code": code }),
        Event::NextCycle { cycle, .. } => json!({ "type": "next_cycle", "cycle": cycle }),
        _ => json!({ "type": "other" }),
    };
    json["text"] = event.to_string().into();
    json
}
