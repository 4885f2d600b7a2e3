//! The latest runs, and the highest rank won with each kit.

use pvz_core::{Level, Move};

use crate::{climb, device::Device, run};

/// The rank of each kit on HARD.
fn highest(device: &Device) -> Vec<Option<u8>> {
    let grids = device.profile().runs.grids(&[climb::rule_set()]);
    grids[0].kits.iter().map(|(_, ranks)| ranks[1]).collect()
}

fn results(device: &Device) -> Vec<String> {
    device.profile().runs.iter().map(|run| run.result()).collect()
}

#[test]
fn every_run_of_ones_own_is_listed_and_only_a_win_without_help_fills_the_grid() {
    let device = Device::default();
    device.climb(1, "rank 1;kit axe;end won");
    device.climb(2, "kit axe;end won");
    device.climb(3, "rank 2;kit bow;end lost");
    let mut helped = device.climb(4, "rank 2;kit bow");
    helped.give_hint(Move::Wait, String::new());
    run(&mut helped, "end won");
    let mut linked = device.climb(5, "rank 2;kit bow;save it");
    linked.load_from_link("it");
    run(&mut linked, "end won");

    assert_eq!((highest(&device), results(&device).len()), (vec![Some(1), None], 4));
    let shown = run(&mut linked, "record").reply.unwrap().lines().join("\n");
    let expected = r#"The highest rank won with each kit, in climb:
  EASY:   axe -  bow -
  HARD:   axe 1  bow -
  INSANE: axe -  bow -
The latest runs. Outside the game, "pvz records" lists them all in full.
  climb HARD, seed 4, rank 2, bow kit
    Won. Score 0, assisted by a hint.
    Again: new hard 4; rank 2
  climb HARD, seed 3, rank 2, bow kit
    Lost in battle 2, Peak. Score 0.
    Again: new hard 3; rank 2
  climb HARD, seed 2, rank 0, axe kit
    Won. Score 0.
    Again: new hard 2"#;
    assert!(shown.ends_with(expected), "{shown}");
}

#[test]
fn a_rank_outlasts_the_run_that_won_it() {
    let (device, other) = (Device::default(), Device::default());
    device.climb(0, "rank 2;kit bow;end won");
    (1..=50).for_each(|seed| drop(device.climb(seed, "kit axe;end lost")));
    let seeds = Vec::from_iter(device.profile().runs.iter().map(|run| run.seed));
    assert_eq!(seeds, Vec::from_iter((1..=50).rev()));
    assert_eq!(other.import(&device.export()).runs, 50);
    assert_eq!(highest(&other), [None, Some(2)]);
}

#[test]
fn undo_adds_one_ending_to_a_game_and_takes_none_away() {
    let device = Device::default();
    device.climb(1, "kit axe;end lost;undo;end lost;undo;end won");
    let expected = ["Won. Score 0, assisted by an undo.", "Lost in battle 2, Peak. Score 0."];
    assert_eq!(
        (results(&device), highest(&device)),
        (expected.map(Into::into).into(), vec![None; 2])
    );
}

#[test]
fn a_run_of_an_earlier_revision_says_so_and_fills_no_grid() {
    let (device, known) = (Device::default(), [climb::rule_set()]);
    let first = known[0].revisions().last().unwrap();
    run(&mut device.start_under(first, Level::Hard, 7), "kit axe;end won");
    let start = device.profile().runs.iter().next().unwrap().start(&known);
    assert_eq!(start, "climb (revision 1) HARD, seed 7, rank 0, axe kit");
    assert_eq!(highest(&device), [None; 2]);
}

#[test]
fn a_run_waits_while_the_file_is_damaged() {
    let device = Device::default();
    device.files.set("runs.json", "{ oops");
    device.climb(1, "rank 1;kit axe;end won");
    assert_eq!(device.profile().damage[0].name, "runs.json");
    assert_eq!(device.files.get("runs.json").unwrap(), b"{ oops");
    assert_eq!(highest(&device), [Some(1), None]);

    device.files.set("runs.json", "");
    device.climb(2, "kit bow;end won");
    assert_eq!(device.files.get("runs-pending.json").unwrap(), b"");
    assert_eq!((highest(&device), results(&device).len()), (vec![Some(1), Some(0)], 2));
}

#[test]
fn stored_words_are_made_safe_and_short_enough_for_any_list_to_be_kept() {
    let device = Device::default();
    let names = Vec::from_iter((0..34).map(|_| "\"".repeat(70)));
    let row = |id: u32| {
        serde_json::json!({
            "id": id.to_string(), "rules": " Climb ", "revision": 2, "level": " hard", "seed": 1,
            "rank": 0, "kit": "\u{1b}[2J", "won": true, "score": 0,
            "path": names, "hand": names, "perks": names,
        })
    };
    let file = serde_json::json!({
        "format": "pvz-runs", "version": 1, "runs": Vec::from_iter((0..60).map(row)),
        "ranks": { " Climb@2": { "hard ": { "AXE": 2 } } },
    });
    let export = format!(r#"{{"format":"pvz-export","version":3,"runs":{file}}}"#);
    assert_eq!(device.import(&export).to_string(), "50 past runs");
    assert!(device.import(&export).is_empty());
    let start = device.profile().runs.iter().next().unwrap().start(&[]);
    assert_eq!(start, r"climb HARD, seed 1, rank 0, \u{1b}[2j kit");
    assert_eq!(highest(&device), [Some(2), None]);
}
