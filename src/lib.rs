//! Betimes: a polite desktop feed reader that says when it will check each feed, and why.
//!
//! This is an application. Its stable interface is the command line; see `docs/cli.md`.

mod background;
mod cli;
mod clock;
mod desktop;
mod engine;
mod exchange;
mod farm_server;
mod fetch;
#[cfg(test)]
mod fuzz;
mod gui;
mod i18n;
mod log;
mod memory;
mod model;
mod parse;
mod player;
mod schedule;
mod search;
pub mod simulation;
mod store;
mod sync_api;
#[cfg(test)]
mod test_server;

/// Runs the program with this process's arguments.
#[must_use]
pub fn run() -> std::process::ExitCode {
    cli::run()
}
