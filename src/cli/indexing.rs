//! Keeps the search index up to date around the commands that store or search articles.

use std::{pin::pin, time::Duration};

use super::{error::Result, output};
use crate::{engine::Engine, i18n::t};

/// The user is told why a command is waiting once it has waited this long for the index.
const NOTICEABLE_WAIT: Duration = Duration::from_secs(1);

/// Runs a command that stores articles. They are indexed as they come, and are all searchable when
/// this returns.
pub async fn alongside(engine: &Engine, command: impl Future<Output = Result>) -> Result {
    let result = tokio::select! {
        result = command => result,
        never = engine.search_index().keep_indexing() => match never {},
    };
    catch_up(engine, output::progress).await;
    result
}

/// Waits for the index, and has `tell` say so if that takes a while.
pub async fn catch_up(engine: &Engine, tell: fn(&str)) {
    let mut done = pin!(engine.search_index().catch_up());
    if tokio::time::timeout(NOTICEABLE_WAIT, &mut done).await.is_err() {
        tell(&t!("cli-indexing"));
        done.await;
    }
}
