//! The review that comes before any sharing. It shows which feeds go to farms, which do not, and
//! why.

mod outline;
mod view;

use std::collections::HashMap;

use iced::{
    Element, Task,
    keyboard::{Key, Modifiers, key::Named},
    widget::{Id, operation},
};
use outline::ShareRow;

use super::parts::{Destination, FolderField, Job, PathEdit};
use crate::{
    engine::{Change, Engine, ExportFormat, FeedEdit, FeedStatus, Overview, Result},
    gui::{
        panes::icons::Icons,
        screen::{Action, Context, Request, Screen, SharePurpose},
        widgets::{self, Scroll},
    },
    i18n::t,
    model::{Feed, FeedId, Folder, fold},
};

const SEARCH: Id = Id::new("share-search");
pub const FILE: Id = Id::new("share-file");

pub struct ShareDialog {
    purpose: SharePurpose,
    /// The place in the sidebar that sharing is limited to. The top level stands for every feed.
    folder: Folder,
    folders: Vec<Folder>,
    file: Destination,
    /// The ticks that the user has set. Nothing is stored until they confirm.
    ticks: HashMap<FeedId, bool>,
    search: String,
    rows: Vec<ShareRow>,
    /// The top of each row, followed by the height of all rows.
    tops: Vec<f32>,
    /// The position in `rows` that the keyboard is on.
    cursor: Option<usize>,
    scroll: Scroll,
    /// A set of icons that stays empty, so that each feed gets its lettered tile.
    icons: Icons,
    job: Job,
}

#[derive(Debug, Clone)]
pub enum Message {
    Folder(Folder),
    File(PathEdit),
    Search(String),
    /// The user typed this text while the search field did not have the focus.
    StartSearch(String),
    Step(isize),
    /// Ticks or unticks the feeds of this row.
    Toggle(usize),
    Scrolled(Scroll),
    Submit,
    /// Sharing has ended with a sentence to tell, or with `None` if an existing file was in the
    /// way.
    Done(Result<Option<String>>),
    Close,
}

impl ShareDialog {
    pub fn open(purpose: SharePurpose, context: Context<'_>) -> (Self, Task<Message>) {
        let overview = context.overview;
        let (folder, file) = match &purpose {
            SharePurpose::Export { file, .. } => (None, file.clone()),
            SharePurpose::Allow(_) => (None, String::new()),
            _ => (overview.settings.share_folder.clone(), "~/shared-feeds.json".to_owned()),
        };
        let folder = folder.unwrap_or_default();
        let mut folders = FolderField::of_sidebar(overview).into_known();
        if !folders.contains(&folder) {
            folders.push(folder.clone());
        }
        let mut share = Self {
            purpose,
            folder,
            folders,
            file: Destination::new(file),
            ticks: HashMap::new(),
            search: String::new(),
            rows: Vec::new(),
            tops: Vec::new(),
            cursor: None,
            scroll: Scroll::default(),
            icons: Icons::default(),
            job: Job::Idle,
        };
        share.arrange(overview);
        (share, Task::none())
    }

    /// Returns the feeds that the review is about, whatever the search finds.
    fn feeds<'a>(&self, overview: &'a Overview) -> Vec<&'a FeedStatus> {
        let chosen: Vec<_> = match &self.purpose {
            SharePurpose::Export { only: Some(ids), .. } | SharePurpose::Allow(ids) => {
                ids.iter().filter_map(|id| overview.feed(*id)).collect()
            }
            _ => overview.feeds.iter().collect(),
        };
        chosen.into_iter().filter(|status| self.folder.contains(&status.sidebar_path)).collect()
    }

    fn arrange(&mut self, overview: &Overview) {
        let mut feeds = self.feeds(overview);
        let wanted = fold(&self.search);
        if !wanted.trim().is_empty() {
            feeds.retain(|FeedStatus { feed, sidebar_path, .. }| {
                let words = fold(&format!("{} {} {sidebar_path}", feed.title, feed.url));
                wanted.split_whitespace().all(|word| words.contains(word))
            });
        }
        let rows = outline::rows(feeds);
        if rows != self.rows {
            self.tops = widgets::tops(rows.iter().map(ShareRow::height));
            self.rows = rows;
            self.cursor = None;
        }
    }

    fn is_ticked(&self, feed: &Feed) -> bool {
        self.ticks.get(&feed.id).copied().unwrap_or_else(|| feed.is_shareable())
    }

    fn count_ticked(&self, ids: &[FeedId], overview: &Overview) -> usize {
        let feeds = ids.iter().filter_map(|id| overview.feed(*id));
        feeds.filter(|status| self.is_ticked(&status.feed)).count()
    }

    fn toggle(&mut self, position: usize, overview: &Overview) {
        let Some(row) = self.rows.get(position) else { return };
        // A followed page cannot be shared, so it is never ticked.
        let feeds = row.feeds().iter().filter_map(|id| overview.feed(*id));
        let feeds: Vec<_> = feeds.filter(|status| !status.feed.is_page()).collect();
        let on = self.count_ticked(row.feeds(), overview) < feeds.len();
        for status in feeds {
            if on == status.feed.is_shareable() {
                self.ticks.remove(&status.feed.id);
            } else {
                self.ticks.insert(status.feed.id, on);
            }
        }
        self.cursor = Some(position);
    }

    fn step(&mut self, rows: isize) {
        let Some(last) = self.rows.len().checked_sub(1) else { return };
        let from = self.cursor.map_or(-1, |at| at as isize);
        let to = from.saturating_add(rows).clamp(0, last as isize) as usize;
        self.cursor = Some(to);
        self.scroll.reveal(self.tops[to], self.tops[to + 1]);
    }

    fn writes_file(&self) -> bool {
        matches!(self.purpose, SharePurpose::Export { .. } | SharePurpose::KeepFile)
    }

    fn can_submit(&self) -> bool {
        !(self.job.is_running() || self.writes_file() && self.file.text().is_empty())
    }

    fn submit(&mut self, context: Context<'_>) -> Task<Message> {
        let mut edits = Vec::new();
        let mut shared = Vec::new();
        for FeedStatus { feed, .. } in self.feeds(context.overview) {
            let is_ticked = self.is_ticked(feed);
            if is_ticked != feed.is_shareable() {
                edits.push((feed.id, FeedEdit::sharing(feed, is_ticked)));
            }
            if is_ticked {
                shared.push(feed.id);
            }
        }
        let claim = self.writes_file().then(|| self.file.claim());
        let purpose = self.purpose.clone();
        let folder = Some(self.folder.clone()).filter(|folder| !folder.is_top());
        let share = |engine: Engine| async move {
            let path = match claim {
                Some(claim) => match claim.await {
                    None => return Ok(None),
                    path => path,
                },
                None => None,
            };
            // The ticks are stored first, so that nothing unticked is ever written or served.
            engine.changes().make(Change::Edit(edits)).await?;
            if let (SharePurpose::Export { .. }, Some(path)) = (&purpose, &path) {
                let export = engine.sharing().export(ExportFormat::Xsaf, Some(shared)).await?;
                engine.sharing().save_export(path.clone(), &export).await?;
                engine.sharing().note_published(&export).await;
                let path = path.display().to_string();
                return Ok(Some(t!("export-done", count = export.feeds, path = path)));
            }
            if let SharePurpose::Allow(_) = purpose {
                return Ok(Some(t!("share-allowed", count = shared.len())));
            }
            let switch_on = engine.preferences().change(move |settings| {
                settings.share_folder = folder;
                settings.serve |= purpose == SharePurpose::Serve;
                settings.share_file = path.or(settings.share_file.take());
            });
            switch_on.await?;
            Ok(Some(t!("share-done", count = shared.len())))
        };
        self.job.commit(context.run(share, Message::Done))
    }
}

impl Screen for ShareDialog {
    type Message = Message;

    fn update(&mut self, message: Message, context: Context<'_>) -> Action<Message> {
        match message {
            Message::Folder(folder) => {
                self.folder = folder;
                self.scroll.offset = 0.0;
                self.arrange(context.overview);
            }
            Message::File(edit) => return self.file.edit(edit).map(Message::File).into(),
            Message::Search(text) => {
                self.search = text;
                self.scroll.offset = 0.0;
                self.arrange(context.overview);
            }
            Message::StartSearch(text) => {
                self.search += &text;
                self.arrange(context.overview);
                return operation::focus(SEARCH).into();
            }
            Message::Step(rows) => {
                self.step(rows);
                // The search field loses the focus, so that Space ticks the row instead of typing.
                return widgets::unfocus().into();
            }
            Message::Toggle(position) => self.toggle(position, context.overview),
            Message::Scrolled(scroll) => self.scroll = scroll,
            Message::Submit if self.can_submit() => return self.submit(context).into(),
            Message::Submit => {}
            Message::Done(result) => match self.job.finish(result) {
                Some(Some(sentence)) => {
                    return Action::from(Request::Close).and(Request::Tell(sentence));
                }
                Some(None) => self.file.warn(),
                None => {}
            },
            Message::Close => return Request::Close.into(),
        }
        Action::none()
    }

    fn view<'a>(&'a self, context: Context<'a>) -> Element<'a, Message> {
        self.dialog(context)
    }

    fn changed(&mut self, context: Context<'_>) -> Action<Message> {
        self.arrange(context.overview);
        Action::none()
    }

    /// Maps keys to messages. Enter alone does not confirm, since the user may have just pressed it
    /// to leave the previous dialog.
    fn key(&self, key: &Key, modifiers: Modifiers) -> Option<Message> {
        let page = (self.scroll.height / 46.0) as isize;
        let all = self.rows.len() as isize;
        Some(match key.as_ref() {
            Key::Named(Named::Enter) if modifiers.command() => Message::Submit,
            _ if modifiers.command() || modifiers.alt() => return None,
            Key::Named(Named::ArrowUp) => Message::Step(-1),
            Key::Named(Named::ArrowDown) => Message::Step(1),
            Key::Named(Named::PageUp) => Message::Step(-page),
            Key::Named(Named::PageDown) => Message::Step(page),
            Key::Named(Named::Home) => Message::Step(-all),
            Key::Named(Named::End) => Message::Step(all),
            Key::Named(Named::Space) => Message::Toggle(self.cursor?),
            Key::Character("/") => Message::StartSearch(String::new()),
            Key::Character(letter) => Message::StartSearch(letter.to_owned()),
            _ => return None,
        })
    }
}
