use pvz_core::Outlook;

use crate::{Listing, Progress};

/// A table of `listings` with their stars, group by group.
pub fn scenarios(listings: &[Listing], progress: &Progress) -> Vec<String> {
    table(listings, progress, true)
}

/// As [`scenarios`], with one line for each group of proved puzzles.
pub fn scenarios_in_brief(listings: &[Listing], progress: &Progress) -> Vec<String> {
    table(listings, progress, false)
}

fn table(listings: &[Listing], progress: &Progress, lists_puzzles: bool) -> Vec<String> {
    let widest = listings.iter().map(|listing| listing.id.len()).max().unwrap_or(0);
    let row = |listing: &Listing| {
        let par = listing.par.map(|par| format!(" (par {par})"));
        let note =
            listing.grade.map(|grade| format!(" (grade {grade})")).or(par).unwrap_or_default();
        format!("  {:4} {:widest$}  {}{note}", progress.of(listing.id), listing.id, listing.name)
    };
    let (mut lines, mut has_marks) = (Vec::new(), false);
    for group in listings.chunk_by(|one, next| one.group == next.group) {
        let is_proved = group[0].grade.is_some();
        lines.push(if is_proved { solved(group, progress) } else { stars(group, progress) });
        if lists_puzzles || !is_proved {
            lines.extend(group.iter().map(row));
            has_marks |= group.iter().any(|listing| progress.of(listing.id).is_assisted);
        }
    }
    lines.extend(has_marks.then(|| "? won with a hint or an undo".to_owned()));
    lines
}

fn stars(group: &[Listing], progress: &Progress) -> String {
    let won: usize = group.iter().map(|listing| usize::from(progress.of(listing.id).stars)).sum();
    let heading = if group[0].is_lesson { "lessons" } else { group[0].group };
    format!("{heading}: {won} of {} stars", group.len() * usize::from(Outlook::MAX_STARS))
}

fn solved(group: &[Listing], progress: &Progress) -> String {
    let solved = group.iter().filter(|listing| progress.of(listing.id).stars > 0).count();
    let next = progress.next(group).map_or(String::new(), |it| format!(", and {} is next", it.id));
    format!("{}: {solved} of {} puzzles solved{next}", group[0].group, group.len())
}
