//! Keeps a small log in the profile. Feeds appear in it by id and host, never by address or title,
//! and other crates' events are left out, so it holds no secret.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

use tracing::Level;
use tracing_subscriber::{Layer, filter::Targets, layer::SubscriberExt};

/// Past this size the log is renamed to replace the older of its two files, and starts afresh.
const MAX_LOG_BYTES: u64 = 250_000;

/// Sends the process's log to `path`. No file is touched until there is something to write.
pub fn start(path: PathBuf) {
    let file = move || -> Box<dyn Write> {
        // A log that cannot be written must not stop the work that it is about.
        open(&path).map_or_else(|_| Box::new(io::sink()) as _, |file| Box::new(file) as _)
    };
    let lines = tracing_subscriber::fmt::layer()
        .with_writer(file)
        .with_target(false)
        .log_internal_errors(false)
        .with_filter(Targets::new().with_target(env!("CARGO_CRATE_NAME"), Level::INFO));
    tracing::subscriber::set_global_default(tracing_subscriber::registry().with(lines)).ok();
}

/// Opens the log, and rotates it if it is full. It is opened for each line, since any of the
/// profile's processes may have rotated it.
fn open(path: &Path) -> io::Result<File> {
    if fs::metadata(path).is_ok_and(|file| file.len() > MAX_LOG_BYTES) {
        fs::rename(path, path.with_extension("old.log"))?;
    }
    let append = || File::options().create(true).append(true).open(path);
    append().or_else(|_| fs::create_dir(path.parent().unwrap_or(path)).and_then(|()| append()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_log_stays_within_two_small_files() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("logs/betimes.log");
        for _ in 0..100 {
            open(&path).unwrap().write_all(&[b'a'; 10_000]).unwrap();
        }
        let files = fs::read_dir(folder.path().join("logs")).unwrap();
        let sizes: Vec<u64> = files.map(|file| file.unwrap().metadata().unwrap().len()).collect();
        assert!(sizes.len() == 2 && sizes.iter().all(|size| *size <= 260_000), "{sizes:?}");
    }
}
