//! What is remembered of a page, an icon or a picture between requests for it.

use url::Url;

use super::{Failure, Time, Validators};

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Resource {
    pub asked_at: Time,
    /// In a row.
    pub failures: u32,
    /// Set exactly while `failures` is not zero.
    pub failure: Option<Failure>,
    pub validators: Validators,
    /// For a site's page: the icon that it names, which a 304 does not repeat.
    pub icon_url: Option<Url>,
}
