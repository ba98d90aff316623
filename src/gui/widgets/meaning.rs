//! A meaning says what a part of the window is, for someone who cannot see it.

use std::hash::{DefaultHasher, Hash, Hasher};

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Meaning {
    pub role: Role,
    /// If this name is empty, the text inside the part is its name.
    pub name: String,
    /// This key tells the part from its neighbours even while its name changes.
    pub key: Option<u64>,
    /// This says whether the part is ticked, switched on or selected, if it can be.
    pub is_on: Option<bool>,
    /// This is true for the pane that has the focus, and for the part in it that the keys act on.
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
    /// The part's name holds its value, and the arrows move it.
    Slider,
    /// The part is a drop-down list in which this option is chosen.
    Choice(String),
    Input(InputText),
    Item,
    MenuItem,
    List,
    Menu,
    Pane,
    Dialog,
    /// The part gives its name to the controls inside it that have none.
    Field,
    /// The text inside the part is spoken when it appears.
    Notice,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct InputText {
    /// This is the field's text, or a dot for each letter of a password.
    pub text: String,
    pub placeholder: String,
    pub is_secret: bool,
    /// This holds where the selection starts and where the caret is, counted in graphemes.
    pub selection: (usize, usize),
}

impl Role {
    pub fn named(self, name: impl Into<String>) -> Meaning {
        Meaning { role: self, name: name.into(), ..Meaning::default() }
    }

    pub fn named_by_content(self) -> Meaning {
        self.named("")
    }

    pub fn is_control(&self) -> bool {
        use Role::{Button, Checkbox, Choice, Input, Item, Link, MenuItem, Slider};
        matches!(
            self,
            Button | Checkbox | Choice(_) | Input(_) | Item | Link(_) | MenuItem | Slider
        )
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
