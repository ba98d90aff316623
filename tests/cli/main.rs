//! The built program, run as a user runs it: a real profile, and real servers on loopback.

#![cfg(test)]

mod archives;
mod articles;
mod away;
mod backup;
mod cases;
mod crashes;
mod damage;
mod farms;
mod format_1;
mod lists;
mod logins;
mod mending;
#[cfg(target_os = "linux")]
mod offline;
mod polling;
mod publisher;
mod queries;
mod reader;
mod retention;
mod rules;
mod secrets;
mod sending;
#[path = "../../src/test_server.rs"]
mod server;
mod serving;
mod settings;
mod subscribing;
mod tags;
mod terminal;
#[cfg(target_os = "linux")]
mod tls;
mod twins;
mod watching;
mod why;

mod prelude {
    pub use serde_json::{Value, json};

    pub use crate::{
        publisher::*,
        reader::*,
        server::{Reply, Server},
    };
}
