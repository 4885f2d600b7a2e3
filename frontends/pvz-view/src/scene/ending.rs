use pvz_commands::{Assistance, DailyAttempt, Replay, Review, Session, count, explain::Role};
use pvz_core::{Event, Game, GameStatus, Outcome, Outlook};

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ending {
    /// Who won.
    pub outcome: Outcome,
    /// Sentences on how it went.
    pub lines: Vec<String>,
    /// The stars won, out of [`Outlook::MAX_STARS`], in a game that gives them.
    pub stars: Option<u8>,
    /// A line to pass to a friend, which names the game and the result.
    pub share: Option<String>,
    /// The first help that the game had. The line to share says so too.
    pub assistance: Option<Assistance>,
    /// The attempt at a daily run that it was. The line to share says so too.
    pub daily: Option<DailyAttempt>,
    /// A sentence on why the game was lost.
    pub cause: Option<String>,
    /// The row in which it was lost, if it was lost in one.
    pub lost_row: Option<i8>,
    /// What is told at the end of a chapter, if this win ends one.
    pub epilogue: Option<&'static str>,
    /// The name of the rule set that this win leads on to, if it leads to one.
    pub leads_to: Option<&'static str>,
    /// The rank that this win leads on to, if there is a higher one. `next` starts a run at it.
    pub next_rank: Option<u8>,
    /// Whether it could have been better, and the rule set has `review` to say how.
    pub can_be_reviewed: bool,
}

impl Ending {
    pub(super) fn of(game: &Game, outlook: &Outlook) -> Option<Self> {
        let (outcome, commentary) = (game.outcome()?, game.commentary());
        let mut lines = commentary.summary;
        if lines.is_empty() {
            lines.push(format!("Score {}, in {}.", game.score(), count(game.cycle(), "cycle")));
        }
        let share = |result: &String| {
            format!("pvz {} {} seed {}: {result}", game.rules().name(), game.level(), game.seed())
        };
        Some(Self {
            outcome,
            lines,
            stars: outlook.stars,
            share: commentary.boast.as_ref().map(share),
            assistance: None,
            daily: None,
            cause: None,
            lost_row: None,
            epilogue: None,
            leads_to: None,
            next_rank: None,
            can_be_reviewed: false,
        })
    }

    /// Adds what only the game's history can tell.
    pub(super) fn in_session(mut self, session: &Session) -> Self {
        let (assistance, daily) = (session.assistance(), session.daily());
        let mark = daily.map_or(String::new(), |attempt| match attempt.number {
            1 => " (daily)".to_owned(),
            later => format!(" (daily, attempt {later})"),
        });
        let mark = mark + if session.came_by_link() { " (from a link)" } else { "" };
        let mark =
            mark + &assistance.map_or(String::new(), |help| format!(" (assisted by {help})"));
        self.lines.extend(daily.map(|it| format!("{it} Streak: {}.", count(it.streak, "day"))));
        let (cause, lost_row) = (!self.is_win()).then(|| cause_of_loss(session)).flatten().unzip();
        let lost_row = lost_row.flatten();
        let won = session.rule_set().listing().filter(|_| self.is_win());
        let (epilogue, leads_to) = won.map_or((None, None), |it| (it.epilogue, it.leads_to));
        let share = self.share.map(|line| line + &mark);
        let can_be_reviewed =
            Review::suits(session.game()) && session.rule_set().registry().find("review").is_ok();
        Self {
            share,
            assistance,
            daily,
            cause,
            lost_row,
            epilogue,
            leads_to,
            next_rank: session.next_rank(),
            can_be_reviewed,
            ..self
        }
        .in_puzzle(session)
    }

    /// A puzzle is solved or not, so what earns a star goes unsaid. Today's has its tries, and once
    /// it is solved a line to share that names no plant.
    fn in_puzzle(mut self, session: &Session) -> Self {
        if session.puzzle().is_some() {
            self.lines.truncate(1);
        }
        if let (Some(result), Some(today)) = (session.puzzle_result(), session.today()) {
            let streak = session.profile().daily.puzzle_streak(today);
            self.lines.push(format!(
                "The puzzle of {}: {result}. Streak: {}.",
                result.date,
                count(streak, "day")
            ));
            self.share = result.outcome.map(|_| format!("pvz puzzle {}: {result}", result.date));
        }
        self
    }

    /// All of it but the outcome, in words.
    pub fn sentences(&self) -> Vec<String> {
        let stars = self
            .stars
            .filter(|stars| *stars > 0)
            .map(|stars| format!("Stars: {stars} of {}.", Outlook::MAX_STARS));
        let share = self.share.iter().map(|line| format!("To share: {line}"));
        let epilogue = self.epilogue.map(str::to_owned);
        stars.into_iter().chain(self.lines.iter().cloned()).chain(epilogue).chain(share).collect()
    }

    /// Whether the player won.
    pub fn is_win(&self) -> bool {
        self.outcome == Outcome::PlayerWins
    }
}

/// What got through, what killed the player, or else what the rules announced last.
fn cause_of_loss(session: &Session) -> Option<(String, Option<i8>)> {
    let events = Replay::of(session).seek(usize::MAX)?.events;
    let has_fallen = session.game().controlled().is_none();
    let in_row = events.iter().rev().find_map(|event| match event {
        Event::Breached { who, .. } => {
            let row = who.position.row;
            Some((format!("The {} in row {row} reached your house.", who.kind), Some(row)))
        }
        Event::Hit { who, attack, .. } if has_fallen && Role::of(who.kind) == Role::Player => Some(
            (format!("The {} killed the {who}.", attack.attacker.kind), Some(who.position.row)),
        ),
        _ => None,
    });
    let announced = events.iter().rfind(|event| matches!(event, Event::Announced { .. }));
    in_row.or(announced.map(|event| (event.to_string(), None)))
}
