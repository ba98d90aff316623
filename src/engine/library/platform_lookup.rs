//! Follows the routes from a platform's address to its feeds, with as few requests as will do.

use std::{collections::VecDeque, sync::Arc};

use super::{
    FeedChoice,
    lookup::{FeedFinder, FeedPreview, Lookup},
};
use crate::{
    engine::{
        address::TypedAddress,
        download::Download,
        error::{Error, Result},
        runtime::Runtime,
    },
    fetch::RequestKind,
    model::{Failure, is_ordinary_address},
    parse::{
        page::{FeedLink, is_bot_check},
        platform_feeds::{self, FeedScope, Question, Route, Unanswered},
    },
};

/// At most this many routes are tried for one address, however the answers lead on.
const MOST_ROUTES: usize = 4;
/// Once this many of an address's feeds are missing, its channel or repository is taken not to exist.
const MOST_MISSING_FEEDS: usize = 2;

impl FeedFinder {
    /// Tries each route until one leads to a feed. If none does, the error is that of the first.
    pub(super) async fn follow_routes(
        &self,
        runtime: &Runtime,
        typed: &TypedAddress,
        routes: Vec<Route>,
    ) -> Result<Lookup> {
        // Each route comes with the address that named it, which the address guard judges it by.
        let mut routes: VecDeque<_> =
            routes.into_iter().map(|route| (route, typed.clone())).collect();
        let mut first_error = None;
        for _ in 0..MOST_ROUTES {
            let Some((route, origin)) = routes.pop_front() else { break };
            let found = match route {
                Route::Feeds(feeds) => self.offer(runtime, feeds, origin).await,
                Route::Page(url) => {
                    self.explore(runtime, origin.leading_to(url), Some(origin.url)).await
                }
                Route::Ask(question, url) => {
                    let mut asked = origin.leading_to(url);
                    match ask(runtime, question, &mut asked, &origin).await {
                        Ok(next) => {
                            routes.push_front((next, asked));
                            continue;
                        }
                        // A show's page is on another host, which may work while the directory does
                        // not.
                        Err(error @ Error::Request { .. })
                            if question == Question::ApplePodcast =>
                        {
                            first_error.get_or_insert(error);
                            continue;
                        }
                        Err(error) => Err(error),
                    }
                }
            };
            match found {
                Err(error) if is_dead_end(&error) => first_error = first_error.or(Some(error)),
                found => return found,
            }
        }
        Err(first_error.unwrap_or(Error::Platform(Unanswered::NothingNamed)))
    }

    /// Fetches the likeliest of a platform's feeds, and offers it first among them.
    async fn offer(
        &self,
        runtime: &Runtime,
        feeds: Vec<FeedLink>,
        origin: TypedAddress,
    ) -> Result<Lookup> {
        let is_public = origin.login.is_none() && is_ordinary_address(&origin.url);
        let mut choice = FeedChoice::new(self, feeds, origin, is_public);
        if choice.feeds.len() == 1 {
            return choice.fetch(runtime, 0).await.map(Lookup::Feed);
        }
        let (index, likeliest) = likeliest(runtime, &choice).await?;
        choice.feeds[..=index].rotate_right(1);
        choice.first = likeliest;
        Ok(Lookup::Choice(Arc::new(choice)))
    }
}

/// Returns the index of the first feed that exists and is not a repository's empty list, with its
/// preview unless it is subscribed already.
async fn likeliest(
    runtime: &Runtime,
    choice: &FeedChoice,
) -> Result<(usize, Option<Arc<FeedPreview>>)> {
    let mut missing = Vec::new();
    let mut empty = None;
    for (index, link) in choice.feeds.iter().enumerate() {
        let is_of_repository =
            matches!(link.scope, Some(FeedScope::Releases | FeedScope::Commits | FeedScope::Tags));
        match choice.fetch(runtime, index).await {
            Ok(preview) if is_of_repository && preview.articles == 0 => {
                empty.get_or_insert((index, Some(preview)));
            }
            Ok(preview) => return Ok((index, Some(preview))),
            // The user may want one of the other feeds as well.
            Err(Error::AlreadySubscribed { .. }) => return Ok((index, None)),
            Err(error) if is_dead_end(&error) => missing.push(error),
            Err(error) => return Err(error),
        }
        if missing.len() == MOST_MISSING_FEEDS {
            break;
        }
    }
    empty.ok_or_else(|| missing.into_iter().next().unwrap_or(Error::NoFeedOnPage))
}

/// Asks a video's page for its channel, and returns the address of the channel's feed.
pub(super) async fn channel_feed(runtime: &Runtime, video: &TypedAddress) -> Result<TypedAddress> {
    let mut route = platform_feeds::routes(&video.url).into_iter().next();
    for _ in 0..MOST_ROUTES {
        match route {
            Some(Route::Ask(question, url)) => {
                route = Some(ask(runtime, question, &mut video.leading_to(url), video).await?);
            }
            Some(Route::Feeds(feeds)) => {
                let feed = feeds.into_iter().next().ok_or(Error::NoFeedOnPage)?;
                return Ok(video.leading_to(feed.url));
            }
            _ => break,
        }
    }
    Err(Error::Platform(Unanswered::NothingNamed))
}

async fn ask(
    runtime: &Runtime,
    question: Question,
    asked: &mut TypedAddress,
    origin: &TypedAddress,
) -> Result<Route> {
    let kind = match question {
        Question::YouTubeChannel => RequestKind::Page,
        Question::ApplePodcast | Question::WebFinger => RequestKind::List,
    };
    let (response, _) = asked.get(runtime.fetcher(), kind, Some(&origin.url)).await?;
    let url = asked.url.clone();
    runtime
        .compute(move |_| {
            let Download { bytes, charset, .. } =
                Download::of(response.content).map_err(Error::requesting(&url))?;
            question.read_answer(&bytes, &response.url).map_err(|unanswered| {
                if is_bot_check(response.status, &bytes, charset.as_deref()) {
                    Error::requesting(&url)(Failure::Challenge { code: response.status })
                } else {
                    Error::Platform(unanswered)
                }
            })
        })
        .await
}

/// Says whether the error is only about the address that was tried, so that another may work. A
/// host that refuses, or cannot be reached, is not asked again.
fn is_dead_end(error: &Error) -> bool {
    match error {
        Error::Request { failure, .. } => {
            failure.may_have_moved() || matches!(failure, Failure::Status { code: 400 | 500 })
        }
        Error::Platform(unanswered) => *unanswered != Unanswered::ShowWithoutFeed,
        _ => false,
    }
}
