//! The keywords that say which games to play.

use std::{path::PathBuf, sync::Arc};

use pyo3::{exceptions::PyTypeError, prelude::*, types::PyString};

use crate::{
    error::Error,
    source::{Scenario, Source},
    vocabulary::{self, ADVENTURE},
};

/// Scenarios that have been read, for any number of environments to draw from.
#[pyclass(name = "Source", module = "pvz_gym._native", frozen)]
pub struct PySource(pub Arc<Source>);

/// The ids of the built-in scenarios in order: all, or those of one group.
#[pyfunction]
#[pyo3(signature = (group = None))]
pub fn scenarios(group: Option<&str>) -> PyResult<Vec<&'static str>> {
    let rule_set = vocabulary::rule_set(ADVENTURE)?;
    let wanted = rule_set.listings().iter().filter(|it| group.is_none_or(|name| name == it.group));
    let ids: Vec<&str> = wanted.map(|listing| listing.id).collect();
    if let Some(group) = group.filter(|_| ids.is_empty()) {
        let mut groups: Vec<&str> = rule_set.listings().iter().map(|it| it.group).collect();
        groups.dedup();
        return Err(Error::unknown("group", group, &groups.join(", ")).into());
    }
    Ok(ids)
}

/// An id, a path or a text, or a list of them.
pub fn scenario_list(given: &Bound<'_, PyAny>) -> PyResult<Vec<Scenario>> {
    match (given.is_instance_of::<PyString>(), given.try_iter()) {
        (false, Ok(items)) => items.map(|item| scenario(&item?)).collect(),
        _ => Ok(vec![scenario(given)?]),
    }
}

fn scenario(given: &Bound<'_, PyAny>) -> PyResult<Scenario> {
    // A scenario has several keys, and TOML puts each on a line of its own.
    if let Some(text) = given.extract::<String>().ok().filter(|text| text.contains('\n')) {
        return Ok(Scenario::Text(text));
    }
    given.extract::<PathBuf>().map(Scenario::Name).map_err(|_| {
        PyTypeError::new_err(format!("a scenario is an id, a path or a text, and not {given:?}"))
    })
}
