//! Learning a rule set, once.

use std::{
    cell::RefCell,
    collections::VecDeque,
    sync::{Arc, Mutex, PoisonError},
};

use pvz_core::{Game, GameStatus, JavaRandom, Level, Outcome, Rules};

use crate::{
    heuristic,
    knowledge::{Job, Knowledge},
};

/// How many rule sets are remembered.
const MEMORY: usize = 16;
/// How many plants are auditioned for one job, and in how many games each.
const SHORTLIST: usize = 4;
const GAMES: u64 = 160;
const HORIZON: u32 = 300;
/// The wins by which a plant must lead to take a job, so that luck does not give it one.
const CLEAR_LEAD: usize = 3;

type Lesson = (Rules, Arc<Knowledge>);

/// What is known of `rules`. It depends on them alone, so remembering it changes no choice.
pub(crate) fn knowledge_of(rules: &Rules) -> Arc<Knowledge> {
    thread_local! {
        /// The rule of thumb asks at every move, too often to take a lock.
        static LATEST: RefCell<Option<Lesson>> = const { RefCell::new(None) };
    }
    LATEST.with_borrow_mut(|latest| {
        latest.take_if(|(known, _)| !known.is_clone_of(rules));
        Arc::clone(&latest.get_or_insert_with(|| recall_or_learn(rules)).1)
    })
}

fn recall_or_learn(rules: &Rules) -> Lesson {
    static LESSONS: Mutex<VecDeque<Lesson>> = Mutex::new(VecDeque::new());
    let lessons = || LESSONS.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(lesson) = lessons().iter().find(|(known, _)| known.is_clone_of(rules)) {
        return lesson.clone();
    }
    let lesson = (rules.clone(), Arc::new(audition(rules, Knowledge::by_trial(rules))));
    let mut lessons = lessons();
    lessons.truncate(MEMORY - 1);
    lessons.push_front(lesson.clone());
    lesson
}

/// A trial shows what a plant does, but not whether that is worth its price. So where plants compete
/// for a job, it goes to the one with which the rule of thumb wins most.
fn audition(rules: &Rules, mut best: Knowledge) -> Knowledge {
    let mut best_wins = None;
    for job in Job::ALL {
        let holder = best.holder(job).map(|holder| holder.kind);
        for rival in
            best.applicants(job).into_iter().take(SHORTLIST).filter(|it| Some(it.kind) != holder)
        {
            let to_beat = *best_wins.get_or_insert_with(|| wins(rules, &best));
            let mut challenger = best.clone();
            *challenger.holder(job) = Some(rival);
            let won = wins(rules, &challenger);
            if won >= to_beat + CLEAR_LEAD {
                (best, best_wins) = (challenger, Some(won));
            }
        }
    }
    best
}

fn wins(rules: &Rules, knowledge: &Knowledge) -> usize {
    let is_won = |number: &u64| {
        let mut game = Game::new(rules, Level::Insane, JavaRandom::scattered_seed(!number));
        heuristic::play_on(&mut game, knowledge, HORIZON, |_| ());
        game.outcome() == Some(Outcome::PlayerWins)
    };
    (0..GAMES).filter(is_won).count()
}
