//! A remote XSAF list that is followed.

use url::Url;

use super::{FarmId, PollState, Validators};

#[derive(Debug, Clone, PartialEq)]
#[expect(clippy::struct_excessive_bools, reason = "independent facts")]
pub struct Farm {
    pub id: FarmId,
    /// Where the list itself is.
    pub url: Url,
    /// Where the list was last found, after redirects. Its archives lie beside that.
    pub answered_at: Option<Url>,
    /// Also the name of its feeds' folder.
    pub name: String,
    /// An unfollowed farm is remembered, so that following it again cannot ask it too soon.
    pub followed: bool,
    /// New entries wait for the user instead of being subscribed.
    pub review: bool,
    pub db_transfer: bool,
    pub media_transfer: bool,
    /// How many feeds it lists.
    pub listed: u32,
    pub validators: Validators,
    pub polling: PollState,
}
