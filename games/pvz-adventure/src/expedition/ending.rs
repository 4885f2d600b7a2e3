//! What is said of a run that is over.

use pvz_commands::count;
use pvz_core::{GameStatus, Outlook};

use super::{BATTLES, route::Rank, run::Run};

pub fn publish(run: &Run, game: &dyn GameStatus, outlook: &mut Outlook) {
    let won = run.battles_won(game);
    let mowers = count(outlook.guards.len(), "mower");
    let result = format!("{won} of {BATTLES} battles won, {mowers} kept, score {}", run.score);
    let list = |name: &str, items: Vec<String>| format!("{name}: {}.", items.join(", "));
    outlook.summary = vec![
        format!("{result}."),
        list("Path", run.path.iter().map(|stop| stop.title()).collect()),
        list("Hand", run.packets.iter().map(|kind| kind.name().to_owned()).collect()),
        list("Perks", run.battle.perks.shown().map(|perk| perk.name().to_owned()).collect()),
    ];
    let step = |rank: Rank| match rank {
        Rank::Easier => '1',
        Rank::Harder => '2',
        Rank::Boss => 'B',
    };
    let path: String = run.path.iter().map(|stop| step(stop.rank)).collect();
    let kit = run.kit.map_or("no", |kit| kit.word);
    outlook.boast = Some(format!("{kit} kit, path {path}, {result}"));
}
