//! Which of a game's plants and zombies stands in each place of the shared spaces.

use std::ptr;

use pvz_core::{Kind, Rules};

use crate::{error::Error, vocabulary::v1::STOCK};

/// A built-in kind has its own place, whatever its figures. A scenario's own kind takes the place
/// of the one that it is like, or else the first that is free.
#[derive(Clone, Debug)]
pub struct Cast {
    /// A perk changes the plants of a run, and with them its rules.
    rules: Rules,
    /// The plants and then the zombies, numbered as the stock is.
    places: Vec<Option<&'static Kind>>,
}

impl Cast {
    pub fn check(rules: &Rules) -> Result<(), Error> {
        let sides = [
            ("packets", rules.plants(), STOCK.plants()),
            ("kinds of zombie", rules.zombies(), STOCK.zombies()),
        ];
        for (what, own, stock) in sides {
            let (given, most) = (own.kinds().len(), stock.len());
            if given > most {
                let title = rules.scenario().map(|it| it.title.clone()).unwrap_or_default();
                return Err(Error::TooManyKinds { title, what, given, most });
            }
        }
        Ok(())
    }

    pub fn of(rules: &Rules) -> Self {
        let first_zombie = STOCK.plants().len();
        let mut places = vec![None; first_zombie + STOCK.zombies().len()];
        let (plants, zombies) = places.split_at_mut(first_zombie);
        place(rules.plants().kinds(), plants, 0);
        place(rules.zombies().kinds(), zombies, first_zombie);
        Self { rules: rules.clone(), places }
    }

    #[inline]
    pub fn follow(&mut self, rules: &Rules) {
        if !self.rules.is_clone_of(rules) {
            *self = Self::of(rules);
        }
    }

    #[inline]
    pub fn plants(&self) -> &[Option<&'static Kind>] {
        &self.places[..STOCK.plants().len()]
    }

    #[inline]
    pub fn zombies(&self) -> &[Option<&'static Kind>] {
        &self.places[STOCK.plants().len()..]
    }
}

/// The place of `kind` among the plants or the zombies of a cast.
#[inline]
pub fn find(places: &[Option<&'static Kind>], kind: &Kind) -> Option<usize> {
    let by_address = places.iter().position(|it| it.is_some_and(|it| ptr::eq(it, kind)));
    by_address.or_else(|| places.iter().position(|it| *it == Some(kind)))
}

/// `first` is the number in the stock of the first of the `places`.
fn place(kinds: &[&'static Kind], places: &mut [Option<&'static Kind>], first: usize) {
    let usual = |kind: &Kind| STOCK.number(kind).and_then(|number| number.checked_sub(first));
    let mut own = Vec::new();
    for &kind in kinds {
        let is_built_in = ptr::eq(kind, kind.original()) || kind.word() == kind.original().word();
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
