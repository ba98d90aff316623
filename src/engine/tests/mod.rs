//! Tests the engine as a whole, with a clock and a keyring that the tests control.

mod away;
mod clock;
mod followed_pages;
mod full_text;
mod hosts;
mod icons;
mod keeping;
mod layers;
mod life;
mod network;
mod order;
mod passwords;
mod protocol;
mod referer;
mod resources;
mod storage;
mod undo;
mod warnings;

use chrono::TimeDelta;

use super::{testing::*, *};
use crate::{
    model::{Failure, FeedStanding, Mark, Query},
    test_server::Reply,
};

const MINUTE: TimeDelta = TimeDelta::minutes(1);
const HOUR: TimeDelta = TimeDelta::hours(1);
const DAY: TimeDelta = TimeDelta::days(1);
const YEAR: TimeDelta = TimeDelta::days(365);

impl TestEngine {
    async fn read_everything(&self) {
        self.engine.changes().make(Change::MarkAllRead(Query::default())).await.unwrap();
    }

    async fn unread(&self) -> Vec<String> {
        self.titles(Query { unread: true, ..Query::default() }).await
    }

    async fn count(&self) -> usize {
        self.titles(Query::default()).await.len()
    }

    async fn set(&self, change: impl FnOnce(&mut Settings) + Send + 'static) {
        self.engine.preferences().change(change).await.unwrap();
    }
}
