//! What is said of a run that is over.

use pvz_commands::count;
use pvz_core::{Commentary, GameStatus};

use super::{BATTLES, route::Tier, run::Run};

pub fn comment(run: &Run, game: &dyn GameStatus, commentary: &mut Commentary) {
    let won = run.battles_won(game);
    let mowers = count(run.battle.mowers.guards().count(), "mower");
    let result = format!("{won} of {BATTLES} battles won, {mowers} kept, score {}", run.score);
    let list = |name: &str, items: Vec<String>| format!("{name}: {}.", items.join(", "));
    commentary.summary = vec![
        format!("{result}."),
        list("Path", run.path.iter().map(|stop| stop.title()).collect()),
        list("Hand", run.packets.iter().map(|kind| kind.name().to_owned()).collect()),
        list("Perks", run.battle.perks.shown().map(|perk| perk.name().to_owned()).collect()),
    ];
    let step = |tier: Tier| match tier {
        Tier::Easier => '1',
        Tier::Harder => '2',
        Tier::Boss => 'B',
    };
    let path: String = run.path.iter().map(|stop| step(stop.tier)).collect();
    let kit = run.kit.map_or("no", |kit| kit.word);
    commentary.boast = Some(format!("{kit} kit, path {path}, {result}"));
}
