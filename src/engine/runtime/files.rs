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

/// Makes the folder, and those above it that are missing, for their owner alone.
pub fn create_private_folder(path: &Path) -> io::Result<()> {
    let mut folder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut folder, 0o700);
    folder.recursive(true).create(path)
}

/// Takes away what others may do with a file or folder. On Windows the user's folder does that.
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
enum Readers {
    Owner,
    /// Those who could read the file that is replaced, or else those whom the umask allows.
    Usual,
}

/// The file appears whole or not at all, and a web server can read it.
pub fn write_file(path: &Path, bytes: &[u8]) -> Result<()> {
    write_for(Readers::Usual, path, bytes)
}

/// The file appears whole or not at all, and only its owner can read it.
pub fn write_private_file(path: &Path, bytes: &[u8]) -> Result<()> {
    write_for(Readers::Owner, path, bytes)
}

fn write_for(readers: Readers, path: &Path, bytes: &[u8]) -> Result<()> {
    let write = || {
        let path = replaceable(path)?;
        let existing = fs::metadata(&path).ok();
        if existing.as_ref().is_some_and(|file| !file.is_file()) {
            // A device or a pipe cannot be replaced, and a folder gives the right error.
            return fs::write(path, bytes);
        }
        #[cfg_attr(not(unix), expect(unused_mut, reason = "no permissions to set"))]
        let mut draft = tempfile::Builder::new();
        #[cfg(unix)]
        if readers == Readers::Usual {
            draft.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
        }
        let mut draft = draft.tempfile_in(path.parent().unwrap_or(&path))?;
        if readers == Readers::Usual
            && let Some(existing) = existing
        {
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
