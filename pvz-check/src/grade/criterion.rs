use std::fmt;

use super::{Probe, Shown};
use crate::diagnosis::TextFault;

/// Is given what the reference showed, and then what the program did.
type Test = Box<dyn Fn(&Shown, &Shown) -> bool + Send + Sync>;

/// One rule, and how to see in a [`Probe`] that a program follows it.
///
/// It looks at no more than it must, so that other mistakes leave it alone. It always needs
/// something to happen, so that a program that does nothing does not meet it.
pub(crate) struct Criterion {
    pub words: String,
    pub probe: Probe,
    /// If one of these is forgiven, so is this.
    pub excuses: &'static [TextFault],
    test: Test,
}

impl Probe {
    /// A criterion that the program and the reference are alike in one `measure`.
    pub(super) fn same<T: PartialEq>(
        self,
        words: impl Into<String>,
        measure: impl Fn(&Shown) -> T + Send + Sync + 'static,
    ) -> Criterion {
        let test = Box::new(move |wanted: &Shown, found: &Shown| measure(wanted) == measure(found));
        Criterion { words: words.into(), probe: self, excuses: &[], test }
    }
}

impl Criterion {
    pub(super) fn excused_by(self, excuses: &'static [TextFault]) -> Self {
        Self { excuses, ..self }
    }

    pub fn holds(&self, wanted: &Shown, found: &Shown) -> bool {
        (self.test)(wanted, found)
    }
}

impl fmt::Debug for Criterion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.words)
    }
}
