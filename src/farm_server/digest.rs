//! Builds the digest as RSS, and caches it until the profile changes.

use std::sync::Arc;

use chrono::NaiveDate;
use tokio::sync::Mutex;
use url::Url;

use crate::{
    engine::{DigestGroup, Engine, Result, Revision},
    exchange::{DigestItem, write_digest},
    i18n::t,
    model::Folder,
};

/// Builds the digest that is published at `link`. A `folder` takes the place of the one in the
/// settings.
pub async fn digest(engine: &Engine, link: &Url, folder: Option<Folder>) -> Result<String> {
    Ok(write(&items(engine, folder).await?, link))
}

async fn items(engine: &Engine, folder: Option<Folder>) -> Result<Vec<DigestItem>> {
    let item = |DigestGroup { feed, newest, blocks, others }| {
        let more_label = t!("more-from-source", count = others.len());
        DigestItem { feed, newest, blocks, others, more_label }
    };
    Ok(engine.sharing().digest(folder).await?.into_iter().map(item).collect())
}

fn write(items: &[DigestItem], link: &Url) -> String {
    write_digest(&t!("digest-title"), &t!("digest-description"), link, items)
}

/// The last digest built. It is locked during a build, so that requests that come meanwhile share
/// the result.
#[derive(Default)]
pub struct DigestCache {
    folder: Option<Folder>,
    built: Mutex<Option<CachedDigest>>,
}

struct CachedDigest {
    /// The revision and day that it was built for. The day counts because old articles drop out at
    /// midnight, with no change to the profile.
    from: (Revision, NaiveDate),
    link: Url,
    text: Arc<str>,
}

impl DigestCache {
    pub fn of(folder: Option<Folder>) -> Self {
        Self { folder, built: Mutex::default() }
    }

    pub async fn get(&self, engine: &Engine, link: &Url) -> Result<Arc<str>> {
        let mut cached = self.built.lock().await;
        let from = (engine.sharing().revision().await?, engine.now().date_naive());
        let built = match cached.take().filter(|built| built.from == from) {
            Some(built) => built,
            None => CachedDigest {
                from,
                link: link.clone(),
                text: digest(engine, link, self.folder.clone()).await?.into(),
            },
        };
        let built = cached.insert(built);
        if built.link == *link {
            return Ok(Arc::clone(&built.text));
        }
        // Only the first link is replaced, since the channel's own comes before any other.
        let element = |link: &Url| format!("<link>{}</link>", htmlize::escape_text(link.as_str()));
        Ok(built.text.replacen(&element(&built.link), &element(link), 1).into())
    }
}
