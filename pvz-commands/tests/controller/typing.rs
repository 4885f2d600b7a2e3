use pvz_commands::{
    Args, Command, CommandError, Controller, Meaning, Prospect, Reply, RuleSet, Session, Spec,
    TypedLine, completions,
};
use pvz_core::{GameStatus, Level};

use crate::{refusal, run, standard};

/// Checks a line against a mark under each letter: a Command, a Kind, a Tile, or ! for what is refused.
#[track_caller]
fn assert_marks(controller: &Controller, line: &str, expected: &str) {
    let mut marks = " ".repeat(line.len());
    for (span, meaning) in TypedLine::read(controller.session(), line).words {
        let mark = match meaning {
            Meaning::Command => "C",
            Meaning::Kind(_) => "K",
            Meaning::Tile => "T",
            Meaning::Refused => "!",
            _ => " ",
        };
        marks.replace_range(span.clone(), &mark.repeat(span.len()));
    }
    assert_eq!(marks.trim_end(), expected, "{line}");
}

fn offered(controller: &Controller, line: &str) -> Vec<String> {
    controller.complete(line).1
}

#[test]
fn each_word_is_marked_and_only_the_wrong_one_is_refused() {
    let mut controller = standard();
    run(&mut controller, "add s 0 0");
    for (line, marks) in [
        ("add sunflower 1 0", "CCC KKKKKKKKK T T"),
        ("add sunf (1, 0)", "CCC KKKK  T  T"),
        ("xyzzy 9 9", "!!!!!"),
        ("add tulip", "CCC !!!!!"),
        ("add s 9", "CCC K !"),
        ("add s 1 9", "CCC K T !"),
        ("add s 0 0", "CCC K ! !"),
        ("add peashooter", "CCC !!!!!!!!!!"),
        ("add s 1 1 1", "CCC K T T !"),
        ("catch 1 1", "CCCCC ! !"),
        ("catch all", "CCCCC !!!"),
        ("wait soon", "CCCC !!!!"),
        ("new hard x", "CCC      !"),
        ("save s 1", "CCCC"),
        ("# add tulip", ""),
    ] {
        assert_marks(&controller, line, marks);
    }
}

#[test]
fn no_start_of_a_good_line_is_refused() {
    let controller = standard();
    for line in
        ["addZombie sporty 8 1; catch auto", "add wall-nut 7 3; wait 12", "reset hard 7; quit"]
    {
        for typed in (0..=line.len()).map(|length| &line[..length]) {
            let prospect = TypedLine::read(controller.session(), typed).prospect;
            assert!(!matches!(prospect, Prospect::Refused(_)), "{typed:?}: {prospect:?}");
        }
    }
}

#[test]
fn a_later_command_is_judged_only_as_far_as_chance_allows() {
    let mut controller = standard();
    run(&mut controller, "add s 2 1;;;");
    assert_marks(&controller, "c 2 1; c 2 1", "C T T  ! T T");
    assert_marks(&controller, "none; c 5 0", "CCCC  C T T");
    assert_marks(&controller, "none; c 9 0", "CCCC  C ! T");
    assert_marks(&controller, "add s; none", "!!! K");
}

#[test]
fn a_line_is_refused_as_it_was_foreseen() {
    let mut controller = standard();
    run(&mut controller, "add s 0 0");
    for line in ["xyzzy", "add", "add p 1 1", "add s 0 0", "c best", "c 1 1", "look 9 9", "help me"]
    {
        let foreseen = TypedLine::refusal(controller.session(), line).unwrap();
        assert_eq!(foreseen.to_string(), refusal(&mut controller, line));
    }
}

#[test]
fn only_free_tiles_are_completed_and_plants_come_with_their_cost() {
    let mut controller = standard();
    run(&mut controller, "cp s 0 0;cp s 0 2");
    assert_eq!(offered(&controller, "add s 0 "), ["1", "3"]);
    assert_eq!(offered(&controller, "add s ").len(), 30);
    assert_eq!(offered(&controller, "none; lo"), ["look", "log", "load"]);
    let (_, found) = completions(controller.session(), "add w");
    assert_eq!((&*found[0].text, found[0].note.as_deref()), ("wall-nut", Some("cost 50")));
}

#[test]
fn a_word_in_the_place_of_a_tile_lacks_no_row() {
    let controller = standard();
    for (line, lacking) in [
        ("catch 3", Some(" <row>")),
        ("catch auto", None),
        ("catch 3,1", None),
        ("new hard ", Some("[<seed>]")),
    ] {
        assert_eq!(
            TypedLine::read(controller.session(), line).lacking.as_deref(),
            lacking,
            "{line}"
        );
    }
}

#[test]
fn the_course_takes_no_semicolon_prefix_or_new_word() {
    let mut course = Controller::new(RuleSet::course_2(), Level::Easy, 25);
    assert_eq!(course.session().rule_set().commands_in("none; none"), ["none; none"]);
    for line in ["add sunf 0 0", "quit", "?", "board", "log", "help peashooter"] {
        assert!(course.run(line).reply.is_err(), "{line}");
        assert!(standard().run(line).reply.is_ok(), "{line}");
    }
}

#[test]
fn help_explains_a_plant_and_lists_moves_first_and_cheats_last() {
    let mut controller = standard();
    let lines = controller.run("help peashooter").reply.unwrap().lines();
    assert!(lines[0].starts_with("Peashooter (p): cost 50"), "{lines:?}");
    let Ok(Reply::Help { commands, .. }) = controller.run("?").reply else { panic!() };
    let names: Vec<&str> = commands.iter().map(|spec| spec.name).collect();
    assert_eq!(names[..4], ["add", "none", "catch", "wait"]);
    assert_eq!(names[names.len() - 2..], ["addZombie", "cheatPlant"]);
}

#[test]
fn log_tells_the_last_cycle_and_changes_nothing() {
    let mut controller = standard();
    assert_eq!(controller.run("log").reply, Ok(Reply::line("There is nothing to tell.")));
    run(&mut controller, "add s 0 0;board");
    assert_eq!(controller.run("log").reply, Ok(Reply::line("A Sunflower appears at (0, 0).")));
    assert_eq!(controller.game().cycle(), 1);
}

/// Has nothing but what every command must have.
struct Dust;

impl Command for Dust {
    fn spec(&self) -> Spec {
        Spec::new("dust", "dust a tile").with_parameters("<x> <y>", &[2], "0 0").ending_with_tile()
    }

    fn execute(&self, _: &Args<'_>, _: &mut Session) -> Result<Reply, CommandError> {
        Ok(Reply::Board)
    }
}

#[test]
fn a_command_from_outside_is_marked_by_its_spec() {
    let controller = Controller::new(RuleSet::standard().with_command(Dust), Level::Easy, 1);
    assert_marks(&controller, "dust 1 2", "CCCC T T");
    assert_marks(&controller, "dust 1 2 3", "CCCC T T !");
    assert_eq!(offered(&controller, "du"), ["dust"]);
}
