//! A file that holds articles, and perhaps a list of feeds. It is read once for the preview and
//! again for the import, so that it is never in memory whole.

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
        runtime::{Profile, Scratch},
    },
    exchange::{self, ArticleFile, List, ListEntry, ListFault, ListFormat, OtherReader},
    model::ListedFeed,
    store::{OtherDatabase, TaggedItem},
};

const MB: u64 = 1_000_000;
const LARGEST_DATABASE: u64 = 8_000 * MB;
const LARGEST_JSON: u64 = 256 * MB;
const LARGEST_ZIP_UNPACKED: u64 = 2_000 * MB;
/// Rows that share pages could otherwise unfold without end.
const MOST_ARTICLES: usize = 2_000_000;
const HEAD: u64 = 8_192;

#[derive(Debug)]
pub struct Belongings {
    source: Source,
    pub articles: usize,
    pub starred: usize,
}

#[derive(Debug)]
enum Source {
    /// A copy, so that SQLite touches nothing of the other reader's.
    Database(Scratch),
    Json(PathBuf),
    Zip(PathBuf),
}

impl Belongings {
    /// Blocks. `None` for a file that is at most a list of feeds.
    pub fn open(path: &Path, profile: &Profile) -> Result<Option<(Self, List)>> {
        let beside = path.with_file_name("cache.db");
        let path = if path.ends_with("urls") && beside.is_file() { &beside } else { path };
        // Reading its head would use up a pipe.
        if !path.is_file() {
            return Ok(None);
        }
        let mut head = Vec::new();
        File::open(path)
            .and_then(|file| file.take(HEAD).read_to_end(&mut head))
            .map_err(Error::reading(path))?;
        let (source, list) = if head.starts_with(b"SQLite format 3\0") {
            let scratch = copy_database(path, profile)?;
            let list = database_list(&OtherDatabase::open(&scratch.path().join("copy.db"))?, path)?;
            (Source::Database(scratch), list)
        } else if head.starts_with(b"PK\x03\x04") {
            (Source::Zip(path.into()), zipped_list(path)?)
        } else if exchange::may_hold_articles(&head)
            && ArticleFile::open(&read_whole(path)?).is_some()
        {
            (Source::Json(path.into()), List::of(ListFormat::Articles, [])?)
        } else {
            return Ok(None);
        };
        let mut belongings = Self { source, articles: 0, starred: 0 };
        let (mut articles, mut starred) = (0, 0);
        belongings.each(|TaggedItem { item, .. }| {
            articles += usize::from(!item.is_purged);
            starred += usize::from(item.starred);
            if articles > MOST_ARTICLES {
                Err(ListFault::TooManyArticles { limit: MOST_ARTICLES }.into())
            } else {
                Ok(())
            }
        })?;
        if matches!(belongings.source, Source::Zip(_)) && articles == 0 && list.feeds.is_empty() {
            return Err(ListFault::UnknownZip.into());
        }
        (belongings.articles, belongings.starred) = (articles, starred);
        Ok(Some((belongings, list)))
    }

    /// Blocks. Each has its `source` where the file names its feed.
    pub(super) fn each(&self, mut take: impl FnMut(TaggedItem) -> Result<()>) -> Result<()> {
        match &self.source {
            Source::Database(scratch) => {
                let database = OtherDatabase::open(&scratch.path().join("copy.db"))?;
                let feeds = database
                    .feeds()?
                    .into_iter()
                    .filter_map(|(id, entry)| Some((id, entry.checked().ok()?)));
                let feeds: HashMap<String, ListedFeed> = feeds.collect();
                database.each_article(|mut tagged| {
                    tagged.item.source = feeds.get(&tagged.item.feed_id).cloned();
                    take(tagged)
                })
            }
            Source::Json(path) => ArticleFile::open(&read_whole(path)?)
                .ok_or(ListFault::CutShort)?
                .each(|item| take(item.into())),
            Source::Zip(path) => {
                // FreshRSS has its starred articles again in the files of their feeds.
                let mut seen = HashSet::new();
                let is_wanted = |name: &str| {
                    name.rsplit('.').next() == Some("json")
                        && (name.starts_with("starred") || name.starts_with("feed_"))
                };
                each_zipped(path, is_wanted, LARGEST_JSON, |bytes| {
                    ArticleFile::open(bytes).ok_or(ListFault::BadZip)?.each(|item| {
                        let is_new = item.id.is_empty() || seen.insert(item.id.clone());
                        if is_new { take(item.into()) } else { Ok(()) }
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

/// With its log, which holds the latest marks while the other reader runs.
fn copy_database(path: &Path, profile: &Profile) -> Result<Scratch> {
    refuse_if_over(fs::metadata(path).map_err(Error::reading(path))?.len(), LARGEST_DATABASE)?;
    let scratch = profile.scratch()?;
    for ending in ["", "-wal"] {
        let mut from = path.as_os_str().to_owned();
        from.push(ending);
        if Path::new(&from).is_file() {
            // Not `fs::copy`, which would bring a read-only mode along.
            let copy = || {
                std::io::copy(
                    &mut File::open(&from)?,
                    &mut File::create(scratch.path().join(format!("copy.db{ending}")))?,
                )
            };
            copy().map_err(Error::writing(profile.folder()))?;
        }
    }
    Ok(scratch)
}

fn database_list(database: &OtherDatabase, path: &Path) -> Result<List> {
    let mut entries: Vec<ListEntry> =
        database.feeds()?.into_iter().map(|(_, entry)| entry).collect();
    // Newsboat's cache outlives a subscription, and knows nothing of folders.
    let places = [
        Some(path.with_file_name("urls")),
        path.ancestors().nth(4).map(|home| home.join(".config/newsboat/urls")),
    ];
    let urls = places
        .into_iter()
        .flatten()
        .find(|urls| urls.is_file())
        .filter(|_| database.reader() == OtherReader::Newsboat);
    if let Some(urls) = urls {
        let cached = std::mem::replace(&mut entries, exchange::read_urls(&read_whole(&urls)?));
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
    Ok(List::of(ListFormat::Database(database.reader()), entries)?)
}

fn zipped_list(path: &Path) -> Result<List> {
    let mut list = List::of(ListFormat::Zip, [])?;
    let is_list = |name: &str| name.contains(".opml") || name == "subscriptions.xml";
    each_zipped(path, is_list, exchange::MAX_LIST_BYTES, |bytes| {
        let List { feeds, rejected, .. } = exchange::read_list(bytes, None)?;
        list.feeds.extend(feeds);
        list.rejected.extend(rejected);
        if list.feeds.len() + list.rejected.len() > exchange::MAX_LIST_ENTRIES {
            return Err(ListFault::TooManyEntries.into());
        }
        Ok(())
    })?;
    Ok(list)
}

/// `is_wanted` takes a file's own name, in lower case. Nothing is unpacked to the disk.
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
        let (file, mut bytes) =
            (archive.by_index(index).map_err(|_| ListFault::BadZip)?, Vec::new());
        refuse_if_over(file.size(), largest)?;
        total +=
            file.take(largest + 1).read_to_end(&mut bytes).map_err(|_| ListFault::BadZip)? as u64;
        refuse_if_over(bytes.len() as u64, largest)?;
        refuse_if_over(total, LARGEST_ZIP_UNPACKED)?;
        take(&bytes)?;
    }
    Ok(())
}
