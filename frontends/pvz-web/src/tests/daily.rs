use pvz_commands::Date;
use pvz_core::Level;
use pvz_view::{Device, Intent};

use super::data;
use crate::{
    library::{Origin, rule_set},
    state::{Dialog, Screen, State},
    storage::MemoryStore,
};

const RULES: &str = "siege";

fn today() -> Date {
    Date::at(1_709_251_199)
}

/// A page on which the first answer of the day's run has been given.
fn begun() -> State {
    let mut state = State::new(data().with_calendar(today), MemoryStore::shared(), Device::Mouse);
    state.open(Origin::New(rule_set(RULES).unwrap().clone(), Level::Hard, today().seed()));
    state.by_player(|play| play.act(Intent::Select(0)));
    state
}

fn attempt(state: &State) -> u32 {
    state.battle().unwrap().session().daily().unwrap().number
}

#[test]
fn an_unfinished_run_goes_on_in_another_tab_as_the_first_attempt() {
    let mut other = State::new(begun().data, MemoryStore::shared(), Device::Mouse);
    other.open_daily(RULES);
    assert_eq!((other.battle().unwrap().session().moves_made(), attempt(&other)), (1, 1));
}

#[test]
fn the_first_attempt_is_not_given_up_unasked_even_before_time_has_passed() {
    let mut state = begun();
    state.offer_restart();
    assert!(matches!(state.dialog, Some(Dialog::Restart)));
    state.restart();
    assert_eq!(attempt(&state), 2);
}

#[test]
fn damaged_results_are_listed_and_left_as_they_are() {
    let mut state = begun();
    state.data.store.set("daily.json", "{").unwrap();
    state.run("none");
    state.go(Screen::Records);
    let damaged = Vec::from_iter(state.overview.damaged.iter().flat_map(|(it, _)| it));
    assert_eq!(
        damaged.iter().map(|it| (&*it.key, &*it.text)).collect::<Vec<_>>(),
        [("daily.json", "{")]
    );
}
