//! Importing subscription lists.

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
        profile::{Secrets, Sharing},
        rows::subscribed_feed,
        runtime::Runtime,
    },
    exchange::{self, List, ListFault},
    model::{Farm, Folder},
};

fn read_list_file(path: &Path) -> Result<List> {
    let mut bytes = Vec::new();
    let read = File::open(path)
        .and_then(|file| file.take(exchange::MAX_LIST_BYTES + 1).read_to_end(&mut bytes));
    read.map_err(Error::reading(path))?;
    Ok(exchange::read_list(&bytes, None)?)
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
        let (list, url) = if looks_like_address(source) {
            let typed = Typed::parse(source)?;
            if let Some(preview) = self.resting_farm_list(typed.url.clone()).await? {
                return Ok(preview);
            }
            let remote = match fetch_list(&self.runtime, typed).await? {
                Found::List(remote) => remote,
                Found::Page(_) => return Err(ListFault::WebPage.into()),
            };
            (remote.list, Some(remote.url))
        } else {
            let path = PathBuf::from(source);
            (self.runtime.blocking(move |_| read_list_file(&path)).await?, None)
        };
        self.runtime.read(|db| ListPreview::new(db, list, url).map(Arc::new)).await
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

    /// Subscribes to the chosen entries, all or none, with no request.
    pub async fn import(&self, preview: Arc<ListPreview>, chosen: Vec<usize>) -> Result<Imported> {
        let urls = chosen.iter().map(|index| preview.list.feeds[*index].url.clone()).collect();
        self.secrets.forget_removed(urls).await?;
        let (list, now) = (Arc::clone(&preview), self.runtime.now());
        let added =
            self.sharing.write(move |db| list.add(db, &chosen, &Folder::default(), now)).await?;
        self.changes.note_subscribed(added.iter().map(|(_, id)| *id).collect());
        for (index, id) in &added {
            if let Some(login) = &preview.logins[*index] {
                let id = *id;
                let feed = self.runtime.read(move |db| subscribed_feed(db, id)).await?;
                self.secrets.store(&feed, login.password.clone()).await?;
            }
        }
        Ok(preview.count(added.iter().map(|(index, _)| *index)))
    }
}
