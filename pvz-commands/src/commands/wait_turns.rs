use pvz_core::{Cause, Event, Game, GameStatus, Kind, Move, Outcome, Position, plants::ROOTED};

use crate::{Args, Command, CommandError, Reply, Session, Spec, count, explain::Role};

const DEFAULT_TURNS: u32 = 20;
const MAX_TURNS: u32 = 1000;

/// `wait`, for rules under which waiting ends a turn of several cycles.
pub(super) struct WaitTurns;

impl Command for WaitTurns {
    fn spec(&self) -> Spec {
        Spec::new("wait", "end turns until there is something to decide")
            .with_aliases(&["w"])
            .with_parameters("[<turns>]", &[0, 1], "2")
            .with_details(
                "It ends up to 20 turns, or the number given. It stops when zombies are due, a tile is \
                 marked, a plant can be bought again, or the next turn would cost you something. \
                 Once your plants can finish the battle alone, it lets them.",
            )
            .with_key('w')
    }

    fn execute(&self, args: &Args<'_>, session: &mut Session) -> Result<Reply, CommandError> {
        let limit = args.amount(0, "turns", MAX_TURNS)?.unwrap_or(DEFAULT_TURNS);
        let (mut waited, mut reason) = (0, None);
        while waited < limit && reason.is_none() {
            let before = session.game().clone();
            session.play(Move::Wait)?;
            waited += 1;
            reason = reason_to_stop(session.game(), &before);
        }
        let reason = reason.map_or(String::new(), |reason| format!(": {reason}"));
        session.inform(format!("Waited {}{reason}.", count(waited, "turn")));
        Ok(Reply::Board)
    }
}

fn buyable(game: &Game) -> Vec<&'static Kind> {
    let packets = game.outlook().packets.into_iter();
    packets
        .filter(|it| it.recharge == 0 && it.kind.cost() <= game.coins())
        .map(|it| it.kind)
        .collect()
}

fn reason_to_stop(game: &Game, before: &Game) -> Option<String> {
    let outlook = game.outlook();
    if game.outcome().is_some() {
        return Some("the game is over".to_owned());
    }
    if outlook.decision.is_some() {
        return Some("you have a choice to make".to_owned());
    }
    if is_mopping_up(game) {
        return None;
    }
    let arrival = || {
        let due = outlook.arrivals.iter().find(|arrival| arrival.after == 0)?;
        let zombie = due.kind.indefinite();
        Some(match due.col {
            Some(col) => format!("{zombie} is due to rise at {}", Position::new(col, due.row)),
            None => format!("{zombie} is due in row {}", due.row),
        })
    };
    let marker = || {
        let mut markers = game.objects().filter(|it| Role::of(it.kind()) == Role::Marker);
        let new = markers.find(|it| before.object(it.id()).is_none())?;
        Some(format!("there is {} at {}", new.kind().indefinite(), new.position()))
    };
    let purchase = || {
        let could_buy = buyable(before);
        let kind = buyable(game).into_iter().find(|kind| !could_buy.contains(kind))?;
        Some(format!("you can now buy {}", kind.indefinite()))
    };
    cost_of_next_turn(game).or_else(marker).or_else(arrival).or_else(purchase)
}

/// Whether no zombie is to come, and waiting alone is rid of the rest at the cost of no guard.
fn is_mopping_up(game: &Game) -> bool {
    if game.remaining_zombies() > 0 {
        return false;
    }
    let mut future = game.imagine(0);
    let has_stopped = (0..DEFAULT_TURNS).any(|_| future.play(Move::Wait, &mut ()).is_err());
    has_stopped
        && future.outcome() != Some(Outcome::ZombiesWin)
        && future.outlook().guards == game.outlook().guards
}

fn cost_of_next_turn(game: &Game) -> Option<String> {
    let (mut next, mut events) = (game.imagine(0), Vec::new());
    next.play(Move::Wait, &mut events).ok()?;
    if next.outcome() == Some(Outcome::ZombiesWin) {
        return Some("another would lose the game".to_owned());
    }
    let kept = next.outlook().guards;
    if let Some(guard) = game.outlook().guards.iter().find(|guard| !kept.contains(guard)) {
        return Some(format!("another would use up the {} in row {}", guard.look.label, guard.row));
    }
    events.iter().find_map(|event| match event {
        Event::Left { who, cause: Cause::Killed(_), .. } if who.kind.can(&ROOTED) => {
            Some(format!("another would cost you the {who}"))
        }
        _ => None,
    })
}
