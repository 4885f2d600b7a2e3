use pvz_core::GameStatus;
use pvz_view::{Device, Intent};

use super::{data, now};
use crate::{
    play::keys,
    state::{Dialog, Screen, State},
    storage::MemoryStore,
};

const LINK: &str = "rules=expedition&level=hard&seed=7&rank=3";

fn following(link: &str) -> State {
    let mut state = State::new(data(), MemoryStore::shared(), Device::Mouse);
    state.follow(link, 0);
    state
}

fn rank(state: &State) -> u8 {
    state.battle().unwrap().scene().rank()
}

#[test]
fn a_link_carries_the_rank_both_ways_and_starting_again_keeps_it() {
    let mut state = following(LINK);
    state.follow(LINK, 0);
    assert_eq!((rank(&state), state.data.games().all().count()), (3, 1));
    state.by_player(|play| play.act(Intent::Select(0)));
    state.restart();
    state.share_game();
    let Some(Dialog::Share(share)) = &state.dialog else { panic!() };
    assert_eq!(share.offers[0].1.to_string(), LINK);
    assert!(keys::orders(&state.battle().unwrap().seat).all(|order| order.name() != "rank"));
}

#[test]
fn a_rank_that_cannot_be_had_opens_no_game() {
    for (link, why) in [
        ("rules=expedition&rank=11", "It must be 0 to 10"),
        ("rules=siege&rank=1", "Siege has no ranks"),
        (
            &format!("rules=expedition&seed={}&rank=1", now().date().seed()),
            "The daily run has none",
        ),
    ] {
        let state = following(link);
        let Some(Dialog::Text { lines, .. }) = &state.dialog else { panic!("{link}") };
        assert!(lines[0].starts_with(why) && state.play.is_none(), "{lines:?}");
    }
}

#[test]
fn a_lost_run_is_in_the_records_with_its_rank() {
    let mut state = following(LINK);
    while let Some(play) = state.battle().filter(|play| play.seat.game().outcome().is_none()) {
        let intent = if play.scene().has_panel() { Intent::Select(0) } else { Intent::EndTurn };
        state.by_player(|play| play.act(intent));
    }
    state.go(Screen::Records);
    let runs = state.overview.profile.runs.iter().map(|run| (run.seed, run.rank, run.is_won));
    assert_eq!(Vec::from_iter(runs), [(7, 3, false)]);
}
