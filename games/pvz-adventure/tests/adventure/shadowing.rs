//! A file's own kinds hide the built-in ones, so that no later kind can break it.

use crate::{Battle, picture, read};

fn file(packets: &str, lawn: &str, tables: &str) -> String {
    let lawn = picture("lawn", lawn);
    format!("version = 2\nname = 'It'\npackets = [{packets}]\narrivals = []\n{lawn}{tables}")
}

fn battle(packets: &str, lawn: &str, tables: &str) -> Battle {
    Battle::of(read(&file(packets, lawn, tables)).unwrap())
}

#[test]
fn a_kind_with_a_built_in_word_is_the_files_own() {
    battle("'garlic'", ". . . . . . . Bz", "[plants.garlic]\nlike = 'repeater'\nsymbol = 'G'")
        .play("add garlic 0 0")
        .shows("G . . . . . . Bz")
        .play("go")
        .shows("G");
}

#[test]
fn a_kind_with_a_built_in_symbol_is_the_one_on_the_lawn() {
    let tables = "[plants.post]\nlike = 'wall-nut'\nsymbol = 'P'";
    battle("", "P . . . . . . Bz", tables).play("go").shows("P . . . . . . Bz");
}

#[test]
fn a_kind_can_be_like_the_one_that_it_hides() {
    let tables = "[plants.peashooter]\nlike = 'peashooter'\nsymbol = 'Q'\ndamage = 0";
    battle("", "peashooter . . . . . . Bz", tables).play("go").shows("Q . . . . . . Bz");
}

#[test]
fn like_means_the_files_own_kind_even_if_that_is_written_later() {
    let tables = "[plants.big]\nlike = 'garlic'\n[plants.garlic]\nlike = 'repeater'";
    battle("", "big . . . . . . Bz", tables).play("go").shows("B");
}

#[test]
fn naming_a_hidden_kind_says_what_hides_it() {
    let text = file("'peashooter'", "z", "[plants.post]\nlike = 'wall-nut'\nsymbol = 'P'");
    assert_eq!(
        read(&text).unwrap_err(),
        "it.toml, line 3: the built-in Peashooter is hidden by the Post, since \"p\" stands for both"
    );
}

#[test]
fn a_symbol_that_is_made_up_hides_nothing_that_was_released() {
    battle("'peashooter', 'post'", ". . . z", "[plants.post]\nlike = 'wall-nut'")
        .play("add post 0 0; add p 0 1")
        .shows("Po . . Z/P");
}
