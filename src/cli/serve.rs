//! Implements `betimes serve`, which serves the list and the digest as a farm does.

use std::net::SocketAddr;

use super::{
    error::Result,
    events,
    export::warn_of_left_out_feeds,
    folders::find_sidebar_path,
    output::{self, say},
};
use crate::{
    background::{self, ServerState},
    engine::Engine,
    farm_server::FarmServer,
    i18n::t,
    model::Settings,
};

pub async fn run(
    engine: &Engine,
    listen: Option<SocketAddr>,
    folder: Option<String>,
    settings: &Settings,
) -> Result {
    let folder = match folder {
        Some(typed) => Some(find_sidebar_path(engine, &typed).await?),
        None => None,
    };
    let address = listen.unwrap_or(settings.listen);
    let announce = |listen| {
        let url = |name| Settings { listen, ..settings.clone() }.served_url(name).map(String::from);
        let [list, digest] = ["?export", "digest.xml"].map(|name| url(name).unwrap_or_default());
        say(&t!("cli-serving", list = list, digest = digest))?;
        if !address.ip().is_loopback() {
            output::warn(&t!("cli-serving-publicly"));
        }
        Result::Ok(())
    };
    let server = FarmServer::bind(address).await;
    events::until_stopped(async {
        match server {
            Ok(server) => {
                announce(server.address())?;
                warn_of_left_out_feeds(&engine.sharing().shared_list(folder.clone()).await?);
                server.limited_to(folder).run(engine.clone()).await;
            }
            // The window or `watch` is already serving there, and this command takes over when it
            // ends.
            Err(_)
                if folder.is_none() && settings.serve && engine.sharing().is_served_at(address) =>
            {
                announce(address)?;
                background::serve(engine, address, drop::<ServerState>).await;
            }
            Err(error) => return Err(error.into()),
        }
        Ok(())
    })
    .await
}
