//! The editor's scenario, among the games and through a reload.

use pvz_view::Device;

use super::data;
use crate::{
    adviser::Solution,
    editor::{BLANK, Verdict},
    link::Link,
    state::{Screen, State},
    storage::MemoryStore,
};

fn editing() -> (State, impl Fn() -> State) {
    let (data, tab) = (data(), MemoryStore::shared());
    let reload = move || State::new(data.clone(), tab.clone(), Device::Mouse);
    let mut state = reload();
    state.open_editor(BLANK.to_owned(), None);
    (state, reload)
}

#[test]
fn par_stays_checked_through_a_reload() {
    let (mut state, reload) = editing();
    state.edit(|it| {
        it.take_finding(Ok(Solution { turns: 4, par: 5, stars: 3, save: String::new() }))
    });
    let solved = Verdict::Solved("The solver wins in 4 turns. Par is now 5.".to_owned());
    assert_eq!(reload().editor.unwrap().verdict(), solved);
}

#[test]
fn each_try_takes_the_place_of_the_last_and_of_no_other_game() {
    let (mut state, reload) = editing();
    for row in [0, 1, 1] {
        state.try_draft();
        state.run("none");
        state.open_scenario("first-day");
        state.run("add peashooter 0 0");
        state.go(Screen::Editor);
        state.edit(|editor| editor.send(3, row));
        state = reload();
        assert_eq!(state.data.games().all().count(), 2);
    }
    state.try_draft();
    state.run("none");
    state.try_draft();
    assert_eq!(state.data.games().all().count(), 1);
}

#[test]
fn a_friends_link_that_is_opened_in_the_editor_is_kept_and_is_no_try() {
    let (mut state, _) = editing();
    state.try_draft();
    state.go_back();
    state.follow(&Link::Custom(format!("{BLANK}coins = 7\n").into()).code(), 0);
    assert!(!state.is_trial(state.battle().unwrap().session().rule_set()));
    state.try_draft();
    assert_eq!(state.data.games().all().count(), 1);
}
