use pvz_commands::Date;
use pvz_core::Level;
use pvz_view::{Device, Intent};

use super::{CLOCK, data};
use crate::{
    library::{Origin, rule_set},
    link::Link,
    state::{Dialog, Screen, State},
    storage::MemoryStore,
};

const RULES: &str = "siege";

fn today() -> Date {
    super::now().date()
}

/// A page on which the first answer of the day's run has been given.
fn begun() -> State {
    let mut state = State::new(data(), MemoryStore::shared(), Device::Mouse);
    state.open(Origin::New(rule_set(RULES).unwrap().clone(), Level::Hard, today().seed(), 0));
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

#[test]
fn a_friends_link_to_todays_run_opens_mine_and_their_position_does_not_displace_it() {
    let (mut mine, mut friends) = (begun(), begun());
    let own = mine.save_text().unwrap();
    mine.follow(&format!("#rules={RULES}&level=easy&seed={}", today().seed()), 0);
    assert_eq!(mine.save_text().unwrap(), own);

    mine.follow(&Link::Game(friends.save_text().unwrap().into()).code(), 0);
    mine.run("none");
    assert_eq!(mine.battle().unwrap().session().daily(), None);
    mine.open_daily(RULES);
    assert_eq!((mine.save_text().unwrap(), attempt(&mine)), (own, 1));
}

#[test]
fn after_midnight_daily_is_the_new_days_and_a_tried_puzzle_can_be_gone_back_to() {
    let (mut state, monday) = (begun(), today());
    state.open_daily_puzzle(None);
    state.run("none");
    CLOCK.set(CLOCK.get() + 86_400_000);
    state.open_daily(RULES);
    assert!(matches!(state.dialog, Some(Dialog::NewGame(_))));

    state.go(Screen::Puzzles);
    assert_eq!(state.overview.profile.daily.open_puzzles(today()), [today(), monday]);
    state.open_daily_puzzle(Some(monday));
    let session = state.battle().unwrap().session();
    assert_eq!((session.moves_made(), session.puzzle_result().unwrap().date), (1, monday));
}
