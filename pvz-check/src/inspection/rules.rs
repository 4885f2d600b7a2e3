//! What is remarked on.

use std::collections::BTreeSet;

use super::{
    Concern,
    game_objects::{GameObjects, TYPE_KINDS},
    tree::{self, Node, Tree},
};

/// The lists that the course's own template hands out.
const SUPPLIED: &[&str] = &["getAvailablePlants", "getAvailableZombies"];

/// Ends of the names of types that hold many things.
const COLLECTIONS: &[&str] = &[
    "Collection",
    "Deque",
    "Iterable",
    "Iterator",
    "List",
    "Map",
    "Queue",
    "Set",
    "Stream",
    "Vector",
];

/// Folders at the top of a Unix system in which people keep their files.
const HOMES: &[&str] = &["/Users/", "/Volumes/", "/home/", "/media/", "/mnt/", "/root/"];

/// Each line of a file with what is to be said of it.
pub(super) fn apply(unit: Tree<'_>, objects: &GameObjects<'_>) -> BTreeSet<(u32, Concern)> {
    let mut found: BTreeSet<_> =
        unit.0.iter().filter_map(|it| Some((it.line, kind(it)?))).collect();
    for method in tree::all(unit.0, &["METHOD"]) {
        // No `equals` can be written without asking for the type.
        if method.root().text == "equals" {
            for node in method.0 {
                found.remove(&(node.line, Concern::Instanceof));
                found.remove(&(node.line, Concern::GetClass));
            }
        }
        let list = result(method).filter(|result| hands_out_objects(method, *result, objects));
        found.extend(list.map(|result| (result.root().line, Concern::ObjectList)));
    }
    for class in tree::all(unit.0, TYPE_KINDS).filter(|class| objects.has(class.root().text)) {
        let telling = class.children().filter(|member| tells_subclass(*member, objects));
        found
            .extend(telling.filter_map(result).map(|result| (result.root().line, Concern::IsKind)));
    }
    found
}

fn kind(node: &Node<'_>) -> Option<Concern> {
    match (node.kind, node.text) {
        ("INSTANCE_OF" | "PATTERN_CASE_LABEL", _) => Some(Concern::Instanceof),
        ("MEMBER_SELECT" | "MEMBER_REFERENCE", "isInstance") => Some(Concern::Instanceof),
        ("IDENTIFIER" | "MEMBER_SELECT" | "MEMBER_REFERENCE", "getClass") => {
            Some(Concern::GetClass)
        }
        ("STRING_LITERAL", literal) if is_absolute(literal.trim_matches('"')) => {
            Some(Concern::AbsolutePath)
        }
        _ => None,
    }
}

fn is_absolute(literal: &str) -> bool {
    let after_drive = literal.strip_prefix(|it: char| it.is_ascii_alphabetic()).unwrap_or_default();
    [r":\\", ":/"].iter().any(|start| after_drive.starts_with(start))
        || HOMES.iter().any(|home| literal.starts_with(home))
}

/// The type that a method returns, which comes after its modifiers.
fn result(method: Tree<'_>) -> Option<Tree<'_>> {
    method.children().nth(1).filter(|_| method.root().kind == "METHOD")
}

fn hands_out_objects(method: Tree<'_>, result: Tree<'_>, objects: &GameObjects<'_>) -> bool {
    let is_private = method.children().next().is_some_and(|it| it.root().text.contains("private"));
    let is_collection = |name: &str| COLLECTIONS.iter().any(|end| name.ends_with(end));
    (result.root().kind == "ARRAY_TYPE" || result.type_name().is_some_and(is_collection))
        && result.0.iter().any(|node| objects.has(node.text))
        && !is_private
        && !SUPPLIED.contains(&method.root().text)
}

/// Students name these in English or in Spanish.
fn tells_subclass(member: Tree<'_>, objects: &GameObjects<'_>) -> bool {
    let words = ["is", "isA", "isAn", "es", "esUn", "esUna"].into_iter();
    let mut rests = words.filter_map(|word| member.root().text.strip_prefix(word));
    rests.any(|rest| rest.starts_with(char::is_uppercase) && objects.is_subclass(rest))
        && result(member).is_some_and(|it| it.root().text.eq_ignore_ascii_case("boolean"))
        && member.children().all(|part| part.root().kind != "VARIABLE")
}
