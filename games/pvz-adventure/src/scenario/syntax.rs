//! Parsing, and the causes of the slips that people make in TOML.

use pvz_commands::Mistake;
use toml_edit::{Document, TomlError};

use super::{
    keys::{self, Form},
    value::{Value, line_at, whole_number},
};

const CURLY_QUOTES: [char; 8] = ['“', '”', '„', '«', '»', '‘', '’', '‚'];

pub fn parse(source: &str) -> Result<Document<&str>, Mistake> {
    Document::parse(source).map_err(|error| {
        let at = start_of(&error);
        let cause = slip(source, at).unwrap_or_else(|| {
            format!("this is not TOML: {}", error.message().chars().take(200).collect::<String>())
        });
        Mistake::new(line_at(source, at), cause)
    })
}

fn start_of(error: &TomlError) -> usize {
    error.span().map_or(0, |span| span.start)
}

/// A slip is the cause only if mending it gets the parser past the line.
fn slip(source: &str, at: usize) -> Option<String> {
    let start = source.get(..at)?.rfind('\n').map_or(0, |end| end + 1);
    let line = source[start..].lines().next()?;
    let is_mended_as = |mended: String| {
        let text = [&source[..start], &mended, &source[start + line.len()..]].concat();
        let next = Document::parse(&*text).err().map(|error| start_of(&error));
        mended != line && next.is_none_or(|next| next > start + mended.len())
    };
    if is_mended_as(line.replace(CURLY_QUOTES, "\"")) {
        return Some("use straight quotes (\"), not curly ones".to_owned());
    }
    if is_mended_as(line.replace(char::is_whitespace, " ")) {
        return Some("use plain spaces, not wide or no-break ones".to_owned());
    }
    let (name, value) = line.split_once('=').unwrap_or_default();
    let Some(key) = keys::find(name.trim()) else {
        let rest = line.get(at - start..).filter(|it| it.starts_with(char::is_alphabetic))?;
        let word = rest.split([',', ']', '}', '#']).next()?;
        let is_value =
            line[..at - start].trim_end().ends_with(['=', '[', ',']) && line.contains('=');
        return (is_value && !word.contains('=')).then(|| "text must be in quotes".to_owned());
    };
    let found = value.split('#').next()?.trim();
    let wanted = match key.form {
        Form::Text if found.starts_with(['"', '\'']) => return None,
        Form::Text => "text in quotes".to_owned(),
        Form::Number => whole_number(&key.range),
        Form::Flag => "true or false".to_owned(),
    };
    let found: String = if found.is_empty() { "nothing" } else { found }.chars().take(40).collect();
    is_mended_as(format!("{name}= 0"))
        .then(|| format!("{} must be {wanted}, not {found}", key.name))
}

/// A key of the whole scenario that is typed at the end of the file falls into the last table.
pub fn check_placement(top: Value<'_>) -> Result<(), Mistake> {
    let last_arrival = top.get("arrivals").and_then(|it| it.items("an arrival").ok()?.pop());
    let kinds = ["plants", "zombies"].map(|side| top.get(side)?.entries().ok());
    let tables = kinds.into_iter().flatten().flatten().chain(last_arrival);
    for entry in tables.filter(Value::has_heading).flat_map(|it| it.entries().unwrap_or_default()) {
        // A kind has a name of its own.
        if keys::TOP.contains(&entry.key) && entry.key != keys::NAME.name {
            let advice = "is below a table's heading, so move it above the first one";
            return Err(entry.mistake(format!("\"{}\" {advice}", entry.key)));
        }
    }
    Ok(())
}
