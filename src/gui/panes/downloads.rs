//! This module saves episodes and videos to files, and shows a progress bar for each while reading
//! goes on.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use futures::{StreamExt, channel::mpsc};
use iced::{
    Alignment, Element, Task, task,
    widget::{Column, container, row},
};
use url::Url;

use crate::{
    engine::{Engine, ImageRequest, Result},
    gui::{
        chooser,
        screen::{Action, Context, Request},
        widgets::{self, ButtonKind, Icon},
    },
    i18n::{format, t},
    player::Download,
};

/// A download's progress is shown at most once in this time.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(200);

#[derive(Default)]
pub struct Downloads(Vec<RunningDownload>);

struct RunningDownload {
    url: Url,
    path: PathBuf,
    /// These are the bytes received so far, and the bytes expected if that is known.
    progress: (u64, Option<u64>),
    /// Dropping this handle cancels the download and leaves no file.
    _task: task::Handle,
}

#[derive(Debug, Clone)]
pub enum Message {
    Progress(PathBuf, (u64, Option<u64>)),
    Done(PathBuf, Result<()>),
    Cancel(PathBuf),
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().display().to_string()
}

impl Downloads {
    pub fn file_names(&self) -> Vec<String> {
        self.0.iter().map(|download| file_name(&download.path)).collect()
    }

    /// Starts a download. Many podcasts give every episode the same file name, so a name that
    /// another download is using gets a number. `begun` is the player's download of the same file.
    pub fn start(
        &mut self,
        wanted: ImageRequest,
        path: PathBuf,
        begun: Option<Arc<Download>>,
        context: Context<'_>,
    ) -> Action<Message> {
        match self.saving_to(&path) {
            None => self.save(wanted, path, begun, context).into(),
            Some(other) if other.url == wanted.url => Request::Tell(t!("save-already")).into(),
            Some(_) => {
                let path = chooser::free_name(&path, |name| self.saving_to(name).is_some());
                let told = Request::Tell(t!("save-renamed", name = file_name(&path)));
                Action::from(self.save(wanted, path, begun, context)).and(told)
            }
        }
    }

    /// Returns the download that is writing to `path`. Case is ignored, since many file systems
    /// ignore it.
    fn saving_to(&self, path: &Path) -> Option<&RunningDownload> {
        let key = |path: &Path| {
            std::path::absolute(path)
                .unwrap_or_else(|_| path.into())
                .to_string_lossy()
                .to_lowercase()
        };
        self.0.iter().find(|download| key(&download.path) == key(path))
    }

    fn save(
        &mut self,
        wanted: ImageRequest,
        path: PathBuf,
        begun: Option<Arc<Download>>,
        context: Context<'_>,
    ) -> Task<Message> {
        let url = wanted.url.clone();
        // The channel has no buffer, so progress that is reported while the last report is still
        // waiting is dropped.
        let (mut sender, figures) = mpsc::channel(0);
        let mut tell = move |received, expected| drop(sender.try_send((received, expected)));
        let figures = figures.then(async |figure| {
            tokio::time::sleep(PROGRESS_INTERVAL).await;
            figure
        });
        let saved = path.clone();
        let done = path.clone();
        let told = path.clone();
        let save = move |engine: Engine| async move {
            if let Some(download) = begun
                && let Some(whole) = download.whole_file(&mut tell).await
            {
                return engine.media().save_copy(wanted, saved, whole).await;
            }
            engine.media().save_download(wanted, saved, tell).await
        };
        let (task, handle) = Task::batch([
            context.run(save, |result| Message::Done(done, result)),
            Task::run(figures, move |figure| Message::Progress(told.clone(), figure)),
        ])
        .abortable();
        self.0.push(RunningDownload {
            url,
            path,
            progress: (0, None),
            _task: handle.abort_on_drop(),
        });
        task
    }

    pub fn update(&mut self, message: Message) -> Action<Message> {
        match message {
            Message::Progress(path, progress) => {
                for download in self.0.iter_mut().filter(|download| download.path == path) {
                    download.progress = progress;
                }
            }
            Message::Cancel(path) => self.0.retain(|one| one.path != path),
            Message::Done(path, result) => {
                self.0.retain(|one| one.path != path);
                let done = |()| Request::Tell(t!("save-done", path = path.display().to_string()));
                return result.map_or_else(Request::Fail, done).into();
            }
        }
        Action::none()
    }

    pub fn view(&self) -> Element<'_, Message> {
        let bars =
            self.0.iter().map(|RunningDownload { path, progress: (bytes, expected), .. }| {
                let received = format::size(*bytes);
                let expected = expected.filter(|total| *total > 0);
                let figures = match expected {
                    Some(total) => {
                        t!("archive-progress", received = received, total = format::size(total))
                    }
                    None => t!("archive-received", received = received),
                };
                let bar = row![
                    widgets::icon(Icon::Download),
                    widgets::line(file_name(path)),
                    widgets::small(figures),
                    expected
                        .map(|total| widgets::progress(*bytes as f32 / total as f32).length(120)),
                    widgets::text_button(
                        ButtonKind::Link,
                        t!("cancel"),
                        Message::Cancel(path.clone())
                    ),
                ];
                container(bar.spacing(10).align_y(Alignment::Center))
                    .padding([2, 12])
                    .style(widgets::background(|c| c.tint))
                    .into()
            });
        Column::with_children(bars).into()
    }
}
