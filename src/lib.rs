//! Betimes: a polite desktop feed reader that says when it will check each feed, and why.
//!
//! This is an application. Its stable interface is the command line; see `docs/cli.md`.

mod cli;
mod clock;
mod desktop;
mod engine;
mod exchange;
mod fetch;
mod gui;
mod i18n;
mod log;
mod memory;
mod model;
mod parse;
mod schedule;
mod serve;
mod servers;
mod service;
pub mod simulation;
mod store;
#[cfg(test)]
mod test_server;

/// Runs the program with this process's arguments.
#[must_use]
pub fn run() -> std::process::ExitCode {
    cli::run()
}
