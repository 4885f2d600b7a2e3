use pvz_core::{Game, GameStatus, Level, Position};

use super::data;
use crate::{
    adviser::Solution,
    editor::{BLANK, Editor, Verdict},
    library::adventure,
};

fn editor(text: &str) -> Editor {
    Editor::new(text.to_owned(), data().drafts().writer(None))
}

#[test]
fn every_built_in_scenario_is_the_same_game_once_it_is_rewritten() {
    let start = |editor: &Editor| {
        let game = Game::new(editor.checked.as_ref().unwrap().rules(), Level::Easy, 0);
        (game.digest(), game.outlook())
    };
    for listing in adventure().listings() {
        let mut editor = editor(listing.source);
        let before = start(&editor);
        editor.change(|file| file.set(None, "name", "A \"copy\" \\ it's"));
        assert_ne!(editor.text, listing.source, "{}", listing.id);
        assert_eq!(start(&editor), before, "{}", listing.id);
    }
}

#[test]
fn a_scenarios_own_kinds_can_be_painted_and_are_kept() {
    let mut editor = editor(&format!("{BLANK}[zombies.cone]\nlike = \"zombie\"\nendurance = 10\n"));
    editor.lawn_brush = editor.file.kind("cone");
    editor.paint(Position::new(7, 3));
    let game = Game::new(editor.checked.as_ref().unwrap().rules(), Level::Easy, 0);
    assert_eq!(game.occupant(Position::new(7, 3)).unwrap().endurance(), 10);
}

#[test]
fn painting_twice_and_rubbing_out_leave_the_text_as_it_was() {
    let mut editor = editor(BLANK);
    editor.paint(Position::new(1, 1));
    editor.paint(Position::new(1, 1));
    editor.send(2, 1);
    assert!(editor.text.contains("count = 2"));
    editor.arrival_brush = None;
    editor.send(2, 1);
    assert_eq!(editor.text, BLANK);
}

#[test]
fn a_draft_is_kept_only_once_it_is_changed() {
    let data = data();
    let mut editor = Editor::new(BLANK.to_owned(), data.drafts().writer(None));
    assert_eq!(data.drafts().all().count(), 0);
    editor.send(1, 0);
    editor.send(1, 1);
    assert_eq!(data.drafts().all().map(|stored| stored.text).collect::<Vec<_>>(), [editor.text]);
}

#[test]
fn a_field_that_is_emptied_and_filled_again_keeps_its_place_and_is_one_step() {
    let text = format!("{BLANK}# The purse\ncoins = 100 # tight\n");
    let mut editor = editor(&text);
    for typed in ["00", "", "2", "25"] {
        editor.type_in(None, "coins", typed);
        assert!(editor.fields(None).iter().any(|it| it.key == "coins" && it.written == typed));
    }
    assert_eq!(editor.text, text.replace("100", "25"));
    editor.undo();
    assert_eq!((&editor.text, editor.can_undo()), (&text, false));
}

#[test]
fn text_that_is_half_typed_is_never_painted_over() {
    let mut editor = editor(BLANK);
    editor.retype(format!("{BLANK}[pla"));
    editor.paint(Position::new(0, 0));
    editor.type_in(None, "name", "Other");
    editor.new_kind.name = "Mine".to_owned();
    editor.add_kind();
    assert_eq!(editor.text, format!("{BLANK}[pla"));
    assert_eq!(editor.file.packets().len(), 3);
}

#[test]
fn par_is_vouched_for_only_in_the_battle_that_was_solved() {
    let mut editor = editor(BLANK);
    editor.take_finding(Ok(Solution { turns: 4, stars: 3, save: String::new() }));
    editor.type_in(None, "name", "Other");
    let solved = Verdict::Solved("The solver wins in 4 turns. Par is now 4.".to_owned());
    assert_eq!(editor.verdict(), solved);
    editor.send(9, 0);
    assert!(matches!(editor.verdict(), Verdict::Doubt(_)) && editor.solution().is_none());
    editor.undo();
    assert_eq!(editor.verdict(), solved);
    editor.type_in(None, "par", "3");
    assert!(matches!(editor.verdict(), Verdict::Doubt(it) if it.ends_with("may be too tight.")));
}
