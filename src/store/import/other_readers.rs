//! Reads the databases of other feed readers for an import. No query here selects their logins.

use std::{collections::HashMap, ops::RangeInclusive, path::Path};

use base64::{Engine, engine::general_purpose::STANDARD};
use rusqlite::{Connection, ErrorCode, Row};
use serde::Deserialize;

use super::untrusted::{self, text};
use crate::{
    exchange::{ExternalItem, ListEntry, ListFault, MAX_LIST_DEPTH, OtherReader, link, time},
    model::{Body, Enclosure, Entry, Folder, Tag, normalized_title},
    store::migrations::APPLICATION_ID,
};

/// One reader's database layout, described by queries that give the same columns for every reader.
struct Schema {
    reader: OtherReader,
    /// The tables that must exist. The first one is enough to identify the reader.
    tables: &'static [&'static str],
    /// This query selects the schema's version, which must be within `versions`.
    version: &'static str,
    versions: RangeInclusive<i64>,
    /// This query selects each folder's id, parent and name.
    folders: &'static str,
    /// This query selects each feed's id, address, title, site and folder.
    feeds: &'static str,
    /// This query selects each article's feed, guid, title, link, author, date and body, whether it
    /// is read, starred and deleted, its enclosure's type and address, and its row id.
    articles: &'static str,
    /// These queries select an article's row id and the name of a label that it has. Releases store
    /// labels differently, so the first query whose tables and columns exist is used.
    labels: &'static [&'static str],
}

static SCHEMAS: [Schema; 5] = [
    Schema {
        reader: OtherReader::Liferea,
        tables: &["subscription", "node", "items", "metadata", "subscription_metadata", "info"],
        version: "SELECT value FROM info WHERE name = 'schemaVersion'",
        versions: 1..=11,
        folders: "SELECT node_id, parent_id, title FROM node WHERE type = 'folder'",
        feeds: "SELECT node_id, source, title,
                (SELECT value FROM subscription_metadata about WHERE about.node_id = node.node_id AND key = 'homepage'), parent_id
            FROM subscription JOIN node USING (node_id)",
        // A news bin holds copies, which belong to the feed that has the original.
        articles: "SELECT iif(node_id IN (SELECT node_id FROM subscription), node_id, (
                    SELECT node_id FROM items original WHERE original.source_id = items.source_id
                    AND original.source IS items.source AND node_id IN (SELECT node_id FROM subscription))),
                iif(valid_guid, source_id, NULL), title, source,
                (SELECT value FROM metadata WHERE metadata.item_id = items.item_id AND key = 'author'),
                date, description, read = 1, marked = 1, 0, NULL,
                (SELECT value FROM metadata WHERE metadata.item_id = items.item_id AND key = 'enclosure'), rowid
            FROM items WHERE comment IS NOT 1",
        labels: &["SELECT items.rowid, node.title FROM items JOIN node USING (node_id) WHERE type = 'newsbin'"],
    },
    Schema {
        reader: OtherReader::Newsboat,
        tables: &["rss_feed", "rss_item", "metadata"],
        version: "SELECT db_schema_version_major FROM metadata",
        versions: 2..=2,
        folders: "SELECT 0, 0, 0 WHERE false",
        feeds: "SELECT rssurl, rssurl, title, url, NULL FROM rss_feed WHERE rssurl NOT LIKE 'query:%'",
        articles: "SELECT feedurl, guid, title, url, author, pubDate, content, unread = 0, flags != '', deleted = 1,
            enclosure_type, enclosure_url, rowid FROM rss_item",
        labels: &[],
    },
    Schema {
        reader: OtherReader::RssGuard,
        tables: &["Messages", "Feeds", "Categories", "Accounts", "Information"],
        version: "SELECT inf_value FROM Information WHERE inf_key = 'schema_version'",
        versions: 1..=10,
        folders: "SELECT id, parent_id, title FROM Categories",
        // A source of these types is a command or a file, whatever it looks like.
        feeds: "SELECT account_id || ' ' || custom_id,
                iif(iif(json_valid(custom_data), custom_data ->> 'source_type', 0) IN (1, 2), 'exec:', '') || source, title, NULL, category
            FROM Feeds WHERE account_id IN (SELECT id FROM Accounts WHERE type = 'std-rss')",
        articles: "SELECT account_id || ' ' || feed, custom_id, title, url, author, date_created / 1000, contents,
            is_read = 1, is_important = 1, is_deleted OR is_pdeleted, NULL, enclosures, rowid FROM Messages",
        labels: &[
            "SELECT Messages.rowid, name FROM Messages JOIN Labels USING (account_id)
             WHERE instr(Messages.labels, '.' || Labels.custom_id || '.')",
            "SELECT Messages.rowid, name FROM LabelsInMessages JOIN Labels USING (account_id) JOIN Messages USING (account_id)
             WHERE label = Labels.custom_id AND message = coalesce(nullif(Messages.custom_id, ''), Messages.id)",
        ],
    },
    Schema {
        reader: OtherReader::RssGuard,
        tables: &["Messages", "Feeds", "Categories", "Accounts", "Information"],
        version: "SELECT inf_value FROM Information WHERE inf_key = 'schema_version'",
        versions: 100..=104,
        folders: "SELECT id, parent_id, title FROM Categories",
        feeds: "SELECT id,
                iif(iif(json_valid(custom_data), custom_data ->> 'source_type', 0) IN (1, 2), 'exec:', '') || source, title, NULL, category
            FROM Feeds WHERE account_id IN (SELECT id FROM Accounts WHERE type = 'std-rss')",
        articles: "SELECT feed, custom_id, title, url, author, date_created / 1000, contents,
            is_read = 1, is_important = 1, is_deleted OR is_pdeleted, NULL, enclosures, rowid FROM Messages",
        labels: &["SELECT message, name FROM LabelsInMessages JOIN Labels ON Labels.id = label"],
    },
    Schema {
        reader: OtherReader::QuiteRss,
        tables: &["news", "feeds", "info"],
        version: "SELECT value FROM info WHERE name = 'version'",
        versions: 1..=17,
        folders: "SELECT id, parentId, text FROM feeds WHERE coalesce(xmlUrl, '') = ''",
        feeds: "SELECT id, xmlUrl, text, htmlUrl, parentId FROM feeds WHERE xmlUrl != ''",
        articles: "SELECT feedId, guid, title, coalesce(nullif(link_href, ''), link_alternate), author_name, unixepoch(published),
            coalesce(nullif(content, ''), description), read > 0, starred = 1, deleted > 0, enclosure_type, enclosure_url, rowid FROM news",
        labels: &["SELECT news.rowid, name FROM news JOIN labels ON instr(news.label, ',' || labels.id || ',')"],
    },
];

/// The tables of labels, which a database need not have.
const LABEL_TABLES: [&str; 2] = ["Labels", "LabelsInMessages"];

pub struct OtherDatabase {
    file: Connection,
    schema: &'static Schema,
}

impl OtherDatabase {
    pub fn open(path: &Path) -> Result<Self, ListFault> {
        let damaged = |_| ListFault::DamagedDatabase;
        let file = untrusted::open(path).map_err(damaged)?;
        let has = |table: &str| untrusted::has_plain_table(&file, table).map_err(damaged);
        if file
            .pragma_query_value(None, "application_id", |row| row.get::<_, i64>(0))
            .map_err(damaged)?
            == i64::from(APPLICATION_ID)
        {
            return Err(ListFault::OwnDatabase);
        }
        let candidates: Vec<&Schema> =
            SCHEMAS.iter().filter(|schema| has(schema.tables[0]) == Ok(true)).collect();
        let reader = candidates.first().ok_or(ListFault::UnknownDatabase)?.reader;
        let fits = |schema: &&Schema| {
            schema.tables.iter().all(|table| has(table) == Ok(true))
                && file.query_row(schema.version, [], |row| text(row, 0)).is_ok_and(|version| {
                    version.trim().parse().is_ok_and(|version| schema.versions.contains(&version))
                })
                && [schema.folders, schema.feeds, schema.articles]
                    .iter()
                    .all(|sql| file.prepare(sql).is_ok())
        };
        let schema = candidates.into_iter().find(fits).ok_or(ListFault::UnknownVersion(reader))?;
        Ok(Self { file, schema })
    }

    pub fn reader(&self) -> OtherReader {
        self.schema.reader
    }

    fn each<E: From<ListFault>>(
        &self,
        sql: &str,
        mut take: impl FnMut(&Row<'_>) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut statement = self.file.prepare(sql).map_err(damage)?;
        let mut rows = statement.query([]).map_err(damage)?;
        while let Some(row) = rows.next().map_err(damage)? {
            take(row)?;
        }
        Ok(())
    }

    /// Returns the feeds, each with the id by which its articles name it.
    pub fn feeds(&self) -> Result<Vec<(String, ListEntry)>, ListFault> {
        let mut folders = HashMap::new();
        let mut feeds = Vec::new();
        self.each(self.schema.folders, |row| {
            let [id, parent, name] = texts(row)?;
            folders.insert(id, (parent, name));
            Ok::<_, ListFault>(())
        })?;
        self.each(self.schema.feeds, |row| {
            let [id, feed, title, site, folder] = texts(row)?;
            let upwards =
                std::iter::successors(folders.get(&folder), |(parent, _)| folders.get(parent));
            let names: Vec<&String> = upwards.take(MAX_LIST_DEPTH).map(|(_, name)| name).collect();
            feeds.push((
                id,
                ListEntry {
                    feed,
                    title,
                    site,
                    folder: Folder::new(names.iter().rev()),
                    ..ListEntry::default()
                },
            ));
            Ok::<_, ListFault>(())
        })?;
        Ok(feeds)
    }

    /// Returns the tags of each article that has any, by the article's row id.
    fn tags(&self) -> Result<HashMap<String, Vec<Tag>>, ListFault> {
        let is_plain = |table: &&str| untrusted::has_plain_table(&self.file, table) == Ok(true);
        let is_usable = |sql: &&&str| {
            let names =
                |table: &&str| sql.to_lowercase().contains(&format!(" {} ", table.to_lowercase()));
            LABEL_TABLES.into_iter().filter(names).all(|table| is_plain(&table))
                && self.file.prepare(sql).is_ok()
        };
        let mut tags = HashMap::<_, Vec<_>>::new();
        if let Some(sql) = self.schema.labels.iter().find(is_usable) {
            self.each(sql, |row| {
                let [article, name] = texts(row)?;
                let name: String = name.chars().take(Tag::LONGEST).collect();
                tags.entry(article).or_default().extend(Tag::new(&name));
                Ok::<_, ListFault>(())
            })?;
        }
        Ok(tags)
    }

    /// Calls `take` with each article. One that the user deleted is marked as purged.
    pub fn each_article<E: From<ListFault>>(
        &self,
        mut take: impl FnMut(ExternalItem) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut tags = self.tags()?;
        self.each(self.schema.articles, |row| {
            let [
                feed_id,
                guid,
                title,
                address,
                author,
                date,
                html,
                read,
                starred,
                deleted,
                kind,
                file,
                row_id,
            ] = texts(row)?;
            let url = link(&address);
            let author = normalized_title(&author);
            let entry = Entry {
                guid: Some(guid.trim().to_owned()).filter(|guid| !guid.is_empty()),
                title: normalized_title(&title).unwrap_or_default(),
                first_author: author.clone(),
                author,
                published: time(&date),
                body: Body {
                    html,
                    base: url.clone(),
                    enclosures: self.enclosures(&kind, &file),
                    ..Body::default()
                },
                url,
                published_title: None,
            };
            let is_purged = deleted == "1";
            let item = ExternalItem {
                feed_id,
                entry,
                read: read == "1" || is_purged,
                starred: starred == "1" && !is_purged,
                is_purged,
                ..ExternalItem::default()
            };
            let tags =
                if is_purged { Vec::new() } else { tags.remove(&row_id).unwrap_or_default() };
            take(ExternalItem { tags, ..item })
        })
    }

    fn enclosures(&self, kind: &str, stored: &str) -> Vec<Enclosure> {
        let file = |kind: &str, size: &str, address: &str| {
            Some(Enclosure {
                url: link(address)?,
                media_type: normalized_title(kind),
                bytes: size.parse().ok().filter(|size| *size > 0),
            })
        };
        let decoded = |text: &str| {
            String::from_utf8(STANDARD.decode(text).unwrap_or_default()).unwrap_or_default()
        };
        // Liferea 2 stores a JSON object, and RSS Guard an array of them since 4.6.3.
        let one = serde_json::from_str(stored).map(|file| vec![file]);
        if let Ok(files) = serde_json::from_str::<Vec<JsonEnclosure>>(stored).or(one) {
            let described = |it: &JsonEnclosure| {
                let size = it.size.as_ref().map(ToString::to_string).unwrap_or_default();
                file(it.mime.as_deref().unwrap_or_default(), &size, &it.url)
            };
            return files.iter().filter_map(described).collect();
        }
        match (self.reader(), &stored.splitn(5, ':').collect::<Vec<_>>()[..]) {
            (OtherReader::Liferea, ["enc", _, kind, size, address]) => {
                file(kind, size, address).into_iter().collect()
            }
            (OtherReader::RssGuard, _) => stored
                .split('#')
                .map(|pair| pair.split_once('&').unwrap_or(("", pair)))
                .filter_map(|(kind, address)| file(&decoded(kind), "", &decoded(address)))
                .collect(),
            _ => file(kind, "", stored).into_iter().collect(),
        }
    }
}

#[derive(Deserialize)]
struct JsonEnclosure {
    url: String,
    mime: Option<String>,
    size: Option<serde_json::Number>,
}

fn texts<const N: usize>(row: &Row<'_>) -> Result<[String; N], ListFault> {
    let values =
        (0..N).map(|index| text(row, index)).collect::<Result<Vec<_>, _>>().map_err(damage)?;
    values.try_into().map_err(|_| ListFault::DamagedDatabase)
}

#[expect(clippy::needless_pass_by_value, reason = "it is for `map_err`")]
fn damage(error: rusqlite::Error) -> ListFault {
    if error.sqlite_error_code() == Some(ErrorCode::TooBig) {
        ListFault::HugeArticle
    } else {
        ListFault::DamagedDatabase
    }
}
