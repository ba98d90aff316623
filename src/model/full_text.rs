//! Describes why an article's page was not taken as its full text.

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum FullTextFault {
    /// The page has only menus or small print.
    NoText,
    /// The link leads to a picture, a document, a sound or another file.
    NotAPage,
    ConsentPage,
    /// The page asks for a login or a subscription.
    LoginPage,
    BotCheck,
    /// The site answered with its home page, or with a list of its articles.
    HomePage,
    /// The page says that the article is missing, though its status does not.
    NotFound,
    /// The page is a short one with a heading of its own, and lacks the article's words.
    OtherSubject,
    /// The page has less of the text than the feed.
    Shorter,
    /// The article is a picture, and the page's text is only what stands around it.
    LacksPicture,
}
