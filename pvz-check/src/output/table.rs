//! A class's marks as text.

use pvz_commands::count;
use textwrap::core::display_width;

use super::row::{Author, Row, by_cause};

const MAX_NAME_COLUMN: usize = 40;

/// A line for each submission. Its width is fixed first, since the lines come one at a time.
pub struct Table {
    width: usize,
    has_grades: bool,
}

impl Table {
    pub fn of(authors: &[Author], has_grades: bool) -> Self {
        let names = authors.iter().map(|author| display_width(&author.shown()));
        Self { width: names.fold("submission".len(), usize::max).min(MAX_NAME_COLUMN), has_grades }
    }

    pub fn heading(&self) -> String {
        let grade = if self.has_grades { "  grade" } else { "" };
        format!("\n{}{grade}  passed  failed  play_passed  causes", self.padded("submission"))
    }

    pub fn line(&self, row: &Row) -> String {
        let (name, causes) = (self.padded(&row.author.shown()), row.cause_ids().join(", "));
        let grade = row.grade.as_ref().map(|it| format!("  {:>5}", it.total)).unwrap_or_default();
        let Row { passed, failed, play_passed, .. } = row;
        let line = format!("{name}{grade}  {passed:6}  {failed:6}  {play_passed:11}  {causes}");
        line.trim_end().to_owned()
    }

    /// A name as wide as its column on a terminal, where a letter takes up to two cells.
    fn padded(&self, name: &str) -> String {
        let mut name = name.to_owned();
        if display_width(&name) > self.width {
            while display_width(&name) >= self.width && name.pop().is_some() {}
            name.push('…');
        }
        let gap = " ".repeat(self.width - display_width(&name));
        name + &gap
    }
}

/// How the class did, of which `unchanged` were marked in an earlier run.
pub fn summary(rows: &[Row], unchanged: usize) -> String {
    let perfect = rows.iter().filter(|row| row.failed == 0).count();
    let mut lines =
        vec![format!("{perfect} of {} passed every case.", count(rows.len(), "submission"))];
    let mut others = rows.iter().filter_map(|row| row.other_rules.as_deref());
    let like =
        |name: &str| rows.iter().filter(|row| row.other_rules.as_deref() == Some(name)).count();
    lines.extend(others.find(|name| 2 * like(name) > rows.len()).map(|name| {
        format!("Most print like {name}. If that is the assignment, mark them with --rules {name}.")
    }));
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
            "{} lost cases on this project's interpretations alone.",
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
