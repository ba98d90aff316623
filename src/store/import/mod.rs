//! Reads the SQLite files of other programs: farms' archives and other readers' databases.

pub mod archive;
pub mod other_readers;
mod untrusted;
