//! `pvz check`. `pvz-check` marks and reports; this reads the flags and shows the progress.

mod args;
mod terminal;
mod transcriber;

use std::{
    error::Error,
    sync::{Arc, atomic::AtomicBool},
};

pub use args::Args;
use pvz_check::{Check, ExamOptions, Marks, Outputs, Program, Recipe, Sandbox, Subject};
use rayon::ThreadPoolBuilder;
use terminal::Terminal;

use crate::{failure::Failure, launch, library::Library, output};

pub fn run(library: &Library, args: &Args) -> Result<(), Failure> {
    let reported = check(library, args).and_then(|marks| {
        let text = if args.results.json { marks.json() } else { format!("\n{}", marks.summary()) };
        terminal::print(&text)?;
        Ok(marks.are_perfect())
    });
    match reported {
        Ok(true) => Ok(()),
        Ok(false) => Err(Failure::Status(1)),
        Err(error) => {
            error.to_string().lines().for_each(|line| output::complain(&line));
            Err(Failure::Status(2))
        }
    }
}

fn check(library: &Library, args: &Args) -> Result<Marks, Box<dyn Error>> {
    let (interruption, results) = (pvz_check::interruption()?, &args.results);
    let subject = subject(args, &interruption)?;
    let jobs = args.jobs.map_or(0, |jobs| jobs.get().into());
    let (csv, xlsx, feedback) = (results.csv.clone(), results.xlsx.clone(), results.out.clone());
    let outputs = Outputs { csv, xlsx, feedback, moodle: None };
    let outputs = results.moodle.iter().fold(outputs, |outputs, it| outputs.for_moodle(it));
    let check = Check {
        rule_sets: library.names().into_iter().flat_map(|name| library.find(Some(name))).collect(),
        transcribe: transcriber::transcribe,
        options: options(args, &outputs)?,
        outputs,
        is_fresh: args.class.fresh,
        pool: ThreadPoolBuilder::new().num_threads(jobs).build()?,
        interruption,
        observer: &Terminal::new(results.json),
    };
    Ok(check.run(&subject)?)
}

fn subject(args: &Args, interruption: &Arc<AtomicBool>) -> Result<Subject, pvz_check::Error> {
    let recipe = || {
        let sandbox = sandbox(args)?;
        let recipe = recipe(args)?.interrupted_by(Arc::clone(interruption));
        Ok::<_, pvz_check::Error>(sandbox.iter().fold(recipe, Recipe::confined_by))
    };
    Ok(match (&args.class.each, &args.program) {
        (Some(class), _) => Subject::Class(recipe()?, class.clone()),
        (None, Some(line)) => {
            let program = Program::parse(line)?.with_time_limit(args.timeout);
            Subject::Program(program.interrupted_by(Arc::clone(interruption)), line.clone())
        }
        (None, None) => Subject::Project(recipe()?, ".".into()),
    })
}

fn sandbox(args: &Args) -> Result<Option<Sandbox>, pvz_check::Error> {
    if args.confinement.no_sandbox {
        return Ok(None);
    }
    let private = [&args.class.each, &args.cases.dir, &args.results.out];
    let sandbox = match Sandbox::new(private.into_iter().flat_map(Option::as_deref)) {
        // A student can check their own project on any system.
        Err(_) if args.class.each.is_none() => return Ok(None),
        made => made?,
    };
    args.confinement.allow.iter().try_fold(sandbox, |it, path| it.allowing(path)).map(Some)
}

fn recipe(args: &Args) -> Result<Recipe, pvz_check::Error> {
    let Some(program) = &args.program else {
        let recipe = Recipe::java(args.timeout, args.class.build_timeout)?;
        return Ok(recipe.with_a_jvm_for_each_case(args.jvm_per_case));
    };
    let mut build = args.class.build.iter();
    build.try_fold(Recipe::new(program, args.timeout)?, |recipe, build| {
        recipe.with_build(build, args.class.build_timeout)
    })
}

fn options(args: &Args, outputs: &Outputs) -> Result<ExamOptions, &'static str> {
    let cases = &args.cases;
    let has_games = cases.games.map_or(cases.dir.is_none(), |games| games > 0);
    if !has_games && (cases.dir.is_none() || cases.seed.is_some()) {
        return Err("that asks for generated games; say how many with --games");
    }
    Ok(ExamOptions {
        rules: args.rule_set.clone(),
        dir: cases.dir.clone(),
        filter: cases.filter.clone(),
        records: cases.record.clone(),
        games: cases.games,
        seed: cases.seed.map_or(0, |given| given.unwrap_or_else(launch::random_seed)),
        refusals: !cases.no_refusals,
        confirmed_only: !cases.interpretations,
        weights: args.results.weights.clone().unwrap_or_default(),
        forgive: cases.forgive.clone(),
        reference: cases.reference.clone(),
        time_limit: args.timeout,
        ignore_trailing_space: args.ignore_trailing_space,
        // Examples are only shrunk for those who will read them.
        shrinks: args.class.each.is_none() || args.results.json || outputs.feedback.is_some(),
    })
}
