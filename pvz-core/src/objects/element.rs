use std::ptr;

use crate::Status;

/// What an [`Attack`](crate::Attack) is made of. Each `static` is an element of its own.
///
/// ```
/// use pvz_core::{Element, Status};
///
/// static CHILLED: Status = Status::new("chilled", "acts only every other cycle").stalling();
/// static ICE: Element = Element::new("ice").inflicting(&CHILLED, 4);
/// ```
#[derive(Debug)]
pub struct Element {
    name: &'static str,
    pub(crate) inflicts: Option<(&'static Status, u32)>,
}

impl Element {
    /// An element that does nothing by itself. Targets can look for it.
    pub const fn new(name: &'static str) -> Self {
        Self { name, inflicts: None }
    }

    /// Has it give a status, for some `cycles`, to whatever takes the attack and lives.
    #[must_use]
    pub const fn inflicting(mut self, status: &'static Status, cycles: u32) -> Self {
        self.inflicts = Some((status, cycles));
        self
    }

    /// The name that it was declared with.
    pub const fn name(&self) -> &'static str {
        self.name
    }
}

impl PartialEq for Element {
    fn eq(&self, other: &Self) -> bool {
        ptr::eq(self, other)
    }
}

impl Eq for Element {}
