//! NumPy arrays. Each is new, and nothing writes to it once it has been returned.

use numpy::{
    Element, IntoPyArray, PyArrayDyn, PyArrayMethods,
    ndarray::{Array, IntoDimension},
};
use pyo3::{intern, prelude::*, sync::PyOnceLock, types::PyDict};

use crate::{
    batch::Batch,
    error::Error,
    frame::{Frame, Frames},
    observation::{COLS, ROWS},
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

pub fn single(py: Python<'_>, frame: Frame) -> PyResult<Seen<'_>> {
    let planes = array(py, [frame.planes.len() / (ROWS * COLS), ROWS, COLS], frame.planes);
    let scalars = array(py, frame.scalars.len(), frame.scalars);
    Ok((observation(planes, scalars)?, array(py, frame.mask.len(), frame.mask)))
}

/// Has `fill` write the frames of a batch, with the GIL released.
pub fn stacked<'py, T: Send>(
    py: Python<'py>,
    batch: &mut Batch,
    fill: impl FnOnce(&mut Batch, Frames<'_>) -> Result<T, Error> + Send,
) -> PyResult<(Seen<'py>, T)> {
    let (games, task) = (batch.episodes().len(), batch.task());
    let planes = empty(py, &[games, task.planes.names().len(), ROWS, COLS])?;
    let scalars = empty(py, &[games, task.scalars.names().len()])?;
    let masks = empty(py, &[games, task.actions.count()])?;
    let mut borrowed = (planes.readwrite(), scalars.readwrite(), masks.readwrite());
    let frames = Frames {
        planes: borrowed.0.as_slice_mut()?,
        scalars: borrowed.1.as_slice_mut()?,
        masks: borrowed.2.as_slice_mut()?,
    };
    let result = py.detach(|| fill(batch, frames))?;
    Ok(((observation(planes.into_any(), scalars.into_any())?, masks.into_any()), result))
}

/// Each game's part is cleared as it is written, while it is in that thread's cache.
fn empty<'py, T: Element>(py: Python<'py>, shape: &[usize]) -> PyResult<Bound<'py, PyArrayDyn<T>>> {
    static EMPTY: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    Ok(EMPTY.import(py, "numpy", "empty")?.call1((shape, T::get_dtype(py)))?.cast_into()?)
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
