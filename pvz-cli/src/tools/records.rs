//! `pvz records`.

use crate::{failure::Failure, launch, library::Library, output};

pub fn run(library: &Library) -> Result<(), Failure> {
    Ok(output::print_lines(launch::idle(library).session().record_lines()?)?)
}
