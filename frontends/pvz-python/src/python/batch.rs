use std::{ffi::CStr, num::NonZeroUsize, sync::Arc};

use numpy::{PyArray1, PyReadonlyArray1};
use pvz_core::GameStatus;
use pyo3::{
    exceptions::{PyIndexError, PyUserWarning},
    intern,
    prelude::*,
    types::PyDict,
};

use super::{
    arrays::{Seen, array, single, spread, stacked},
    game::{PyGame, masks},
    info,
    keywords::{PySource, scenario_list},
};
use crate::{
    batch::{Batch, Settings},
    ending::Ending,
    error::Error,
    illegal::OnIllegal,
    observation::{COLS, ROWS},
    pickle,
    runner::{ResetRequest, Runner, Step},
    source::{Keywords, Source},
    task::Format,
};

const ILLEGAL_ACTION: &CStr = c"an illegal action was taken, so the game passed instead. \
    Choose among info[\"action_mask\"], as MaskablePPO does. This warning is given once: \
    on_illegal=\"raise\" makes it an error, and on_illegal=\"pass\" turns it off.";

type Column<'py, T> = Bound<'py, PyArray1<T>>;
type Dict<'py> = Bound<'py, PyDict>;

/// The fields of a [`ResetRequest`].
type PyReset<'py> =
    (Option<u64>, Option<PyRef<'py, PySource>>, Option<i64>, Option<PyRef<'py, PyGame>>);

/// Many environments. Work on them all is done with the GIL released.
#[pyclass(name = "Batch", module = "pvz_gym._native")]
pub struct PyBatch(Batch);

/// What came of an action in each game.
#[derive(IntoPyObject)]
struct Stepped<'py>(
    Seen<'py>,
    /// The rewards, terminations and truncations.
    (Column<'py, f64>, Column<'py, bool>, Column<'py, bool>),
    /// Which actions were illegal, and which games are won.
    (Column<'py, bool>, Column<'py, bool>),
    /// What `info` says of the games that were won or lost.
    Dict<'py>,
    /// The games that were replaced within the step.
    Vec<Seen<'py>>,
);

#[pymethods]
impl PyBatch {
    #[new]
    #[pyo3(signature = (
        rules, *, auto_catch, scaled, level, scenario, split, num_battles, reward, on_illegal,
        size = 1, autoreset = "Disabled", max_steps = None, max_threads = None,
    ))]
    #[expect(clippy::too_many_arguments, reason = "these are Python's keywords")]
    fn new(
        rules: &str,
        auto_catch: bool,
        scaled: bool,
        level: Option<String>,
        scenario: Option<Bound<'_, PyAny>>,
        split: Option<String>,
        num_battles: Option<i64>,
        reward: &str,
        on_illegal: &str,
        size: i64,
        autoreset: &str,
        max_steps: Option<NonZeroUsize>,
        max_threads: Option<NonZeroUsize>,
    ) -> PyResult<Self> {
        let format = Format::new(rules, auto_catch, scaled)?;
        let scenarios = scenario.as_ref().map(scenario_list).transpose()?;
        let source = Source::new(&format, Keywords { level, scenarios, split, num_battles })?;
        let (reward, on_illegal) = (reward.parse()?, on_illegal.parse()?);
        let autoreset = autoreset.parse()?;
        let settings = Settings { reward, on_illegal, autoreset, max_steps, max_threads };
        settings.reward.check(&source.origin(0).start(0)?)?;
        Ok(Self(Batch::new(format, source, size, settings)?))
    }

    #[getter]
    fn action_count(&self) -> usize {
        self.0.task().actions.count()
    }

    #[getter]
    fn board_shape(&self) -> (usize, usize) {
        (ROWS, COLS)
    }

    #[getter]
    fn plane_names(&self) -> &[String] {
        &self.0.task().planes.names
    }

    #[getter]
    fn plane_highs(&self) -> &[u32] {
        &self.0.task().planes.highs
    }

    #[getter]
    fn scalar_names(&self) -> &[String] {
        &self.0.task().scalars.names
    }

    #[getter]
    fn scalar_highs(&self) -> Vec<u32> {
        self.0.task().scalar_highs()
    }

    /// Reads the scenarios that a reset is to change to.
    fn source(&self, scenario: &Bound<'_, PyAny>) -> PyResult<PySource> {
        let keywords =
            Keywords { scenarios: Some(scenario_list(scenario)?), ..Keywords::default() };
        Ok(PySource(Arc::new(Source::new(&self.0.task().format, keywords)?)))
    }

    fn reset<'py>(
        &mut self,
        py: Python<'py>,
        starts: Vec<Option<PyReset<'py>>>,
    ) -> PyResult<Seen<'py>> {
        let starts = starts.into_iter().map(|start| start.map(|it| self.start(it)).transpose());
        let starts = starts.collect::<Result<_, _>>()?;
        Ok(stacked(py, &mut self.0, |batch, frames| batch.reset(starts, frames))?.0)
    }

    fn step<'py>(
        &mut self,
        py: Python<'py>,
        actions: PyReadonlyArray1<'py, i64>,
    ) -> PyResult<Stepped<'py>> {
        let (games, actions) = (actions.len()?, actions.as_array());
        if self.0.settings.on_illegal == OnIllegal::Raise {
            self.check(&actions.to_vec())?;
        }
        // Another thread may write to the array once the GIL is released, so this is a copy.
        let narrow = |action: &i64| u16::try_from(*action).unwrap_or(u16::MAX);
        let actions = actions.map(narrow).to_vec();
        let (seen, reports) =
            stacked(py, &mut self.0, |batch, frames| batch.step(&actions, frames))?;
        self.warn_once(py, reports.iter().map(|report| report.step))?;
        let steps = || reports.iter().map(|report| (report.index, report.step));
        let flags =
            |of: fn(Step) -> bool| spread(py, games, steps().map(|(index, it)| (index, of(it))));
        let rewards = spread(py, games, steps().map(|(index, step)| (index, step.reward)));
        let results = (rewards, flags(|it| it.is_terminal), flags(|it| it.is_truncated));
        let marks = (flags(|it| it.was_illegal), flags(|it| it.is_won));
        let ended = reports.iter().filter_map(|it| Some((it.index, it.ending.as_ref()?)));
        let endings = info::endings(py, games, &Vec::from_iter(ended))?;
        let frames = reports.into_iter().filter_map(|report| report.frame);
        let last_seen = frames.map(|frame| single(py, self.0.task(), *frame));
        Ok(Stepped(seen, results, marks, endings, last_seen.collect::<PyResult<_>>()?))
    }

    fn masks<'py>(&self, py: Python<'py>) -> Bound<'py, PyAny> {
        array(py, [self.0.runners.len(), self.action_count()], py.detach(|| self.0.masks()))
    }

    /// This and `step_one` build Gymnasium's whole results, since each line of Python would show.
    fn reset_one<'py>(
        &mut self,
        py: Python<'py>,
        index: usize,
        start: PyReset<'py>,
    ) -> PyResult<(Dict<'py>, Dict<'py>)> {
        let (start, runner) = (self.start(start)?, self.runner(index)?);
        runner.reset(start)?;
        report(py, runner, Step::default())
    }

    fn step_one<'py>(
        &mut self,
        py: Python<'py>,
        index: usize,
        action: i64,
    ) -> PyResult<(Dict<'py>, f64, bool, bool, Dict<'py>)> {
        let (settings, runner) = (self.0.settings, self.runner(index)?);
        if settings.on_illegal == OnIllegal::Raise {
            runner.episode.check(action)?;
        }
        let step = runner.step(action, settings.reward, settings.max_steps);
        let (observation, info) = report(py, runner, step)?;
        self.warn_once(py, [step].into_iter())?;
        Ok((observation, step.reward, step.is_terminal, step.is_truncated, info))
    }

    fn mask<'py>(&mut self, py: Python<'py>, index: usize) -> PyResult<Bound<'py, PyAny>> {
        Ok(masks(py, &self.runner(index)?.episode))
    }

    fn game(&mut self, index: usize) -> PyResult<PyGame> {
        Ok(PyGame(self.runner(index)?.episode.clone()))
    }

    fn is_seeded(&mut self, index: usize) -> PyResult<bool> {
        Ok(self.runner(index)?.stream.is_some())
    }

    fn reseed(&mut self, index: usize, seed: u64) -> PyResult<()> {
        self.runner(index).map(|runner| runner.reseed(seed))
    }

    #[staticmethod]
    fn _restore(text: &str) -> PyResult<Self> {
        Ok(Self(pickle::read_batch(text)?))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (String,))> {
        Ok((py.get_type::<Self>().getattr("_restore")?, (pickle::write_batch(&self.0)?,)))
    }

    fn __deepcopy__(&self, _memo: Bound<'_, PyAny>) -> Self {
        Self(Batch::of(self.0.runners.clone(), self.0.settings))
    }
}

impl PyBatch {
    fn runner(&mut self, index: usize) -> PyResult<&mut Runner> {
        let missing = || PyIndexError::new_err(format!("there is no environment {index}"));
        self.0.runners.get_mut(index).ok_or_else(missing)
    }

    /// A game that is over takes no action, since the step replaces it.
    fn check(&self, actions: &[i64]) -> Result<(), Error> {
        let games = self.0.runners.iter().zip(actions).enumerate();
        let mut in_play = games.filter(|(_, (it, _))| !it.is_over(self.0.settings.max_steps));
        in_play.try_for_each(|(index, (runner, action))| {
            let verdict = runner.episode.check(*action);
            verdict.map_err(|cause| Error::InBatch { index, cause: Box::new(cause) })
        })
    }

    fn warn_once(&mut self, py: Python<'_>, mut steps: impl Iterator<Item = Step>) -> PyResult<()> {
        // A game that is over refuses even the pass that its mask allows.
        let has_mistake = steps.any(|step| step.was_illegal && !step.is_terminal);
        let on_illegal = &mut self.0.settings.on_illegal;
        if *on_illegal != OnIllegal::Warn || !has_mistake {
            return Ok(());
        }
        *on_illegal = OnIllegal::Pass;
        PyErr::warn(py, &py.get_type::<PyUserWarning>(), ILLEGAL_ACTION, 1)
    }

    fn start(&self, (seed, source, game_seed, game): PyReset<'_>) -> Result<ResetRequest, Error> {
        let episode = match game {
            Some(_) if game_seed.is_some() => return Err(Error::TwoGames),
            Some(game) if game.0.game().outcome().is_some() => return Err(Error::Over),
            Some(game) => {
                self.0.settings.reward.check(game.0.game())?;
                Some(Box::new(game.0.moved_to(self.0.task())?))
            }
            None => None,
        };
        Ok(ResetRequest { seed, source: source.map(|it| Arc::clone(&it.0)), game_seed, episode })
    }
}

fn report<'py>(
    py: Python<'py>,
    runner: &mut Runner,
    step: Step,
) -> PyResult<(Dict<'py>, Dict<'py>)> {
    let (frame, episode) = (runner.frame(), &runner.episode);
    let (observation, mask) = single(py, episode.task(), frame)?;
    let info = PyDict::new(py);
    info.set_item(intern!(py, "action_mask"), mask)?;
    info.set_item(intern!(py, "illegal_action"), step.was_illegal)?;
    info.set_item(intern!(py, "is_success"), step.is_won)?;
    if step.is_terminal {
        info::add_ending(&info, &Ending::of(episode))?;
    }
    Ok((observation, info))
}
