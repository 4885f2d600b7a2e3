//! What `info` says of a game that has ended.

use numpy::PyArrayMethods;
use pyo3::{
    IntoPyObjectExt, intern,
    prelude::*,
    types::{PyDict, PyString},
};

use super::arrays::{empty, spread};
use crate::ending::Ending;

/// A number that is told of an ending, if it has it.
type Figure = fn(&Ending) -> Option<i64>;

/// Each with the keys of its values, and of the flags that say which games of a batch have one.
fn figures(py: Python<'_>) -> [(&Bound<'_, PyString>, &Bound<'_, PyString>, Figure); 4] {
    [
        (intern!(py, "score"), intern!(py, "_score"), |it| Some(it.score.into())),
        (intern!(py, "game_seed"), intern!(py, "_game_seed"), |it| Some(it.game_seed)),
        (intern!(py, "stars"), intern!(py, "_stars"), |it| Some(it.battles.as_ref()?.stars.into())),
        (intern!(py, "battles_won"), intern!(py, "_battles_won"), |it| {
            Some(it.battles.as_ref()?.won)
        }),
    ]
}

pub fn add_ending(info: &Bound<'_, PyDict>, ending: &Ending) -> PyResult<()> {
    for (key, _, figure) in figures(info.py()) {
        figure(ending).map_or(Ok(()), |value| info.set_item(key, value))?;
    }
    ending.battles.as_ref().map_or(Ok(()), |it| info.set_item("scenario", &*it.scenario))
}

/// The same for a batch of so many `games`, as Gymnasium gathers it. Each ending has its game's place.
pub fn endings<'py>(
    py: Python<'py>,
    games: usize,
    endings: &[(usize, &Ending)],
) -> PyResult<Bound<'py, PyDict>> {
    let info = PyDict::new(py);
    let Some((_, first)) = endings.first() else { return Ok(info) };
    let flags = || spread(py, games, endings.iter().map(|(index, _)| (*index, true)));
    for (key, flags_key, figure) in figures(py) {
        if figure(first).is_some() {
            let values = endings.iter().map(|(index, it)| (*index, figure(it).unwrap_or(0)));
            info.set_item(key, spread(py, games, values))?;
            info.set_item(flags_key, flags())?;
        }
    }
    if first.battles.is_some() {
        // It starts as `None`s.
        let names = empty::<Py<PyAny>>(py, &[games])?;
        let mut places = names.readwrite();
        let places = places.as_slice_mut()?;
        for (index, ending) in endings {
            places[*index] = ending.battles.as_ref().map(|it| &*it.scenario).into_py_any(py)?;
        }
        info.set_item(intern!(py, "scenario"), &names)?;
        info.set_item(intern!(py, "_scenario"), flags())?;
    }
    Ok(info)
}
