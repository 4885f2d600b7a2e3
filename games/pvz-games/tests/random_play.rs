//! Every stock game passes the test that any rule set must.

use pvz_testkit::RandomPlay;

#[test]
fn every_revision_of_every_rule_set_is_sound() {
    for rule_set in pvz_games::rule_sets() {
        rule_set.revisions().for_each(|revision| RandomPlay::of(revision).assert_sound());
    }
}

#[test]
fn every_built_in_scenario_is_sound() {
    for host in pvz_games::rule_sets() {
        for listing in host.listings() {
            RandomPlay::of(host.built_in(listing.id).unwrap()).with_games(2).assert_sound();
        }
    }
}
