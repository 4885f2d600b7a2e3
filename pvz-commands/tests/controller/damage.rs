//! Damaged files, a full disk, and exports at their limits.

use std::sync::atomic::Ordering::Relaxed;

use pvz_commands::{MAX_SCENARIO_BYTES, Profile, transfer};
use pvz_core::{GameStatus, Level, Move, Rules};

use crate::{
    device::{Device, day, lose},
    notices,
    records::win,
    run,
};

const STARS: &str =
    r#"{"format":"pvz-progress","version":1,"scenarios":{"first-day":{"stars":3}}}"#;

#[test]
fn a_game_stays_unfinished_until_its_result_is_stored() {
    let mut rehearsal = Device::default().start(Level::Easy, 25);
    win(&mut rehearsal);
    let mut replay = pvz_commands::Replay::of(rehearsal.session());
    let moves: Vec<Move> = std::iter::from_fn(|| Some(replay.forward()?.chosen)).collect();
    let (last, earlier) = moves.split_last().unwrap();

    for is_left in [true, false] {
        let device = Device::default();
        let mut controller = device.start(Level::Easy, 25);
        earlier.iter().for_each(|chosen| _ = controller.play(*chosen));
        device.is_full.store(true, Relaxed);
        let told = notices(&controller.play(*last));
        assert!(
            told[0].contains("the disk is full") && told[1].contains("stays among the unfinished"),
            "{told:?}"
        );
        assert_eq!(device.cycles(), [controller.game().cycle() - 1]);

        device.is_full.store(false, Relaxed);
        let response = if is_left { device.resume(0).play(*last) } else { controller.run("exit") };
        assert_eq!(
            (notices(&response), device.cycles()),
            (vec!["New record!: 30".to_owned()], vec![])
        );
        assert_eq!(device.profile().record(&Rules::standard(), Level::Easy), 30);
    }
}

#[test]
fn each_damaged_file_is_named_and_hides_no_other() {
    for name in ["records", "progress", "daily", "runs", "past"]
        .map(|it| [format!("{it}.json"), format!("{it}-pending.json")])
        .concat()
    {
        let device = Device::default();
        device.files.set(&name, "{ oops");
        device.import(STARS);
        win(&mut device.start(Level::Easy, 25));
        let mut controller = device.start(Level::Hard, day(0).seed());
        lose(&mut controller);

        let profile = device.profile();
        assert_eq!(Vec::from_iter(profile.damage.iter().map(|it| &it.name)), [&name]);
        assert_eq!(
            profile.contents().to_string(),
            "1 battle result, 1 record, 1 daily result and 1 finished game"
        );
        let shown = run(&mut controller, "record").reply.unwrap().lines().join("\n");
        assert!(
            shown.contains("HARD, lost") && (shown.contains(&name) || name.starts_with("past")),
            "{shown}"
        );
        assert_eq!(device.files.get(&name).unwrap(), b"{ oops");
    }
}

#[test]
fn an_export_always_has_the_stars_and_can_be_imported_however_it_is_saved() {
    let (device, mut profile) = (Device::default(), Profile::default());
    device.import(STARS);
    profile.merge(&device.profile());
    for number in 0..35 {
        profile.merge(&Profile::of_scenario(&format!(
            "{number:02}{}",
            "\n".repeat(MAX_SCENARIO_BYTES - 2)
        )));
    }
    let (text, report) = transfer::export(&profile, &device).unwrap();
    assert!(
        report.failures[0]
            .to_string()
            .starts_with("Cannot export 3 scenarios: an export holds at most")
    );
    let utf16 =
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    let added = transfer::import(&Device::default(), &[], "it", &utf16).unwrap();
    assert_eq!(added.to_string(), "1 battle result and 32 scenarios");
}

#[test]
fn an_import_refuses_a_scenario_over_the_limit() {
    let long = "#".repeat(MAX_SCENARIO_BYTES + 1);
    let report = Device::default()
        .import(&format!(r#"{{"format":"pvz-export","version":1,"scenarios":["a","{long}"]}}"#));
    let failure = "Cannot import scenario 2 of it: it is over the limit of 262144 characters";
    assert_eq!((report.scenarios, report.failures[0].to_string()), (1, failure.to_owned()));
}

#[test]
fn an_imports_error_names_the_line_of_the_export() {
    let device = Device::default();
    device.import(STARS);
    device.play("none");
    for word in ["\"stars\"", "\"moves\""] {
        let text = device.export().replace(word, "\"oops\"");
        let line = text.lines().position(|it| it.contains("oops")).unwrap() + 1;
        let failure = Device::default().import(&text).failures[0].to_string();
        assert!(
            failure.contains("unknown field `oops`")
                && failure.ends_with(&format!("at line {line}")),
            "{failure}"
        );
    }
}
