use std::{num::NonZeroUsize, sync::Arc};

use numpy::{Element, PyArray1, PyReadonlyArray1};
use pyo3::prelude::*;

use super::{
    arrays::{Seen, array, single, stacked},
    game::PyGame,
    task::PyTask,
};
use crate::{
    batch::{Batch, Seeds, Turnover},
    runner::{Record, Step},
};

type Column<'py, T> = Bound<'py, PyArray1<T>>;
type Limit = Option<NonZeroUsize>;

/// Many environments. All the work on them is done with the GIL released.
#[pyclass(name = "Batch", module = "pvz_gym._native")]
pub struct PyBatch {
    batch: Batch,
    settings: (i64, String, String, Limit, Limit),
}

/// What came of an action in each game.
#[derive(IntoPyObject)]
struct Stepped<'py>(
    Seen<'py>,
    /// The rewards, terminations and truncations.
    (Column<'py, f64>, Column<'py, bool>, Column<'py, bool>),
    /// Which actions were illegal, and which games are won.
    (Column<'py, bool>, Column<'py, bool>),
    /// The games that were replaced within the step.
    Vec<Seen<'py>>,
);

#[pymethods]
impl PyBatch {
    #[new]
    fn new(
        task: &PyTask,
        size: i64,
        reward: String,
        autoreset: String,
        max_steps: Limit,
        threads: Limit,
    ) -> PyResult<Self> {
        let turnover = Turnover { autoreset: autoreset.parse()?, max_steps };
        let batch = Batch::new(Arc::clone(&task.0), size, reward.parse()?, turnover, threads)?;
        Ok(Self { batch, settings: (size, reward, autoreset, max_steps, threads) })
    }

    fn reset<'py>(&mut self, py: Python<'py>, seeds: Vec<Option<Seeds>>) -> PyResult<Seen<'py>> {
        Ok(stacked(py, &mut self.batch, |batch, frames| batch.reset(&seeds, frames))?.0)
    }

    fn step<'py>(
        &mut self,
        py: Python<'py>,
        actions: PyReadonlyArray1<'py, i64>,
    ) -> PyResult<Stepped<'py>> {
        // Another thread may write to the array once the GIL is released.
        let actions = actions.as_array().to_vec();
        let (seen, (steps, final_frames)) =
            stacked(py, &mut self.batch, |batch, frames| batch.step(&actions, frames))?;
        Ok(Stepped(
            seen,
            (
                column(py, &steps, |step| step.reward),
                column(py, &steps, |step| step.is_terminal),
                column(py, &steps, |step| step.is_truncated),
            ),
            (column(py, &steps, |step| step.was_illegal), column(py, &steps, |step| step.is_won)),
            final_frames.into_iter().map(|frame| single(py, frame)).collect::<PyResult<_>>()?,
        ))
    }

    fn masks<'py>(&self, py: Python<'py>) -> Bound<'py, PyAny> {
        let shape = [self.batch.episodes().len(), self.batch.task().actions.count()];
        array(py, shape, py.detach(|| self.batch.masks()))
    }

    fn games(&self) -> Vec<PyGame> {
        self.batch.episodes().cloned().map(PyGame).collect()
    }

    fn __getnewargs__(&self) -> (PyTask, i64, String, String, Limit, Limit) {
        let (size, reward, autoreset, max_steps, threads) = self.settings.clone();
        (PyTask(Arc::clone(self.batch.task())), size, reward, autoreset, max_steps, threads)
    }

    fn __getstate__(&self) -> Vec<Record> {
        self.batch.records()
    }

    fn __setstate__(&mut self, records: Vec<Record>) -> PyResult<()> {
        Ok(self.batch.restore(records)?)
    }
}

fn column<'py, T: Element>(
    py: Python<'py>,
    steps: &[Step],
    field: impl Fn(&Step) -> T,
) -> Column<'py, T> {
    PyArray1::from_iter(py, steps.iter().map(field))
}
