//! This module reads the articles that the keys would open next, so that a key's own update can
//! show one and a single frame serves it. It only reads the profile: nothing is marked, and no
//! picture is fetched until the article is shown.

use futures::{FutureExt, StreamExt, stream::BoxStream};
use iced::{Task, task};
use tokio::sync::oneshot;

use crate::{
    engine::{Engine, Event, LoadedArticle},
    model::{ArticleId, FeedId, Headline},
};

/// An article with more bytes of HTML than this is not kept ahead.
const LARGEST_ARTICLE: usize = 500_000;

pub struct Preloader {
    articles: Vec<PreloadedArticle>,
    /// The window hears of changes in batches and so too late, which is why these are listened to
    /// separately.
    events: BoxStream<'static, Event>,
}

struct PreloadedArticle {
    id: ArticleId,
    feed: FeedId,
    /// The article comes through a channel, because a message would cost a frame.
    loaded: oneshot::Receiver<LoadedArticle>,
    /// Dropping this handle cancels the loading.
    _task: task::Handle,
}

impl Preloader {
    pub fn new(engine: &Engine) -> Self {
        Self { articles: Vec::new(), events: engine.events().boxed() }
    }

    /// Starts loading those of the `wanted` articles that are missing, and drops all others.
    pub fn keep_ready<M: Send + 'static>(
        &mut self,
        wanted: &[&Headline],
        engine: &Engine,
    ) -> Task<M> {
        self.drop_outdated();
        self.articles.retain(|article| wanted.iter().any(|headline| headline.id == article.id));
        let mut tasks = Vec::new();
        for headline in wanted {
            if self.articles.iter().all(|article| article.id != headline.id) {
                tasks.push(self.load(headline, engine.clone()));
            }
        }
        Task::batch(tasks)
    }

    fn load<M: Send + 'static>(&mut self, headline: &Headline, engine: Engine) -> Task<M> {
        let id = headline.id;
        let (sender, loaded) = oneshot::channel();
        // An error is dropped here, and is reported if the user opens the article.
        let load = async move {
            if let Ok(loaded) = engine.articles().open(id).await
                && loaded.article.body.html.len() <= LARGEST_ARTICLE
            {
                sender.send(loaded).ok();
            }
        };
        let (task, handle) = Task::future(load).discard().abortable();
        let feed = headline.feed_id;
        self.articles.push(PreloadedArticle { id, feed, loaded, _task: handle.abort_on_drop() });
        task
    }

    /// Returns the article if it is ready and has not changed since it was read.
    pub fn take(&mut self, id: ArticleId) -> Option<LoadedArticle> {
        self.drop_outdated();
        let index = self.articles.iter().position(|article| article.id == id)?;
        self.articles.remove(index).loaded.try_recv().ok()
    }

    fn drop_outdated(&mut self) {
        while let Some(event) = self.events.next().now_or_never().flatten() {
            match event {
                Event::Changed(delta) => self.articles.retain(|article| {
                    !delta.articles.contains(&article.id) && !delta.feeds.contains(&article.feed)
                }),
                Event::ChangedElsewhere => self.articles.clear(),
                _ => {}
            }
        }
    }
}
