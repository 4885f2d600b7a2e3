//! Syntax trees from the JDK's parser, as `Builder.java` writes them.

/// A node. What is below it follows it, at a greater depth.
#[derive(Debug)]
pub(super) struct Node<'a> {
    depth: u32,
    /// The name of a `com.sun.source.tree.Tree.Kind`.
    pub kind: &'a str,
    pub line: u32,
    /// A name, a literal or a list of modifiers.
    pub text: &'a str,
}

pub(super) fn read(text: &str) -> Vec<Node<'_>> {
    let node = |line| {
        let mut fields = str::splitn(line, 4, ' ');
        let (depth, kind) = (fields.next()?.parse().ok()?, fields.next()?);
        Some(Node { depth, kind, line: fields.next()?.parse().ok()?, text: fields.next()? })
    };
    text.lines().filter_map(node).collect()
}

/// A node and all that is below it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tree<'a>(pub &'a [Node<'a>]);

impl<'a> Tree<'a> {
    fn starting(nodes: &'a [Node<'a>]) -> Option<Self> {
        let (root, rest) = nodes.split_first()?;
        Some(Self(&nodes[..=rest.iter().take_while(|it| it.depth > root.depth).count()]))
    }

    pub fn root(self) -> &'a Node<'a> {
        &self.0[0]
    }

    pub fn children(self) -> impl Iterator<Item = Self> {
        siblings(&self.0[1..])
    }

    /// Of a type as it is written, without its package and its arguments.
    pub fn type_name(self) -> Option<&'a str> {
        let named = self.0.iter().find(|node| node.kind != "PARAMETERIZED_TYPE")?;
        matches!(named.kind, "IDENTIFIER" | "MEMBER_SELECT").then_some(named.text)
    }
}

/// The trees that `nodes` holds side by side.
pub(super) fn siblings<'a>(mut nodes: &'a [Node<'a>]) -> impl Iterator<Item = Tree<'a>> {
    std::iter::from_fn(move || Tree::starting(nodes).inspect(|tree| nodes = &nodes[tree.0.len()..]))
}

/// The trees of some `kinds` among `nodes`, at any depth.
pub(super) fn all<'a>(nodes: &'a [Node<'a>], kinds: &[&str]) -> impl Iterator<Item = Tree<'a>> {
    let starts = (0..nodes.len()).filter(|index| kinds.contains(&nodes[*index].kind));
    starts.filter_map(|index| Tree::starting(&nodes[index..]))
}
