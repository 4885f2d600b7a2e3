//! The games that every frontend in a terminal must be able to show. Their tests include this file.

use pvz_bot::{Bot, Greedy};
use pvz_commands::{RuleSet, command_line};
use pvz_core::{Game, GameStatus, Level, Move};

/// A moment of a game, which `lines` lead to.
pub struct Moment {
    pub name: String,
    pub rule_set: RuleSet,
    pub lines: Vec<String>,
}

/// The start, the most crowded turn and the ending of every built-in battle and lesson, some puzzles,
/// some drawn battles and the wordiest scenario.
pub fn moments() -> impl Iterator<Item = Moment> {
    let book = pvz_adventure::rule_set();
    let (puzzles, battles): (Vec<_>, Vec<_>) =
        book.listings().iter().partition(|listing| listing.grade.is_some());
    let listed = battles.into_iter().chain(puzzles.into_iter().rev().step_by(11));
    let mut games =
        Vec::from_iter(listed.map(|it| (it.id.to_owned(), book.built_in(it.id).unwrap())));
    games.extend((0..8).map(|seed| {
        let rules = pvz_adventure::drawn_battle(Level::Hard, seed).unwrap();
        (format!("drawn-{seed}"), RuleSet::new(rules).without_catching())
    }));
    games.push(("wordiest".to_owned(), book.read_scenario("it", wordiest().as_bytes()).unwrap()));
    games.into_iter().flat_map(|(name, rule_set)| moments_of(&name, &rule_set))
}

fn moments_of(name: &str, rule_set: &RuleSet) -> [Moment; 3] {
    let mut game = Game::new(rule_set.rules(), Level::Easy, 7);
    let moves = Greedy.play_out(&mut game.clone(), usize::MAX);
    let crowds = moves.iter().enumerate().map(|(index, chosen)| {
        let crowd = (*chosen == Move::Wait, game.objects().count(), index);
        game.play(*chosen, &mut ()).unwrap();
        crowd
    });
    let (.., most_crowded) = crowds.max().unwrap();
    [("start", 0), ("crowded", most_crowded), ("ending", moves.len())].map(|(when, made)| Moment {
        name: format!("{name}, {when}"),
        rule_set: rule_set.clone(),
        lines: moves[..made].iter().copied().map(command_line).collect(),
    })
}

/// Every text at its limit, every perk, every goal, every boss, and as many kinds as a file can have.
fn wordiest() -> String {
    let words = |length: usize| "Wonderfully wordy ".repeat(30)[..length - 1].to_owned() + "!";
    let kinds = |table: &str, like: &str| {
        String::from_iter((10..42).map(|nth| {
            let name = format!("{like}{nth} {}", words(36));
            format!("{table}.{like}{nth} = {{ like = '{like}', name = '{name}' }}\n")
        }))
    };
    let quoted = |words: Vec<String>| format!("['{}']", words.join("', '"));
    let stock = pvz_adventure::plants().map(|kind| kind.word().to_owned());
    let packets = quoted((10..42).map(|nth| format!("p{nth}")).chain(stock).collect());
    let run = pvz_adventure::expedition();
    let perks = quoted(run.rules().perks().iter().map(|it| it.word().to_owned()).collect());
    let arrival = |nth| format!("{{ turn = {}, row = {}, zombie = 'z{nth}' }},", nth / 10, nth % 4);
    format!(
        "version = 2\nname = '{}'\nabout = '{}'\ncoins = 400\nturns = 4\nhold = 4\npar = 4
         guard = {{ col = 0, row = 0 }}\npackets = {packets}\nperks = {perks}\narrivals = [{}]
         lawn = '''wn . . . . . . hz\np10 z10 . . . . . rz\np11 . z11 . . . . xz\n. z12 . . . . . .'''\n{}{}",
        words(40),
        words(400),
        String::from_iter((10..42).map(arrival)),
        kinds("plants", "p"),
        kinds("zombies", "z"),
    )
}
