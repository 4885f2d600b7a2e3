//! What is said under the line being typed.

use pvz_commands::{Prospect, explain, printable};
use pvz_core::{Game, Move};
use pvz_view::{Aim, Scene};

/// The cursor would wrap after a line of all 80 columns.
const WIDTH: usize = 79;
const INDENT: &str = "  ";

pub fn under(prospect: &Prospect) -> Vec<String> {
    let sentence = match prospect {
        Prospect::Refused(error) => Some(error.to_string()),
        Prospect::Move(game, chosen) => outcome(game, *chosen),
        Prospect::Naming(kind) if !kind.about().is_empty() => {
            Some(format!("{kind}: it {}.", kind.about()))
        }
        _ => None,
    };
    let options = textwrap::Options::new(WIDTH)
        .word_splitter(textwrap::WordSplitter::NoHyphenation)
        .initial_indent(INDENT)
        .subsequent_indent(INDENT);
    sentence.map_or(Vec::new(), |sentence| {
        textwrap::wrap(&printable(&sentence), options).into_iter().map(String::from).collect()
    })
}

fn outcome(game: &Game, chosen: Move) -> Option<String> {
    if chosen == Move::Wait {
        let Scene { preview, warning, .. } = Scene::of_game(game);
        return preview.or(warning);
    }
    let deed = || format!("Enter will {}.", explain::deed(game, chosen));
    Some(Aim::of(game, chosen).map_or_else(deed, |aim| aim.sentence))
}
