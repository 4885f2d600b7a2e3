//! The module `pvz_gym._native`. Its types are in `_native.pyi`, and a test holds the two together.

mod arrays;
mod batch;
mod game;
mod info;
mod keywords;

use std::io;

use pyo3::{exceptions::PyValueError, prelude::*};

use crate::error::Error;

#[cfg(target_os = "linux")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::{
        batch::PyBatch,
        game::PyGame,
        keywords::{PySource, scenarios},
    };

    /// Waits until no thread of any batch is at work, so that the process can fork.
    #[pyo3::pyfunction]
    fn wait_for_helpers() {
        crate::threads::wait_for_helpers();
    }

    #[pymodule_export]
    const ENVIRONMENTS: [(&str, &str); 6] = crate::vocabulary::ENVIRONMENTS;

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}

impl From<Error> for PyErr {
    fn from(error: Error) -> Self {
        match &error {
            Error::Unreadable { cause, .. } => {
                io::Error::new(cause.kind(), error.to_string()).into()
            }
            _ => PyValueError::new_err(error.to_string()),
        }
    }
}
