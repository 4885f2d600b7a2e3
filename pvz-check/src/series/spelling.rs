//! Other ways to type a command.

use crate::dice::Dice;

const COMMANDS: [(&str, &str); 9] = [
    ("a", "add"),
    ("cp", "cheatPlant"),
    ("az", "addZombie"),
    ("c", "catch"),
    ("r", "reset"),
    ("h", "help"),
    ("l", "list"),
    ("lz", "listZombies"),
    ("o", "record"),
];
const PLANTS: [(&str, &str); 4] =
    [("s", "sunflower"), ("p", "peashooter"), ("wn", "wall-nut"), ("c", "cherry-bomb")];

/// The line, or more often than not another that means the same.
pub(super) fn vary(line: &str, dice: &mut Dice) -> String {
    match (dice.below(8), line.rsplit_once(' ')) {
        (0, _) if line.is_empty() => "n".to_owned(),
        (1, _) if line.is_empty() => "none".to_owned(),
        (0..=2, _) => in_full(line),
        (3, _) => line.to_uppercase(),
        (4, _) => line.replace(' ', "  "),
        (5, Some((head, last))) if last.parse::<u32>().is_ok() => {
            format!("{head} {}{last}", if dice.one_in(2) { '0' } else { '+' })
        }
        _ => line.to_owned(),
    }
}

fn in_full(line: &str) -> String {
    let mut words: Vec<&str> = line.split(' ').collect();
    for (word, names) in words.iter_mut().zip([&COMMANDS[..], &PLANTS]) {
        *word = names.iter().find(|(short, _)| short == word).map_or(word, |(_, long)| long);
    }
    words.join(" ")
}
