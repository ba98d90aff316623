//! Describes a farm, which is a remote XSAF list of feeds that the user follows.

use url::Url;

use super::{FarmId, PollState, Validators};

#[derive(Debug, Clone, PartialEq)]
#[expect(clippy::struct_excessive_bools, reason = "independent facts")]
pub struct Farm {
    pub id: FarmId,
    /// The address of the list itself.
    pub url: Url,
    /// The address at which the list was last found, after redirects. The farm's archives lie
    /// beside it.
    pub answered_at: Option<Url>,
    /// The farm's name, which is also that of its feeds' folder.
    pub name: String,
    /// An unfollowed farm is remembered, so that following it again cannot ask it too soon.
    pub followed: bool,
    /// New entries wait for the user instead of being subscribed.
    pub review: bool,
    /// The farm offers the archives of its feeds' articles.
    pub db_transfer: bool,
    /// The farm offers its feeds' media.
    pub media_transfer: bool,
    /// The number of feeds that the farm lists.
    pub listed: u32,
    pub validators: Validators,
    pub polling: PollState,
}
