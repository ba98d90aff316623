//! Finds the picture that stands for an article in a list.

use super::{FetchPolicy, Fit, ImageRequest, Media, Pixels, decode::decode};
use crate::{
    engine::rows::stored_article,
    model::{ArticleId, Content, EmbedKind},
    parse::page,
};

/// An image with a side shorter than this is taken for an icon or a rule, and is passed over.
const SHORTEST_SIDE: u32 = 64;
/// At most this many of an article's pictures are tried as its thumbnail.
const MOST_TRIED: usize = 3;

#[derive(Debug, Clone)]
pub struct DecodedThumbnail {
    pub pixels: Pixels,
    /// The kind of media and its length in seconds, if the article is a video or an episode.
    pub plays: Option<(EmbedKind, Option<u32>)>,
}

impl Media {
    /// Returns the article's thumbnail. It is found on demand, so that articles of any age have one
    /// and a check costs no more.
    pub async fn thumbnail(
        &self,
        id: ArticleId,
        fit: Fit,
        policy: FetchPolicy,
    ) -> Option<DecodedThumbnail> {
        let stored = self.runtime.read(move |db| {
            let article = stored_article(db, id)?;
            Ok((db.source(article.headline.feed_id)?, article.body))
        });
        let (feed, body) = stored.await.ok()?;
        let candidates = self.runtime.compute(move |_| {
            let blocks = page::blocks(&body);
            let plays = match &blocks.first()?.content {
                Content::Embed(embed) if embed.kind != EmbedKind::Frame => {
                    Some((embed.kind, embed.seconds))
                }
                _ => None,
            };
            Some((
                page::lead_pictures(&body, &blocks).take(MOST_TRIED).cloned().collect::<Vec<_>>(),
                plays,
            ))
        });
        let (urls, plays) = candidates.await?;
        let feed = feed?;
        let source = feed.url;
        let may_fetch = policy == FetchPolicy::MayFetch && !feed.options.paused;
        for url in urls {
            let wanted = ImageRequest { article: id, url, source: source.clone(), may_fetch };
            let file = self.picture_file(wanted).await;
            let Ok(Some(bytes)) = file else { continue };
            let _turn = self.thumbnail_turn.lock().await;
            let pixels = self.run_decoder(bytes, move |bytes| decode(bytes, fit)).await;
            if let Some(pixels) =
                pixels.filter(|pixels| pixels.natural.0.min(pixels.natural.1) >= SHORTEST_SIDE)
            {
                return Some(DecodedThumbnail { pixels, plays });
            }
        }
        None
    }
}
