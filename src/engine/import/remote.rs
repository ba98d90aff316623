//! Fetches a list from an address that the user gave.

use url::Url;

use crate::{
    engine::{
        address::TypedAddress,
        download::Download,
        error::{Error, Result},
        runtime::Runtime,
    },
    exchange::{self, FeedList, ListFault},
    fetch::RequestKind,
    model::Validators,
};

/// A list that has been fetched, with the address that it proved to be at.
pub struct RemoteList {
    pub list: FeedList,
    pub url: Url,
    /// The address that answered, after redirects.
    pub answered_at: Url,
    pub validators: Validators,
}

pub enum ListOrPage {
    List(Box<RemoteList>),
    /// The answer is a web page, whose list may be at this address.
    Page(Url),
}

pub async fn fetch_list(runtime: &Runtime, mut typed: TypedAddress) -> Result<ListOrPage> {
    let (response, _) = typed.get(runtime.fetcher(), RequestKind::List, None).await?;
    runtime
        .compute(move |_| {
            let download = Download::of(response.content).map_err(Error::requesting(&typed.url))?;
            let Download { bytes, charset, validators, .. } = download;
            match exchange::read_list(&bytes, charset.as_deref()) {
                Ok(list) => {
                    let remote =
                        RemoteList { list, url: typed.url, answered_at: response.url, validators };
                    Ok(ListOrPage::List(Box::new(remote)))
                }
                Err(ListFault::WebPage) => {
                    let export = exchange::export_url(&bytes, charset.as_deref(), &response.url);
                    Ok(ListOrPage::Page(export.ok_or(ListFault::WebPage)?))
                }
                Err(fault) => Err(fault.into()),
            }
        })
        .await
}
