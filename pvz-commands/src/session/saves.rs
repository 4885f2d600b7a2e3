//! Writing the game in play to a save, and going on with one.

use super::Session;
use crate::{
    CommandError, Document, keeper::copies::Copies, playthrough::Playthrough, stored::SaveFile,
};

/// A save that has been played over, and how it stands to the game's other copies.
pub(crate) struct Saved {
    pub game: Playthrough,
    pub copies: Copies,
}

impl Session {
    /// The text that `save` would write.
    ///
    /// # Errors
    ///
    /// If it is over [`MAX_SAVE_BYTES`](crate::MAX_SAVE_BYTES).
    pub fn save_text(&self) -> Result<String, CommandError> {
        let text = SaveFile::of(&self.current, None).to_text();
        text.map_err(|fault| fault.while_trying_to("save", "this game"))
    }

    pub(crate) fn save(&self, name: &str) -> Result<(), CommandError> {
        let (save, library) = (SaveFile::of(&self.current, None), self.rule_sets());
        // An extension whose moves do not read back must not leave the player with a useless file.
        let written =
            save.restore(library).and_then(|_| save.write(&*self.host.storage, name, library));
        written.map_err(self.host.blame("save", Document::Save(name)))
    }

    pub(crate) fn read_save(&self, name: &str, is_from_link: bool) -> Result<Saved, CommandError> {
        let read =
            SaveFile::read(&*self.host.storage, name).and_then(|it| it.restore(self.rule_sets()));
        let mut game = read.map_err(self.host.blame("load", Document::Save(name)))?;
        if is_from_link && !game.came_by_link {
            (game.id, game.came_by_link) = (game.id.linked(), true);
            (game.opened, game.attempt) = (None, None);
        }
        Ok(Saved { copies: Copies::of(&game, Some(&self.current), &self.host), game })
    }

    pub(crate) fn load(&mut self, Saved { game, copies }: Saved) {
        let introduction = copies.introduce(&game);
        self.change_game(game, false);
        if copies.help.is_some() {
            copies.part_from(&mut self.current, &self.host);
        }
        if let Some(text) = introduction.filter(|_| self.host.storage.keeps_records(Document::Past))
        {
            self.inform(text);
        }
    }
}
