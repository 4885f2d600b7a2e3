use pvz_core::Outlook;

use crate::{Listing, Progress};

/// A table of `listings` with their stars, group by group.
pub fn scenarios(listings: &[Listing], progress: &Progress) -> Vec<String> {
    let widest = listings.iter().map(|listing| listing.id.len()).max().unwrap_or(0);
    let row = |listing: &Listing| {
        let par = listing.par.map_or(String::new(), |par| format!(" (par {par})"));
        format!("  {:4} {:widest$}  {}{par}", progress.of(listing.id), listing.id, listing.name)
    };
    let mut lines = Vec::new();
    for group in listings.chunk_by(|one, next| one.group == next.group) {
        let won: usize =
            group.iter().map(|listing| usize::from(progress.of(listing.id).stars)).sum();
        lines.push(format!(
            "{}: {won} of {} stars",
            group[0].group,
            group.len() * usize::from(Outlook::MAX_STARS)
        ));
        lines.extend(group.iter().map(row));
    }
    if listings.iter().any(|listing| progress.of(listing.id).is_assisted) {
        lines.push("? won with a hint or an undo".to_owned());
    }
    lines
}
