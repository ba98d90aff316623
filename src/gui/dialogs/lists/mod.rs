//! The dialog that takes feeds from a list, to import it or to follow, browse or review a farm.

mod entries;
mod picker;
mod view;

use std::sync::Arc;

use iced::{
    Element, Task,
    keyboard::{Key, Modifiers},
};
use picker::{Pick, Picker};

use super::parts::{self, Job};
use crate::{
    engine::{Engine, Error, ImportCounts, ImportMode, ListPreview, Result, looks_like_address},
    gui::{
        screen::{Action, Context, DialogKind, Request, Screen},
        widgets,
    },
    i18n::{outcomes, t},
    model::{Farm, FarmId, Folder},
};

/// The list that new farms start from. It is requested only when the user picks it.
const STARTER_LIST: &str = "https://raw.github.com/mitsukarenai/xsaf-bootstrap/master/3.json";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Import,
    Follow,
    Browse(FarmId),
    Review(FarmId),
}

/// What becomes of a farm that is not followed yet.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FollowChoice {
    Outright,
    WithReview,
    No,
}

pub struct ListsDialog {
    purpose: Purpose,
    /// The path or address of the list.
    source: String,
    picker: Option<Picker>,
    following: FollowChoice,
    all_read: bool,
    job: Job,
}

#[derive(Debug, Clone)]
pub enum Message {
    Source(String),
    ChooseFile,
    /// Sets the source and reads it.
    Read(String),
    Loaded(Result<Box<Picker>>),
    Pick(Pick),
    Following(FollowChoice),
    AllRead(bool),
    Submit,
    Subscribed(Result<ImportCounts>),
    /// Goes back to naming the source, which also cancels reading it.
    Back,
    AddAsFeed,
    Close,
}

async fn read(engine: Engine, purpose: Purpose, source: String) -> Result<Arc<ListPreview>> {
    match purpose {
        Purpose::Import if looks_like_address(&source) => engine.imports().preview(&source).await,
        Purpose::Import => {
            engine.imports().preview(&parts::expand(&source).to_string_lossy()).await
        }
        Purpose::Follow => engine.farms().browse(&source).await,
        Purpose::Browse(farm) => engine.farms().stored_list(farm).await,
        Purpose::Review(farm) => engine.farms().news(farm).await,
    }
}

fn followed(id: FarmId, context: Context<'_>) -> Option<&Farm> {
    context.overview.farms.iter().map(|status| &status.farm).find(|farm| farm.id == id)
}

impl ListsDialog {
    /// Opens the dialog. If a `source` is given, reading it starts at once.
    pub fn open(
        purpose: Purpose,
        source: Option<String>,
        context: Context<'_>,
    ) -> (Self, Task<Message>) {
        let source = source.unwrap_or_default();
        let mut lists = Self {
            purpose,
            source,
            picker: None,
            following: FollowChoice::Outright,
            all_read: false,
            job: Job::Idle,
        };
        let task = Task::batch([parts::focus_first(), lists.submit(context)]);
        (lists, task)
    }

    fn asks_for_source(&self) -> bool {
        matches!(self.purpose, Purpose::Import | Purpose::Follow)
    }

    /// Tells whether submitting declines the entries that are left unticked.
    fn declines(&self) -> bool {
        match self.purpose {
            Purpose::Import | Purpose::Browse(_) => false,
            Purpose::Follow => self.following != FollowChoice::No,
            Purpose::Review(_) => true,
        }
    }

    fn can_submit(&self) -> bool {
        !self.job.is_running()
            && match &self.picker {
                None => !self.asks_for_source() || !self.source.trim().is_empty(),
                Some(picker) => {
                    picker.count() > 0 || self.declines() || picker.preview.articles.is_some()
                }
            }
    }

    fn submit(&mut self, context: Context<'_>) -> Task<Message> {
        if !self.can_submit() {
            return Task::none();
        }
        let purpose = self.purpose;
        let source = self.source.clone();
        let Some(picker) = &self.picker else {
            let load = |engine| async move {
                read(engine, purpose, source).await.map(|preview| Box::new(Picker::new(preview)))
            };
            return self.job.start(context.run(load, Message::Loaded));
        };
        let preview = picker.preview.clone();
        let chosen = picker.chosen();
        let mode = if self.all_read { ImportMode::AllRead } else { ImportMode::Plain };
        let review = match purpose {
            Purpose::Review(id) => followed(id, context).map(|farm| farm.review),
            _ => self.declines().then_some(self.following == FollowChoice::WithReview),
        };
        let subscribe = |engine: Engine| async move {
            match purpose {
                Purpose::Import => engine.imports().import(preview, chosen, mode).await,
                _ => engine.farms().pick(preview, chosen, review).await,
            }
        };
        self.job.commit(context.run(subscribe, Message::Subscribed))
    }

    fn show(&mut self, mut picker: Picker, context: Context<'_>) {
        if self.purpose == Purpose::Follow
            && let Some(farm) = picker.preview.farm.and_then(|id| followed(id, context))
        {
            self.purpose = Purpose::Browse(farm.id);
        }
        if !matches!(self.purpose, Purpose::Browse(_)) {
            picker.tick_recommended();
        }
        self.picker = Some(picker);
    }

    fn is_single_feed(&self) -> bool {
        let fault = Error::List(crate::exchange::ListFault::Feed);
        matches!(&self.job, Job::Failed(error) if *error == fault)
            && (self.purpose == Purpose::Follow || looks_like_address(&self.source))
    }
}

impl Screen for ListsDialog {
    type Message = Message;

    fn update(&mut self, message: Message, context: Context<'_>) -> Action<Message> {
        match message {
            Message::Source(source) => {
                self.source = source;
                self.job = Job::Idle;
            }
            Message::ChooseFile => return parts::choose_file().map(Message::Read).into(),
            Message::Read(source) => {
                self.source = source;
                self.picker = None;
                self.job = Job::Idle;
                return self.submit(context).into();
            }
            Message::Loaded(result) => {
                if let Some(picker) = self.job.finish(result) {
                    self.show(*picker, context);
                    return widgets::unfocus().into();
                }
            }
            Message::Pick(pick) => {
                if let Some(picker) = &mut self.picker {
                    return picker.update(pick).into();
                }
            }
            Message::Following(following) => self.following = following,
            Message::AllRead(on) => self.all_read = on,
            Message::Submit => return self.submit(context).into(),
            Message::Subscribed(result) => {
                if let Some(imported) = self.job.finish(result) {
                    let count = imported.added;
                    let sentence = if self.purpose == Purpose::Follow && self.declines() {
                        t!("follow-done", count = count)
                    } else {
                        t!("picker-done", count = count)
                    };
                    let has_articles = self
                        .picker
                        .as_ref()
                        .is_some_and(|picker| picker.preview.articles.is_some());
                    let told = [
                        (count > 0 || !has_articles).then_some(sentence),
                        has_articles.then(|| outcomes::unpacked(imported)),
                    ];
                    let sentences: Vec<String> = told
                        .into_iter()
                        .flatten()
                        .chain(outcomes::private_imports(imported))
                        .collect();
                    return Action::from(Request::Close).and(Request::Tell(sentences.join(" ")));
                }
            }
            Message::Back => {
                self.picker = None;
                self.job = Job::Idle;
                return parts::focus_first().into();
            }
            Message::AddAsFeed => {
                let address = Some(self.source.clone());
                return Request::Open(DialogKind::Add { address, folder: Folder::default() })
                    .into();
            }
            Message::Close => return Request::Close.into(),
        }
        Action::none()
    }

    fn view<'a>(&'a self, context: Context<'a>) -> Element<'a, Message> {
        match &self.picker {
            Some(picker) => self.picking(picker, context),
            None => self.asking(context),
        }
    }

    fn key(&self, key: &Key, modifiers: Modifiers) -> Option<Message> {
        let pick = self.picker.as_ref().and_then(|picker| picker.key(key, modifiers));
        pick.map(Message::Pick).or_else(|| parts::on_enter(key, Message::Submit))
    }
}
