//! A class's marks as text.

use pvz_commands::count;

use super::row::{Author, Row, by_cause};

const MAX_NAME_COLUMN: usize = 40;

/// A line for each submission. Its width is fixed first, since the lines come one at a time.
pub struct Table {
    width: usize,
}

impl Table {
    pub fn of(authors: &[Author]) -> Self {
        let names = authors.iter().map(|author| author.shown().chars().count());
        Self { width: names.fold("submission".len(), usize::max).min(MAX_NAME_COLUMN) }
    }

    pub fn heading(&self) -> String {
        format!("\n{:1$}  passed  failed  play_passed  causes", "submission", self.width)
    }

    pub fn line(&self, row: &Row) -> String {
        let (name, causes, width) = (row.author.shown(), row.cause_ids().join(", "), self.width);
        let Row { passed, failed, play_passed, .. } = row;
        format!("{name:width$}  {passed:6}  {failed:6}  {play_passed:11}  {causes}")
            .trim_end()
            .to_owned()
    }
}

/// How the class did, of which `unchanged` were marked in an earlier run.
pub fn summary(rows: &[Row], unchanged: usize) -> String {
    let perfect = rows.iter().filter(|row| row.failed == 0).count();
    let mut lines =
        vec![format!("{perfect} of {} passed every case.", count(rows.len(), "submission"))];
    lines.extend((unchanged > 0).then(|| {
        format!(
            "Kept {} from an earlier run. --fresh marks all again.",
            count(unchanged, "unchanged mark")
        )
    }));
    let shared = by_cause(rows).into_iter().filter(|(_, rows)| rows.len() > 1);
    let shared: Vec<_> =
        shared.map(|(cause, rows)| format!("{} ({})", cause.id, rows.len())).collect();
    lines.extend(
        (!shared.is_empty()).then(|| format!("Causes that several share: {}.", shared.join(", "))),
    );
    let on_interpretations = rows.iter().filter(|row| row.failed_on_interpretations > 0).count();
    lines.extend((on_interpretations > 0).then(|| {
        format!(
            "{} lost cases on this project's interpretations alone. --confirmed-only leaves those out.",
            count(on_interpretations, "submission")
        )
    }));
    let doubtful: Vec<&Row> = rows.iter().filter(|row| !row.review.is_empty()).collect();
    lines.extend(
        (!doubtful.is_empty()).then(|| "\nLook at these before you publish the marks:".to_owned()),
    );
    for row in doubtful {
        lines.push(format!("  {}", row.author.shown()));
        lines.extend(row.review.iter().map(|reason| format!("    {reason}")));
    }
    lines.join("\n")
}
