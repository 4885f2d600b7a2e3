//! Kinds that are made at run time. The cap is the whole process's, so this is a program of its own.

use pvz_core::{DefinitionError, KindDraft, MAX_DEFINITIONS, Picture, Rules, intern, plants};
use pvz_testkit::Stage;

fn draft(change: impl FnOnce(&mut KindDraft)) -> KindDraft {
    let mut draft = plants::CHERRY_BOMB.draft();
    change(&mut draft);
    draft
}

#[test]
fn bad_data_is_refused_by_cause() {
    for (draft, error) in [
        (draft(|it| it.name = "\x1b[2J".to_owned()), DefinitionError::Name),
        (draft(|it| it.name = "x".repeat(41)), DefinitionError::Name),
        (draft(|it| it.symbol = "é".to_owned()), DefinitionError::Symbol),
        (draft(|it| it.words = vec!["two words".to_owned()]), DefinitionError::Words),
        (draft(|it| it.about = "\u{202e}".to_owned()), DefinitionError::About),
    ] {
        assert_eq!(draft.build(), Err(error));
    }
    for pixels in [".".repeat(47), ".".repeat(49), "é".repeat(24), "x".repeat(48)] {
        assert_eq!(Picture::parse(&pixels), Err(DefinitionError::Picture));
    }
}

#[test]
fn a_built_kind_plays_by_its_own_figures_is_kept_once_and_counts_against_the_cap() {
    let rules = || {
        let squib =
            draft(|it| (it.name, it.symbol, it.damage) = ("Squib".to_owned(), "Q".to_owned(), 3));
        Rules::standard().named(intern("damp").unwrap(), 1).with_plant(squib.build().unwrap())
    };
    let mut stage = Stage::new(&rules(), 0).picture("Q\n . Bz");
    assert_eq!(stage.wait(2).at(0, 0).look().label, "Squib");
    stage.wait(1).assert_board(".\n . Bz:5");
    assert_eq!(allocation_counter::measure(|| drop(rules())).bytes_current, 0);

    let built = (0..).take_while(|cost| draft(|it| it.cost = *cost).build().is_ok()).count();
    assert_eq!(built, MAX_DEFINITIONS - 1);
    assert_eq!(draft(|it| it.pace = 9).build(), Err(DefinitionError::TooMany));
    assert_eq!(rules().plants().kinds().len(), 5);
}
