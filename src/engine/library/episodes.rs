//! Finds the episodes of an article.

use super::LoadedArticle;
use crate::{
    engine::error::Result,
    model::{Content, Embed, EmbedKind, EmbedSource, Episode, is_web},
    parse::link_times,
    store::Db,
};

/// Further files of one article go to the system's player, since each episode lists all the others.
const MOST_EPISODES: usize = 200;

impl LoadedArticle {
    /// Lists the files of sound that the feed attaches, and then those that only the text has.
    pub fn episodes(&self) -> Vec<Episode> {
        let body = &self.article.body;
        let attached = body.sounds_and_videos().into_iter().filter(|file| file.is_audio());
        let embedded = self.blocks.iter().filter_map(|block| match &block.content {
            Content::Embed(Embed { kind: EmbedKind::Audio, source, url, bytes, .. })
                if *source != EmbedSource::Page =>
            {
                Some((url, *bytes))
            }
            _ => None,
        });
        let headline = &self.article.headline;
        let title = if headline.title.is_empty() { &self.feed_title } else { &headline.title };
        let mut episodes: Vec<Episode> = Vec::new();
        for (url, bytes) in attached.map(|file| (&file.url, file.bytes)).chain(embedded) {
            if is_web(url)
                && episodes.len() < MOST_EPISODES
                && episodes.iter().all(|known| known.url != *url)
            {
                episodes.push(Episode {
                    article: headline.id,
                    number: episodes.len() as u32,
                    url: url.clone(),
                    other_urls: Vec::new(),
                    source: self.source.clone(),
                    title: title.clone(),
                    feed_title: self.feed_title.clone(),
                    seconds: if episodes.is_empty() { body.details.seconds } else { None },
                    bytes,
                });
            }
        }
        let urls: Vec<_> = episodes.iter().map(|episode| episode.url.clone()).collect();
        for episode in &mut episodes {
            episode.other_urls = urls.iter().filter(|url| **url != episode.url).cloned().collect();
        }
        episodes
    }

    /// Makes the times in the text lead into the first episode, if the article has one.
    pub(super) fn with_linked_times(mut self, db: Db<'_>) -> Result<Self> {
        if let Some(episode) = self.episodes().first() {
            let measured = db.listening(episode)?.and_then(|listening| listening.length);
            let length = measured.or(episode.stated_length());
            link_times(&mut self.blocks, length.map(|length| length.as_secs() as u32));
        }
        Ok(self)
    }
}
