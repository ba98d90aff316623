//! Importing subscription lists, with the articles that another reader has for them.

use std::{
    fs::File,
    io::Read,
    path::{Path, PathBuf},
    sync::Arc,
};

use url::Url;

use super::{
    preview::{Imported, ListPreview, stored_preview},
    remote::{Found, fetch_list},
    status::resting_until,
};
use crate::{
    engine::{
        address::{Typed, looks_like_address},
        error::{Error, Result},
        library::Changes,
        moving::{Belongings, Unpacked},
        profile::{Secrets, Sharing},
        rows::subscribed_feed,
        runtime::{Profile, Runtime},
    },
    exchange::{self, List, ListFault, ListFormat},
    model::{Farm, Folder, PollState, address_key, is_ordinary_address},
};

fn read_list_file(path: &Path, profile: &Profile) -> Result<(List, Option<Belongings>)> {
    if let Some((belongings, list)) = Belongings::open(path, profile)? {
        return Ok((list, Some(belongings)));
    }
    let mut bytes = Vec::new();
    let read = File::open(path)
        .and_then(|file| file.take(exchange::MAX_LIST_BYTES + 1).read_to_end(&mut bytes));
    read.map_err(Error::reading(path))?;
    Ok((exchange::read_list(&bytes, None)?, None))
}

#[derive(Clone)]
pub struct Imports {
    runtime: Runtime,
    secrets: Secrets,
    sharing: Sharing,
    changes: Changes,
}

impl Imports {
    pub(in crate::engine) fn new(
        runtime: &Runtime,
        secrets: &Secrets,
        sharing: &Sharing,
        changes: &Changes,
    ) -> Self {
        Self {
            runtime: runtime.clone(),
            secrets: secrets.clone(),
            sharing: sharing.clone(),
            changes: changes.clone(),
        }
    }

    /// Reads a file, or fetches an address. Changes nothing.
    pub async fn preview(&self, source: &str) -> Result<Arc<ListPreview>> {
        let mut is_public = false;
        let ((list, belongings), url) = if looks_like_address(source) {
            let typed = Typed::parse(source)?;
            if let Some(preview) = self.resting_farm_list(typed.url.clone()).await? {
                return Ok(preview);
            }
            let has_login = typed.login.is_some();
            let remote = match fetch_list(&self.runtime, typed).await? {
                Found::List(remote) => remote,
                Found::Page(_) => return Err(ListFault::WebPage.into()),
            };
            // An OPML file on the web may well be the user's own backup.
            is_public = remote.list.format == ListFormat::Xsaf3
                && !has_login
                && is_ordinary_address(&remote.url)
                && is_ordinary_address(&remote.answered_at);
            ((remote.list, None), Some(remote.url))
        } else {
            let path = PathBuf::from(source);
            (
                self.runtime
                    .blocking(move |runtime| read_list_file(&path, runtime.profile()))
                    .await?,
                None,
            )
        };
        let mut preview = self.runtime.read(|db| ListPreview::new(db, list, url)).await?;
        preview.is_public = is_public;
        preview.belongings = belongings.map(Arc::new);
        Ok(Arc::new(preview))
    }

    /// The stored list at this address, to import, if it is a followed farm's that may not be asked.
    async fn resting_farm_list(&self, url: Url) -> Result<Option<Arc<ListPreview>>> {
        self.runtime
            .read_with_situation(move |db, situation| {
                let rests =
                    |farm: &Farm| farm.followed && resting_until(farm, situation.now).is_some();
                let Some(farm) = db.farm_at(&url)?.filter(rests) else { return Ok(None) };
                let mut preview = stored_preview(db, &farm, db.farm_entries(farm.id)?)?;
                preview.farm = None;
                Ok(Some(Arc::new(preview)))
            })
            .await
    }

    /// Subscribes to the chosen entries, all or none, with no request. With `all_read`, what they
    /// have published so far comes read.
    pub async fn import(
        &self,
        preview: Arc<ListPreview>,
        chosen: Vec<usize>,
        all_read: bool,
    ) -> Result<Imported> {
        let urls: Vec<Url> =
            chosen.iter().map(|index| preview.list.feeds[*index].url.clone()).collect();
        let keys = urls.iter().map(address_key).collect();
        self.secrets.forget_removed(urls).await?;
        let unpacked = match preview.belongings.clone() {
            Some(belongings) => {
                self.runtime
                    .blocking(move |runtime| belongings.unpack(runtime, &keys, all_read))
                    .await?
            }
            None => Unpacked::default(),
        };
        let (list, now) = (Arc::clone(&preview), self.runtime.now());
        let added = self.sharing.write(move |db| {
            let added = list.add(db, &chosen, &Folder::default(), now)?;
            for (_, id) in added.iter().filter(|_| all_read || list.belongings.is_some()) {
                // Another reader may have changed guids, dates and markup all at once.
                let polling = PollState {
                    readdressed: list.belongings.is_some(),
                    read_until: all_read.then_some(now),
                    ..PollState::default()
                };
                db.set_polling(*id, &polling)?;
            }
            Ok(added)
        });
        let added = added.await?;
        self.changes.note_subscribed(added.iter().map(|(_, id)| *id).collect());
        for (index, id) in &added {
            if let Some(login) = &preview.logins[*index] {
                let id = *id;
                let feed = self.runtime.read(move |db| subscribed_feed(db, id)).await?;
                self.secrets.store(&feed, login.password.clone()).await?;
            }
        }
        Ok(Imported { unpacked, ..preview.count(added.iter().map(|(index, _)| *index)) })
    }
}
