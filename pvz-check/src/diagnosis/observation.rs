use std::collections::HashSet;

use super::{Agreement, Expectation, Symptom, Theory, symptom::TextFault, wording::Turn};
use crate::{
    Cause, Evidence, Fault, Mismatch,
    program::Run,
    text::first_lines,
    transcript::{self, COUNTERS, Reply, Sight},
};

const MAX_LINES_QUOTED: usize = 8;

/// What is kept of a run that is not as expected: its game, and the faults that need no model.
#[derive(Debug)]
pub(crate) struct Observation {
    pub sights: Vec<Sight>,
    stop: Option<Fault>,
    symptoms: Vec<Symptom>,
    /// The first difference, for when nothing else can be said.
    fallback: Option<Symptom>,
}

impl Observation {
    /// Compares what a run printed with what was expected of a case with this many `commands`.
    pub fn new(run: &Run, texts: [&str; 2], wanted: &Expectation, commands: usize) -> Self {
        let stop = Fault::of(&run.ending);
        let [expected, mut turns] = texts.map(transcript::turns);
        // The end of input is a turn too, and whatever follows it is noise.
        turns.truncate(commands + 2);
        let mut sights = transcript::sights(&turns, wanted.model_case.edition.cols);
        let last = turns.len() - 1;
        // It ends when it should, in words of its own.
        if stop.is_none() && turns.len() == expected.len() && !turns[last].trim().is_empty() {
            sights[last].ending = sights[last].ending.or(wanted.sights[last].ending);
        }
        let is_finished = sights[last].ending.is_some();
        let is_cut_short = stop.is_some() || turns.len() < expected.len();
        let has_whole_board = stop.is_none() && sights[last].reply == Reply::Board;
        if is_cut_short && !is_finished && !has_whole_board {
            sights.pop();
        }
        let in_step = Agreement::of(&wanted.sights, &sights).in_step;
        let is_astray = in_step < sights.len();
        let mut observation =
            Self { sights, stop, symptoms: Vec::new(), fallback: fallback(texts) };
        for (turn, found) in turns.iter().enumerate().take(in_step) {
            observation.read_turn(wanted, turn, [expected.get(turn).unwrap_or(&""), found]);
        }

        let cause = match stop {
            // Having gone wrong, it may have asked for more commands than there are.
            Some(_) if is_astray && last > commands => None,
            // Or it may have crowded a cell, and the course's own printer is to blame.
            Some(Fault::Crash(_)) if is_astray && may_be_the_printer(wanted, &run.stderr) => None,
            Some(stop) => Some(cause_of(stop, &run.stderr)),
            None if !is_finished && (is_cut_short || is_astray) && last < commands => {
                Some(Cause::new("stops-early", "It stops before the game is over."))
            }
            None => None,
        };
        if let Some(cause) = cause {
            let is_interpretation = wanted.model_case.is_open_refusal(last);
            let evidence = observation.last_words(run, turns[last]);
            observation.symptoms.push(Symptom::of_play(
                Cause { is_interpretation, ..cause },
                last,
                evidence,
            ));
        }
        observation
    }

    fn read_turn(&mut self, wanted: &Expectation, number: usize, texts: [&str; 2]) {
        if texts[0] == texts[1] {
            return;
        }
        let found = &self.sights[number];
        let turn = Turn { wanted, number, texts, found };
        let missing = wanted.sights.get(number).and_then(|it| missing_figure(it, found, number));
        for symptom in turn.symptoms().into_iter().chain(missing) {
            if self.symptoms.iter().all(|known| known.cause != symptom.cause) {
                self.symptoms.push(symptom);
            }
        }
    }

    /// Whether the run had to be ended.
    pub fn is_stuck(&self) -> bool {
        matches!(self.stop, Some(Fault::Hang(_) | Fault::Flood))
    }

    pub fn blame_record_file(&mut self, file: Option<&[u8]>) {
        let left = match file.map(|file| first_lines(file, MAX_LINES_QUOTED)) {
            Some(lines) => format!("It leaves \"{}\" in record.txt.", lines.join("\\n")),
            None => "It leaves no record.txt.".to_owned(),
        };
        let turn = self.sights.len().saturating_sub(1);
        let mut symptom = Symptom::of_text(TextFault::RecordFile, turn, vec![left]);
        symptom.evidence.found = self.sights.last().map(transcript::draw);
        self.symptoms.push(symptom);
    }

    fn last_words(&self, run: &Run, last_turn: &str) -> Evidence {
        let quote = |stream: &'static str, bytes: &[u8]| {
            let lines = first_lines(bytes, MAX_LINES_QUOTED).into_iter();
            lines.map(move |line| format!("{stream}: {line}"))
        };
        let headline = self.stop.map(Fault::headline).into_iter();
        let streams = quote("stdout", last_turn.as_bytes()).chain(quote("stderr", &run.stderr));
        let before = self.sights.last().map(transcript::draw);
        Evidence { before, details: headline.chain(streams).collect(), ..Evidence::default() }
    }

    /// All its symptoms, in the order in which they show. There is always one.
    pub fn symptoms(&self, wanted: &Expectation, theory: Theory) -> Vec<Symptom> {
        let mut symptoms = wanted.faults_of_play(&self.sights, theory);
        symptoms.extend(self.symptoms.clone());
        if symptoms.is_empty() {
            symptoms.extend(self.fallback.clone());
        }
        symptoms.sort_by_key(|symptom| symptom.turn);
        let mut known = HashSet::new();
        symptoms.retain(|symptom| known.insert(symptom.cause.clone()));
        symptoms
    }
}

fn fallback([expected, found]: [&str; 2]) -> Option<Symptom> {
    let mismatch = Mismatch::find(expected, found)?;
    let details = mismatch.to_string().lines().map(str::to_owned).collect();
    Some(Symptom::of_text(TextFault::Output, mismatch.commands_before(), details))
}

fn missing_figure(wanted: &Sight, found: &Sight, turn: usize) -> Option<Symptom> {
    let [due, shown] = [wanted, found].map(|sight| sight.board.counters);
    let index =
        (0..COUNTERS.len()).find(|index| due[*index].is_some() && shown[*index].is_none())?;
    let cause = Cause::of_count(index, "is not shown");
    let [expected, found_board] = [wanted, found].map(|sight| Some(transcript::draw(sight)));
    let evidence = Evidence { expected, found: found_board, ..Evidence::default() };
    (wanted.reply == Reply::Board).then(|| Symptom::of_play(cause, turn, evidence))
}

fn may_be_the_printer(wanted: &Expectation, stderr: &[u8]) -> bool {
    wanted.model_case.edition.has_narrow_cells
        && String::from_utf8_lossy(stderr).contains("IllegalArgumentException")
}

fn cause_of(stop: Fault, stderr: &[u8]) -> Cause {
    let stderr = first_lines(stderr, MAX_LINES_QUOTED).join(" ");
    let names_a_class = |word: &&str| {
        ["Exception", "Error"]
            .iter()
            .any(|end| word.strip_suffix(end).is_some_and(|it| !it.is_empty()))
    };
    match (stop, stderr.split([' ', ':']).find(names_a_class)) {
        (Fault::Hang(_), _) => Cause::new(Cause::HANG, "It does not end within the time limit."),
        (Fault::Flood, _) => Cause::new("flood", "It prints over 16 MiB."),
        (_, Some(class)) => Cause::new("crash", format!("It crashes with {class}.")),
        _ => Cause::new("crash", "It crashes, or ends with a status other than 0."),
    }
}
