//! The actions and observations of an environment. Episodes share them.

use std::{
    cell::RefCell,
    collections::{HashMap, hash_map::Entry},
    sync::Arc,
};

use pvz_core::{Game, Outlook, Rules};
use serde::{Deserialize, Serialize};

use crate::{
    actions::Actions,
    episode::Episode,
    error::Error,
    observation::{Ahead, Fields, LARGE, v0, v1},
    placing::Placing,
    scale::Scale,
    vocabulary::{self, v0::Vocabulary, v1::RULE_SETS},
};

/// The keywords that decide the spaces.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Format {
    pub rules: String,
    pub auto_catch: bool,
    pub is_scaled: bool,
}

impl Format {
    /// `name` is that of the rules, or an environment's id.
    pub fn new(name: &str, auto_catch: bool, is_scaled: bool) -> Result<Self, Error> {
        Ok(Self { rules: vocabulary::rules_of(name)?.to_owned(), auto_catch, is_scaled })
    }
}

#[derive(Debug)]
enum Observer {
    Own(v0::Planes, v0::Scalars),
    Shared(v1::Encoder),
}

#[derive(Debug)]
pub struct Task {
    pub format: Format,
    /// The rules that the spaces were made for.
    pub rules: Rules,
    pub auto_catch: bool,
    pub actions: Actions,
    pub planes: Fields,
    pub scalars: Fields,
    pub scale: Option<Scale>,
    observer: Observer,
}

impl Task {
    /// `rules` are those of one of its games. Naming the fields takes far longer than starting a
    /// game, so each task is made once.
    pub fn of(format: Format, rules: &Rules) -> Result<Arc<Self>, Error> {
        type Key = (Format, &'static str, u32);
        thread_local! {
            static MADE: RefCell<HashMap<Key, Arc<Task>>> = RefCell::default();
        }
        MADE.with_borrow_mut(|made| {
            match made.entry((format.clone(), rules.name(), rules.revision())) {
                Entry::Occupied(known) => Ok(Arc::clone(known.get())),
                Entry::Vacant(place) => {
                    Ok(Arc::clone(place.insert(Arc::new(Self::new(format, rules)?))))
                }
            }
        })
    }

    fn new(format: Format, rules: &Rules) -> Result<Self, Error> {
        let has_catching = vocabulary::rule_set(rules.name())?.dialect().has_catching;
        let (mut planes, mut scalars) = (Fields::default(), Fields::default());
        let (rules, actions, observer) = if vocabulary::has_shared_spaces(&format.rules) {
            let observer = Observer::Shared(v1::Encoder::new(&mut planes, &mut scalars));
            (vocabulary::v1::STOCK.rules.clone(), Actions::shared(), observer)
        } else {
            let mut words = Vocabulary::named(rules.name())?;
            let opening = Game::new(rules, Default::default(), 0);
            words.learn_from(&opening);
            let observer = Observer::Own(
                v0::Planes::new(&words, &opening, &mut planes),
                v0::Scalars::new(&words, &opening, &mut scalars),
            );
            let actions = Actions::own(&opening, &words.plants, has_catching && !format.auto_catch);
            (rules.clone(), actions, observer)
        };
        let scale = format.is_scaled.then(|| Scale::new(&planes, &scalars));
        let auto_catch = has_catching && format.auto_catch;
        Ok(Self { format, rules, auto_catch, actions, planes, scalars, scale, observer })
    }

    pub fn has_shared_spaces(&self) -> bool {
        matches!(self.observer, Observer::Shared(..))
    }

    /// Says why its spaces cannot show a game of `rules`, if they cannot.
    pub fn check(&self, rules: &Rules) -> Result<(), Error> {
        if self.has_shared_spaces() && RULE_SETS.contains(&rules.name()) {
            Placing::check(rules)
        } else if rules.name() != self.rules.name() {
            Err(Error::OtherRules { given: rules.name(), wanted: self.format.rules.clone() })
        } else {
            Ok(())
        }
    }

    /// The points of score that a shaped reward counts as much as a win.
    #[inline]
    pub fn points_a_win(&self) -> f64 {
        if self.has_shared_spaces() { 500.0 } else { 100.0 }
    }

    /// The bounds of the raw scalars. The first environments were released with loose ones.
    pub fn scalar_highs(&self) -> Vec<u32> {
        let loose = || vec![LARGE; self.scalars.count()];
        if self.has_shared_spaces() { self.scalars.highs.clone() } else { loose() }
    }

    /// Writes the frame of one game, over anything. `outlook` is only room to work in.
    #[inline(always)]
    pub fn observe(
        &self,
        episode: &Episode,
        sketch: &mut v1::Sketch,
        outlook: &mut Outlook,
        (planes, scalars, masks): (&mut [u8], &mut [f32], &mut [i8]),
    ) {
        match (&self.observer, episode.placing()) {
            (Observer::Own(board, figures), _) => {
                planes.fill(0);
                masks.fill(0);
                let seen @ (game, _, outlook) = episode.seen(outlook);
                board.write(game, outlook, planes);
                figures.write(game, outlook, scalars);
                self.actions.write_mask(seen, masks);
            }
            (Observer::Shared(encoder), Some(placing)) => {
                self.observe_shared(
                    encoder,
                    (episode.game(), placing),
                    sketch,
                    outlook,
                    (planes, scalars, masks),
                );
            }
            (Observer::Shared(_), None) => unreachable!("its games have a placing"),
        }
    }

    #[inline(never)]
    fn observe_shared(
        &self,
        encoder: &v1::Encoder,
        (game, placing): (&Game, &Placing),
        sketch: &mut v1::Sketch,
        outlook: &mut Outlook,
        (planes, scalars, masks): (&mut [u8], &mut [f32], &mut [i8]),
    ) {
        // The fetches add up to a frame, with those that are made for each object.
        let (mut next_planes, mut next_scalars) = (Ahead::after(planes), Ahead::after(scalars));
        next_planes.fetch(768);
        encoder.follow(game, placing, outlook, sketch);
        next_scalars.fetch(896);
        encoder.write_scalars(game, outlook, sketch, scalars);
        next_scalars.fetch(896);
        // Past 2 kB, glibc clears in a way that is slower for what is in the cache.
        for half in planes.chunks_mut(planes.len() / 2) {
            half.fill(0);
            next_planes.fetch(704);
        }
        encoder.write_planes(game, sketch, planes, next_planes);
        masks.fill(0);
        Ahead::after(masks).fetch(896);
        self.actions.write_placed_mask((game, Some(placing), Some(outlook)), &sketch.places, masks);
    }
}
