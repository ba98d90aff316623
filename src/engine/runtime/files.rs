//! Writes files so that they are never seen half-written.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use crate::engine::error::{Error, Result};

/// Returns the file that a rename must replace, which for a link is its target. A file that is
/// marked read-only is refused.
pub fn replaceable(path: &Path) -> io::Result<PathBuf> {
    if fs::metadata(path).is_ok_and(|file| file.is_file() && file.permissions().readonly()) {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    fs::canonicalize(path).or_else(|_| std::path::absolute(path))
}

/// Creates the folder and any missing parents, so that only their owner can open them.
pub fn create_private_folder(path: &Path) -> io::Result<()> {
    let mut folder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut folder, 0o700);
    folder.recursive(true).create(path)
}

/// Removes other users' permissions from a file or folder. On Windows the user's folder already
/// keeps others out, so nothing is changed.
pub(super) fn make_private(path: &Path) -> io::Result<()> {
    let permissions = fs::metadata(path)?.permissions();
    #[cfg(unix)]
    {
        use std::os::unix::fs::PermissionsExt;
        if permissions.mode() & 0o077 != 0 {
            fs::set_permissions(path, fs::Permissions::from_mode(permissions.mode() & 0o700))?;
        }
    }
    #[cfg(not(unix))]
    drop(permissions);
    Ok(())
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum FileAccess {
    Owner,
    /// The file is readable by those who could read the file that it replaces, or else by those
    /// whom the umask allows.
    Usual,
}

/// Writes a file that appears whole or not at all, and that a web server can read.
pub fn write_file(path: &Path, bytes: &[u8]) -> Result<()> {
    write_for(FileAccess::Usual, path, bytes)
}

/// Writes a file that appears whole or not at all, and that only its owner can read.
pub fn write_private_file(path: &Path, bytes: &[u8]) -> Result<()> {
    write_for(FileAccess::Owner, path, bytes)
}

fn write_for(readers: FileAccess, path: &Path, bytes: &[u8]) -> Result<()> {
    let write = || {
        let path = replaceable(path)?;
        let existing = fs::metadata(&path).ok();
        if existing.as_ref().is_some_and(|file| !file.is_file()) {
            // A device or a pipe cannot be replaced, and a folder gives the right error.
            return fs::write(path, bytes);
        }
        #[cfg_attr(not(unix), expect(unused_mut, reason = "no permissions to set"))]
        let mut temp_file = tempfile::Builder::new();
        #[cfg(unix)]
        if readers == FileAccess::Usual {
            temp_file.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
        }
        let mut temp_file = temp_file.tempfile_in(path.parent().unwrap_or(&path))?;
        if readers == FileAccess::Usual
            && let Some(existing) = existing
        {
            temp_file.as_file().set_permissions(existing.permissions())?;
        }
        temp_file.write_all(bytes)?;
        temp_file.as_file().sync_all()?;
        rename_over(temp_file, &path)
    };
    write().map_err(Error::writing(path))
}

/// Renames the temporary file to `path`. On Windows it retries, because Windows refuses while
/// another program, such as a virus scanner, has the old file open.
fn rename_over(mut temp_file: tempfile::NamedTempFile, path: &Path) -> io::Result<()> {
    let retries = if cfg!(windows) { 40 } else { 0 };
    for _ in 0..retries {
        match temp_file.persist(path) {
            Ok(_) => return Ok(()),
            Err(failed) if failed.error.kind() == io::ErrorKind::PermissionDenied => {
                temp_file = failed.file;
            }
            Err(failed) => return Err(failed.error),
        }
        std::thread::sleep(std::time::Duration::from_millis(50));
    }
    temp_file.persist(path).map(drop).map_err(|failed| failed.error)
}
