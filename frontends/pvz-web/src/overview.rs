//! What the menus show of all that is kept.

use std::sync::LazyLock;

use pvz_commands::{CommandError, Damage, Listing, Profile, RuleSet, Unfinished, count};
use pvz_core::{Game, GameStatus, Kind, Level, Outlook};
use pvz_view::Scene;

use crate::{
    library::{Opened, Origin, adventure},
    storage::{GameStorage, PlayerData, StoredText},
    text::capitalised,
};

/// The groups of the built-in scenarios that each screen lists. The campaign's are its chapters.
pub const CAMPAIGN: &[&str] = &["campaign", "chapter-two"];
pub const PUZZLES: &[&str] = &["puzzle", "ladder"];

#[derive(Default)]
pub struct Overview {
    pub profile: Profile,
    /// The last to be played is first.
    pub games: Vec<UnfinishedGame>,
    /// What cannot be read.
    pub damaged: Vec<(Option<StoredText>, CommandError)>,
}

/// An unfinished game.
pub struct UnfinishedGame {
    pub stored: StoredText,
    /// Its title and how far it has got, or why it cannot be resumed.
    pub name: Result<(String, String), CommandError>,
}

impl Overview {
    /// Each game is played over to name it, so only the latest `most_games` are.
    pub fn read(data: &PlayerData, most_games: usize) -> Self {
        let storage = GameStorage::new(data, None);
        let results = Profile::read_results(&storage);
        let profile = if most_games > 0 { results.with_games(&storage) } else { results };
        let damaged = |Damage { name, error, .. }: &Damage| (data.stored(name), error.clone());
        let stored = profile.games().iter().filter_map(|game| data.stored(game.name()));
        Self {
            damaged: profile.damage.iter().map(damaged).collect(),
            games: stored.take(most_games).map(UnfinishedGame::of).collect(),
            profile,
        }
    }

    /// The game that was played last, if it is unfinished and can be resumed.
    pub fn latest_game(&self) -> Option<(&StoredText, &(String, String))> {
        let played = self.profile.games().first().and_then(Unfinished::played);
        let game = self.games.first().filter(|_| played >= self.profile.last_ending())?;
        Some((&game.stored, game.name.as_ref().ok()?))
    }

    /// The player's own latest unfinished game of a built-in scenario, if it is among those that are named.
    pub fn unfinished(&self, listing: &Listing) -> Option<&UnfinishedGame> {
        let mut own = self.profile.games().iter();
        let key = own.find(|game| game.own_scenario() == Some(listing.source))?.name();
        self.games.iter().find(|game| game.stored.key == key)
    }

    /// The stars won in a series of scenarios, and the most that it gives.
    pub fn stars(&self, groups: &[&str]) -> (usize, usize) {
        let stars =
            stops(groups).map(|it| usize::from(self.profile.progress.of(it.listing.id).stars));
        (stars.sum(), stops(groups).count() * usize::from(Outlook::MAX_STARS))
    }
}

impl UnfinishedGame {
    fn of(stored: StoredText) -> Self {
        let opened = Origin::Journal(stored.clone()).open(&PlayerData::scratch());
        let name = opened.map(|Opened { controller, .. }| {
            let (session, game) = (controller.session(), controller.game());
            let scene = Scene::of_game(game);
            // In a run the turns start again with each battle, which its first figure counts.
            let battle = scene
                .figures
                .first()
                .filter(|_| scene.has_turns && game.rules().scenario().is_none());
            let parts = [
                battle.cloned(),
                (scene.rank() > 0).then(|| format!("Rank {}", scene.rank())),
                Some(scene.clock.clone()).filter(|_| scene.decision.is_none()),
                Some(count(session.moves_made(), "move")),
                session.came_by_link().then(|| "from a link".to_owned()),
            ];
            (title(game, &scene), Vec::from_iter(parts.into_iter().flatten()).join(" · "))
        });
        Self { stored, name }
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
