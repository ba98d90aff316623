//! The errors of the database, grouped by what the user can do about them.

use std::io;

use rusqlite::{
    ErrorCode,
    ffi::{SQLITE_IOERR_SHMOPEN, SQLITE_IOERR_SHMSIZE},
};

use crate::search::IndexError;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum StoreError {
    #[error("the disk is full")]
    DiskFull,
    #[error("the database is read-only")]
    Unwritable,
    /// Another process has kept the database locked for a minute.
    #[error("the database is locked")]
    Busy,
    #[error("the database is damaged: {detail}")]
    Damaged { detail: String },
    /// A later version of Betimes has written the database.
    #[error("the database has the newer format {format}")]
    Newer { format: u32 },
    /// The file that should be restored is not a sound Betimes database.
    #[error("not a backup")]
    NotABackup,
    #[error("database error: {detail}")]
    Other { detail: String },
}

impl StoreError {
    pub fn prevents_writing(&self) -> bool {
        matches!(self, Self::DiskFull | Self::Unwritable)
    }
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        let detail = error.to_string();
        // A full disk shows first when the log's shared index cannot grow.
        if matches!(
            error.sqlite_extended_error_code(),
            Some(SQLITE_IOERR_SHMSIZE | SQLITE_IOERR_SHMOPEN)
        ) {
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

impl From<IndexError> for StoreError {
    fn from(error: IndexError) -> Self {
        Self::Other { detail: error.to_string() }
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
