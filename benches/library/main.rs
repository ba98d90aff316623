//! Measures the real program on a large library that it makes and serves. See `docs/performance.md`.
//!
//!     cargo bench --bench library [-- --feeds 10000 --items 100]

mod commands;
mod display;
mod library;
mod process;
mod profile;
mod server;
mod table;
mod window;

use std::{error::Error, num::NonZero, path::PathBuf};

use clap::Parser;

use library::Library;
use profile::Profile;
use server::Server;

type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

#[derive(Parser)]
struct Options {
    /// How many feeds the library has
    #[arg(long, default_value = "1000")]
    feeds: NonZero<usize>,
    /// How many articles each feed lists
    #[arg(long, default_value = "100")]
    items: NonZero<usize>,
    /// Leave out the comparison with sfeed
    #[arg(long)]
    no_sfeed: bool,
    /// Leave out the window
    #[arg(long)]
    no_window: bool,
    /// Work in this new folder and keep it, for profiling afterwards
    #[arg(long, value_name = "DIR")]
    keep: Option<PathBuf>,
    /// `cargo bench` passes this, and `cargo test` does not
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> Result {
    if !std::env::args().any(|argument| argument == "--bench") {
        return Ok(());
    }
    let options = Options::parse();
    if !cfg!(target_os = "linux") {
        return Err("not measured: this benchmark reads /proc, so it needs Linux".into());
    }
    let nginx = process::find("nginx")?;
    let temporary = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    let folder = match options.keep {
        Some(folder) => std::fs::create_dir(&folder).and_then(|()| folder.canonicalize())?,
        None => temporary.path().to_owned(),
    };

    let library =
        Library::new(&folder, options.feeds.get(), options.items.get(), server::free_port()?);
    table::begin(&library, library.publish(0)?)?;
    let server = Server::start(&nginx, &library)?;
    let profile = Profile::subscribe(&library)?;
    commands::measure(&library, &server, &profile, !options.no_sfeed)?;
    if !options.no_window {
        match process::find("Xvfb").and_then(|_| process::find("xdotool")) {
            Ok(_) => window::measure(&library, &server, &profile)?,
            Err(missing) => table::skip("The window", &missing)?,
        }
    }
    Ok(())
}
