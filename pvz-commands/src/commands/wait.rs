use std::mem;

use pvz_core::{
    Event, FADING, Game, GameStatus, Manner, Move, ObjectView, Position, Subject, zombies::HOSTILE,
};

use crate::{Args, Command, CommandError, Reply, Session, Spec, count, explain::Forecast};

const DEFAULT_CYCLES: u32 = 20;
const MAX_CYCLES: u32 = 1000;

pub(super) struct Wait;

impl Command for Wait {
    fn spec(&self) -> Spec {
        Spec::new("wait", "pass cycles until something needs you")
            .moving()
            .with_aliases(&["w"])
            .with_parameters("[<cycles>]", &[0, 1], "5")
            .with_details(
                "It passes up to 20 cycles, or the number given. It stops when a zombie enters or \
                 starts eating, a row comes into danger, a plant becomes affordable, or a sun is \
                 about to vanish.",
            )
            .with_key('w')
    }

    fn execute(&self, args: &Args<'_>, session: &mut Session) -> Result<Reply, CommandError> {
        let limit = args.amount(0, "cycles", MAX_CYCLES)?.unwrap_or(DEFAULT_CYCLES);
        let mut assaults_before = assaults(&session.timeline().last_cycle());
        let mut dangers = Forecast::of_urgent_rows(session.game());
        let (mut waited, mut reason) = (0, None);
        while waited < limit && reason.is_none() {
            let (before, told) = (session.game().clone(), session.events().len());
            session.play(Move::Wait)?;
            waited += 1;
            let events = &session.events()[told..];
            let assaults_now = assaults(events);
            let new_assault = first_new(&assaults_now, &assaults_before);
            let dangers_before =
                mem::replace(&mut dangers, Forecast::of_urgent_rows(session.game()));
            reason = reason_to_stop(&before, session.game(), events, new_assault)
                .or_else(|| new_danger(&dangers_before, &dangers));
            assaults_before = assaults_now;
        }
        let reason = reason.map_or(String::new(), |reason| format!(": {reason}"));
        session.inform(format!("Waited {}{reason}.", count(waited, "cycle")));
        Ok(Reply::Board)
    }

    fn foresee(&self, args: &Args<'_>, _: &Session) -> Result<Option<Move>, CommandError> {
        args.amount(0, "cycles", MAX_CYCLES).map(|_| Some(Move::Wait))
    }
}

/// An enemy, and whom it attacked at close quarters.
type Assault = (Subject, Subject);

fn assaults(events: &[Event]) -> Vec<Assault> {
    let assault = |event: &Event| match event {
        Event::Hit { who, attack, .. } if attack.manner != Manner::Blast => {
            attack.attacker.kind.can(&HOSTILE).then_some((attack.attacker, *who))
        }
        _ => None,
    };
    events.iter().filter_map(assault).collect()
}

fn first_new(assaults: &[Assault], earlier: &[Assault]) -> Option<Assault> {
    let ids = |(attacker, victim): &Assault| (attacker.id, victim.id);
    assaults.iter().copied().find(|assault| earlier.iter().all(|old| ids(old) != ids(assault)))
}

fn new_danger(before: &Forecast, now: &Forecast) -> Option<String> {
    now.loss((0..Position::ROWS).find(|row| now.is_urgent(*row) && !before.is_urgent(*row))?)
}

fn reason_to_stop(
    before: &Game,
    game: &Game,
    events: &[Event],
    new_assault: Option<Assault>,
) -> Option<String> {
    if game.outcome().is_some() {
        return Some("the game is over".to_owned());
    }
    if let Some((attacker, victim)) = new_assault {
        return Some(format!("{} has started eating the {victim}", attacker.kind.indefinite()));
    }
    if let (Some(was), Some(me)) = (before.controlled(), game.controlled())
        && me.endurance() < was.endurance()
    {
        return Some(format!("the {} is hurt", me.kind()));
    }
    for event in events {
        if let Event::Entered { who, .. } = event
            && who.kind.prevents_victory()
        {
            return Some(format!("{} has entered row {}", who.kind.indefinite(), who.position.row));
        }
    }
    let has_changed =
        |it: &ObjectView<'_>| before.object(it.id()).is_some_and(|was| was.look() != it.look());
    if let Some(threat) = game.objects().filter(|it| it.kind().prevents_victory()).find(has_changed)
    {
        return Some(format!(
            "keep an eye on the {} at {}",
            threat.look().label,
            threat.position()
        ));
    }
    let mut plants = game.rules().plants().kinds().iter();
    if let Some(kind) = plants.find(|it| before.coins() < it.cost() && it.cost() <= game.coins()) {
        return Some(format!("you can now afford {}", kind.indefinite()));
    }
    let mut suns = game.objects().filter(|object| object.can(&FADING));
    let fading = suns.find(|sun| sun.endurance() == 1)?;
    Some(format!("the sun at {} is about to vanish", fading.position()))
}
