use pvz_adventure::{Roster, ScenarioFile};
use pvz_core::Level;
use pvz_view::Device;

use super::data;
use crate::{
    library::{Origin, rule_set},
    state::State,
    storage::MemoryStore,
};

#[test]
fn a_changed_plant_that_is_not_in_hand_is_set_beside_the_one_that_the_rules_sell() {
    let mut state = State::new(data(), MemoryStore::shared(), Device::Mouse);
    state.open(Origin::New(rule_set("expedition").unwrap().clone(), Level::Easy, 0, 0));
    let file: ScenarioFile = "[plants.gust]\ncost = 7777".parse().unwrap();
    let changed = file.kind("gust").unwrap();
    let built_in = Roster::SECOND.plants().find(|it| it.word() == "gust").unwrap();
    assert_eq!((changed.cost(), state.usual(changed).cost()), (7777, built_in.cost()));
}
