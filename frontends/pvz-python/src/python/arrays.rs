//! Buffers handed over to NumPy. Nothing is copied, and nothing is written to them again.

use numpy::{
    Element, IntoPyArray,
    ndarray::{Array, IntoDimension},
};
use pyo3::{intern, prelude::*, types::PyDict};

use crate::{
    observation::{COLS, Frames, ROWS},
    task::Task,
};

/// An observation and its action mask.
pub type Seen<'py> = (Bound<'py, PyDict>, Bound<'py, PyAny>);

pub fn array<T: Element>(
    py: Python<'_>,
    shape: impl IntoDimension,
    values: Vec<T>,
) -> Bound<'_, PyAny> {
    let shaped = Array::from_shape_vec(shape.into_dimension(), values);
    shaped.expect("a buffer is filled to its shape").into_pyarray(py).into_any()
}

/// The frame of one game.
pub fn single(py: Python<'_>, frames: Frames) -> PyResult<Seen<'_>> {
    let planes = array(py, [frames.planes.len() / (ROWS * COLS), ROWS, COLS], frames.planes);
    let scalars = array(py, frames.scalars.len(), frames.scalars);
    Ok((observation(planes, scalars)?, array(py, frames.masks.len(), frames.masks)))
}

/// The frames of any number of games, along a first axis.
pub fn stacked<'py>(py: Python<'py>, task: &Task, frames: Frames) -> PyResult<Seen<'py>> {
    let Frames { count, planes, scalars, masks } = frames;
    let planes = array(py, [count, task.planes.names().len(), ROWS, COLS], planes);
    let scalars = array(py, [count, task.scalars.names().len()], scalars);
    Ok((observation(planes, scalars)?, array(py, [count, task.actions.count()], masks)))
}

fn observation<'py>(
    planes: Bound<'py, PyAny>,
    scalars: Bound<'py, PyAny>,
) -> PyResult<Bound<'py, PyDict>> {
    let py = planes.py();
    let observation = PyDict::new(py);
    observation.set_item(intern!(py, "planes"), planes)?;
    observation.set_item(intern!(py, "scalars"), scalars)?;
    Ok(observation)
}
