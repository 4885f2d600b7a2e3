use std::mem;

use pvz_core::{Game, GameStatus, Level, Move};

use crate::{
    Assistance, CommandError, MAX_LINE_BYTES, Reply, Response, Review, RuleSet, Session, Storage,
    Time, TypedLine,
    commands::take_back,
    completions,
    keeper::{Keeper, copies::BY_LINK},
    printable,
    stored::journal,
};

/// A frontend's one way into the game. It keeps the history, and autosaves after each call.
#[derive(Debug)]
pub struct Controller {
    session: Session,
    keeper: Keeper,
}

impl Controller {
    /// Starts a game, with no storage.
    pub fn new(rule_set: RuleSet, level: Level, seed: i64) -> Self {
        Self { session: Session::new(rule_set, level, seed), keeper: Keeper::default() }
    }

    /// Sets where saves, records and the journal are kept.
    #[must_use]
    pub fn with_storage(mut self, storage: impl Storage + 'static) -> Self {
        self.session.host.storage = Box::new(storage);
        self
    }

    /// Sets the rule sets on offer, which a save may ask for. The one in play stays among them.
    #[must_use]
    pub fn with_rule_sets(mut self, rule_sets: impl IntoIterator<Item = RuleSet>) -> Self {
        let mut library: Vec<RuleSet> = rule_sets.into_iter().collect();
        let current = self.session.rule_set();
        let identity = |it: &RuleSet| (it.name(), it.rules().revision());
        if library.iter().all(|known| identity(known) != identity(current)) {
            library.insert(0, current.clone());
        }
        self.session.host.library = library;
        self
    }

    /// Sets where `new` gets a seed. Otherwise one follows from the game in play.
    #[must_use]
    pub fn with_seeds(mut self, draw: fn() -> i64) -> Self {
        self.session.host.draw_seed = Some(draw);
        self
    }

    /// Sets where the time is asked, whenever it is needed. Without a clock, no game is a
    /// [daily one](Session::daily).
    #[must_use]
    pub fn with_clock(mut self, clock: impl Fn() -> Time + Send + 'static) -> Self {
        if self.session.current.trail.is_empty() {
            self.session.current.open_on(Some(clock().date()));
        }
        self.session.host.clock = Some(Box::new(clock));
        self
    }

    /// Has a hint or an undo that would cost the record be asked for twice. It is for frontends that a person
    /// is using, since a program expects its answer at once.
    pub fn ask_before_help(&mut self) {
        self.session.host.asks_before_help = true;
    }

    /// Has replies name a move [in words](crate::explain::deed), and not by its command. It is for
    /// frontends in which a player does not type.
    pub fn use_plain_words(&mut self) {
        self.session.host.uses_plain_words = true;
    }

    /// Has `review` reply [`Reply::ReviewWanted`], so that the frontend can work it out in a way that
    /// the player can cancel, and pass it to [`give_review`](Self::give_review).
    pub fn defer_reviews(&mut self) {
        self.session.host.defers_reviews = true;
    }

    /// As [`Session::caution`], for help that a frontend gives by itself.
    pub fn caution(&mut self, help: Assistance) -> Option<String> {
        self.session.caution(help)
    }

    /// The game as it stands.
    pub fn game(&self) -> &Game {
        self.session.game()
    }

    /// The game's rule set, settings and records.
    pub fn session(&self) -> &Session {
        &self.session
    }

    /// Runs a line as the player typed it, without its line ending.
    pub fn run(&mut self, line: &str) -> Response {
        if line.len() > MAX_LINE_BYTES {
            return CommandError::line_too_long().into();
        }
        self.respond(|session| execute(session, &printable(line)))
    }

    /// Makes a move, as its command would.
    pub fn play(&mut self, chosen: Move) -> Response {
        self.respond(|session| session.play(chosen).map(|()| Reply::Board))
    }

    /// Makes a move that a bot chose, which counts as a hint.
    pub fn play_for_player(&mut self, chosen: Move) -> Response {
        self.respond(|session| {
            session.game().check(chosen)?;
            session.assist(Assistance::Hint);
            session.play(chosen).map(|()| Reply::Board)
        })
    }

    /// Answers a [`Reply::HintWanted`]. Only now does the game count as assisted.
    pub fn give_hint(&mut self, chosen: Move, reason: String) -> Response {
        self.respond(|session| {
            session.assist(Assistance::Hint);
            Ok(Reply::Hint(chosen, reason))
        })
    }

    /// As [`Session::keep_plan`], for the plan behind a hint that the frontend has worked out.
    pub fn keep_plan(&mut self, plan: Vec<Move>) {
        self.session.keep_plan(plan);
    }

    /// Answers a [`Reply::ReviewWanted`].
    pub fn give_review(&mut self, review: Review) -> Response {
        self.respond(|session| {
            let lines = review.lines.clone();
            session.keep_review(review);
            Ok(Reply::Review(lines))
        })
    }

    /// Takes back the last move, even under a rule set that has no `undo` command.
    pub fn undo(&mut self) -> Response {
        self.respond(|session| take_back(session, 1))
    }

    /// Starts another game. An unfinished one stays in its journal.
    pub fn start(&mut self, rule_set: RuleSet, level: Level, seed: i64) -> Response {
        self.respond(|session| {
            session.restart(rule_set, level, seed);
            Ok(Reply::NewGame)
        })
    }

    /// Chooses the rank of a game that has not begun.
    pub fn choose_rank(&mut self, rank: u8) -> Response {
        self.respond(|session| session.choose_rank(rank).map(|()| Reply::Board))
    }

    /// Gives the game up, and starts it again at the same rank. It leaves the unfinished games.
    pub fn start_again(&mut self) -> Response {
        self.respond(|session| {
            let (level, seed) = (session.game().level(), session.game().seed());
            session.restart_at(level, seed, session.rank());
            session.change_of_game.iter_mut().for_each(|change| change.is_given_up = true);
            Ok(Reply::NewGame)
        })
    }

    /// Goes on with the save called `name`. If its game has since gone further or ended, that counts
    /// as an undo. A notice says which it is.
    pub fn load(&mut self, name: &str) -> Response {
        self.open(name, false)
    }

    /// As [`load`](Self::load), for a position that has come by a link. It is not the player's own
    /// game, so it earns nothing and costs nothing.
    pub fn load_from_link(&mut self, name: &str) -> Response {
        self.open(name, true)
    }

    /// Goes on with the game in `journal`, which errors call `name`. The storage's
    /// [`Journal`](crate::Journal) should be that same one, since the next move rewrites it.
    pub fn resume(&mut self, name: &str, journal: &[u8]) -> Response {
        let read = journal::read(journal, None).and_then(|it| it.restore(self.session.rule_sets()));
        match read {
            Ok(game) => _ = self.session.adopt(game),
            Err(fault) => return fault.while_trying_to("resume", name).into(),
        }
        self.keeper = Keeper::of_resumed(&mut self.session);
        if self.session.came_by_link() {
            self.session.inform(BY_LINK);
        }
        self.response(Ok(Reply::NewGame))
    }

    /// Makes sure that nothing is lost if the game is left now, as `exit` does. It tries a failed
    /// autosave again, and keeps a game whose journal another tab has changed.
    pub fn secure(&mut self) -> Response {
        let told = self.keeper.secure(&mut self.session.current, &mut self.session.host);
        self.session.notices.extend(told);
        self.response(Ok(Reply::Text(Vec::new())))
    }

    /// Puts the game among the unfinished ones before its first move, unless it is there already.
    pub fn keep(&mut self) -> Response {
        self.keeper.want_journal();
        self.secure()
    }

    /// Where the last word of a half-typed `line` starts, and what could stand there.
    pub fn complete(&self, line: &str) -> (usize, Vec<String>) {
        let (start, found) = completions(&self.session, line);
        (start, found.into_iter().map(|completion| completion.text).collect())
    }

    /// The parameters that a half-typed `line` still lacks, as they would follow it.
    ///
    /// ```
    /// # use pvz_commands::{Controller, RuleSet};
    /// let controller = Controller::new(RuleSet::standard(), pvz_core::Level::Easy, 1);
    /// assert_eq!(controller.usage_hint("add p").unwrap(), " <col> <row>");
    /// ```
    pub fn usage_hint(&self, line: &str) -> Option<String> {
        TypedLine::read(&self.session, line).lacking
    }

    fn open(&mut self, name: &str, is_from_link: bool) -> Response {
        self.respond(|session| {
            session.load(session.read_save(name, is_from_link)?);
            Ok(Reply::NewGame)
        })
    }

    /// Does one line's work, and stores what has come of it.
    fn respond(
        &mut self,
        work: impl FnOnce(&mut Session) -> Result<Reply, CommandError>,
    ) -> Response {
        let before = self.keeper.before_line(&mut self.session);
        let mut reply = work(&mut self.session);
        self.keeper.after_line(&mut self.session, before, &mut reply);
        self.response(reply)
    }

    fn response(&mut self, reply: Result<Reply, CommandError>) -> Response {
        let session = &mut self.session;
        session.host.has_journal = self.keeper.has_journal() && !session.current.has_ended();
        Response {
            reply,
            events: mem::take(&mut session.events),
            notices: mem::take(&mut session.notices),
        }
    }
}

pub(crate) fn execute(session: &mut Session, line: &str) -> Result<Reply, CommandError> {
    let rule_set = session.rule_set().clone();
    if !rule_set.dialect().is_course_edition && line.trim_start().starts_with('#') {
        return Ok(Reply::Text(Vec::new()));
    }
    let parsed = rule_set.registry().parse(line, rule_set.dialect());
    let reply = parsed.and_then(|(command, args)| {
        Ok(match command.execute(&args, session)? {
            Reply::ReviewWanted if session.host.defers_reviews => Reply::ReviewWanted,
            wanted @ (Reply::HintWanted | Reply::ReviewWanted) => {
                command.work_out(session).unwrap_or(wanted)
            }
            reply => reply,
        })
    });
    reply.map_err(|error| rule_set.reword(error, line))
}
