use std::{num::NonZeroUsize, sync::Arc};

use numpy::{Element, PyArray1, PyReadonlyArray1};
use pyo3::prelude::*;

use super::{
    arrays::{Seen, array, stacked},
    game::PyGame,
    task::PyTask,
};
use crate::{
    batch::{Batch, Transitions},
    runner::{Record, Step},
};

type Column<'py, T> = Bound<'py, PyArray1<T>>;

/// Many environments. All the work on them is done with the GIL released.
#[pyclass(name = "Batch", module = "pvz_gym._native")]
pub struct PyBatch {
    batch: Batch,
    settings: (i64, String, String, Option<NonZeroUsize>),
}

/// What came of an action in each game.
#[derive(IntoPyObject)]
struct Stepped<'py>(
    Seen<'py>,
    /// The rewards, terminations and truncations.
    (Column<'py, f64>, Column<'py, bool>, Column<'py, bool>),
    /// Which actions were illegal, and which games are won.
    (Column<'py, bool>, Column<'py, bool>),
    /// The games that were replaced within the step, if any.
    Option<Seen<'py>>,
);

#[pymethods]
impl PyBatch {
    #[new]
    fn new(
        task: &PyTask,
        size: i64,
        reward: String,
        autoreset: String,
        max_steps: Option<NonZeroUsize>,
    ) -> PyResult<Self> {
        let (task, limit) = (Arc::clone(&task.0), max_steps.map(usize::from));
        let batch = Batch::new(task, size, reward.parse()?, autoreset.parse()?, limit)?;
        Ok(Self { batch, settings: (size, reward, autoreset, max_steps) })
    }

    fn reset<'py>(
        &mut self,
        py: Python<'py>,
        seeds: Vec<Option<(Option<u64>, Option<i64>)>>,
    ) -> PyResult<Seen<'py>> {
        let frames = py.detach(|| self.batch.reset(&seeds))?;
        stacked(py, self.batch.task(), frames)
    }

    fn step<'py>(
        &mut self,
        py: Python<'py>,
        actions: PyReadonlyArray1<'py, i64>,
    ) -> PyResult<Stepped<'py>> {
        // Another thread may write to the array once the GIL is released.
        let actions = actions.as_array().to_vec();
        let Transitions { frames, final_frames, steps, truncations } =
            py.detach(|| self.batch.step(&actions))?;
        let task = self.batch.task();
        Ok(Stepped(
            stacked(py, task, frames)?,
            (
                column(py, &steps, |step| step.reward),
                column(py, &steps, |step| step.is_terminal),
                PyArray1::from_vec(py, truncations),
            ),
            (column(py, &steps, |step| step.was_illegal), column(py, &steps, |step| step.is_won)),
            (final_frames.count > 0).then(|| stacked(py, task, final_frames)).transpose()?,
        ))
    }

    fn masks<'py>(&self, py: Python<'py>) -> Bound<'py, PyAny> {
        let shape = [self.batch.episodes().len(), self.batch.task().actions.count()];
        array(py, shape, py.detach(|| self.batch.masks()))
    }

    fn games(&self) -> Vec<PyGame> {
        self.batch.episodes().cloned().map(PyGame).collect()
    }

    fn __getnewargs__(&self) -> (PyTask, i64, String, String, Option<NonZeroUsize>) {
        let (size, reward, autoreset, max_steps) = self.settings.clone();
        (PyTask(Arc::clone(self.batch.task())), size, reward, autoreset, max_steps)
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
