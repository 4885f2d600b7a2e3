use pvz_view::{FollowUp, Intent, Request};

use super::{data, open, standard};
use crate::{
    adviser::{Job, write_moves},
    library::{Origin, adventure},
    play::keys::request_of,
};

#[test]
fn a_hint_counts_as_help_only_once_it_is_given() {
    let mut play = open(standard(25), &data());
    assert_eq!([play.run("hint"), play.run("hint")], [FollowUp::None, FollowUp::FindHint]);
    assert_eq!(play.session().assistance(), None);

    play.take_finding(play.job.clone().unwrap().work());
    assert_eq!(play.outlook().0, "Hint: plant a Sunflower at (0, 0).");
    assert!(play.session().assistance().is_some());
}

#[test]
fn keys_work_with_caps_lock_and_in_other_alphabets() {
    let play = open(standard(25), &data());
    for key in ["c", "C", "с"] {
        assert_eq!(request_of(&play.seat, key, "KeyC"), Some(Request::Act(Intent::CatchBest)));
    }
    for (key, code, by) in [("х", "BracketLeft", -1), ("ъ", "BracketRight", 1), ("]", "Digit9", 1)]
    {
        assert_eq!(request_of(&play.seat, key, code), Some(Request::Act(Intent::SelectNext(by))));
    }
    assert_eq!(request_of(&play.seat, "Ж", "Semicolon"), Some(Request::Prompt(String::new())));
    assert_eq!(request_of(&play.seat, "F5", "F5"), None);
}

#[test]
fn a_key_too_many_after_the_ending_is_no_error() {
    let mut play = open(standard(25), &data());
    (0..200).for_each(|_| _ = play.run("none"));
    assert!(play.scene().ending.is_some());
    assert_eq!(play.advice().0, "");
}

#[test]
fn the_plan_behind_a_hint_goes_back_to_the_worker_with_the_next() {
    let battle = Origin::scenario(adventure().built_in("first-day").unwrap());
    let mut play = open(battle, &data());
    (0..2).for_each(|_| _ = play.run("hint"));
    play.take_finding(play.job.clone().unwrap().work());
    let whole = write_moves(&play.session().plan());
    play.act(Intent::Confirm);
    play.run("hint");
    assert!(
        matches!(&play.job, Some(Job::Hint { plan, .. }) if whole.len() > 5 && *plan == whole[1..])
    );
}
