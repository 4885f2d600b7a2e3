//! The laws of the merge, on the profiles that random histories of two devices leave behind.

use proptest::{prelude::*, test_runner::RngSeed};
use pvz_commands::{Controller, Profile};
use pvz_core::{GameStatus, Level, Move, Rules};

use crate::{
    climb,
    device::{Device, day, lose},
};

/// What one of the devices does: which, the sort of deed, and a number to choose by.
type Deed = (usize, u8, usize);

fn histories() -> impl Strategy<Value = Vec<Deed>> {
    prop::collection::vec((0..2_usize, 0..17_u8, 0..1000_usize), 5..40)
}

/// The devices at the end, with each profile and export that they have had on the way.
fn live(history: &[Deed]) -> ([Device; 2], Vec<Profile>, Vec<String>) {
    let devices = [Device::default(), Device::default()];
    let mut games: [Controller; 2] =
        devices.each_ref().map(|it| it.start(Level::Hard, day(0).seed()));
    let (mut profiles, mut exports) = (Vec::new(), vec![devices[0].export()]);
    for &(which, deed, pick) in history {
        let (device, game) = (&devices[which], &mut games[which]);
        let before = device.profile();
        match deed {
            0..=2 => _ = game.run("none"),
            3 => _ = game.run(&format!("add s {} {}", pick % 3, pick % 4)),
            4 => _ = game.undo(),
            5 => _ = game.give_hint(Move::Wait, String::new()),
            6 => _ = lose(game),
            7 => {
                _ = game.run(&format!(
                    "reset {} {}",
                    Level::ALL[pick % 3],
                    day(0).seed() + pick as i64 % 2
                ))
            }
            8 if pick % 2 == 0 => _ = game.run("save it"),
            8 => _ = game.run("load it"),
            9 if !before.games().is_empty() => *game = device.resume(pick % before.games().len()),
            10 => _ = device.import(&results(pick)),
            14 | 15 => {
                let (kit, end) = (["axe", "bow"][pick % 2], ["won", "won", "lost"][pick / 2 % 3]);
                let again = if pick % 5 == 0 { ";undo;end won" } else { "" };
                device.climb(1, &format!("rank {};kit {kit};end {end}{again}", pick / 6 % 3));
            }
            16 => _ = device.import(&runs(pick)),
            11 => exports.push(device.export()),
            _ => assert_eq!(device.import(&exports[pick % exports.len()]).failures, []),
        }
        let after = device.profile();
        assert_is_no_worse(&after, &before);
        if deed < 3 && game.game().outcome().is_none() {
            assert!(device.cycles().contains(&game.game().cycle()), "the game in play is lost");
        }
        profiles.push(after);
    }
    (devices, profiles, exports)
}

/// An export with some stars, a record, a puzzle's result and a scenario.
fn results(pick: usize) -> String {
    let (stars, is_assisted, attempts) = (1 + pick % 3, pick % 5 < 2, 1 + pick % 7);
    let (won, help) = (["null", "true"][pick % 2], if is_assisted { "\"hint\"" } else { "null" });
    format!(
        r#"{{"format":"pvz-export","version":2,"scenarios":["{stars}"],
        "progress":{{"format":"pvz-progress","version":1,"scenarios":{{"a":{{"stars":{stars},"assisted":{is_assisted}}}}}}},
        "records":{{"format":"pvz-records","version":1,"records":{{"standard":{{"EASY":{pick}}}}}}},
        "daily":{{"format":"pvz-daily","version":1,"results":[{{"date":"2024-02-27","game":"puzzle","level":"EASY",
        "won":{won},"score":0,"cycle":0,"assisted_by":{help},"attempts":{attempts},"finished":false}}]}}}}"#
    )
}

/// A file of 20 old runs. Those of a few such files are more than are kept, and some are of one game.
fn runs(pick: usize) -> String {
    let row = |number: usize| {
        let (id, played) = ((pick + number) % 90, pick * number % 40);
        let help = ["null", "\"undo\""][(pick + number / 2) % 2];
        format!(
            r#"{{"played":{played},"id":"{id}","rules":"climb","revision":2,"level":"HARD","seed":1,"rank":0,
            "kit":"axe","won":false,"score":{},"assisted_by":{help},"path":[],"hand":[],"perks":[]}}"#,
            pick % 3
        )
    };
    let (rank, rows) = (pick % 3, Vec::from_iter((0..20).map(row)).join(","));
    format!(
        r#"{{"format":"pvz-runs","version":1,"ranks":{{"climb@2":{{"HARD":{{"axe":{rank}}}}}}},"runs":[{rows}]}}"#
    )
}

#[track_caller]
fn assert_is_no_worse(after: &Profile, before: &Profile) {
    let merit = |it: &Profile| {
        let medal = it.progress.of("a");
        let solved = it.daily.of_puzzle(day(0)).filter(|result| result.outcome.is_some());
        let run = it.daily.of(day(0), "standard").filter(|result| result.outcome.is_some());
        let kits = it.runs.grids(&[climb::rule_set()]).remove(0).kits;
        let rank = |kit: usize| kits[kit].1[1].map(|rank| (rank.into(), 0));
        [
            rank(0),
            rank(1),
            Some((it.runs.iter().len() as i64, 0)),
            Some((i64::from(medal.stars), i64::from(!medal.is_assisted))),
            Some((
                it.record(&Rules::standard(), Level::Easy).into(),
                it.daily.streak(day(0)) as i64,
            )),
            solved.map(|it| (it.assistance.is_none().into(), -i64::from(it.attempts))),
            run.map(|it| (it.score.into(), it.assistance.is_none().into())),
        ]
    };
    let (after, before) = (merit(after), merit(before));
    assert!(
        after.iter().zip(&before).all(|(after, before)| after >= before),
        "{before:?} to {after:?}"
    );
}

fn merged(one: &Profile, other: &Profile) -> Profile {
    let mut both = one.clone();
    both.merge(other);
    both
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn order_and_repetition_do_not_matter_and_nothing_gets_worse(history in histories(), picks: [usize; 3]) {
        let (_, profiles, _) = live(&history);
        let [a, b, c] = picks.map(|pick| &profiles[pick % profiles.len()]);
        let both = merged(a, b);
        prop_assert_eq!(&both, &merged(b, a));
        prop_assert_eq!(&both, &merged(&both, b));
        prop_assert_eq!(merged(&both, c), merged(a, &merged(b, c)));
        assert_is_no_worse(&both, a);

        let stored = Device::default();
        [a, b].into_iter().for_each(|profile| _ = profile.store(&stored));
        prop_assert_eq!(stored.profile(), both);
    }

    #[test]
    fn two_devices_agree_once_they_have_met_and_no_old_export_moves_them(history in histories()) {
        let ([here, there], profiles, exports) = live(&history);
        here.import(&there.export());
        there.import(&here.export());
        let agreed = here.profile();
        prop_assert_eq!(&agreed, &there.profile());
        // Whatever either has ever had is still there, or something that went on from it.
        prop_assert_eq!(&profiles.iter().fold(agreed.clone(), |all, it| merged(&all, it)), &agreed);
        for export in &exports {
            prop_assert!(here.import(export).is_empty());
        }
        prop_assert_eq!(here.profile(), agreed);
    }
}
