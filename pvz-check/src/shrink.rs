use std::collections::HashSet;

/// Makes an input shorter and plainer for as long as it `still_fails`, in at most `runs` tries.
///
/// It tries the first `needed` lines alone, and the last of those alone. Then it drops ever smaller
/// runs of lines, puts a plain wait in the place of each line, and starts over while any of that
/// helps. No input is tried twice.
pub(crate) fn shrink<'a, E>(
    mut lines: Vec<&'a str>,
    needed: usize,
    mut runs: usize,
    mut still_fails: impl FnMut(&[&'a str]) -> Result<bool, E>,
) -> Result<Vec<&'a str>, E> {
    let mut tried = HashSet::from([lines.clone()]);
    let mut adopt = |lines: &mut Vec<&'a str>, candidate: Vec<&'a str>| {
        let is_worth_a_run = runs > 0 && tried.insert(candidate.clone());
        runs -= usize::from(is_worth_a_run);
        let fails = is_worth_a_run && still_fails(&candidate)?;
        if fails {
            *lines = candidate;
        }
        Ok(fails)
    };
    for length in [needed, needed + 1] {
        let head = lines.iter().copied().take(length).collect();
        adopt(&mut lines, head)?;
    }
    if let Some(last) = needed.checked_sub(1).and_then(|index| lines.get(index).copied()) {
        adopt(&mut lines, vec![last])?;
    }
    let mut has_shrunk = true;
    while std::mem::take(&mut has_shrunk) {
        let mut size = lines.len().div_ceil(2);
        while size > 0 {
            let mut start = 0;
            while start < lines.len() {
                let rest = [&lines[..start], &lines[(start + size).min(lines.len())..]].concat();
                if adopt(&mut lines, rest)? { has_shrunk = true } else { start += size }
            }
            size /= 2;
        }
        for index in 0..lines.len() {
            let mut plainer = lines.clone();
            plainer[index] = "";
            has_shrunk |= adopt(&mut lines, plainer)?;
        }
    }
    Ok(lines)
}
