//! Fetching a list from an address that the user gave.

use url::Url;

use crate::{
    engine::{
        address::Typed,
        download::Download,
        error::{Error, Result},
        runtime::Runtime,
    },
    exchange::{self, List, ListFault},
    fetch::Kind,
    model::Validators,
};

/// A remote list, with the address that it proved to be at.
pub(super) struct Remote {
    pub list: List,
    pub url: Url,
    /// After redirects.
    pub answered_at: Url,
    pub validators: Validators,
}

pub(super) enum Found {
    List(Box<Remote>),
    /// A web page, and where its list may be.
    Page(Url),
}

pub(super) async fn fetch_list(runtime: &Runtime, mut typed: Typed) -> Result<Found> {
    let (response, _) = typed.get(runtime.fetcher(), Kind::List, None).await?;
    runtime
        .compute(move |_| {
            let download = Download::of(response.content).map_err(Error::requesting(&typed.url))?;
            let Download { bytes, charset, validators, .. } = download;
            match exchange::read_list(&bytes, charset.as_deref()) {
                Ok(list) => {
                    let remote =
                        Remote { list, url: typed.url, answered_at: response.url, validators };
                    Ok(Found::List(Box::new(remote)))
                }
                Err(ListFault::WebPage) => {
                    let export = exchange::export_url(&bytes, charset.as_deref(), &response.url);
                    Ok(Found::Page(export.ok_or(ListFault::WebPage)?))
                }
                Err(fault) => Err(fault.into()),
            }
        })
        .await
}
