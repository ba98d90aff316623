//! Reads the list that is stored for a farm. An import uses it in place of a request when the farm
//! may not be asked again yet.

use chrono::TimeDelta;

use super::ListPreview;
use crate::{
    engine::error::Result,
    exchange::{FeedList, ListFormat},
    model::{Farm, ListedFeed, Time, is_ordinary_address},
    store::Db,
};

/// A farm is not asked for its list again within this time, whatever the user does.
pub const BETWEEN_FARM_SYNCS: TimeDelta = TimeDelta::hours(2);

/// Returns when the farm may be asked again, if that is still to come.
pub fn storage_retry_at(farm: &Farm, now: Time) -> Option<Time> {
    let last = farm.polling.last_check.filter(|last| *last <= now + TimeDelta::minutes(5))?;
    Some(last + BETWEEN_FARM_SYNCS).filter(|until| *until > now)
}

/// Returns whether anyone can read the farm's list.
pub fn is_public_farm(farm: &Farm) -> bool {
    is_ordinary_address(&farm.url) && farm.answered_at.as_ref().is_none_or(is_ordinary_address)
}

/// Compares these entries of the farm's stored list with the subscriptions.
pub fn stored_preview(db: Db<'_>, farm: &Farm, feeds: Vec<ListedFeed>) -> Result<ListPreview> {
    let Farm { db_transfer, media_transfer, .. } = *farm;
    let list = FeedList {
        format: ListFormat::Xsaf3,
        feeds,
        rejected: Vec::new(),
        db_transfer,
        media_transfer,
    };
    let mut preview = ListPreview::new(db, list, Some(farm.url.clone()))?;
    preview.farm = Some(farm.id);
    preview.is_public = is_public_farm(farm);
    Ok(preview)
}
