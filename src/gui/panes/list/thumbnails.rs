//! This module loads the thumbnails of the articles in sight, and keeps only a few of those that
//! have left the screen.

use std::{collections::HashMap, time::Duration};

use iced::{
    Element, Size, Task, task,
    widget::{self, stack},
};

use super::Message;
use crate::{
    engine::{Engine, FetchPolicy, Fit},
    gui::{
        screen::Context,
        widgets::{self, Bitmap, Icon},
    },
    i18n::format,
    model::{ArticleId, EmbedKind, ImageUse},
};

/// A thumbnail starts loading after this delay, so that a row which is only scrolled past costs no
/// request.
const LOAD_DELAY: Duration = Duration::from_millis(90);
const JOBS_AT_ONCE: usize = 8;
/// The thumbnails that have left the screen are all dropped once they would take more memory than
/// this.
const MOST_KEPT_BYTES: f32 = 3_000_000.0;

#[derive(Debug, Clone)]
pub struct Thumbnail {
    bitmap: Bitmap,
    plays: Option<(EmbedKind, Option<u32>)>,
}

#[derive(Default)]
pub struct Thumbnails {
    /// An entry is `None` for an article that has no thumbnail.
    known: HashMap<ArticleId, Option<Thumbnail>>,
    jobs: HashMap<ArticleId, task::Handle>,
    /// The thumbnails were loaded at this size and with this permission to fetch. A change of
    /// either drops them.
    made_for: Option<(Size, bool)>,
}

impl Thumbnails {
    /// Starts loading the missing thumbnails at `size`, in logical pixels. Only a few load at once,
    /// and the rest are left for the next call.
    pub fn load(
        &mut self,
        in_sight: &[ArticleId],
        size: Size,
        context: Context<'_>,
    ) -> Task<Message> {
        let size = size * context.density;
        let may_fetch = context.overview.may_fetch_images(ImageUse::Decoration);
        if self.made_for != Some((size, may_fetch)) {
            *self = Self { made_for: Some((size, may_fetch)), ..Self::default() };
        }
        self.jobs.retain(|id, _| in_sight.contains(id));
        if self.known.len()
            > in_sight.len() + (MOST_KEPT_BYTES / (4.0 * size.width * size.height)) as usize
        {
            self.known.retain(|id, _| in_sight.contains(id));
        }
        let mut tasks = Vec::new();
        for &id in in_sight {
            if self.jobs.len() < JOBS_AT_ONCE
                && !self.known.contains_key(&id)
                && !self.jobs.contains_key(&id)
            {
                let load = async move |engine: Engine| {
                    tokio::time::sleep(LOAD_DELAY).await;
                    let found = engine
                        .media()
                        .thumbnail(
                            id,
                            Fit::covering(size.width, size.height),
                            FetchPolicy::fetch_if(may_fetch),
                        )
                        .await?;
                    Some(Thumbnail { bitmap: found.pixels.into(), plays: found.plays })
                };
                let (task, handle) =
                    context.run(load, move |found| Message::ThumbnailLoaded(id, found)).abortable();
                self.jobs.insert(id, handle.abort_on_drop());
                tasks.push(task);
            }
        }
        Task::batch(tasks)
    }

    pub fn take(&mut self, id: ArticleId, found: Option<Thumbnail>) {
        if self.jobs.remove(&id).is_some() {
            self.known.insert(id, found);
        }
    }

    pub fn has_none(&self, id: ArticleId) -> bool {
        matches!(self.known.get(&id), Some(None))
    }

    pub fn view(&self, id: ArticleId, size: Size) -> Option<Element<'_, Message>> {
        let Thumbnail { bitmap, plays } = self.known.get(&id)?.as_ref()?;
        let picture = widgets::picture(bitmap, size);
        let Some((kind, seconds)) = plays else { return Some(picture) };
        let symbol = if *kind == EmbedKind::Audio { Icon::Headphones } else { Icon::Play };
        let badge = widgets::badge(symbol, seconds.map(format::duration));
        Some(stack![picture, widget::bottom_right(badge).padding(3)].into())
    }
}
