//! The built program, run as a user runs it: a real profile, and real servers on loopback.

#![cfg(test)]

mod accounts;
mod address_repair;
mod archives;
mod articles;
mod away;
mod backup;
mod cases;
mod crashes;
mod damage;
mod farms;
mod format_1;
mod format_3;
mod highlights;
mod lists;
mod logins;
#[cfg(target_os = "linux")]
mod miniflux;
mod moving;
#[cfg(target_os = "linux")]
mod offline;
mod pages;
#[cfg(unix)]
mod permissions;
#[cfg(target_os = "linux")]
mod platforms;
mod polling;
mod publisher;
mod queries;
mod reader;
mod retention;
mod rules;
mod secrets;
mod sending;
mod serving;
mod settings;
mod site_feeds;
mod subscribing;
#[path = "../../src/sync_api/testing/mod.rs"]
mod sync_server;
mod tags;
mod terminal;
#[path = "../../src/test_server.rs"]
mod test_server;
#[cfg(target_os = "linux")]
mod tls;
mod twins;
mod versions;
mod watching;
mod why;

mod prelude {
    pub use serde_json::{Value, json};

    pub use crate::{
        publisher::*,
        reader::*,
        test_server::{Reply, Server},
    };
}
