//! Imports subscription lists from files and addresses, and articles from another reader's database
//! or export.

mod article_file;
mod article_import;
mod farm_lists;
mod lists;
mod nearby;
mod preview;
mod remote;

pub use article_file::ImportedArticles;
pub use article_import::ArticleCounts;
pub use farm_lists::{BETWEEN_FARM_SYNCS, is_public_farm, resting_until, stored_preview};
pub use lists::Imports;
pub use nearby::readers_nearby;
pub use preview::{Imported, ListPreview, reject_private_addresses, take_login};
pub use remote::{ListOrPage, RemoteList, fetch_list};
