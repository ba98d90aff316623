//! Shows a notification of new articles, which opens the first of them when it is clicked.

use crate::{
    desktop::launch,
    engine::{Engine, Round},
    i18n::{format, t},
    model::{ArticleId, Headline, Query},
};

const MAX_HEADLINES: usize = 3;
const MAX_FEEDS_NAMED: usize = 3;
/// The articles that have just arrived are sought among this many of a feed's unread ones.
const MAX_UNREAD_SEARCHED: usize = 100;

#[derive(Debug, PartialEq)]
pub struct Announcement {
    pub summary: String,
    pub body: String,
    article: ArticleId,
}

/// Shows one notification for a whole refresh, if it brought articles that the user wants to hear
/// of.
pub async fn announce(engine: &Engine, round: &Round) {
    let Some(Announcement { summary, body, article }) = announcement(engine, round).await else {
        return;
    };
    let profile = engine.profile().clone();
    let on_click = move || launch::show_window(&profile, Some(launch::article_argument(article)));
    if let Err(error) = system::show(summary, body, on_click).await {
        tracing::info!("no notification was shown: {error}");
    }
}

/// Returns what the notification for this round says, if there is to be one.
pub async fn announcement(engine: &Engine, round: &Round) -> Option<Announcement> {
    let mut headlines = Vec::new();
    let mut feeds = Vec::new();
    let mut count = 0;
    for feed in round.checked.iter().chain(&round.delivered).filter(|feed| feed.to_announce > 0) {
        let query = Query { feeds: Some(vec![feed.id]), unread: true, ..Query::default() };
        let mut unread = engine.articles().page(query, MAX_UNREAD_SEARCHED).await.ok()?.headlines;
        // Ids follow the order of arrival, which dates need not.
        unread.sort_by_key(|headline| std::cmp::Reverse(headline.id));
        headlines.extend(unread.into_iter().take(feed.to_announce as usize));
        feeds.push(feed.title.clone());
        count += feed.to_announce;
    }
    headlines.sort_by_key(|headline| std::cmp::Reverse(headline.position()));
    let article = headlines.first()?.id;
    let summary = match &feeds[..] {
        [only] if count == 1 => only.clone(),
        _ if feeds.len() > MAX_FEEDS_NAMED => t!("notification-title", count = count),
        _ => t!(
            "notification-from",
            articles = t!("notification-title", count = count),
            feeds = format::list(&feeds)
        ),
    };
    let mut lines = Vec::new();
    for headline in headlines.iter().take(MAX_HEADLINES) {
        // A notification can be read on a locked screen, so it must not show a feed's personal key.
        let loaded = engine.articles().open_version(headline.id, None).await.ok()?;
        lines.push(words(&loaded.redacted().article.headline));
    }
    Some(Announcement { summary, body: lines.join("\n"), article })
}

fn words(headline: &Headline) -> String {
    let words = [&headline.title, &headline.excerpt].into_iter().find(|words| !words.is_empty());
    words.cloned().unwrap_or_else(|| t!("untitled"))
}

#[cfg(target_os = "linux")]
mod system {
    use std::{collections::VecDeque, sync::Mutex};

    use notify_rust::{Hint, Notification, NotificationResponse, error::Result};
    use tokio::task::AbortHandle;

    use crate::i18n::t;

    /// Only this many notifications stay clickable. Each holds a connection to the bus, and GNOME
    /// keeps notifications until they are dismissed.
    const MAX_CLICKABLE: usize = 16;

    pub async fn show(
        summary: String,
        body: String,
        on_click: impl Fn() + Send + 'static,
    ) -> Result<()> {
        static WAITING: Mutex<VecDeque<AbortHandle>> = Mutex::new(VecDeque::new());
        let mut notification = Notification::new();
        notification.appname("Betimes").icon("betimes").hint(Hint::DesktopEntry("betimes".into()));
        // The desktop reads the body as markup, so it is escaped.
        notification.summary(&summary).body(&htmlize::escape_text(body));
        let shown = notification.action("default", &t!("notification-open")).show_async().await?;
        // The notification's handle is kept, since GNOME destroys one whose sender has left the
        // bus.
        let waiting = tokio::spawn(async move {
            shown
                .wait_for_action_async(move |response| {
                    if matches!(response, NotificationResponse::Default) {
                        on_click();
                    }
                })
                .await;
        });
        if let Ok(mut kept) = WAITING.lock() {
            kept.retain(|task| !task.is_finished());
            kept.push_back(waiting.abort_handle());
            let surplus = kept.len().saturating_sub(MAX_CLICKABLE);
            kept.drain(..surplus).for_each(|task| task.abort());
        }
        Ok(())
    }
}

#[cfg(windows)]
mod system {
    use std::io;

    use tauri_winrt_notification::Toast;

    /// This name is registered as the sender. Without one, Windows shows nothing or says that the
    /// notification came from `PowerShell`.
    const SENDER: &str = "Betimes";

    pub async fn show(
        summary: String,
        body: String,
        on_click: impl Fn() + Send + 'static,
    ) -> io::Result<()> {
        let show = move || {
            let key = windows_registry::CURRENT_USER
                .create(format!(r"Software\Classes\AppUserModelId\{SENDER}"));
            key.and_then(|key| key.set_string("DisplayName", "Betimes"))
                .map_err(io::Error::other)?;
            let toast = Toast::new(SENDER).title(&summary).text1(&body).on_activated(move |_| {
                on_click();
                Ok(())
            });
            toast.show().map_err(io::Error::other)
        };
        tokio::task::spawn_blocking(show).await?
    }
}

/// On other systems a click is not heard, since that needs the main thread's event loop.
#[cfg(not(any(target_os = "linux", windows)))]
mod system {
    use std::io;

    pub async fn show(summary: String, body: String, _: impl Fn()) -> io::Result<()> {
        let show = move || {
            let shown = notify_rust::Notification::new().summary(&summary).body(&body).show();
            shown.map(drop).map_err(|error| io::Error::other(error.to_string()))
        };
        tokio::task::spawn_blocking(show).await?
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{engine::CheckedFeed, gui::testing::TestRig};

    #[test]
    fn it_has_the_newest_headlines_of_the_feeds_that_want_one() {
        let mut rig = TestRig::new();
        let tides = rig.subscribe("Tides", "", &["Spring tide", "Neap tide", "Old news"]);
        let quiet = rig.subscribe("Quiet", "", &["Hush"]);
        let said = |new_tides| {
            let checked = [(tides, "Tides", new_tides), (quiet, "Quiet", 0)].map(
                |(id, title, to_announce)| CheckedFeed {
                    id,
                    title: title.into(),
                    new: 1,
                    to_announce,
                    failure: None,
                },
            );
            let round = Round { checked: checked.into(), ..Round::default() };
            let said = rig.runtime.block_on(announcement(&rig.engine, &round));
            said.map(|said| format!("{}|{}", said.summary, said.body))
        };
        assert_eq!(said(2).unwrap(), "2 new articles: Tides|Spring tide\nNeap tide");
        assert_eq!(said(1).unwrap(), "Tides|Spring tide");
        assert_eq!(said(0), None);
    }
}
