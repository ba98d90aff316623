//! The section of Settings for where the profile is, and how much it keeps.

use std::collections::BTreeSet;

use iced::{Element, Task, widget::column};

use super::controls::{SettingMessage, choice};
use crate::{
    engine::Engine,
    gui::{
        dialogs::parts::{self, labelled, section},
        screen::{Action, Context, Request, Screen},
        widgets,
    },
    i18n::{format, t},
};

const CACHE_MEGABYTES: [u32; 6] = [50, 100, 200, 500, 1000, 2000];
const KEEP_DAYS: [u32; 5] = [30, 90, 180, 365, 730];

pub struct StorageSection {
    /// The profile's size in bytes, once it has been measured.
    profile_size: Option<u64>,
}

#[derive(Debug, Clone)]
pub enum Message {
    Setting(SettingMessage),
    Measured(u64),
    Copy(String),
}

impl StorageSection {
    pub fn open(context: Context<'_>) -> (Self, Task<Message>) {
        let measure = async |engine: Engine| engine.preferences().profile_size().await;
        (Self { profile_size: None }, context.run(measure, Message::Measured))
    }
}

impl Screen for StorageSection {
    type Message = Message;

    fn update(&mut self, message: Message, context: Context<'_>) -> Action<Message> {
        match message {
            Message::Setting(message) => message.handle(context).map(Message::Setting),
            Message::Measured(size) => {
                self.profile_size = Some(size);
                Action::none()
            }
            Message::Copy(text) => Request::Copy(text).into(),
        }
    }

    fn view<'a>(&'a self, context: Context<'a>) -> Element<'a, Message> {
        let now = &context.overview.settings;
        // The command line can set any number, so each list also offers the one that is in force.
        let mut spans = BTreeSet::from(KEEP_DAYS);
        if now.keep_days > 0 {
            spans.insert(now.keep_days);
        }
        let mut sizes = BTreeSet::from(CACHE_MEGABYTES);
        sizes.insert(now.image_cache_mb);

        let spans = spans.into_iter().map(|days| (days, t!("settings-keep-days", count = days)));
        let spans = spans.chain([(0, t!("settings-keep-for-ever"))]);
        let keep = column![
            choice(spans, now.keep_days, |s| &mut s.keep_days).map(Message::Setting),
            self.profile_size
                .map(|size| widgets::small(t!("settings-profile-size", size = format::size(size))))
        ];
        let sizes = sizes.into_iter().map(|size| (size, format::size(u64::from(size) * 1_000_000)));
        let cache = choice(sizes, now.image_cache_mb, |s| &mut s.image_cache_mb);
        let folder = context.engine.profile().folder().display().to_string();
        section(&t!("settings-storage"))
            .push(labelled(t!("settings-keep"), keep.spacing(4)))
            .push(labelled(t!("settings-image-cache"), cache.map(Message::Setting)))
            .push(labelled(t!("settings-profile"), parts::copyable(folder, Message::Copy)))
            .into()
    }
}
