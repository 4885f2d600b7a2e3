use pvz_core::{Game, Level, Move};

use crate::{
    Assistance, CommandError, Date, MAX_LINE_BYTES, Reply, Response, Review, RuleSet, Session,
    Storage, commands::take_back, printable,
};

/// A frontend's one way into the game. It keeps the history, and autosaves after each call.
#[derive(Debug)]
pub struct Controller {
    session: Session,
}

impl Controller {
    /// Starts a game, with no storage.
    pub fn new(rule_set: RuleSet, level: Level, seed: i64) -> Self {
        Self { session: Session::new(rule_set, level, seed) }
    }

    /// Sets where saves, records and the journal are kept.
    #[must_use]
    pub fn with_storage(mut self, storage: impl Storage + 'static) -> Self {
        self.session.storage = Box::new(storage);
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
        self.session.library = library;
        self
    }

    /// Sets where `new` gets a seed. Otherwise one follows from the game in play.
    #[must_use]
    pub fn with_seeds(mut self, draw: fn() -> i64) -> Self {
        self.session.draw_seed = Some(draw);
        self
    }

    /// Tells the date, from which on a game with its seed is the [daily run](Session::daily).
    pub fn set_today(&mut self, today: Date) {
        self.session.today = Some(today);
    }

    /// Has a hint or an undo that would cost the record be asked for twice. It is for frontends that a person
    /// is using, since a program expects its answer at once.
    pub fn ask_before_help(&mut self) {
        self.session.asks_before_help = true;
    }

    /// Has replies name a move [in words](crate::explain::deed), and not by its command. It is for
    /// frontends in which a player does not type.
    pub fn use_plain_words(&mut self) {
        self.session.uses_plain_words = true;
    }

    /// Has `review` reply [`Reply::ReviewWanted`], so that the frontend can work it out in a way that
    /// the player can cancel, and pass it to [`give_review`](Self::give_review).
    pub fn defer_reviews(&mut self) {
        self.session.defers_reviews = true;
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
        let reply = self.execute(&printable(line));
        self.session.respond(reply)
    }

    /// Makes a move, as its command would.
    pub fn play(&mut self, chosen: Move) -> Response {
        let reply = self.session.play(chosen).map(|()| Reply::Board);
        self.session.respond(reply)
    }

    /// Makes a move that a bot chose, which counts as a hint.
    pub fn play_for_player(&mut self, chosen: Move) -> Response {
        if self.game().check(chosen).is_ok() {
            self.session.assist(Assistance::Hint);
        }
        self.play(chosen)
    }

    /// Answers a [`Reply::HintWanted`]. Only now does the game count as assisted.
    pub fn give_hint(&mut self, chosen: Move, reason: String) -> Response {
        self.session.assist(Assistance::Hint);
        self.session.respond(Ok(Reply::Hint(chosen, reason)))
    }

    /// As [`Session::keep_plan`], for the plan behind a hint that the frontend has worked out.
    pub fn keep_plan(&mut self, plan: Vec<Move>) {
        self.session.keep_plan(plan);
    }

    /// Answers a [`Reply::ReviewWanted`].
    pub fn give_review(&mut self, review: Review) -> Response {
        let lines = review.lines.clone();
        self.session.keep_review(review);
        self.session.respond(Ok(Reply::Text(lines)))
    }

    /// Takes back the last move, even under a rule set that has no `undo` command.
    pub fn undo(&mut self) -> Response {
        let reply = take_back(&mut self.session, 1);
        self.session.respond(reply)
    }

    /// Starts another game. An unfinished one stays in its journal.
    pub fn start(&mut self, rule_set: RuleSet, level: Level, seed: i64) -> Response {
        self.session.restart(rule_set, level, seed);
        self.session.respond(Ok(Reply::NewGame))
    }

    /// Goes on with the save called `name`. Going back to an earlier point of the game in play
    /// counts as an undo.
    pub fn load(&mut self, name: &str) -> Response {
        let loaded = self.session.read_save(name).map(|saved| self.session.load(saved));
        self.session.respond(loaded.map(|()| Reply::NewGame))
    }

    /// For a frontend that opens each save in a controller of its own: counts it as an undo, as
    /// [`load`](Self::load) does, if this game is an earlier point of the one in `left`.
    pub fn take_over_from(&mut self, left: &Session) -> Response {
        let help = left.assistance_in_going_back(&self.session.timeline);
        help.into_iter().for_each(|help| self.session.assist(help));
        self.session.respond(Ok(Reply::Board))
    }

    /// Goes on with the game in `journal`, which errors call `name`. The storage's
    /// [`Journal`](crate::Journal) should be that same one, since the next move rewrites it.
    pub fn resume(&mut self, name: &str, journal: &[u8]) -> Response {
        let reply = self.session.resume(name, journal).map(|()| Reply::NewGame);
        self.session.respond(reply)
    }

    /// Takes the better results from the progress file in `bytes`, which errors call `name`, and returns how
    /// many there were.
    ///
    /// # Errors
    ///
    /// If either file is damaged, or the stored one cannot be written.
    pub fn import_progress(&mut self, name: &str, bytes: &[u8]) -> Result<usize, CommandError> {
        self.session.import_progress(name, bytes)
    }

    /// Where the last word of a half-typed `line` starts, and what could stand there.
    pub fn complete(&self, line: &str) -> (usize, Vec<String>) {
        self.session.rule_set().registry().complete(line, &self.session)
    }

    /// The parameters that a half-typed `line` still lacks, as they would follow it.
    ///
    /// ```
    /// # use pvz_commands::{Controller, RuleSet};
    /// let controller = Controller::new(RuleSet::standard(), pvz_core::Level::Easy, 1);
    /// assert_eq!(controller.usage_hint("add p").unwrap(), " <col> <row>");
    /// ```
    pub fn usage_hint(&self, line: &str) -> Option<String> {
        let mut typed = line.split_whitespace();
        let spec = self.session.rule_set().registry().find(typed.next()?).ok()?;
        let lacking: Vec<&str> = spec.parameters.split_whitespace().skip(typed.count()).collect();
        let gap = if line.ends_with(char::is_whitespace) { "" } else { " " };
        (!lacking.is_empty()).then(|| format!("{gap}{}", lacking.join(" ")))
    }

    fn execute(&mut self, line: &str) -> Result<Reply, CommandError> {
        let rule_set = self.session.rule_set().clone();
        if !rule_set.dialect().is_course_edition && line.trim_start().starts_with('#') {
            return Ok(Reply::Text(Vec::new()));
        }
        let parsed = rule_set.registry().parse(line, rule_set.dialect());
        let reply = parsed.and_then(|(command, args)| command.execute(&args, &mut self.session));
        reply.map_err(|error| rule_set.reword(error, line))
    }
}
