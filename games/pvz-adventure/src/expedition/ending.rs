//! What is said of a run that is over.

use pvz_commands::count;
use pvz_core::{Commentary, GameStatus, RunSummary};

use super::{BATTLES, route::Tier, run::Run};

pub fn comment(run: &Run, game: &dyn GameStatus, commentary: &mut Commentary) {
    let won = run.battles_won(game);
    let mowers = count(run.battle.mowers.guards().count(), "mower");
    let result = format!("{won} of {BATTLES} battles won, {mowers} kept, score {}", run.score);
    let list = |name: &str, items: Vec<String>| format!("{name}: {}.", items.join(", "));
    let mut summary = RunSummary::default();
    summary.kit = run.kit.map_or("no", |kit| kit.word);
    summary.path = run.path.iter().map(|stop| stop.title()).collect();
    summary.hand = run.packets.to_vec();
    summary.perks = run.battle.perks.shown().collect();
    commentary.summary = vec![
        format!("{result}."),
        list("Path", summary.path.clone()),
        list("Hand", summary.hand.iter().map(|kind| kind.name().to_owned()).collect()),
        list("Perks", summary.perks.iter().map(|perk| perk.name().to_owned()).collect()),
    ];
    let step = |tier: Tier| match tier {
        Tier::Easier => '1',
        Tier::Harder => '2',
        Tier::Boss => 'B',
    };
    let path: String = run.path.iter().map(|stop| step(stop.tier)).collect();
    let rank = match run.battle.perks.handicaps().count() {
        0 => String::new(),
        rank => format!("rank {rank}, "),
    };
    commentary.boast = Some(format!("{rank}{} kit, path {path}, {result}", summary.kit));
    commentary.run = Some(summary);
}
