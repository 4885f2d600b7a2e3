//! Two tabs on one game.

use pvz_view::Device;

use super::{data, standard};
use crate::{
    state::{Screen, State},
    storage::MemoryStore,
};

fn listed(state: &mut State) -> Vec<String> {
    state.go(Screen::Records);
    state.overview.games.iter().map(|game| game.name.clone().unwrap().1).collect()
}

#[test]
fn a_tab_that_leaves_its_game_keeps_it_whatever_another_has_done() {
    let deeds: [fn(&mut State); 3] = [
        |tab| ["undo", "undo"].into_iter().for_each(|line| tab.run(line)),
        State::restart,
        |tab| (0..200).for_each(|_| tab.run("none")),
    ];
    let ways_out: [fn(&mut State); 2] =
        [|tab| tab.go(Screen::Home), |tab| tab.follow("#scenario=first-day", 0)];
    for (deed, leave) in deeds.into_iter().flat_map(|deed| ways_out.map(|leave| (deed, leave))) {
        let data = data();
        let [mut first, mut second] =
            [(); 2].map(|()| State::new(data.clone(), MemoryStore::shared(), Device::Mouse));
        first.open(standard(25));
        (0..4).for_each(|_| first.run("none"));
        second.open(crate::library::Origin::Journal(data.games().all().next().unwrap()));
        deed(&mut second);
        leave(&mut first);
        assert_eq!(listed(&mut second)[0], "Cycle 4 · 4 moves");
    }
}

#[test]
fn an_unfinished_run_is_named_by_its_battle() {
    let mut state = State::new(data(), MemoryStore::shared(), Device::Mouse);
    state.follow("#rules=siege&seed=3", 0);
    state.run("pick none");
    assert_eq!(listed(&mut state), ["Battle 1 · Turn 1 · 1 move"]);
}
