//! Which of a program's types stand for things on the board.

use std::collections::{BTreeMap, BTreeSet};

use super::tree::{self, Node, Tree};

pub(super) const TYPE_KINDS: &[&str] = &["CLASS", "INTERFACE", "RECORD"];

/// The course's names. Whatever is above or below one of them is a game object too.
const KNOWN: &[&str] = &["GameItem", "GameObject", "Peashooter", "Plant", "Sunflower", "Zombie"];

pub(super) struct GameObjects<'a> {
    names: BTreeSet<&'a str>,
    /// Those that are below another, in lower case.
    subclasses: Vec<String>,
}

impl<'a> GameObjects<'a> {
    pub fn among(nodes: &'a [Node<'a>]) -> Self {
        let declared: Vec<Tree<'a>> = tree::all(nodes, TYPE_KINDS).collect();
        let own: BTreeSet<&str> = declared.iter().map(|it| it.root().text).collect();
        let (mut up, mut down) = (Links::new(), Links::new());
        for class in declared {
            let parents = class.children().filter_map(Tree::type_name);
            for parent in parents.filter(|name| own.contains(name)) {
                up.entry(class.root().text).or_default().push(parent);
                down.entry(parent).or_default().push(class.root().text);
            }
        }
        let names = reached(reached(KNOWN.iter().copied().collect(), &up), &down);
        let subclasses = names.iter().filter(|name| up.contains_key(*name));
        Self { subclasses: subclasses.map(|name| name.to_lowercase()).collect(), names }
    }

    pub fn has(&self, name: &str) -> bool {
        self.names.contains(name)
    }

    /// Whether a word such as `Cherry` names a subclass.
    pub fn is_subclass(&self, word: &str) -> bool {
        let word = word.to_lowercase();
        word.len() > 2 && self.subclasses.iter().any(|name| name.starts_with(&word))
    }
}

type Links<'a> = BTreeMap<&'a str, Vec<&'a str>>;

fn reached<'a>(mut names: BTreeSet<&'a str>, links: &Links<'a>) -> BTreeSet<&'a str> {
    let mut waiting: Vec<&str> = names.iter().copied().collect();
    while let Some(name) = waiting.pop() {
        waiting.extend(links.get(name).into_iter().flatten().filter(|next| names.insert(next)));
    }
    names
}
