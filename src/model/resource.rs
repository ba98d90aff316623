//! Describes what is remembered of a page, an icon or a picture between requests for it.

use url::Url;

use super::{Failure, Time, Validators};

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Resource {
    pub asked_at: Time,
    /// The number of requests in a row that have failed.
    pub failures: u32,
    /// This is set exactly while `failures` is not zero.
    pub failure: Option<Failure>,
    pub validators: Validators,
    /// The icon that a site's page names. It is kept because a 304 does not repeat it.
    pub icon_url: Option<Url>,
}
