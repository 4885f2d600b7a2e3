//! What the menus show of all that is kept.

use std::sync::LazyLock;

use pvz_commands::{
    CommandError, DailyResults, Document, Listing, Progress, RuleSet, Session, count,
};
use pvz_core::{Game, GameStatus, Kind, Level, Outlook};
use pvz_view::Scene;

use crate::{
    library::{Opened, Origin, adventure, idle_controller, rule_sets},
    storage::{PlayerData, StoredText},
    text::capitalised,
};

/// The groups of the built-in scenarios that each screen lists. The campaign's are its chapters.
pub const CAMPAIGN: &[&str] = &["campaign", "chapter-two"];
pub const PUZZLES: &[&str] = &["puzzle", "ladder"];

#[derive(Default)]
pub struct Overview {
    pub progress: Progress,
    /// The name of each rule set that keeps records, and its record at each level.
    pub records: Vec<(String, Vec<u32>)>,
    pub daily: DailyResults,
    /// The last to be played is first.
    pub games: Vec<UnfinishedGame>,
    /// The records, the progress or the daily results, if they cannot be read.
    pub damaged: Vec<(Option<StoredText>, CommandError)>,
}

/// An unfinished game.
pub struct UnfinishedGame {
    pub stored: StoredText,
    /// Its title and how far it has got, or why it cannot be resumed.
    pub name: Result<(String, String), CommandError>,
    pub start: Option<Start>,
}

/// How a game began, for those that a menu can begin again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    /// A built-in scenario, by its id.
    Scenario(&'static str),
    /// A rule set's name, and a seed.
    Seed(&'static str, i64),
}

impl Start {
    pub fn of(session: &Session) -> Option<Self> {
        let rule_set = session.rule_set();
        let seeded = Self::Seed(rule_set.name(), session.game().seed());
        let listed = rule_set.listing().map(|listing| Self::Scenario(listing.id));
        listed.or((!rule_set.has_scenarios() || rule_set.puzzle().is_some()).then_some(seeded))
    }
}

impl Overview {
    /// Each game is played over to name it, so only the latest `most_games` are read.
    pub fn read(data: &PlayerData, most_games: usize) -> Self {
        let revisions = rule_sets().iter().flat_map(|it| it.revisions().enumerate());
        let records: Result<Vec<_>, _> =
            revisions.filter_map(|(age, it)| records_of(&it, age > 0, data).transpose()).collect();
        let idle = idle_controller(adventure(), Level::default(), data);
        let (progress, daily) = (idle.session().progress(), idle.session().daily_results());
        let faults = [
            (Document::Progress, progress.as_ref().err()),
            (Document::Records, records.as_ref().err()),
            (Document::Daily, daily.as_ref().err()),
        ];
        let damaged = faults.into_iter().filter_map(|(document, error)| {
            Some((data.stored(document.file_name()), error?.clone()))
        });
        Self {
            damaged: damaged.collect(),
            progress: progress.unwrap_or_default(),
            records: records.unwrap_or_default(),
            daily: daily.unwrap_or_default(),
            games: data.games().all().take(most_games).map(UnfinishedGame::of).collect(),
        }
    }

    /// The game that was played last, if it is unfinished and can be resumed.
    pub fn latest_game(&self, data: &PlayerData) -> Option<(&StoredText, &(String, String))> {
        let game =
            self.games.first().filter(|it| data.games().latest().as_ref() == Some(&it.stored))?;
        Some((&game.stored, game.name.as_ref().ok()?))
    }

    /// The latest unfinished game that began so.
    pub fn unfinished(&self, start: Start) -> Option<&UnfinishedGame> {
        self.games.iter().find(|game| game.start == Some(start))
    }

    /// The stars won in a series of scenarios, and the most that it gives.
    pub fn stars(&self, groups: &[&str]) -> (usize, usize) {
        let stars = stops(groups).map(|it| usize::from(self.progress.of(it.listing.id).stars));
        (stars.sum(), stops(groups).count() * usize::from(Outlook::MAX_STARS))
    }
}

/// An earlier revision is listed only if it has a record.
fn records_of(
    rule_set: &RuleSet,
    is_earlier: bool,
    data: &PlayerData,
) -> Result<Option<(String, Vec<u32>)>, CommandError> {
    let record = |level: &Level| idle_controller(rule_set, *level, data).session().record();
    let scores: Option<Vec<u32>> = Level::ALL.iter().map(record).collect::<Result<_, _>>()?;
    let mut name = capitalised(rule_set.name());
    if is_earlier {
        name += &format!(" (revision {})", rule_set.rules().revision());
    }
    Ok(scores.filter(|it| !is_earlier || it.iter().any(|score| *score > 0)).map(|it| (name, it)))
}

impl UnfinishedGame {
    fn of(stored: StoredText) -> Self {
        let opened = Origin::Journal(stored.clone()).open(&PlayerData::scratch());
        let start = opened.as_ref().ok().and_then(|it| Start::of(it.controller.session()));
        let name = opened.map(|Opened { controller, .. }| {
            let (scene, moves) =
                (Scene::of_game(controller.game()), controller.session().moves_made());
            (
                title(controller.game(), &scene),
                format!("{} · {}", scene.clock, count(moves, "move")),
            )
        });
        Self { stored, name, start }
    }
}

/// What a game is called: a scenario's name, or its rules, level and seed.
pub fn title(game: &Game, scene: &Scene) -> String {
    let rules = game.rules().scenario().is_none().then(|| capitalised(game.rules().name()));
    rules.iter().chain(&scene.title).cloned().collect::<Vec<_>>().join(" · ")
}

/// A built-in scenario, with the kind that stands for it on the map.
pub struct Stop {
    pub listing: &'static Listing,
    pub emblem: Option<&'static Kind>,
}

/// The scenarios of a series, in order.
pub fn stops(groups: &[&str]) -> impl Iterator<Item = &'static Stop> {
    static ALL: LazyLock<Vec<Stop>> = LazyLock::new(all_stops);
    ALL.iter().filter(move |stop| groups.contains(&stop.listing.group))
}

/// Each has for its emblem a kind that it brings in, or else the one that has been used least.
fn all_stops() -> Vec<Stop> {
    let (mut met, mut used): (Vec<&Kind>, Vec<&Kind>) = Default::default();
    let stop = |listing: &'static Listing| {
        // The ladder has no emblems, and reading it all would slow the first screen.
        let rule_set = listing.grade.is_none().then(|| adventure().built_in(listing.id).ok());
        let cast = rule_set.flatten().map_or(Vec::new(), |it| cast(&it));
        let wear =
            |kind: &&Kind| (met.contains(kind), used.iter().filter(|it| *it == kind).count());
        let emblem = cast.iter().copied().min_by_key(wear);
        met.extend(cast);
        used.extend(emblem);
        Stop { listing, emblem }
    };
    adventure().listings().iter().map(stop).collect()
}

/// The packets of a scenario from the last, and then its zombies.
fn cast(rule_set: &RuleSet) -> Vec<&'static Kind> {
    let game = Game::new(rule_set.rules(), Level::default(), 0);
    let outlook = game.outlook();
    let packets = outlook.packets.iter().rev().map(|packet| packet.kind);
    let arrivals = outlook.arrivals.iter().map(|arrival| arrival.kind);
    packets.chain(arrivals).chain(game.objects().map(|object| object.kind())).collect()
}
