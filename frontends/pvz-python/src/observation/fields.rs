/// The names of an observation's planes, or of its scalars, and the most that each can hold.
#[derive(Debug, Default)]
pub struct Fields {
    pub names: Vec<String>,
    pub highs: Vec<u32>,
}

impl Fields {
    #[inline]
    pub fn count(&self) -> usize {
        self.names.len()
    }

    /// Adds some that have one `high`, and returns the number of the first.
    pub fn add(&mut self, names: impl IntoIterator<Item = impl Into<String>>, high: u32) -> usize {
        let first = self.count();
        self.names.extend(names.into_iter().map(Into::into));
        self.highs.resize(self.count(), high);
        first
    }

    /// Adds one for each of the `columns` of each of `rows`, and returns the number of the first.
    pub fn add_table(
        &mut self,
        rows: impl IntoIterator<Item = impl AsRef<str>>,
        columns: &[(&str, u32)],
    ) -> usize {
        let first = self.count();
        for row in rows {
            for (column, high) in columns {
                self.add([format!("{} {column}", row.as_ref()).trim_start()], *high);
            }
        }
        first
    }
}
