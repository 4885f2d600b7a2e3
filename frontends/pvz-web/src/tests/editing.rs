use pvz_core::{Game, GameStatus, Level, Position};

use super::data;
use crate::{
    editor::{BLANK, Editor},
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
    editor.lawn_brush = editor.file.as_ref().unwrap().kind("cone");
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
