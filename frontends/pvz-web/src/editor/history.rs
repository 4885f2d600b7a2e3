//! The texts that Undo goes back to. A run of typing in one spot is one step.

const MAX_STEPS: usize = 200;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spot {
    Text,
    /// The word of a kind, or none for the battle, and a key.
    Field(Option<&'static str>, &'static str),
}

#[derive(Default)]
pub struct History {
    earlier: Vec<String>,
    /// Where the last step is being typed, and what has been typed there.
    typing: Option<(Spot, String)>,
}

impl History {
    /// Begins a step away from `text`.
    pub fn step(&mut self, text: &str) {
        self.typing = None;
        self.earlier.push(text.to_owned());
        self.earlier.drain(..self.earlier.len().saturating_sub(MAX_STEPS));
    }

    /// Notes a key, and returns the text as it was before the run that the key belongs to.
    pub fn type_at(&mut self, spot: Spot, typed: &str, text: &str) -> &str {
        if self.typed_at(spot).is_none() {
            self.step(text);
        }
        self.typing = Some((spot, typed.to_owned()));
        self.earlier.last().map_or("", String::as_str)
    }

    pub fn typed_at(&self, spot: Spot) -> Option<&str> {
        self.typing.as_ref().filter(|(at, _)| *at == spot).map(|(_, typed)| &**typed)
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn undo(&mut self) -> Option<String> {
        self.typing = None;
        self.earlier.pop()
    }
}
