//! Going back to the same place after a reload.

use serde::{Deserialize, Serialize};

use super::{Navigation, Screen, State};
use crate::{
    editor::{Editor, Trials},
    library::Origin,
    play::Play,
    storage::StoredText,
    watch::Watch,
};

const KEY: &str = "place";

/// Where a tab is. It has its own copy of each text, since another tab may change the shared one.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Place {
    /// All that release 1.1 stored of the navigation.
    screen: Screen,
    navigation: Navigation,
    journal: Option<StoredText>,
    /// The game, if it has no journal: it is new or over, or storage is full.
    save: Option<String>,
    has_failed_to_store: bool,
    replay: Option<String>,
    draft: Option<(String, Option<StoredText>)>,
    has_failed_to_store_draft: bool,
    trials: Trials,
}

impl State {
    pub(super) fn restore(&mut self) {
        let stored = self.tab.get(KEY).ok().flatten();
        let place: Place = stored.and_then(|it| serde_json::from_str(&it).ok()).unwrap_or_default();
        let save = |text: String| Origin::save("the game", text);
        let game = place.journal.map(Origin::Journal).or(place.save.map(Origin::Unstored));
        let opened = game.map(|origin| origin.open(&self.data)).transpose();
        let (opened, fault) = opened.map_or_else(|error| (None, Err(error)), |it| (it, Ok(())));
        self.play = opened.map(|it| Play::new(it, self.device));
        self.play.iter_mut().for_each(|it| it.has_failed_to_store = place.has_failed_to_store);
        self.watch = place.replay.and_then(|text| Watch::of(save(text)).ok());
        self.editor =
            place.draft.map(|(text, stored)| Editor::new(text, self.data.drafts().writer(stored)));
        self.editor.iter_mut().filter(|_| place.has_failed_to_store_draft).for_each(Editor::store);
        self.editor.iter_mut().for_each(|it| it.trials = place.trials.clone());
        self.navigation = place.navigation;
        self.go(place.screen);
        self.or_tell(fault);
        for (_, error) in self.overview.damaged.clone() {
            self.alert(format!("{error}. It is left as it is, under Records."));
        }
    }

    pub fn remember(&self) {
        let journal = self.play.as_ref().and_then(Play::journal);
        let unjournalled = self.play.as_ref().filter(|_| journal.is_none());
        let place = Place {
            screen: self.screen(),
            navigation: self.navigation.clone(),
            journal,
            save: unjournalled.and_then(|play| play.session().save_text().ok()),
            has_failed_to_store: unjournalled.is_some_and(|play| play.has_failed_to_store),
            replay: self.watch.as_ref().map(|watch| watch.save.clone()),
            draft: self.editor.as_ref().map(|it| (it.text.clone(), it.stored().cloned())),
            has_failed_to_store_draft: self.editor.as_ref().is_some_and(|it| it.fault.is_some()),
            trials: self.editor.as_ref().map(|it| it.trials.clone()).unwrap_or_default(),
        };
        // An old place would resume an old position, where no place finds the journal.
        if !serde_json::to_string(&place).is_ok_and(|text| self.tab.set(KEY, &text).is_ok()) {
            self.tab.remove(KEY);
        }
    }
}
