//! Lines that must be refused.

use pvz_core::{Game, GameStatus, Position};

use crate::{
    dice::Dice,
    model::{Confirmed, Edition},
    transcript::Reason::{self, *},
};

/// The reasons for which a command of the edition can be refused.
pub(super) fn reasons(edition: &Edition) -> impl Iterator<Item = Reason> {
    let basic = [TooPoor, Taken, Unknown, OffBoard, TooFew, NoSuchPlant, NoNumber, TooMany];
    let later = [SecondCatch, BadLevel, NoSun, NoSuchZombie, HalfReset];
    basic.into_iter().chain(later.into_iter().filter(|_| !edition.is_basic))
}

/// Lines that are refused for `reason` in this game, if there are any. Where two things are wrong,
/// the course either confirms their order or leaves the message open.
pub(super) fn lines(
    reason: Reason,
    edition: &Edition,
    game: &Game,
    dice: &mut Dice,
) -> Vec<String> {
    let mut on = |heads: &[&str], is_wanted: &dyn Fn(Position) -> bool| {
        let at = dice.pick(&Position::lawn().filter(|at| is_wanted(*at)).collect::<Vec<_>>());
        let line = |head: &&str| at.map(|at| format!("{head} {} {}", at.col, at.row));
        heads.iter().filter_map(line).collect()
    };
    let is_free = |at| game.occupant(at).is_none();
    let has_sun = |at| game.objects_at(at).any(|it| !it.kind().fills_tile());
    let (zombie, no_zombie) =
        if edition.names_zombies { ("az z", "az x") } else { ("az 0", "az 4") };
    let all = |lines: &[&str]| lines.iter().map(|line| (*line).to_owned()).collect::<Vec<_>>();
    let mut lines: Vec<String> = match reason {
        Unknown => all(&["catchit 3 0", "Q", "adds p 0 0"]),
        // The transcripts of 2022-23 count the parameters of `add` alone.
        TooFew if edition.confirms(TooMany) == Confirmed::Nothing => all(&["a", "a p 1"]),
        TooFew => all(&["a", "a p 1", "cp p", "c 1", zombie]),
        TooMany => all(&["a s 0 0 1", "cp p 0 0 1", "l 1", "r easy 1 2"]),
        HalfReset => all(&["r hard"]),
        BadLevel | BadSeed => all(&["r 37 HARD", "r hard x"]),
        NoNumber => all(&["a p a b", "a p 1 b", "c a 0"]),
        OffBoard => {
            let mut lines = all(&["cp p 8 0", "cp s 0 4", "cp wn -1 2", "cp c 3 -1"]);
            lines.push(format!("{zombie} {} 1", edition.cols));
            lines.extend(
                all(&["a s 8 0", "a s 0 4", "a s -1 2"]).into_iter().filter(|_| game.coins() >= 20),
            );
            lines
        }
        NoSuchPlant => on(&["a x"], &is_free),
        NoSuchZombie => on(&[no_zombie], &is_free),
        Taken => on(&["a s", "a p", "cp wn", zombie], &|at| !is_free(at)),
        TooPoor => {
            let dear = game.rules().plants().kinds().iter().filter(|it| it.cost() > game.coins());
            let heads: Vec<String> = dear.map(|kind| format!("a {}", kind.shortcut())).collect();
            on(&heads.iter().map(String::as_str).collect::<Vec<_>>(), &is_free)
        }
        SecondCatch if game.has_caught() => on(&["c"], &has_sun),
        NoSun => on(&["c"], &|at| !has_sun(at)),
        SecondCatch | BadKindAndPosition | BadRecords => Vec::new(),
    };
    let needs_more = |line: &String| ["cp ", "az ", "c "].iter().any(|it| line.starts_with(it));
    lines.retain(|line| !(edition.is_basic && needs_more(line)));
    lines
}
