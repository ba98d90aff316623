//! Reads and changes the settings, and stores the window's layout.

use serde::{Serialize, de::DeserializeOwned};
use url::Url;

use super::{Sharing, sharing::feeds_to_share};
use crate::{
    engine::{
        error::{Error, Result},
        runtime::Runtime,
    },
    fetch::PROXY_SCHEMES,
    model::{Settings, is_web, without_login},
    search::IndexFolder,
    store::ProfileKey,
};

#[derive(Clone)]
pub struct Preferences {
    runtime: Runtime,
    sharing: Sharing,
}

impl Preferences {
    pub(in crate::engine) fn new(runtime: &Runtime, sharing: &Sharing) -> Self {
        Self { runtime: runtime.clone(), sharing: sharing.clone() }
    }

    /// Returns why this address cannot be stored as the proxy, if it cannot.
    pub fn check_proxy(proxy: &Url) -> Result<()> {
        if !PROXY_SCHEMES.contains(&proxy.scheme()) || !proxy.has_host() {
            Err(Error::BadProxy)
        } else if proxy.password().is_some() {
            Err(Error::PasswordInProxy)
        } else {
            Ok(())
        }
    }

    pub async fn settings(&self) -> Result<Settings> {
        self.runtime.read(|db| Ok(db.settings()?)).await
    }

    /// Changes the settings, and returns the new ones. Nothing is changed if the result is
    /// unusable.
    pub async fn change(
        &self,
        change: impl FnOnce(&mut Settings) + Send + 'static,
    ) -> Result<Settings> {
        let own = self.clone();
        self.sharing
            .write(move |db| {
                let before = db.settings()?;
                let mut settings = before.clone();
                change(&mut settings);
                if let Some(proxy) = &settings.proxy {
                    Self::check_proxy(proxy)?;
                }
                if settings
                    .public_url
                    .as_ref()
                    .is_some_and(|url| !is_web(url) || *url != without_login(url))
                {
                    return Err(Error::BadAddress);
                }
                if let Some(path) = settings
                    .share_file
                    .as_mut()
                    .filter(|path| Some(&**path) != before.share_file.as_ref())
                {
                    *path = std::path::absolute(&path).map_err(Error::writing(path))?;
                    own.sharing.write_share_file(
                        path,
                        &feeds_to_share(db, settings.share_folder.as_ref())?,
                    )?;
                }
                if settings.proxy != before.proxy {
                    db.note_online()?;
                }
                db.set_settings(&settings)?;
                own.runtime.fetcher().set_proxy(settings.proxy.clone());
                Ok(settings)
            })
            .await
    }

    /// Returns the bytes that articles take on the disk, with their versions, kept pictures and index.
    pub async fn profile_size(&self) -> u64 {
        let size = |runtime: &Runtime| {
            runtime.store().size() + IndexFolder::new(runtime.profile().search_index()).size()
        };
        self.runtime.blocking(size).await
    }

    /// Returns the stored layout, or `None` if there is none that can be read. This function
    /// blocks, so call it off the async threads.
    pub fn window_layout<T: DeserializeOwned>(&self) -> Option<T> {
        self.runtime.store().read(|db| db.value(ProfileKey::WindowLayout)).ok().flatten()
    }

    pub async fn save_window_layout(&self, layout: impl Serialize + Send + 'static) -> Result<()> {
        self.runtime
            .blocking(move |runtime| {
                Ok(runtime.store().write(|db| db.set_value(ProfileKey::WindowLayout, &layout))?)
            })
            .await
    }
}
