//! How a game stands to its other copies. Going on from an old one is an undo by another road.

use pvz_core::{GameStatus, Move};

use crate::{
    Assistance, Document, Profile,
    host::Host,
    playthrough::{Playthrough, Version},
};

pub(crate) const BY_LINK: &str =
    "This position came by a link, so it earns nothing and costs nothing.";

#[derive(Debug, Default)]
pub(crate) struct Copies {
    /// Whether the profile has seen this game before.
    pub is_known: bool,
    /// What going on from here counts as: a later copy's help, or the look ahead that it gave.
    pub help: Option<Assistance>,
    /// Whether an unfinished copy has made all the moves of this one.
    pub holds_its_moves: bool,
    /// Whether a copy has gone on from here, or been dropped here. A merge would drop this one.
    is_passed: bool,
    /// That of the game when it was compared.
    version: Version,
}

impl Copies {
    /// Those of `game` in the profile, and the one `in_play`, which may be in no storage.
    pub fn of(game: &Playthrough, in_play: Option<&Playthrough>, host: &Host) -> Self {
        let mut copies = Self { version: game.version(), ..Self::default() };
        if host.storage.keeps_records(Document::Past) {
            let profile = Profile::default().with_games(&*host.storage);
            copies.is_known = profile.past.knows(game.id);
            for later in profile.past.following(game.id, &game.trail) {
                copies.is_passed = true;
                copies.note_help(
                    later.assisted_by,
                    later.has_ended || later.cycle > game.game().cycle(),
                );
            }
            for save in profile.games().iter().map(|it| &it.save).filter(|it| it.id == game.id) {
                copies.is_known = true;
                if save.trail.follows(&game.trail)
                    && let Ok(later) = save.restore(&host.library)
                {
                    copies.holds_its_moves |= copies.note_later(game, &later);
                }
            }
        }
        if let Some(later) = in_play.filter(|it| it.id == game.id && it.trail.follows(&game.trail))
        {
            copies.is_known = true;
            copies.note_later(game, later);
        }
        let has_stake = game.assistance.is_none() && !game.came_by_link && !game.has_ended();
        copies.help = copies.help.filter(|_| has_stake);
        copies
    }

    /// What to tell the player as `game` is opened from a save.
    pub fn introduce(&self, game: &Playthrough) -> Option<String> {
        Some(match self.help {
            _ if game.came_by_link => BY_LINK.to_owned(),
            _ if game.has_ended() => return None,
            Some(help) => {
                format!("This game has since gone further or ended, so the save counts as {help}.")
            }
            None if self.is_known => {
                "This is your own game, and the save costs it nothing.".to_owned()
            }
            None => "This game is new here, so it counts as your own.".to_owned(),
        })
    }

    /// Makes `game` a fork that stands beside the copies which have passed it.
    pub fn part_from(&self, game: &mut Playthrough, host: &Host) {
        game.assistance = game.assistance.or(self.help);
        if self.is_passed {
            game.fork(self.version, host.now());
        }
    }

    /// Says whether `later` has all the moves of `game`.
    fn note_later(&mut self, game: &Playthrough, later: &Playthrough) -> bool {
        let moves = |it: &Playthrough| -> Vec<Move> { it.timeline.moves().collect() };
        let (own, other) = (moves(game), moves(later));
        let shared = own.iter().zip(&other).take_while(|(own, other)| own == other).count();
        self.is_passed |= later.trail != game.trail;
        self.note_help(later.assistance, !game.forgives(other[shared..].iter().copied()));
        shared == own.len()
    }

    fn note_help(&mut self, help: Option<Assistance>, has_seen_more: bool) {
        self.help = self.help.or(help).or(has_seen_more.then_some(Assistance::Undo));
    }
}
