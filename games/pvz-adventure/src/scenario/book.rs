//! The built-in scenarios. Each is a file in `scenarios`, and a name here.

use std::sync::LazyLock;

use pvz_commands::{Listing, Mistake, ScenarioBook};
use pvz_core::Rules;

use super::{
    reader::{self, Heading},
    syntax,
    value::Value,
};
use crate::{additions::Mod, puzzles::shipped};

macro_rules! series {
    ($group:literal: $($id:literal)*) => {
        [$(Listing::new($id, $group, include_str!(concat!("../../scenarios/", $group, "/", $id, ".toml")))),*]
    };
}

const FIRST_EPILOGUE: &str = "The lawn is quiet, and the house is safe. But all those zombies \
    came from somewhere, and their tracks lead to the old graveyard.";
const SECOND_EPILOGUE: &str = "The Gravedigger drops his spade, and the graves stay shut. Beyond \
    the wall lie lawns that nobody has mapped. Pack a kit, and set out on an expedition.";

static LISTINGS: LazyLock<Vec<Listing>> = LazyLock::new(|| {
    let campaign = series!("campaign":
        "first-day" "sunshine" "early-birds" "hold-the-line" "buckets" "mind-your-step"
        "cherry-on-top" "over-the-wall" "double-time" "stand-back" "down-the-hatch" "cold-snap"
        "closed-doors" "light-them-up" "bed-of-nails" "bad-breath" "dance-floor" "three-at-once"
        "kick-off" "up-and-away" "melon-season" "hot-stuff" "big-foot" "last-stand"
    );
    let chapter_two = series!("chapter-two":
        "rude-awakening" "stone-cold" "slow-going" "the-courtyard" "second-wind" "the-hurler"
        "till-dawn" "the-last-flower" "prickly-business" "marching-orders" "out-of-the-ruins"
        "the-gravedigger"
    );
    // Programs know the lessons by this group's id.
    let mut lessons = series!("puzzle":
        "where-they-will-be" "stand-still" "open-the-gate" "slow-burn" "pole-position"
        "through-the-fire" "detour" "three-for-one" "cold-feet" "swallow-the-bomb" "splash"
        "single-file"
    );
    lessons.iter_mut().for_each(|lesson| lesson.is_lesson = true);
    let chapters = ending(campaign, FIRST_EPILOGUE, None).chain(ending(
        chapter_two,
        SECOND_EPILOGUE,
        Some("expedition"),
    ));
    chapters.chain(lessons).map(headed).chain(shipped::ladder()).collect()
});

static DAILY: LazyLock<Vec<Listing>> = LazyLock::new(|| shipped::daily().collect());

/// A chapter, with what follows its last battle.
fn ending<const N: usize>(
    mut chapter: [Listing; N],
    epilogue: &'static str,
    leads_to: Option<&'static str>,
) -> impl Iterator<Item = Listing> {
    (chapter[N - 1].epilogue, chapter[N - 1].leads_to) = (Some(epilogue), leads_to);
    chapter.into_iter()
}

pub(super) fn headed(mut listing: Listing) -> Listing {
    let source = listing.source;
    if let Ok(heading) = syntax::parse(source).and_then(|it| Heading::read(Value::top(&it, source)))
    {
        (listing.name, listing.about, listing.par) = (heading.name, heading.about, heading.par);
    }
    listing
}

pub struct Book;

impl ScenarioBook for Book {
    fn listings(&self) -> &[Listing] {
        &LISTINGS
    }

    fn daily_puzzles(&self) -> &[Listing] {
        &DAILY
    }

    fn read(&self, text: &str) -> Result<Rules, Mistake> {
        reader::read(text, &Mod::new())
    }
}

/// The first battle. Every start of a program reads it, and most need no other.
pub fn opening() -> Rules {
    let [first] = series!("campaign": "first-day");
    reader::read(first.source, &Mod::new()).expect("the tests read every built-in scenario")
}
