//! Which of a game's plants and zombies stands in each place of the shared spaces.

use pvz_core::{GameObject, Kind, Plant, Rules};

use crate::{
    error::Error,
    vocabulary::v1::{PLANTS, STOCK, ZOMBIES},
};

static NO_PLANT: Kind = Kind::new("such plant", "?", &Plant(NoPlant));

struct NoPlant;

impl GameObject for NoPlant {
    type State = ();
}

/// A built-in kind has its own place, whatever its figures. A scenario's own kind takes the place
/// of the one that it is like, or else the first that is free.
#[derive(Clone, Debug)]
pub struct Placing {
    /// A perk changes the plants of a run, and with them its rules.
    rules: Rules,
    pub plants: [Option<&'static Kind>; PLANTS],
    pub zombies: [Option<&'static Kind>; ZOMBIES],
}

impl Placing {
    pub fn check(rules: &Rules) -> Result<(), Error> {
        let sides =
            [("packets", rules.plants(), PLANTS), ("kinds of zombie", rules.zombies(), ZOMBIES)];
        let title = || rules.scenario().map(|it| it.title.clone()).unwrap_or_default();
        for (what, own, most) in sides {
            let given = own.kinds().len();
            if given > most {
                return Err(Error::TooManyKinds { title: title(), what, given, most });
            }
            if let Some(kind) = own.kinds().iter().find(|kind| STOCK.number(kind).is_none()) {
                return Err(Error::NewerKind { title: title(), kind: kind.name() });
            }
        }
        Ok(())
    }

    pub fn of(rules: &Rules) -> Self {
        let mut placing =
            Self { rules: rules.clone(), plants: [None; PLANTS], zombies: [None; ZOMBIES] };
        place(rules.plants().kinds(), &mut placing.plants, 0);
        place(rules.zombies().kinds(), &mut placing.zombies, PLANTS);
        placing
    }

    #[inline]
    pub fn follow(&mut self, rules: &Rules) {
        if !self.rules.is_clone_of(rules) {
            *self = Self::of(rules);
        }
    }

    /// The plant in a place. An empty place has `usual`, so that a refusal can name it, unless the
    /// game would take that for a plant of its own.
    #[inline]
    pub fn plant_in(&self, place: usize, usual: &'static Kind) -> &'static Kind {
        self.plants[place].unwrap_or_else(|| self.plant(usual).map_or(usual, |_| &NO_PLANT))
    }

    /// The place of a plant.
    #[inline]
    pub fn plant(&self, kind: &Kind) -> Option<usize> {
        find(&self.plants, 0, kind)
    }

    /// The place of a zombie.
    #[inline]
    pub fn zombie(&self, kind: &Kind) -> Option<usize> {
        find(&self.zombies, PLANTS, kind)
    }
}

#[inline(always)]
fn find(places: &[Option<&'static Kind>], first: usize, kind: &Kind) -> Option<usize> {
    let is_in = |place: &usize| places.get(*place) == Some(&Some(kind));
    usual_place(first, kind).filter(is_in).or_else(|| (0..places.len()).find(is_in))
}

/// `first` is the number in the stock of the first plant, or of the first zombie.
#[inline(always)]
fn usual_place(first: usize, kind: &Kind) -> Option<usize> {
    STOCK.number(kind)?.checked_sub(first)
}

fn place(kinds: &[&'static Kind], places: &mut [Option<&'static Kind>], first: usize) {
    let usual = |kind: &Kind| usual_place(first, kind);
    let mut own = Vec::new();
    for &kind in kinds {
        let is_built_in = !kind.is_drafted() || kind.word() == kind.original().word();
        match usual(kind).filter(|_| is_built_in) {
            Some(number) => places[number] = Some(kind),
            None => own.push(kind),
        }
    }
    for kind in own {
        if let Some(free) =
            usual(kind).into_iter().chain(0..places.len()).find(|it| places[*it].is_none())
        {
            places[free] = Some(kind);
        }
    }
}

#[cfg(test)]
mod tests {
    use pvz_core::{Game, Level, Move, Position, Refusal};

    use super::*;

    const HEAD: &str = "version = 2\nname = 'It'\narrivals = [{ turn = 1, row = 0, zombie = 'z' }]";

    #[test]
    fn a_kind_that_the_spaces_were_not_released_with_is_refused() {
        static LEEK: Kind = Kind::new("Leek", "L", &Plant(NoPlant));
        let text = format!("{HEAD}\npackets = ['leek']").leak();
        let newer = pvz_adventure::Mod::new().with_plant(&LEEK).campaign("it", 1, &[("it", text)]);
        let error = Placing::check(newer.unwrap().rules()).unwrap_err();
        assert_eq!(error.to_string(), "\"It\" has the Leek, which is newer than this environment");
    }

    #[test]
    fn an_empty_place_does_not_plant_a_namesake_from_another() {
        let text = format!("{HEAD}\npackets = ['garlic']\n[plants.garlic]\nlike = 'peashooter'");
        let rule_set = pvz_adventure::rule_set().playing(text.as_bytes()).unwrap();
        let (game, placing) =
            (Game::new(rule_set.rules(), Level::Easy, 0), Placing::of(rule_set.rules()));
        let check = |word: &str| {
            let place = STOCK.plants().iter().position(|it| it.word() == word).unwrap();
            game.check(Move::Plant(
                placing.plant_in(place, STOCK.plants()[place]),
                Position::new(0, 0),
            ))
        };
        assert_eq!(check("peashooter"), Ok(()));
        assert_eq!(check("garlic"), Err(Refusal::NotInRules("such plant")));
    }
}
