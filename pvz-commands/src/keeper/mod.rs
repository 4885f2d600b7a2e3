//! Keeps the profile in step with the game in play: its journal, its results and its end.

mod autosave;
pub(crate) mod copies;
mod course;
mod results;

use std::mem;

use autosave::Autosave;
use copies::Copies;

use crate::{
    CommandError, Document, Notice, Profile, Reply, Report, Session,
    host::Host,
    playthrough::{Playthrough, Version},
    profile::{Past, Standing},
    stored::SaveFile,
};

#[derive(Debug, Default)]
pub(crate) struct Keeper {
    autosave: Autosave,
    /// The game as it was when it was last seen to.
    seen: Version,
    /// Whether the game has ended, and its results are still to be stored.
    is_unsettled: bool,
    /// Whether the player has been told what the next move will cost.
    has_asked: bool,
}

/// What was so before a line, for [`Keeper::after_line`].
pub(crate) struct Before {
    /// The game's other copies, if its own journal does not vouch for it.
    copies: Option<Copies>,
    /// What going on would cost, with the game to go back to while the player thinks it over.
    cost: Option<(String, Playthrough)>,
}

impl Keeper {
    /// For a game that has been read from the journal that it goes on in.
    pub fn of_resumed(Session { current: game, host, notices, .. }: &mut Session) -> Self {
        let mut keeper = Self { seen: game.version(), ..Self::default() };
        let is_kept = host.storage.journal().map(|journal| journal.is_kept());
        keeper.autosave.is_written = is_kept == Some(true);
        // Another tab may have changed it since.
        keeper.autosave.is_wanted = is_kept == Some(false) && game.is_resumable();
        if keeper.autosave.is_written && game.has_ended() {
            notices.extend(keeper.settle(game, host));
        }
        keeper
    }

    pub fn has_journal(&self) -> bool {
        self.autosave.is_written
    }

    /// Has [`secure`](Self::secure) write a game that has only been opened.
    pub fn want_journal(&mut self) {
        self.autosave.is_wanted = true;
    }

    pub fn before_line(&self, Session { current: game, host, .. }: &mut Session) -> Before {
        let may_be_behind = game.is_resumable()
            && host.storage.journal().is_some()
            && !self.autosave.is_current(host);
        let copies = may_be_behind.then(|| Copies::of(game, None, host));
        let standing = Standing { game, host };
        let cost = || {
            match copies.as_ref().and_then(|it| it.help) {
            Some(help) => standing.stake().map(|stake| {
                format!("This game has gone further elsewhere. Going on from here counts as {help}, so {stake}.")
            }),
            None => results::attempt_at_stake(standing),
        }
        };
        let cost = (host.asks_before_help && !self.has_asked).then(cost).flatten();
        Before { copies, cost: cost.map(|cost| (cost, game.clone())) }
    }

    /// Stores what a line has done, or takes it back and asks, if it would cost more than it seems to.
    pub fn after_line(
        &mut self,
        session: &mut Session,
        Before { mut copies, mut cost }: Before,
        reply: &mut Result<Reply, CommandError>,
    ) {
        let Session { current: game, host, notices, .. } = session;
        let (mut said, has_moved) = (mem::take(notices), mem::take(&mut session.has_moved));
        if let Some(mut change) = session.change_of_game.take() {
            notices.extend(self.leave(&mut change.left, host, change.is_given_up));
            (*self, copies, cost) = (Self { seen: change.version, ..Self::default() }, None, None);
        }

        let is_costly = match copies.as_ref().and_then(|it| it.help) {
            // Other help has had a caution of its own.
            Some(_) => game.version() != self.seen && game.assistance.is_none(),
            None => has_moved,
        };
        if let Some((cost, unchanged)) = cost.filter(|_| is_costly) {
            (*game, self.has_asked) = (unchanged, true);
            session.events.clear();
            *reply = Ok(Reply::Caution(format!("{cost} Do it again to go ahead.")));
            return;
        }

        if game.version() != self.seen {
            copies.iter().for_each(|copies| copies.part_from(game, host));
            notices.extend(results::cost_of_help(Standing { game, host }, self.seen));
            said.extend(self.store(game, host, has_moved));
            if copies.is_some_and(|it| it.is_known) {
                // This removes the copy that it has gone on from.
                Profile::default().store(&*host.storage);
            }
        }
        if matches!(reply, Ok(Reply::Exit)) {
            said.extend(course::submit_on_leaving(Standing { game, host }));
            said.extend(self.secure(game, host));
        }
        said.retain(|notice| !notices.contains(notice));
        notices.extend(said);
    }

    /// Makes sure that nothing is lost if the game is left now.
    pub fn secure(&mut self, game: &mut Playthrough, host: &mut Host) -> Vec<Notice> {
        if self.is_unsettled {
            return self.settle(game, host);
        }
        let is_missing =
            self.autosave.is_owed() && !game.has_ended() && !self.autosave.is_current(host);
        let copies = is_missing.then(|| Copies::of(game, None, host));
        let Some(copies) = copies.filter(|it| !it.holds_its_moves) else { return Vec::new() };
        copies.part_from(game, host);
        let mut told = results::cost_of_help(Standing { game, host }, self.seen);
        self.seen = game.version();
        let failure = self.autosave.rewrite(game, host).err();
        told.extend(failure.map(|it| Notice::Warning(format!("{it}. It cannot be resumed."))));
        told
    }

    /// Leaves a game to be resumed some day, unless it `is_given_up`.
    fn leave(&mut self, game: &mut Playthrough, host: &mut Host, is_given_up: bool) -> Vec<Notice> {
        if is_given_up && !game.has_ended() {
            return self.drop_journal(game, host);
        }
        let mut told = self.secure(game, host);
        if let Some(journal) = host.storage.journal() {
            journal.set_aside();
            let kept = "The unfinished game is kept, and can be resumed.";
            told.extend(self.autosave.is_written.then(|| Notice::Info(kept.to_owned())));
        }
        told
    }

    /// Stores a game that has changed.
    fn store(&mut self, game: &mut Playthrough, host: &mut Host, has_moved: bool) -> Vec<Notice> {
        let has_just_ended = game.has_ended() && game.version().changes != self.seen.changes;
        (self.seen, self.has_asked) = (game.version(), self.has_asked && !has_moved);
        self.is_unsettled &= game.has_ended();
        let mut told = results::number_attempt(game, host, has_moved);
        if has_just_ended {
            told.extend(self.settle(game, host));
            return told;
        }
        // A failure has been told as the attempt began, and is told again as it ends.
        results::so_far(Standing { game, host }).store_results(&*host.storage);
        if game.is_resumable() {
            told.extend(self.autosave.sync(game, host).err().map(warning));
        } else if !game.has_ended() {
            told.extend(self.drop_journal(game, host));
        }
        told
    }

    /// Stores the results of a game that has ended. Only then does it leave the unfinished ones.
    fn settle(&mut self, game: &mut Playthrough, host: &mut Host) -> Vec<Notice> {
        let standing = Standing { game, host };
        let mut told = Vec::from_iter(course::submit(standing));
        if game.rule_set.dialect().is_course_edition {
            return told;
        }
        let (earned, verdict) = results::at_the_end(standing);
        let (report, is_safe) = earned.store_results(&*host.storage);
        told.extend(verdict.filter(|_| report.failures.is_empty()));
        told.extend(report.failures.into_iter().map(warning));
        self.is_unsettled = !is_safe;
        if is_safe {
            told.extend(self.drop_journal(game, host));
        } else if host.storage.journal().is_some() {
            // If this fails too, the journal still holds the game up to the move before.
            _ = self.autosave.sync(game, host);
            let kept = "The game stays among the unfinished ones until its result is stored.";
            told.push(Notice::Warning(kept.to_owned()));
        }
        told
    }

    /// Moves a game to the past ones, so that no old copy brings it back.
    fn drop_journal(&mut self, game: &Playthrough, host: &mut Host) -> Vec<Notice> {
        let mut report = Report::default();
        if (game.has_ended() || self.autosave.is_owed())
            && host.storage.keeps_records(Document::Past)
        {
            let mut over = Profile::default();
            over.past = Past::of_one(game, host.now());
            over.last_game = game.has_ended().then(|| SaveFile::of(game, host.now()));
            report = over.store(&*host.storage);
        }
        self.autosave.discard(host);
        report.failures.into_iter().map(warning).collect()
    }
}

fn warning(error: CommandError) -> Notice {
    Notice::Warning(error.to_string())
}
