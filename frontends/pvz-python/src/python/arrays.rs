//! NumPy arrays. Each is new, and nothing writes to it once it has been returned.

use std::sync::Arc;

use numpy::{
    Element, IntoPyArray, PyArray1, PyArrayDyn, PyArrayMethods,
    ndarray::{Array, IntoDimension},
};
use pyo3::{
    intern,
    prelude::*,
    sync::PyOnceLock,
    types::{PyDict, PyTuple},
};

use crate::{
    batch::Batch,
    error::Error,
    frame::{Frame, Frames, Planes},
    observation::{COLS, ROWS},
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

/// An array of zeros, with some values in their places.
pub fn spread<T: Element + Clone + Default>(
    py: Python<'_>,
    length: usize,
    values: impl Iterator<Item = (usize, T)>,
) -> Bound<'_, PyArray1<T>> {
    let mut all = vec![T::default(); length];
    values.for_each(|(place, value)| all[place] = value);
    PyArray1::from_vec(py, all)
}

pub fn single<'py>(py: Python<'py>, task: &Task, mut frame: Frame) -> PyResult<Seen<'py>> {
    let shape = [task.planes.count(), ROWS, COLS];
    let planes = match &task.scale {
        None => array(py, shape, frame.planes),
        Some(scale) => {
            let mut scaled = vec![0.0; frame.planes.len()];
            scale.planes(&frame.planes, &mut scaled);
            scale.scalars(&mut frame.scalars);
            array(py, shape, scaled)
        }
    };
    let scalars = array(py, frame.scalars.len(), frame.scalars);
    Ok((observation(planes, scalars)?, array(py, frame.mask.len(), frame.mask)))
}

/// Has `fill` write the frames of a batch, with the GIL released.
pub fn stacked<'py, T: Send>(
    py: Python<'py>,
    batch: &mut Batch,
    fill: impl FnOnce(&mut Batch, Frames<'_>) -> Result<T, Error> + Send,
) -> PyResult<(Seen<'py>, T)> {
    let (games, task) = (batch.runners.len(), Arc::clone(batch.task()));
    let shape = [games, task.planes.count(), ROWS, COLS];
    // Each game's part is cleared as it is written, while it is in that thread's cache.
    let scalars = empty(py, &[games, task.scalars.count()])?;
    let masks = empty(py, &[games, task.actions.count()])?;
    let (mut figures, mut flags) = (scalars.readwrite(), masks.readwrite());
    let (figures, flags) = (figures.as_slice_mut()?, flags.as_slice_mut()?);
    let fill = |planes: Planes<'_>| {
        py.detach(|| fill(batch, Frames { planes, scalars: figures, masks: flags }))
    };
    let (result, planes) = if let Some(scale) = &task.scale {
        let scaled = empty(py, &shape)?;
        let result = fill(Planes::Scaled(scale, scaled.readwrite().as_slice_mut()?))?;
        (result, scaled.into_any())
    } else {
        let raw = empty(py, &shape)?;
        let result = fill(Planes::Raw(raw.readwrite().as_slice_mut()?))?;
        (result, raw.into_any())
    };
    Ok(((observation(planes, scalars.into_any())?, masks.into_any()), result))
}

pub fn empty<'py, T: Element>(
    py: Python<'py>,
    shape: &[usize],
) -> PyResult<Bound<'py, PyArrayDyn<T>>> {
    static EMPTY: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    Ok(EMPTY
        .import(py, "numpy", "empty")?
        .call1((PyTuple::new(py, shape)?, T::get_dtype(py)))?
        .cast_into()?)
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
