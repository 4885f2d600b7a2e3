use std::collections::HashSet;

use super::{
    Agreement, Symptom,
    wording::{self, Turn},
};
use crate::{
    Cause, Evidence, Fault, Mismatch,
    program::Run,
    text::first_lines,
    transcript::{self, Sight},
};

const MAX_STDERR_LINES: usize = 8;

/// What is kept of a failed run: its game, and the faults that need no model.
#[derive(Debug)]
pub(crate) struct Observation {
    pub sights: Vec<Sight>,
    pub symptoms: Vec<Symptom>,
    pub stop: Option<Fault>,
    /// The first difference, for when nothing else can be said.
    fallback: Option<Symptom>,
}

impl Observation {
    /// Compares what a run printed with what was expected of a case with this many `commands`.
    pub fn new(run: &Run, [expected, found]: [&str; 2], wanted: &[Sight], commands: usize) -> Self {
        let stop = Fault::of(&run.ending);
        let (expected_turns, mut turns) = (transcript::turns(expected), transcript::turns(found));
        // The end of input is a turn too, and whatever follows it is noise.
        turns.truncate(commands + 2);
        let (mut sights, last_turn) = (transcript::sights(&turns), turns.len() - 1);
        let is_finished = sights[last_turn].ending.is_some();
        let is_cut_short = stop.is_some() || turns.len() < expected_turns.len();
        let has_whole_board = stop.is_none() && sights[last_turn].reply == transcript::Reply::Board;
        if is_cut_short && !is_finished && !has_whole_board {
            sights.pop();
        }
        let in_step = Agreement::of(wanted, &sights).in_step;
        let mut observation = Self { sights, symptoms: Vec::new(), stop, fallback: None };
        observation.read_wording(&expected_turns[..in_step.min(wanted.len())], wanted, &turns);

        let is_astray = in_step < observation.sights.len();
        let cause = match stop {
            // Having gone wrong, it may have asked for more commands than there are.
            Some(_) if is_astray && last_turn > commands => None,
            Some(stop) => Some(cause_of(stop, &run.stderr)),
            None if is_cut_short && !is_finished && !is_astray => {
                Some(Cause::new("stops-early", "It stops before the game is over."))
            }
            None => None,
        };
        if let Some(cause) = cause {
            let evidence = observation.last_words(run, turns[last_turn]);
            observation.symptoms.push(Symptom::new(cause, last_turn, evidence));
        }
        observation.fallback = Mismatch::find(expected, found).map(|mismatch| {
            let details = mismatch.to_string().lines().map(str::to_owned).collect();
            let cause = Cause::new("output", "The output differs.");
            Symptom::new(
                cause,
                mismatch.commands_before(),
                Evidence { details, ..Evidence::default() },
            )
        });
        observation
    }

    fn read_wording(&mut self, expected: &[&str], wanted: &[Sight], found: &[&str]) {
        let differing =
            expected.iter().zip(found).enumerate().filter(|(_, (one, other))| one != other);
        for (turn, (expected, found)) in differing {
            let expected = Turn { text: expected, sight: &wanted[turn] };
            for (cause, details) in
                wording::faults(expected, Turn { text: found, sight: &self.sights[turn] })
            {
                if self.symptoms.iter().all(|known| known.cause != cause) {
                    let evidence = Evidence { details, ..Evidence::default() };
                    self.symptoms.push(Symptom::new(cause, turn, evidence));
                }
            }
        }
    }

    fn last_words(&self, run: &Run, last_turn: &str) -> Evidence {
        let quote = |stream: &'static str, bytes: &[u8]| {
            let lines = first_lines(bytes, MAX_STDERR_LINES).into_iter();
            lines.map(move |line| format!("{stream}: {line}"))
        };
        let headline = self.stop.map(Fault::headline).into_iter();
        let streams = quote("stdout", last_turn.as_bytes()).chain(quote("stderr", &run.stderr));
        let before = self.sights.last().map(transcript::draw);
        Evidence { before, details: headline.chain(streams).collect(), ..Evidence::default() }
    }

    /// All its symptoms in the order in which they show, given those of its `play`. There is always
    /// one.
    pub fn with_play(&self, play: Vec<Symptom>) -> Vec<Symptom> {
        let mut symptoms = [play, self.symptoms.clone()].concat();
        if symptoms.is_empty() {
            symptoms.extend(self.fallback.clone());
        }
        symptoms.sort_by_key(|symptom| symptom.turn);
        let mut known = HashSet::new();
        symptoms.retain(|symptom| known.insert(symptom.cause.clone()));
        symptoms
    }
}

fn cause_of(stop: Fault, stderr: &[u8]) -> Cause {
    let stderr = first_lines(stderr, MAX_STDERR_LINES).join(" ");
    let names_a_class = |word: &&str| {
        ["Exception", "Error"]
            .iter()
            .any(|end| word.strip_suffix(end).is_some_and(|it| !it.is_empty()))
    };
    match (stop, stderr.split([' ', ':']).find(names_a_class)) {
        (Fault::Hang(_), _) => Cause::new("hang", "It does not end within the time limit."),
        (Fault::Flood, _) => Cause::new("flood", "It prints over 16 MiB."),
        (_, Some(class)) => Cause::new("crash", format!("It crashes with {class}.")),
        _ => Cause::new("crash", "It crashes, or ends with a status other than 0."),
    }
}
