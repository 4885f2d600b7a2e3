//! What `info` says of a game that has ended.

use numpy::{Element, PyArray1};
use pyo3::{
    intern,
    prelude::*,
    types::{PyDict, PyString},
};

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
    ending.battles.as_ref().map_or(Ok(()), |it| info.set_item("scenario", &it.scenario))
}

/// The same for a batch, as Gymnasium gathers it. There is an ending for each of `flags` that is set.
pub fn endings<'py>(
    py: Python<'py>,
    flags: &[bool],
    endings: &[Ending],
) -> PyResult<Bound<'py, PyDict>> {
    let info = PyDict::new(py);
    let Some(first) = endings.first() else { return Ok(info) };
    let ended: Vec<usize> = (0..flags.len()).filter(|index| flags[*index]).collect();
    for (key, flags_key, figure) in figures(py) {
        if figure(first).is_some() {
            let values = endings.iter().map(|it| figure(it).unwrap_or(0));
            info.set_item(key, spread(py, vec![0; flags.len()], &ended, values))?;
            info.set_item(flags_key, PyArray1::from_slice(py, flags))?;
        }
    }
    if first.battles.is_some() {
        let battles = endings.iter().filter_map(|ending| ending.battles.as_ref());
        let names = battles.map(|it| PyString::new(py, &it.scenario).into_any().unbind());
        let blanks = flags.iter().map(|_| py.None()).collect();
        info.set_item("scenario", spread(py, blanks, &ended, names))?;
        info.set_item("_scenario", PyArray1::from_slice(py, flags))?;
    }
    Ok(info)
}

fn spread<'py, T: Element>(
    py: Python<'py>,
    mut all: Vec<T>,
    places: &[usize],
    values: impl Iterator<Item = T>,
) -> Bound<'py, PyArray1<T>> {
    places.iter().zip(values).for_each(|(place, value)| all[*place] = value);
    PyArray1::from_vec(py, all)
}
