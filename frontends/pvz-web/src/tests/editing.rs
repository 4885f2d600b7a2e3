use pvz_adventure::{ScenarioFile, Tile};
use pvz_core::{Game, GameStatus, Kind, Level, Position};

use super::data;
use crate::{
    adviser::Solution,
    editor::{BLANK, Brush, Editor, Verdict},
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
    editor.lawn_brush = Brush::Piece(editor.file.kind("cone").unwrap());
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
    editor.arrival_brush = Brush::Rubber;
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
    editor.take_finding(Ok(Solution { turns: 4, par: 5, stars: 3, save: String::new() }));
    editor.type_in(None, "name", "Other");
    let solved = Verdict::Solved("The solver wins in 4 turns. Par is now 5.".to_owned());
    assert_eq!(editor.verdict(), solved);
    editor.send(9, 0);
    assert!(matches!(editor.verdict(), Verdict::Doubt(_)) && editor.solution().is_none());
    editor.undo();
    assert_eq!(editor.verdict(), solved);
    editor.type_in(None, "par", "3");
    assert!(matches!(editor.verdict(), Verdict::Doubt(it) if it.ends_with("may be too tight.")));
}

#[test]
fn once_solving_is_undone_it_can_be_done_again() {
    let mut editor = editor(BLANK);
    editor.take_finding(Ok(Solution { turns: 4, par: 5, stars: 3, save: String::new() }));
    assert!(editor.has_solvers_par());
    editor.undo();
    assert!(!editor.has_solvers_par());
}

fn add_kind(editor: &mut Editor, name: &str, like: &str) -> &'static Kind {
    editor.new_kind.like = Brush::Piece(editor.file.kind(like).unwrap());
    editor.new_kind.name = name.to_owned();
    editor.add_kind();
    editor.file.kind(name).unwrap()
}

#[test]
fn a_new_kind_is_removed_from_everywhere_unless_another_is_like_it() {
    let mut editor = editor(BLANK);
    let [plant, zombie, heir] = [("Gun", "repeater"), ("Cone", "zombie"), ("Big gun", "gun")]
        .map(|(name, like)| add_kind(&mut editor, name, like));
    for brush in [Brush::Piece(plant), Brush::Guard] {
        editor.lawn_brush = brush;
        editor.paint(Position::new(1, 1));
    }
    [1, 1, 2].into_iter().for_each(|turn| editor.send(turn, 1));
    let whole = editor.text.clone();
    editor.remove_kind(plant);
    let refusal = "the Big gun is like the Gun, so remove that first";
    assert_eq!((editor.new_kind.refusal.as_deref(), &editor.text), (Some(refusal), &whole));
    [heir, plant, zombie].into_iter().for_each(|kind| editor.remove_kind(kind));
    assert_eq!(editor.text, BLANK);
}

#[test]
fn the_comments_of_a_removed_kind_stay() {
    let mut editor = editor(&format!("{BLANK}# Mine\n[zombies.cone]\nlike = 'zombie' # slow\n"));
    editor.remove_kind(editor.file.kind("cone").unwrap());
    assert_eq!(editor.text, format!("{BLANK}# Mine\n# slow\n"));
}

fn ground(editor: &Editor, word: &str) -> Brush {
    Brush::Ground(editor.file.roster().ground().find(|it| it.word() == word).unwrap())
}

#[test]
fn the_rubber_takes_a_plant_with_its_mark_and_then_the_ground() {
    let (mut editor, at) = (editor(BLANK), Position::new(2, 1));
    for brush in [editor.lawn_brush, ground(&editor, "mud"), Brush::Guard] {
        editor.lawn_brush = brush;
        editor.paint(at);
    }
    assert_eq!((editor.file.guard(), editor.checked.is_ok()), (Some(at), true));
    editor.lawn_brush = Brush::Rubber;
    editor.paint(at);
    assert_eq!((editor.file.tile(at), editor.file.guard()), (Tile::Bare, None));
    assert_ne!(editor.file.ground(at), Tile::Bare);
    editor.paint(at);
    assert_eq!(editor.text, BLANK);
}

#[test]
fn arrivals_rise_in_the_chosen_column_until_its_ground_is_gone() {
    let (mut editor, at) = (editor(BLANK), Position::new(5, 2));
    editor.lawn_brush = ground(&editor, "gravestone");
    editor.paint(at);
    let first = editor.cols_with_ground().next();
    editor.rising_col = first;
    editor.send(1, at.row);
    let game = Game::new(editor.checked.as_ref().unwrap().rules(), Level::Easy, 0);
    assert_eq!(game.outlook().arrivals[0].col, Some(at.col));
    editor.paint(at);
    assert_eq!(editor.rising_col, None);
}

#[test]
fn undoing_an_upgrade_puts_down_a_brush_that_the_earlier_version_lacks() {
    let old = BLANK.replace("version = 2", "version = 1");
    let mut editor = editor(&old);
    editor.change(ScenarioFile::upgrade);
    assert_eq!(editor.text, BLANK);
    editor.lawn_brush = ground(&editor, "mud");
    editor.undo();
    editor.paint(Position::new(0, 0));
    assert!(editor.file.is_outdated() && editor.checked.is_ok(), "{}", editor.text);
}
