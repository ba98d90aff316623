//! Changing subscriptions and settings.

use serde::{Serialize, de::DeserializeOwned};

use super::{Engine, Error, Login, Result, now, overview::subscription};
use crate::{
    model::{Circumstances, FeedId, Folder, Pace, Settings, Standing},
    schedule,
    store::Slot,
};

#[derive(Debug, Clone, PartialEq)]
pub enum FeedEdit {
    /// A blank title goes back to the feed's own.
    Title(String),
    Folder(Folder),
    /// `None` follows the global setting.
    Pace(Option<Pace>),
    Pause,
    /// Also wakes a dormant or gone feed.
    Resume,
    IgnoreHints(bool),
    Private(bool),
    FullText(bool),
    Notify(bool),
    Login(Option<Login>),
    /// The user has seen the trouble that the feed is in.
    Noticed,
}

/// One line, or nothing.
pub(super) fn typed_title(text: &str) -> Option<String> {
    let words = text.split(|letter: char| letter.is_whitespace() || letter.is_control());
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    (!words.is_empty()).then(|| words.join(" "))
}

impl Engine {
    /// Every edit on every feed, or none.
    pub async fn edit(&self, feeds: Vec<FeedId>, edits: Vec<FeedEdit>) -> Result<()> {
        let engine = self.clone();
        self.reorganise(move |db| {
            let situation = engine.situation(db)?;
            for id in feeds {
                let mut feed = subscription(db, id)?;
                for edit in &edits {
                    match edit {
                        FeedEdit::Title(title) => {
                            db.set_title(id, typed_title(title).as_deref())?;
                        }
                        FeedEdit::Folder(folder) => db.set_folder(id, folder)?,
                        FeedEdit::Pace(pace) => feed.options.pace = *pace,
                        FeedEdit::Pause => feed.options.paused = true,
                        FeedEdit::Resume => {
                            feed.options.paused = false;
                            let circumstances =
                                Circumstances { all_paused: false, ..situation.of(&feed) };
                            let standing =
                                schedule::decide(&feed.polling, &circumstances, situation.now)
                                    .standing;
                            if standing != Standing::Active {
                                schedule::wake(&mut feed.polling, situation.now);
                                db.set_polling(id, &feed.polling)?;
                                db.set_noticed(id, None)?;
                            }
                        }
                        FeedEdit::IgnoreHints(on) => feed.options.ignore_hints = *on,
                        FeedEdit::Private(on) => feed.options.private = *on,
                        FeedEdit::FullText(on) => feed.options.full_text = *on,
                        FeedEdit::Notify(on) => feed.options.notify = *on,
                        FeedEdit::Login(login) => engine.store_login(db, &feed, login.as_ref())?,
                        FeedEdit::Noticed => {
                            let decision = schedule::decide(
                                &feed.polling,
                                &situation.of(&feed),
                                situation.now,
                            );
                            db.set_noticed(
                                id,
                                decision.attention.map(|attention| attention.code()),
                            )?;
                        }
                    }
                }
                db.set_options(id, &feed.options)?;
            }
            Ok(())
        })
        .await
    }

    /// Renames or moves a folder, with everything in it.
    pub async fn move_folder(&self, from: Folder, to: Folder) -> Result<()> {
        self.reorganise(move |db| {
            for feed in db.feeds()? {
                if let Some(folder) = feed.folder.rebased(&from, &to) {
                    db.set_folder(feed.id, &folder)?;
                }
            }
            Ok(())
        })
        .await
    }

    /// Starred articles stay. For a day, `undo_removal` brings everything back.
    pub async fn remove(&self, feeds: Vec<FeedId>) -> Result<()> {
        self.reorganise(|db| Ok(feeds.into_iter().try_for_each(|id| db.remove_feed(id, now()))?))
            .await
    }

    pub async fn undo_removal(&self, feeds: Vec<FeedId>) -> Result<()> {
        self.reorganise(|db| Ok(feeds.into_iter().try_for_each(|id| db.restore_feed(id))?)).await
    }

    /// Changes nothing if the result is unusable.
    pub async fn change_settings(
        &self,
        change: impl FnOnce(&mut Settings) + Send + 'static,
    ) -> Result<Settings> {
        let engine = self.clone();
        self.reorganise(move |db| {
            let before = db.settings()?;
            let mut settings = before.clone();
            change(&mut settings);
            if let Some(proxy) = &settings.proxy {
                if !["http", "https", "socks5", "socks5h"].contains(&proxy.scheme())
                    || !proxy.has_host()
                {
                    return Err(Error::BadProxy);
                } else if proxy.password().is_some() {
                    return Err(Error::PasswordInProxy);
                }
            }
            if let Some(path) = settings
                .share_file
                .as_mut()
                .filter(|path| Some(&**path) != before.share_file.as_ref())
            {
                *path = std::path::absolute(&path).map_err(Error::writing(path))?;
                engine.write_share_file(path, &db.feeds()?)?;
            }
            db.set_value(Slot::Settings, &settings)?;
            engine.0.fetcher.set_proxy(settings.proxy.clone());
            Ok(settings)
        })
        .await
    }

    /// Blocks. A layout that cannot be read is as good as none.
    pub fn window_layout<T: DeserializeOwned>(&self) -> Option<T> {
        self.0.store.read(|db| db.value(Slot::WindowLayout)).ok().flatten()
    }

    pub async fn save_window_layout(&self, layout: impl Serialize + Send + 'static) -> Result<()> {
        self.blocking(move |engine| {
            Ok(engine.0.store.write(|db| db.set_value(Slot::WindowLayout, &layout))?)
        })
        .await
    }
}
