use crate::RuleSet;

impl RuleSet {
    /// The commands of a line, to be [run](crate::Controller::run) one by one. A `;` parts them,
    /// except in a comment, in a file's name, and in an edition of the course.
    ///
    /// ```
    /// let rule_set = pvz_commands::RuleSet::standard();
    /// assert_eq!(rule_set.commands_in("add s 0 0;; save a;b"), ["add s 0 0", " save a;b"]);
    /// ```
    pub fn commands_in<'a>(&self, line: &'a str) -> Vec<&'a str> {
        // An empty command would pass a cycle, which nobody means by a stray `;`.
        let mut parts = self.parts_of(line);
        parts.retain(|part| !part.trim().is_empty());
        if parts.is_empty() { vec![line] } else { parts }
    }

    /// As [`commands_in`](Self::commands_in), with the empty ones.
    pub(super) fn parts_of<'a>(&self, line: &'a str) -> Vec<&'a str> {
        let takes_the_rest = |part: &str| match part.split_whitespace().collect::<Vec<_>>()[..] {
            [first, ..] if first.starts_with('#') => true,
            [name, _, ..] => self.registry().named(name).is_some_and(|it| it.0.counts.is_empty()),
            _ => false,
        };
        let (mut parts, mut rest) = (Vec::new(), line);
        while let Some((part, after)) = rest.split_once(';')
            && !self.dialect().is_course_edition
            && !takes_the_rest(part)
        {
            parts.push(part);
            rest = after;
        }
        parts.push(rest);
        parts
    }
}
