//! Changes to TOML that leave its comments and its layout as they were.

use toml_edit::{Array, Decor, Item, RawString, TableLike, Value};

const INDENT: &str = "\n  ";

fn text(raw: Option<&RawString>) -> &str {
    raw.and_then(RawString::as_str).unwrap_or("")
}

/// The comments among these decorations, a line each.
pub fn comments<'a>(decors: impl IntoIterator<Item = &'a Decor>) -> String {
    let lines = decors.into_iter().flat_map(|it| [it.prefix(), it.suffix()]).map(text);
    let lines = lines.flat_map(str::lines).map(str::trim).filter(|line| !line.is_empty());
    lines.flat_map(|line| [line, "\n"]).collect()
}

/// Sets a key. A new one goes before the first that follows it in `order`.
pub fn set(table: &mut dyn TableLike, key: &str, mut value: Value, order: &[&str]) {
    if let Some(old) = table.get_mut(key).and_then(Item::as_value_mut) {
        *value.decor_mut() = old.decor().clone();
        *old = value;
        return;
    }
    let later: Vec<&str> = order.iter().copied().skip_while(|it| *it != key).collect();
    let keys = table.iter().map(|(key, _)| key.to_owned());
    let moved: Vec<String> = keys.skip_while(|it| !later.contains(&&**it)).collect();
    table.insert(key, Item::Value(value));
    for name in moved {
        if let (Some(key), Some(item)) = (table.key(&name).cloned(), table.remove(&name)) {
            table.entry_format(&key).or_insert(item);
        }
    }
}

/// Removes a key. Its comments go to the next one, or are returned if there is none.
pub fn remove(table: &mut dyn TableLike, key: &str) -> String {
    let Some((found, item)) = table.get_key_value(key) else { return String::new() };
    let kept = comments([found.leaf_decor()].into_iter().chain(item.as_value().map(Value::decor)));
    let mut later = table.iter().skip_while(|(it, _)| *it != key).skip(1);
    let next = later.find(|(_, item)| item.is_value()).map(|(it, _)| it.to_owned());
    drop(later);
    table.remove(key);
    let Some(mut next) = next.and_then(|it| table.key_mut(&it)) else { return kept };
    if !kept.is_empty() {
        let prefix = kept + text(next.leaf_decor().prefix());
        next.leaf_decor_mut().set_prefix(prefix);
    }
    String::new()
}

/// Puts `value` in a list, on a line of its own if the others have theirs.
pub fn insert_item(list: &mut Array, index: usize, value: Value) {
    let gap = take_gap(list, index);
    let (before, after) = match gap.find('\n') {
        // A comment at the end of a line stays on that line.
        Some(end) => (format!("{}{INDENT}", &gap[..end]), &gap[end..]),
        None if index == list.len() => (" ".repeat(index.min(1)), &*gap),
        None => (gap.clone(), " "),
    };
    list.insert_formatted(index, value.decorated(before, ""));
    set_gap(list, index + 1, after);
}

pub fn remove_item(list: &mut Array, index: usize) {
    let (before, after) = (take_gap(list, index), take_gap(list, index + 1));
    let before = before + text(list.remove(index).decor().suffix());
    let gap = match (before.contains('#'), after.contains('\n')) {
        (true, true) => before.trim_end().to_owned() + &after,
        (false, true) => after,
        (false, false) if index == list.len() => after,
        _ => before,
    };
    set_gap(list, index, &gap);
}

/// What stands before an item, or before the closing bracket.
fn take_gap(list: &mut Array, index: usize) -> String {
    if let Some(item) = list.get(index) {
        return text(item.decor().prefix()).to_owned();
    }
    // With no comma after it, the last item holds the gap.
    let mut gap = String::new();
    if let Some(last) = list.iter_mut().last() {
        gap += text(last.decor().suffix());
        last.decor_mut().set_suffix("");
    }
    gap += text(Some(list.trailing()));
    list.set_trailing_comma(gap.contains('\n'));
    gap
}

fn set_gap(list: &mut Array, index: usize, gap: &str) {
    match list.get_mut(index) {
        Some(item) => item.decor_mut().set_prefix(gap),
        None => list.set_trailing(gap),
    }
}

/// Evens the spaces of a table in braces, unless it has comments or lines to keep.
pub fn respace(item: &mut Item) {
    if let Some(table) = item.as_inline_table_mut() {
        let mut bare = table.clone();
        bare.decor_mut().clear();
        if !bare.to_string().contains('\n') {
            table.fmt();
            table.set_trailing("");
        }
    }
}
