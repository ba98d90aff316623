//! What a part of the window is, for someone who cannot see it.

use std::hash::{DefaultHasher, Hash, Hasher};

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Meaning {
    pub role: Role,
    /// Where it is empty, the text inside is the name.
    pub name: String,
    /// Tells it from its neighbours while its name changes.
    pub key: Option<u64>,
    /// Ticked, switched on or selected.
    pub is_on: Option<bool>,
    /// A pane that has the keys, or the place in it that they act on.
    pub is_current: bool,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub enum Role {
    #[default]
    Text,
    Heading(u8),
    Link(String),
    Image,

    Button,
    Checkbox,
    /// A drop-down list, with what is chosen in it.
    Choice(String),
    Input(Typed),
    Item,
    MenuItem,
    List,
    Menu,
    Pane,
    Dialog,
    /// Gives its name to the controls inside that have none.
    Field,
    /// The text inside is spoken when it appears.
    Notice,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Typed {
    /// Dots, for a password.
    pub text: String,
    pub placeholder: String,
    pub is_secret: bool,
    /// Where the selection starts and where the caret is, in letters as a person counts them.
    pub selection: (usize, usize),
}

impl Role {
    pub fn named(self, name: impl Into<String>) -> Meaning {
        Meaning { role: self, name: name.into(), ..Meaning::default() }
    }

    pub fn by_content(self) -> Meaning {
        self.named("")
    }

    pub fn is_control(&self) -> bool {
        use Role::{Button, Checkbox, Choice, Input, Item, Link, MenuItem};
        matches!(self, Button | Checkbox | Choice(_) | Input(_) | Item | Link(_) | MenuItem)
    }
}

impl Meaning {
    pub fn key(self, key: impl Hash) -> Self {
        Self { key: Some(hash(key)), ..self }
    }

    pub fn on(self, is_on: bool) -> Self {
        Self { is_on: Some(is_on), ..self }
    }

    pub fn current(self, is_current: bool) -> Self {
        Self { is_current, ..self }
    }
}

pub fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
