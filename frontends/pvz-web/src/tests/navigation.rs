use pvz_commands::Assistance;
use pvz_view::Device;

use super::data;
use crate::{
    library::Origin,
    state::{Dialog, Screen, Screen::*, State},
    storage::MemoryStore,
};

fn state() -> State {
    State::new(data(), MemoryStore::shared(), Device::Mouse)
}

/// The screens that Back leads through, from the one on show.
fn way_back(state: &State) -> Vec<Screen> {
    let mut navigation = state.navigation.clone();
    let at = |depth| {
        navigation.travel_to(depth);
        navigation.screen()
    };
    (0..=state.navigation.depth()).rev().map(at).collect()
}

#[test]
fn back_closes_a_window_and_then_retraces_the_way_and_forward_returns() {
    let mut state = state();
    state.go(Campaign);
    state.open_scenario("first-day");
    state.watch_this_game();
    state.dialog = Some(Dialog::Help);
    let mut seen = Vec::new();
    for depth in [3, 2, 1, 0, 1, 2, 3, 9] {
        state.travel_to(depth);
        assert!(state.dialog.is_none());
        seen.push(state.screen());
    }
    assert_eq!(seen, [Replay, Battle, Campaign, Home, Campaign, Battle, Replay, Replay]);
}

#[test]
fn a_screen_is_on_the_way_back_once_and_only_while_it_has_something_to_show() {
    let mut state = state();
    state.open_scenario("first-day");
    state.go(Campaign);
    assert_eq!(way_back(&state), [Campaign, Battle, Home]);
    state.open_scenario("last-stand");
    state.go(Almanac);
    assert_eq!(way_back(&state), [Almanac, Battle, Campaign, Home]);
    state.play = None;
    state.go(Almanac);
    assert_eq!(way_back(&state), [Almanac, Campaign, Home]);
}

#[test]
fn a_reload_keeps_the_way_back_and_a_place_from_the_first_release_opens() {
    let (data, tab) = (data(), MemoryStore::shared());
    let reload = || State::new(data.clone(), tab.clone(), Device::Mouse);
    tab.set("place", r#"{"screen":"Puzzles","journal":null,"draft":null}"#).unwrap();
    reload().open_scenario("single-file");
    assert_eq!(way_back(&reload()), [Battle, Puzzles, Home]);
}

#[test]
fn opening_an_earlier_save_of_the_game_in_play_is_an_undo_and_any_opened_save_is_stored() {
    let mut state = state();
    state.open_scenario("first-day");
    state.run("none");
    let save = Origin::save("it", state.save_text().unwrap());
    let mut other = self::state();
    other.open(save.clone());
    assert_eq!(other.battle().unwrap().session().assistance(), None);
    assert_eq!(other.data.games().all().count(), 1);

    state.run("none");
    state.open(save);
    assert_eq!(state.battle().unwrap().session().assistance(), Some(Assistance::Undo));
    assert_eq!(state.data.games().all().count(), 2);
}

#[test]
fn a_link_that_is_opened_again_leaves_another_game_only_once_the_first_is_played() {
    let mut state = state();
    let mut follow = |link: &str, line: &str| {
        state.follow(link, 0);
        state.run(line);
        state.data.games().all().count()
    };
    assert_eq!([follow("#seed=1", "help"), follow("#seed=1", "none")], [1, 1]);
    assert_eq!([follow("#seed=1", "help"), follow("#seed=1&level=hard", "help")], [2, 3]);
}
