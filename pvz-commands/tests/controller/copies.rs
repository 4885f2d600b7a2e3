//! Old copies, forks and other people's positions: in saves, links, exports and a second tab.

use pvz_commands::{Assistance, Controller, Reply};
use pvz_core::{GameStatus, Level};

use crate::{
    device::{Device, day, lose},
    records::win,
    run,
};

fn daily(device: &Device, level: Level, lines: &str) -> Controller {
    let mut controller = device.start(level, day(0).seed());
    run(&mut controller, lines);
    controller
}

#[test]
fn an_old_export_brings_back_no_game_that_has_ended_or_gone_on() {
    for (later, cycles) in
        [("none", vec![3]), ("undo;add s 0 0", vec![2]), ("undo", vec![1]), ("undo 2", vec![])]
    {
        let device = Device::default();
        let mut controller = device.play("none;none");
        let old = device.export();
        run(&mut controller, later);
        assert_eq!((device.import(&old).to_string(), device.cycles()), ("nothing".into(), cycles));
        lose(&mut controller);
        assert_eq!((device.import(&old).to_string(), device.cycles()), ("nothing".into(), vec![]));
    }
}

#[test]
fn an_export_of_the_second_release_is_an_old_copy_of_the_game_that_went_on_from_it() {
    let device = Device::default();
    let mut save: serde_json::Value =
        device.play("none;none").session().save_text().unwrap().parse().unwrap();
    save.as_object_mut().unwrap().remove("id");
    save["version"] = 1.into();
    let (old, device) =
        (format!(r#"{{"format":"pvz-export","version":1,"games":[{save}]}}"#), Device::default());
    assert_eq!(device.import(&old).games, 1);
    let mut controller = device.resume(0);
    run(&mut controller, "none;none");
    controller.give_hint(pvz_core::Move::Wait, String::new());
    assert_eq!((device.import(&old).games, device.cycles()), (0, vec![4]));
    lose(&mut controller);
    assert_eq!((device.import(&old).games, device.cycles()), (0, vec![]));
}

#[test]
fn a_later_copy_replaces_the_game_and_a_fork_stands_beside_it() {
    let (here, there) = (Device::default(), Device::default());
    here.play("none");
    there.import(&here.export());
    run(&mut there.resume(0), "none");
    here.import(&there.export());
    assert_eq!(here.cycles(), [2]);

    run(&mut here.resume(0), "add s 0 0");
    run(&mut there.resume(0), "none;none");
    here.import(&there.export());
    assert_eq!(here.cycles(), [4, 3]);
}

#[test]
fn a_later_copy_that_cannot_be_played_replaces_nothing() {
    let (here, there) = (Device::default(), Device::default());
    here.play("none");
    there.import(&here.export());
    run(&mut there.resume(0), "add s 0 0");
    let report = here.import(&there.export().replace("sunflower", "tulip"));
    assert!(report.failures[0].to_string().contains("game 1 of it: it is damaged: move 2"));
    assert_eq!(here.cycles(), [1]);
}

#[test]
fn an_imported_game_is_the_latest_only_if_it_was_played_last() {
    let (here, there) = (Device::default(), Device::default());
    there.play("none");
    here.play("none;none");
    here.import(&there.export());
    assert_eq!(here.cycles(), [2, 1]);
}

#[test]
fn another_devices_attempt_stands_beside_mine() {
    let (here, there) = (Device::default(), Device::default());
    daily(&here, Level::Hard, "none");
    daily(&there, Level::Easy, "none;none;none");
    here.import(&there.export());
    let mut mine = here.resume(1);
    lose(&mut mine);
    assert_eq!((mine.session().daily().unwrap().number, mine.session().assistance()), (1, None));
    let mut results = here.daily();
    results.sort();
    assert_eq!(results, ["EASY, unfinished, score 0", "HARD, lost, score 0"]);
}

#[test]
fn importing_an_unsolved_day_does_not_change_a_solved_one() {
    let day = |won: &str, attempts: u32| {
        format!(
            r#"{{"format":"pvz-daily","version":1,"results":[{{"date":"2024-02-27","game":"puzzle","level":"EASY",
            "won":{won},"score":0,"cycle":0,"assisted_by":null,"attempts":{attempts},"finished":false}}]}}"#
        )
    };
    for files in [[day("true", 1), day("null", 6)], [day("null", 6), day("true", 1)]] {
        let device = Device::default();
        files.iter().for_each(|file| _ = device.import(file));
        assert_eq!(device.daily(), ["solved in 1 try"]);
    }
}

#[test]
fn a_save_is_an_undo_once_its_game_has_gone_further_or_ended_and_says_which() {
    for (has_ended, later, assistance, told) in [
        (
            true,
            "none",
            Some(Assistance::Undo),
            "gone further or ended, so the save counts as an undo",
        ),
        (false, "none", Some(Assistance::Undo), "counts as an undo"),
        (false, "catch auto", None, "your own game"),
    ] {
        let (device, other) = (Device::default(), Device::default());
        let mut controller = device.play(&format!("none;save it;{later}"));
        if has_ended {
            lose(&mut controller);
        }
        let (loaded, said) = device.load("it");
        assert_eq!(loaded.session().assistance(), assistance);
        assert!(said.contains(told), "{said}");

        other.files.set("it", device.files.get("it").unwrap());
        let (loaded, said) = other.load("it");
        assert_eq!(
            (loaded.session().assistance(), &*said),
            (None, "This game is new here, so it counts as your own.")
        );
    }
}

#[test]
fn saving_losing_and_loading_sets_no_record() {
    let device = Device::default();
    lose(&mut device.play("save it"));
    assert_eq!(win(&mut device.load("it").0), ["This game sets no record, as it used an undo."]);
    assert_eq!(device.files.get("records.json"), None);
}

#[test]
fn a_position_from_a_link_earns_nothing_and_costs_nothing() {
    let (mine, friends) = (Device::default(), Device::default());
    let from_link = |save: String| {
        mine.files.set("link", save);
        let mut controller = mine.start(Level::Easy, 0);
        controller.load_from_link("link").reply.unwrap();
        controller
    };
    let mut winner = from_link(friends.start(Level::Easy, 25).session().save_text().unwrap());
    run(&mut winner, "save downloaded");
    let told = "This position came by a link, so it earns nothing and costs nothing.";
    assert_eq!(win(&mut winner), [told]);
    assert_eq!(win(&mut mine.load("downloaded").0), [told]);
    assert_eq!(mine.files.get("records.json"), None);

    let theirs = daily(&friends, Level::Hard, "none").session().save_text().unwrap();
    lose(&mut from_link(theirs));
    assert_eq!(mine.daily(), [""; 0]);
    let mut own = daily(&mine, Level::Hard, "none");
    lose(&mut from_link(own.session().save_text().unwrap()));
    lose(&mut own);
    assert_eq!(mine.daily(), ["HARD, lost, score 0"]);
}

#[test]
fn a_tab_keeps_its_game_whatever_another_has_done_to_it() {
    type Deed = fn(&mut Controller);
    let deeds: [(Deed, &[u32], _); 4] = [
        (|other| _ = other.undo(), &[4, 3], Some(Assistance::Undo)),
        (|other| _ = other.start_again(), &[4], None),
        (|other| _ = lose(other), &[4], Some(Assistance::Undo)),
        (|other| _ = run(other, "none"), &[5], None),
    ];
    for (deed, cycles, assistance) in deeds {
        let device = Device::default();
        let mut tab = device.play("none;none;none;none");
        deed(&mut device.resume(0));
        tab.secure();
        assert_eq!(
            (&*device.cycles(), device.resume(0).session().assistance()),
            (cycles, assistance)
        );
    }
}

#[test]
fn a_stale_tab_asks_before_a_move_costs_the_daily_its_standing() {
    let device = Device::default();
    let mut tab = daily(&device, Level::Hard, "none");
    tab.ask_before_help();
    run(&mut device.resume(0), "none");
    let asked = tab.run("none");
    assert!(matches!(&asked.reply, Ok(Reply::Caution(why)) if why.contains("counts as an undo")));
    assert_eq!((tab.game().cycle(), asked.events, device.cycles()), (1, vec![], vec![2]));
    assert_eq!(device.daily(), ["HARD, unfinished, score 0"]);

    run(&mut tab, "none");
    assert_eq!((tab.session().assistance(), device.cycles()), (Some(Assistance::Undo), vec![2, 2]));
}

#[test]
fn a_second_game_of_the_day_asks_before_it_gives_the_first_up() {
    let device = Device::default();
    daily(&device, Level::Hard, "none");
    let mut second = device.start(Level::Easy, day(0).seed());
    second.ask_before_help();
    assert!(matches!(second.run("none").reply, Ok(Reply::Caution(_))));
    assert_eq!(device.daily(), ["HARD, unfinished, score 0"]);
    run(&mut second, "none");
    assert_eq!(device.daily(), ["HARD, given up, score 0"]);
}

#[test]
fn the_date_is_asked_when_a_game_starts_and_the_game_keeps_it() {
    let device = Device::default();
    let mut controller = device.start(Level::Insane, day(0).seed());
    device.go_to_day(1);
    assert_eq!(controller.session().today(), Some(day(1)));
    lose(&mut controller);
    run(&mut controller, &format!("reset insane {}", day(1).seed()));
    lose(&mut controller);
    assert_eq!(device.profile().daily.streak(day(1)), 2);
}
