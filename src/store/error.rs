//! What can go wrong with the database, by what the user can do about it.

use std::io;

use rusqlite::ErrorCode;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum StoreError {
    DiskFull,
    Unwritable,
    /// Another process has kept it locked for a minute.
    Busy,
    Damaged {
        detail: String,
    },
    /// Written by a later version of Betimes.
    Newer {
        format: u32,
    },
    /// A file to restore that is not a sound Betimes database.
    NotABackup,
    Other {
        detail: String,
    },
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        let detail = error.to_string();
        // A full disk shows first when the log's shared index cannot grow.
        if error.sqlite_extended_error_code() == Some(rusqlite::ffi::SQLITE_IOERR_SHMSIZE) {
            return Self::DiskFull;
        }
        match error.sqlite_error_code() {
            Some(ErrorCode::DiskFull) => Self::DiskFull,
            Some(ErrorCode::ReadOnly | ErrorCode::CannotOpen | ErrorCode::PermissionDenied) => {
                Self::Unwritable
            }
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => Self::Busy,
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => Self::Damaged { detail },
            None if matches!(error, rusqlite::Error::FromSqlConversionFailure(..)) => {
                Self::Damaged { detail }
            }
            _ => Self::Other { detail },
        }
    }
}

impl From<io::Error> for StoreError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => Self::DiskFull,
            io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => Self::Unwritable,
            _ => Self::Other { detail: error.to_string() },
        }
    }
}
