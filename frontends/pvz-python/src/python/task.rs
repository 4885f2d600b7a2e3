use std::{path::PathBuf, sync::Arc};

use pyo3::prelude::*;

use crate::{
    observation::{COLS, ROWS, Scalars},
    task::{Source, Task},
};

/// The rules, the level, the scenario's text and whether catching is automatic.
pub type Settings = (String, Option<String>, Option<String>, bool);

/// What the games of one environment share: their settings, actions and observations.
#[pyclass(name = "Task", module = "pvz_gym._native", frozen)]
pub struct PyTask(pub Arc<Task>);

#[pymethods]
impl PyTask {
    #[new]
    pub fn new(
        rules: &str,
        level: Option<&str>,
        scenario: Option<PathBuf>,
        auto_catch: bool,
    ) -> PyResult<Self> {
        let scenario = scenario.as_deref().map(Source::Name);
        Ok(Self(Arc::new(Task::new(rules, level, scenario, auto_catch)?)))
    }

    #[getter]
    fn action_count(&self) -> usize {
        self.0.actions.count()
    }

    #[getter]
    fn board_shape(&self) -> (usize, usize) {
        (ROWS, COLS)
    }

    #[getter]
    fn plane_names(&self) -> &[String] {
        self.0.planes.names()
    }

    #[getter]
    fn plane_highs(&self) -> &[u8] {
        self.0.planes.highs()
    }

    #[getter]
    fn scalar_names(&self) -> &[String] {
        self.0.scalars.names()
    }

    #[getter]
    fn scalar_high(&self) -> u32 {
        Scalars::HIGH
    }

    pub fn action_to_command(&self, action: i64) -> PyResult<String> {
        Ok(self.0.actions.command(self.0.actions.checked(action)?))
    }

    pub fn command_to_action(&self, command: &str) -> PyResult<usize> {
        Ok(self.0.actions.of_command(self.0.rule_set.rules(), command)?)
    }

    #[staticmethod]
    fn _restore(settings: Settings) -> PyResult<Self> {
        let (rules, level, text, auto_catch) = settings;
        let scenario = text.as_deref().map(Source::Text);
        Ok(Self(Arc::new(Task::new(&rules, level.as_deref(), scenario, auto_catch)?)))
    }

    /// A pickle holds the scenario's text, so that it opens without the file.
    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (Settings,))> {
        let rules = self.0.rule_set.rules();
        let text = rules.scenario().map(|scenario| scenario.source.clone());
        let level = text.is_none().then(|| self.0.level.to_string());
        let settings = (rules.name().to_owned(), level, text, self.0.auto_catch);
        Ok((py.get_type::<Self>().getattr("_restore")?, (settings,)))
    }

    fn __deepcopy__<'py>(this: Bound<'py, Self>, _memo: Bound<'py, PyAny>) -> Bound<'py, Self> {
        this
    }
}
