//! Reads a file that holds another reader's articles, and perhaps its list of feeds. The file is
//! read once for the preview and again for the import, so that its articles are never all in
//! memory.

use std::{
    collections::{HashMap, HashSet},
    fs::{self, File},
    io::Read,
    path::{Path, PathBuf},
};

use zip::ZipArchive;

use crate::{
    engine::{
        error::{Error, Result},
        runtime::{Profile, TempFolder},
    },
    exchange::{
        self, ArticleFile, ExternalItem, FeedList, ListEntry, ListFault, ListFormat, OtherReader,
    },
    model::ListedFeed,
    store::OtherDatabase,
};

const MB: u64 = 1_000_000;
/// A database larger than this is refused, and is not copied.
const LARGEST_DATABASE: u64 = 8_000 * MB;
/// A JSON file larger than this is refused, because such a file is read into memory whole.
const LARGEST_JSON: u64 = 256 * MB;
/// A ZIP file is refused once this much has been unpacked from it.
const LARGEST_ZIP_UNPACKED: u64 = 2_000 * MB;
/// A file with more articles than this is refused. A crafted database whose rows share pages could
/// otherwise yield articles without end.
const MOST_ARTICLES: usize = 2_000_000;
/// The kind of a file is judged from this many bytes at its start.
const HEAD: u64 = 8_192;

/// A file of articles from another reader, with how many it holds.
#[derive(Debug)]
pub struct ImportedArticles {
    source: ArticleSource,
    pub articles: usize,
    pub starred: usize,
}

#[derive(Debug)]
enum ArticleSource {
    /// The folder holds a copy of the database, so that SQLite touches none of the other reader's
    /// files.
    Database(TempFolder),
    Json(PathBuf),
    Zip(PathBuf),
}

impl ImportedArticles {
    /// Opens the file and counts its articles. Returns `None` for a file that holds at most a list
    /// of feeds. This function blocks, so call it off the async threads.
    pub fn open(path: &Path, profile: &Profile) -> Result<Option<(Self, FeedList)>> {
        let beside = path.with_file_name("cache.db");
        let path = if path.ends_with("urls") && beside.is_file() { &beside } else { path };
        // Only an ordinary file is examined, because reading the start of a pipe would use it up.
        if !path.is_file() {
            return Ok(None);
        }
        let mut head = Vec::new();
        File::open(path)
            .and_then(|file| file.take(HEAD).read_to_end(&mut head))
            .map_err(Error::reading(path))?;
        let (source, list) = if head.starts_with(b"SQLite format 3\0") {
            let temp_folder = copy_database(path, profile)?;
            let list =
                database_list(&OtherDatabase::open(&temp_folder.path().join("copy.db"))?, path)?;
            (ArticleSource::Database(temp_folder), list)
        } else if head.starts_with(b"PK\x03\x04") {
            (ArticleSource::Zip(path.into()), zipped_list(path)?)
        } else if exchange::may_hold_articles(&head)
            && ArticleFile::open(&read_whole(path)?).is_some()
        {
            (ArticleSource::Json(path.into()), FeedList::of(ListFormat::Articles, [])?)
        } else {
            return Ok(None);
        };
        let mut file = Self { source, articles: 0, starred: 0 };
        let mut articles = 0;
        let mut starred = 0;
        file.each(|item| {
            articles += usize::from(!item.is_purged);
            starred += usize::from(item.starred);
            if articles > MOST_ARTICLES {
                Err(ListFault::TooManyArticles { limit: MOST_ARTICLES }.into())
            } else {
                Ok(())
            }
        })?;
        if matches!(file.source, ArticleSource::Zip(_)) && articles == 0 && list.feeds.is_empty() {
            return Err(ListFault::UnknownZip.into());
        }
        file.articles = articles;
        file.starred = starred;
        Ok(Some((file, list)))
    }

    /// Calls `take` with each article, whose `source` is set where the file names its feed. This
    /// function blocks, so call it off the async threads.
    pub(super) fn each(&self, mut take: impl FnMut(ExternalItem) -> Result<()>) -> Result<()> {
        match &self.source {
            ArticleSource::Database(temp_folder) => {
                let database = OtherDatabase::open(&temp_folder.path().join("copy.db"))?;
                let feeds = database
                    .feeds()?
                    .into_iter()
                    .filter_map(|(id, entry)| Some((id, entry.checked().ok()?)));
                let feeds: HashMap<String, ListedFeed> = feeds.collect();
                database.each_article(|mut item| {
                    item.source = feeds.get(&item.feed_id).cloned();
                    take(item)
                })
            }
            ArticleSource::Json(path) => {
                ArticleFile::open(&read_whole(path)?).ok_or(ListFault::CutShort)?.each(take)
            }
            ArticleSource::Zip(path) => {
                // Repeats are skipped, because FreshRSS has its starred articles again in the files
                // of their feeds.
                let mut seen = HashSet::new();
                let is_wanted = |name: &str| {
                    name.rsplit('.').next() == Some("json")
                        && (name.starts_with("starred") || name.starts_with("feed_"))
                };
                each_zipped(path, is_wanted, LARGEST_JSON, |bytes| {
                    ArticleFile::open(bytes).ok_or(ListFault::BadZip)?.each(|item| {
                        let is_new = item.id.is_empty() || seen.insert(item.id.clone());
                        if is_new { take(item) } else { Ok(()) }
                    })
                })
            }
        }
    }
}

fn refuse_if_over(size: u64, limit: u64) -> Result<()> {
    if size > limit { Err(ListFault::HugeFile { limit }.into()) } else { Ok(()) }
}

fn read_whole(path: &Path) -> Result<Vec<u8>> {
    refuse_if_over(fs::metadata(path).map_err(Error::reading(path))?.len(), LARGEST_JSON)?;
    fs::read(path).map_err(Error::reading(path))
}

/// Copies the database with its write-ahead log, which holds the latest marks while the other
/// reader runs.
fn copy_database(path: &Path, profile: &Profile) -> Result<TempFolder> {
    refuse_if_over(fs::metadata(path).map_err(Error::reading(path))?.len(), LARGEST_DATABASE)?;
    let temp_folder = profile.temp_folder()?;
    for ending in ["", "-wal"] {
        let mut from = path.as_os_str().to_owned();
        from.push(ending);
        if Path::new(&from).is_file() {
            // The bytes are copied by hand, because `fs::copy` would bring a read-only mode along.
            let copy = || {
                std::io::copy(
                    &mut File::open(&from)?,
                    &mut File::create(temp_folder.path().join(format!("copy.db{ending}")))?,
                )
            };
            copy().map_err(Error::writing(profile.folder()))?;
        }
    }
    Ok(temp_folder)
}

fn database_list(database: &OtherDatabase, path: &Path) -> Result<FeedList> {
    let mut entries: Vec<ListEntry> =
        database.feeds()?.into_iter().map(|(_, entry)| entry).collect();
    // Newsboat's `urls` file is preferred to its cache, which outlives a subscription and knows
    // nothing of folders.
    let places = [
        Some(path.with_file_name("urls")),
        path.ancestors().nth(4).map(|home| home.join(".config/newsboat/urls")),
    ];
    if database.reader() == OtherReader::Newsboat
        && let Some(urls) = places.into_iter().flatten().find(|urls| urls.is_file())
    {
        let cached =
            std::mem::replace(&mut entries, exchange::read_newsboat_urls(&read_whole(&urls)?));
        let cached: HashMap<String, ListEntry> =
            cached.into_iter().map(|entry| (entry.feed.clone(), entry)).collect();
        for entry in &mut entries {
            if let Some(known) = cached.get(&entry.feed) {
                entry.site.clone_from(&known.site);
                if entry.title.is_empty() {
                    entry.title.clone_from(&known.title);
                }
            }
        }
    }
    Ok(FeedList::of(ListFormat::Database(database.reader()), entries)?)
}

fn zipped_list(path: &Path) -> Result<FeedList> {
    let mut list = FeedList::of(ListFormat::Zip, [])?;
    let is_list = |name: &str| name.contains(".opml") || name == "subscriptions.xml";
    each_zipped(path, is_list, exchange::MAX_LIST_BYTES, |bytes| {
        let FeedList { feeds, rejected, .. } = exchange::read_list(bytes, None)?;
        list.feeds.extend(feeds);
        list.rejected.extend(rejected);
        if list.feeds.len() + list.rejected.len() > exchange::MAX_LIST_ENTRIES {
            return Err(ListFault::TooManyEntries.into());
        }
        Ok(())
    })?;
    Ok(list)
}

/// Calls `take` with the contents of each wanted file in a ZIP archive. `is_wanted` gets a file's
/// name in lower case, without its folders. Nothing is unpacked to the disk.
fn each_zipped(
    path: &Path,
    is_wanted: impl Fn(&str) -> bool,
    largest: u64,
    mut take: impl FnMut(&[u8]) -> Result<()>,
) -> Result<()> {
    let mut archive = ZipArchive::new(File::open(path).map_err(Error::reading(path))?)
        .map_err(|_| ListFault::BadZip)?;
    let mut total = 0;
    for index in 0..archive.len() {
        let name = String::from_utf8_lossy(
            archive.by_index_raw(index).map_err(|_| ListFault::BadZip)?.name_raw(),
        )
        .to_lowercase();
        let name = name.rsplit(['/', '\\']).next().unwrap_or_default();
        if name.starts_with('.') || !is_wanted(name) {
            continue;
        }
        let file = archive.by_index(index).map_err(|_| ListFault::BadZip)?;
        let mut bytes = Vec::new();
        refuse_if_over(file.size(), largest)?;
        total +=
            file.take(largest + 1).read_to_end(&mut bytes).map_err(|_| ListFault::BadZip)? as u64;
        refuse_if_over(bytes.len() as u64, largest)?;
        refuse_if_over(total, LARGEST_ZIP_UNPACKED)?;
        take(&bytes)?;
    }
    Ok(())
}
