use std::sync::Arc;

use pyo3::{intern, prelude::*, types::PyDict};

use super::{
    arrays::single,
    game::{PyGame, masks},
    task::PyTask,
};
use crate::{
    frame::Frame,
    runner::{Record, Runner, Step},
};

type Dict<'py> = Bound<'py, PyDict>;

/// One environment. It builds Gymnasium's whole results, since each line of Python would show.
#[pyclass(name = "Runner", module = "pvz_gym._native")]
pub struct PyRunner {
    runner: Runner,
    reward: String,
}

#[pymethods]
impl PyRunner {
    #[new]
    fn new(task: &PyTask, reward: String) -> PyResult<Self> {
        Ok(Self { runner: Runner::new(Arc::clone(&task.0), reward.parse()?), reward })
    }

    fn reset<'py>(
        &mut self,
        py: Python<'py>,
        seed: Option<u64>,
        game_seed: Option<i64>,
    ) -> PyResult<(Dict<'py>, Dict<'py>)> {
        self.runner.reset(seed, game_seed);
        self.report(py, Step::default())
    }

    fn step<'py>(
        &mut self,
        py: Python<'py>,
        action: i64,
    ) -> PyResult<(Dict<'py>, f64, bool, bool, Dict<'py>)> {
        let step = self.runner.step(action);
        let (observation, info) = self.report(py, step)?;
        Ok((observation, step.reward, step.is_terminal, false, info))
    }

    fn action_masks<'py>(&self, py: Python<'py>) -> Bound<'py, PyAny> {
        masks(py, self.runner.episode())
    }

    fn game(&self) -> PyGame {
        PyGame(self.runner.episode().clone())
    }

    fn __getnewargs__(&self) -> (PyTask, &str) {
        (PyTask(Arc::clone(self.runner.episode().task())), &self.reward)
    }

    fn __getstate__(&self) -> Record {
        self.runner.record()
    }

    fn __setstate__(&mut self, record: Record) -> PyResult<()> {
        Ok(self.runner.restore(record)?)
    }
}

impl PyRunner {
    fn report<'py>(&self, py: Python<'py>, step: Step) -> PyResult<(Dict<'py>, Dict<'py>)> {
        let (observation, mask) = single(py, Frame::of(self.runner.episode()))?;
        let info = PyDict::new(py);
        info.set_item(intern!(py, "action_mask"), mask)?;
        info.set_item(intern!(py, "illegal_action"), step.was_illegal)?;
        info.set_item(intern!(py, "is_success"), step.is_won)?;
        Ok((observation, info))
    }
}
