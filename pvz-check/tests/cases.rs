//! Cases, mismatches and generated games. Marking is tested through `xtask`, on real programs.

use std::collections::HashSet;

use pvz_check::{Case, Mismatch, generate};
use pvz_commands::{Controller, RuleSet};
use pvz_core::{Event, GameStatus, Manner, Outcome, Position};

#[test]
fn a_mismatch_names_the_command_the_cycle_and_the_cell() {
    let expected =
        "Command > \n[DEBUG] Executing: a p 0 1\n\nNumber of cycles: 7\n  1 | P[03] | Z[04] \n";
    let report =
        Mismatch::find(expected, &expected.replace("Z[04]", "\x1bZ[05]")).unwrap().to_string();
    assert!(report.starts_with("line 5, after command 1 (\"a p 0 1\"), in cycle 7\n"), "{report}");
    assert!(report.contains(r#"Cell (1, 1): expected "Z[04]", found "\u{1b}Z[05]""#), "{report}");
    assert!(report.contains("\n-  1 | P[03] | Z[04] \n+  1 |"), "{report}");
}

#[test]
fn output_that_stops_short_runs_on_or_lacks_its_newline_is_a_mismatch() {
    for other in ["", "a\n", "a\nb", "a\nb\nc\n"] {
        assert!(
            Mismatch::find("a\nb\n", other).is_some() && Mismatch::find(other, "a\nb\n").is_some()
        );
    }
    assert_eq!(Mismatch::find("a\nb\n", "a\nb\n"), None);
}

#[test]
fn a_case_survives_its_files_with_a_negative_seed() {
    let (folder, mut case) =
        (tempfile::tempdir().unwrap(), Case::new("a-b_c", pvz_core::Level::Hard, -5, "exit\n"));
    case.record = Some(b"EASY:1".to_vec());
    case.save(folder.path()).unwrap();
    assert_eq!(Case::load_all(folder.path()).unwrap(), [case]);
}

#[test]
fn generated_games_are_accepted_and_rich_in_fights() {
    let (rule_set, mut seen) = (RuleSet::course_3(), Vec::new());
    for number in 0..60 {
        let case = generate(rule_set.rules(), number);
        assert_eq!(case, generate(rule_set.rules(), number));
        let (mut controller, mut features) =
            (Controller::new(rule_set.clone(), case.level, case.seed), HashSet::new());
        for line in str::from_utf8(&case.input).unwrap().lines() {
            let response = controller.run(line);
            response.reply.unwrap();
            let blasts =
                response.events.iter().filter(|event| matches!(event, Event::Exploded { .. }));
            let is_blasted = |event: &Event| matches!(event, Event::Hit { attack, .. } if attack.manner == Manner::Blast);
            features.extend(
                (blasts.count() > 1 && response.events.iter().any(is_blasted)).then_some("chain"),
            );
            let game = controller.game();
            let marches = |col, row| {
                game.occupant(Position::new(col, row)).is_some_and(|it| it.kind().pace() > 0)
            };
            let suns = |at| game.objects_at(at).filter(|it| !it.kind().fills_tile()).count();
            features.extend(
                Position::lawn()
                    .any(|at| marches(at.col, at.row) && marches(at.col + 1, at.row))
                    .then_some("queue"),
            );
            features.extend(Position::lawn().any(|at| suns(at) > 1).then_some("stack"));
            features.extend(
                game.outcome().map(|it| if it == Outcome::PlayerWins { "win" } else { "loss" }),
            );
        }
        seen.extend(features);
    }
    for feature in ["chain", "queue", "stack", "win", "loss"] {
        let games = seen.iter().filter(|it| **it == feature).count();
        assert!(games >= 12, "only {games} of 60 games have a {feature}");
    }
}
