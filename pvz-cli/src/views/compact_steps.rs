//! Other boards than the present one, in the compact view.

use pvz_commands::explain::Sentence;
use pvz_view::Step;

use super::{
    Paint, compact_board,
    fitting::{HEIGHT, Part, flow_within, told},
};

/// One step with its board, in whole sentences if they fit, and else in brief.
pub fn one(step: &Step, paint: Paint) -> Vec<String> {
    let mut lines = vec![paint.strong(&step.title)];
    lines.extend(board(step, paint));
    let mut room = HEIGHT - lines.len();
    let in_one = Vec::from_iter(step.brief.iter().map(|it| it.text.as_str())).join(" ");
    let mut cut = Part::of_text(Some(in_one), "... (more with no number)", str::to_owned);
    let whole = [&step.story, &step.brief]
        .map(|it| told(it, paint))
        .into_iter()
        .find(|it| it.len() <= room);
    cut.grow(HEIGHT, &mut room);
    lines.extend(whole.unwrap_or(cut.lines));
    lines
}

/// The cycles of a turn with no board, likewise.
pub fn all(steps: &[Step], paint: Paint) -> Vec<String> {
    let listed = |words: fn(&Step) -> &[Sentence]| {
        let lines =
            |step: &Step| [vec![paint.strong(&step.title)], told(words(step), paint)].concat();
        Vec::from_iter(steps.iter().flat_map(lines))
    };
    let in_full = listed(|step| &step.story);
    if in_full.len() <= HEIGHT { in_full } else { listed(|step| &step.brief) }
}

fn board(step: &Step, paint: Paint) -> Vec<String> {
    let mut lines = compact_board::draw(&step.scene, &step.marked, paint);
    let crowded = compact_board::crowded_tiles(&step.scene, &step.marked);
    lines.extend(flow_within(&crowded, 2, "..."));
    lines
}

/// The turning point with the coach's moves on it, and under it the words of all three steps.
pub fn review([turning_point, setbacks, better]: &[Step; 3], paint: Paint) -> Vec<String> {
    let said = [&turning_point.story[..1], &setbacks.brief, &better.brief];
    let words = said.into_iter().flat_map(|it| told(it, paint));
    [vec![paint.strong(&better.title)], board(better, paint), words.collect()].concat()
}
