//! Writing files that are never seen half-written.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use crate::engine::error::{Error, Result};

/// The file that a rename must replace: a link's target, and never one marked read-only.
pub fn replaceable(path: &Path) -> io::Result<PathBuf> {
    if fs::metadata(path).is_ok_and(|file| file.is_file() && file.permissions().readonly()) {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    fs::canonicalize(path).or_else(|_| std::path::absolute(path))
}

/// The file appears whole or not at all.
pub fn write_file(path: &Path, bytes: &[u8]) -> Result<()> {
    let write = || {
        let path = replaceable(path)?;
        let existing = fs::metadata(&path).ok();
        if existing.as_ref().is_some_and(|file| !file.is_file()) {
            // A device or a pipe cannot be replaced, and a folder gives the right error.
            return fs::write(path, bytes);
        }
        #[cfg_attr(not(unix), expect(unused_mut, reason = "no permissions to set"))]
        let mut draft = tempfile::Builder::new();
        // As the umask allows, so that a web server can read it.
        #[cfg(unix)]
        draft.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
        let mut draft = draft.tempfile_in(path.parent().unwrap_or(&path))?;
        if let Some(existing) = existing {
            draft.as_file().set_permissions(existing.permissions())?;
        }
        draft.write_all(bytes)?;
        draft.as_file().sync_all()?;
        rename_over(draft, &path)
    };
    write().map_err(Error::writing(path))
}

/// Windows refuses while another program, such as a virus scanner, has the old file open.
fn rename_over(mut draft: tempfile::NamedTempFile, path: &Path) -> io::Result<()> {
    let retries = if cfg!(windows) { 40 } else { 0 };
    for _ in 0..retries {
        match draft.persist(path) {
            Ok(_) => return Ok(()),
            Err(failed) if failed.error.kind() == io::ErrorKind::PermissionDenied => {
                draft = failed.file;
            }
            Err(failed) => return Err(failed.error),
        }
        std::thread::sleep(std::time::Duration::from_millis(50));
    }
    draft.persist(path).map(drop).map_err(|failed| failed.error)
}
