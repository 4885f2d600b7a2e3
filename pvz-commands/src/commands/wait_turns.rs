use pvz_core::{Cause, Event, Game, GameStatus, Kind, Move, Outcome, Position, plants::ROOTED};

use crate::{Args, Command, CommandError, Reply, Session, Spec, count, explain::Role};

const DEFAULT_TURNS: u32 = 20;
const MAX_TURNS: u32 = 1000;
const FORESEEN_TURNS: u32 = 100;

/// `wait`, for rules under which waiting ends a turn of several cycles.
pub(super) struct WaitTurns;

impl Command for WaitTurns {
    fn spec(&self) -> Spec {
        Spec::new("wait", "end turns until there is something to decide")
            .moving()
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
        let limit = args.amount(0, "turns", MAX_TURNS)?;
        if let Some(caution) = session.caution_before_losing() {
            return Ok(caution);
        }
        let (mut waited, mut reason, mut is_winning) = (0, None, false);
        while reason.is_none()
            && waited < limit.unwrap_or(if is_winning { MAX_TURNS } else { DEFAULT_TURNS })
        {
            let before = session.game().clone();
            session.play(Move::Wait)?;
            waited += 1;
            let game = session.game();
            is_winning = is_won_unaided(game);
            reason = end_of_battle(game)
                .or_else(|| if is_winning { None } else { reason_to_stop(game, &before) });
        }
        let reason = reason.map_or(String::new(), |reason| format!(": {reason}"));
        session.inform(format!("Waited {}{reason}.", count(waited, "turn")));
        Ok(Reply::Board)
    }

    fn foresee(&self, args: &Args<'_>, _: &Session) -> Result<Option<Move>, CommandError> {
        args.amount(0, "turns", MAX_TURNS).map(|_| Some(Move::Wait))
    }
}

fn buyable(game: &Game) -> Vec<&'static Kind> {
    let packets = game.outlook().packets.into_iter();
    packets
        .filter(|it| it.recharge == 0 && it.kind.cost() <= game.coins())
        .map(|it| it.kind)
        .collect()
}

fn end_of_battle(game: &Game) -> Option<String> {
    match game.outcome() {
        Some(_) => Some("the game is over".to_owned()),
        None => game.outlook().decision.map(|_| "you have a choice to make".to_owned()),
    }
}

fn reason_to_stop(game: &Game, before: &Game) -> Option<String> {
    let outlook = game.outlook();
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

/// Whether every zombie is known, and waiting alone is rid of them at the cost of no guard.
fn is_won_unaided(game: &Game) -> bool {
    let outlook = game.outlook();
    if game.remaining_zombies() as usize > outlook.arrivals.len() {
        return false;
    }
    let mut future = game.imagine(0);
    let has_stopped = (0..FORESEEN_TURNS).any(|_| future.play(Move::Wait, &mut ()).is_err());
    let kept = future.outlook().guards;
    has_stopped
        && future.outcome() != Some(Outcome::ZombiesWin)
        && outlook.guards.iter().all(|guard| kept.contains(guard))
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
