//! Reads what a platform answers when it is asked for the way to a feed.

use serde_json::Value;
use url::Url;

use super::{Route, routes, youtube};
use crate::{
    model::is_web,
    parse::{
        page::{FeedLink, document},
        without_login,
    },
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Question {
    /// A page at YouTube names the channel that it belongs to.
    YouTubeChannel,
    /// Apple's directory names a show's feed.
    ApplePodcast,
    /// A server of the Fediverse names an account's page.
    WebFinger,
}

/// Why a platform's answer leads to no feed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Unanswered {
    /// YouTube has sent its consent form in place of the page.
    ConsentForm,
    /// Apple knows the show, and has no public feed of it.
    ShowWithoutFeed,
    NothingNamed,
}

impl Question {
    /// Reads the answer, which came from `url` after any redirects.
    pub fn read_answer(self, body: &[u8], url: &Url) -> Result<Route, Unanswered> {
        let json = || serde_json::from_slice::<Value>(body).unwrap_or_default();
        match self {
            Self::YouTubeChannel => youtube_channel(body, url),
            Self::ApplePodcast => apple_podcast(&json()),
            Self::WebFinger => {
                profile_page(&json()).map(Route::Page).ok_or(Unanswered::NothingNamed)
            }
        }
    }
}

fn youtube_channel(body: &[u8], url: &Url) -> Result<Route, Unanswered> {
    // A redirect may have led to the channel's own address, even if the consent form came after it.
    if let Some(feeds @ Route::Feeds(_)) = routes(url).into_iter().next() {
        return Ok(feeds);
    }
    if youtube::is_consent_form(url) {
        return Err(Unanswered::ConsentForm);
    }
    let page = document(body, None);
    let attribute = |selector: &str, name: &str| page.select_single(selector).attr(name);
    let in_markup = [
        attribute("link[rel=alternate][href*=channel_id]", "href"),
        attribute("link[rel=canonical][href*='/channel/']", "href"),
        attribute("meta[itemprop=channelId], meta[itemprop=identifier][content^=UC]", "content"),
        attribute("meta[property='og:url'][content*='/channel/']", "content"),
        attribute("[itemprop=author] [href*='/channel/']", "href"),
    ];
    let mut words = in_markup.iter().flatten().flat_map(|text| text.split(['/', '=', '?', '&']));
    let text = String::from_utf8_lossy(body);
    let id = words.find(|word| youtube::is_channel_id(word)).or_else(|| channel_in_data(&text));
    let owner = || {
        let owner = url.join(&attribute("[itemprop=author] [itemprop=url]", "href")?).ok()?;
        youtube::ask_page(owner.path()).filter(|_| owner.path() != url.path())
    };
    id.and_then(youtube::channel).or_else(owner).ok_or(Unanswered::NothingNamed)
}

/// Returns the id of the page's own channel from its scripts, which also name recommended ones.
fn channel_in_data(text: &str) -> Option<&str> {
    let details = text.split_once("\"videoDetails\"").map_or("", |(_, details)| details);
    let own = channel_ids(details, "\"channelId\"")
        .chain(channel_ids(text, "\"externalChannelId\""))
        .chain(channel_ids(text, "\"externalId\""))
        .next();
    // The page of a removed or private video has a player with no details, and names only strangers.
    if text.contains("\"playabilityStatus\"") {
        return own;
    }
    own.or_else(|| {
        let mut named = channel_ids(text, "\"channelId\"");
        let first = named.next()?;
        named.all(|id| id == first).then_some(first)
    })
}

fn channel_ids<'a>(text: &'a str, field: &'static str) -> impl Iterator<Item = &'a str> {
    let values = text.split(field).skip(1).map(|rest| rest.trim_start_matches([':', ' ', '"']));
    values
        .filter_map(|value| value.split(|letter| !youtube::is_id_letter(letter)).next())
        .filter(|id| youtube::is_channel_id(id))
}

fn apple_podcast(answer: &Value) -> Result<Route, Unanswered> {
    let show = answer["results"].get(0).ok_or(Unanswered::NothingNamed)?;
    let feed = web_address(&show["feedUrl"]).ok_or(Unanswered::ShowWithoutFeed)?;
    Ok(Route::Feeds(vec![FeedLink { is_declared: true, ..FeedLink::at(feed) }]))
}

fn profile_page(answer: &Value) -> Option<Url> {
    let mut links = answer["links"].as_array().into_iter().flatten();
    let page = links.find(|link| link["rel"] == "http://webfinger.net/rel/profile-page");
    page.and_then(|link| web_address(&link["href"]))
        .or_else(|| answer["aliases"].as_array()?.iter().find_map(web_address))
}

fn web_address(value: &Value) -> Option<Url> {
    Url::parse(value.as_str()?).ok().filter(is_web).map(without_login)
}
