//! The controls that change one setting each. A change is stored as soon as it is made.

use std::{fmt, sync::Arc};

use iced::{Element, Fill, Task};

use crate::{
    engine::{Engine, Error},
    gui::{
        screen::{Action, Context, Request},
        widgets,
    },
    model::Settings,
};

#[derive(Clone)]
pub enum SettingMessage {
    Change(Arc<dyn Fn(&mut Settings) + Send + Sync>),
    Stored(Option<Error>),
}

impl fmt::Debug for SettingMessage {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Change(_) => formatter.write_str("Change"),
            Self::Stored(error) => formatter.debug_tuple("Stored").field(error).finish(),
        }
    }
}

impl SettingMessage {
    /// Returns the message that gives `value` to the setting that `field` picks.
    pub fn set<T: Copy + Send + Sync + 'static>(
        field: fn(&mut Settings) -> &mut T,
        value: T,
    ) -> Self {
        Self::Change(Arc::new(move |settings| *field(settings) = value))
    }

    pub fn handle(self, context: Context<'_>) -> Action<Self> {
        match self {
            Self::Change(change) => {
                let store = |engine: Engine| async move {
                    engine.preferences().change(move |settings| change(settings)).await.err()
                };
                context.run(store, Self::Stored).into()
            }
            Self::Stored(Some(error)) => Request::Fail(error).into(),
            Self::Stored(None) => Task::none().into(),
        }
    }
}

pub fn switch<'a>(
    words: String,
    on: bool,
    field: fn(&mut Settings) -> &mut bool,
) -> Element<'a, SettingMessage> {
    widgets::checkbox(words, on, move |on| SettingMessage::set(field, on))
}

pub fn choice<'a, T: Copy + PartialEq + Send + Sync + 'static>(
    options: impl IntoIterator<Item = (T, String)>,
    selected: T,
    field: fn(&mut Settings) -> &mut T,
) -> Element<'a, SettingMessage> {
    widgets::choice(options, &selected, move |value| SettingMessage::set(field, value), Fill)
}
