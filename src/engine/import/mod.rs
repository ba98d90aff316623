//! Imports subscription lists from files and addresses, and articles from another reader's database
//! or export.

mod article_file;
mod article_import;
mod farm_lists;
mod file_order;
mod lists;
mod nearby;
mod preview;
mod remote;

pub use article_file::ImportedArticles;
pub use article_import::ArticleCounts;
pub use farm_lists::{BETWEEN_FARM_SYNCS, is_public_farm, storage_retry_at, stored_preview};
pub use lists::{ImportMode, Imports};
pub use nearby::installed_readers;
pub use preview::{ImportCounts, ListPreview, reject_private_addresses, take_login};
pub use remote::{ListOrPage, RemoteList, fetch_list};
