//! Submissions that are the same but for comments and spacing.

use std::collections::HashMap;

use crate::output::{Author, Row};

const MAX_NAMED: usize = 5;

/// Has each such row name the others. That is for the teacher, and is in no student's feedback.
pub fn point_out(rows: &mut [Row]) {
    let mut authors = HashMap::<u64, Vec<Author>>::new();
    for row in &*rows {
        if let Some(digest) = row.inspection.digest {
            authors.entry(digest).or_default().push(row.author.clone());
        }
    }
    for row in rows {
        let alike = row.inspection.digest.iter().flat_map(|digest| &authors[digest]);
        let others: Vec<&Author> = alike.filter(|it| it.label != row.author.label).collect();
        row.same_as = others.iter().map(|other| other.label.clone()).collect();
        let names: Vec<String> = others.iter().take(MAX_NAMED).map(|it| it.shown()).collect();
        let (names, more) = (names.join("; "), if others.len() > MAX_NAMED { "; ..." } else { "" });
        if !others.is_empty() {
            row.review
                .push(format!("It is the same, but for comments and spacing, as {names}{more}."));
        }
    }
}
