-- Times are Unix seconds. JSON columns hold the serde form of the type of the same name in src/model.

-- Single values: settings, the profile's seed, the window's layout.
CREATE TABLE profile (key TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT, WITHOUT ROWID;

CREATE TABLE feeds (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    url           TEXT NOT NULL,
    address_key   TEXT NOT NULL,
    own_title     TEXT,
    custom_title  TEXT,
    site_url      TEXT,
    icon_url      TEXT,
    folder        TEXT NOT NULL,
    site_type     TEXT,
    login         TEXT,
    listed_by     TEXT,
    options       TEXT NOT NULL DEFAULT '{}',
    polling       TEXT NOT NULL DEFAULT '{}',
    etag          BLOB,
    last_modified BLOB,
    -- The code of the trouble that the user has been told of.
    noticed       TEXT,
    added_at      INTEGER NOT NULL,
    -- A removed feed stays a while for undo, and for as long as it has starred articles.
    removed_at    INTEGER
) STRICT;
CREATE UNIQUE INDEX feeds_by_address ON feeds (address_key) WHERE removed_at IS NULL;
CREATE INDEX removed_feeds ON feeds (address_key) WHERE removed_at IS NOT NULL;

-- Addresses that no farm may subscribe: removed, dismissed, or moved away from.
CREATE TABLE declined (address_key TEXT PRIMARY KEY, moved_feed_id INTEGER) STRICT, WITHOUT ROWID;

-- Narrow, so that lists and marks touch few pages.
CREATE TABLE articles (
    id              INTEGER PRIMARY KEY AUTOINCREMENT,
    feed_id         INTEGER NOT NULL,
    date            INTEGER NOT NULL,
    seen            INTEGER NOT NULL,
    read            INTEGER NOT NULL,
    starred         INTEGER NOT NULL,
    -- Bit 1: a rule hid it. Bit 2: its feed was removed.
    hidden          INTEGER NOT NULL,
    archived        INTEGER NOT NULL,
    full_text_tried INTEGER NOT NULL DEFAULT 0,
    images_tried    INTEGER NOT NULL DEFAULT 0,
    title           TEXT NOT NULL,
    excerpt         TEXT NOT NULL
) STRICT;
CREATE INDEX articles_by_date ON articles (date) WHERE hidden = 0;
CREATE INDEX articles_by_feed ON articles (feed_id, date);
CREATE INDEX unread_by_date ON articles (date) WHERE hidden = 0 AND read = 0;
CREATE INDEX unread_by_feed ON articles (feed_id, date) WHERE hidden = 0 AND read = 0;
CREATE INDEX starred_by_date ON articles (date) WHERE hidden = 0 AND starred = 1;
CREATE INDEX hidden_by_date ON articles (date) WHERE hidden = 1;

CREATE TABLE bodies (
    article_id INTEGER PRIMARY KEY,
    url        TEXT,
    author     TEXT,
    published  INTEGER,
    base       TEXT,
    enclosures TEXT NOT NULL,
    -- Both are Zstandard frames.
    html       BLOB NOT NULL,
    full_html  BLOB
) STRICT;

-- Outlives a purged article for as long as the feed lists it, so that it cannot return.
CREATE TABLE identities (
    feed_id     INTEGER NOT NULL,
    article_id  INTEGER NOT NULL,
    fingerprint BLOB NOT NULL,
    listed      INTEGER NOT NULL,
    PRIMARY KEY (feed_id, article_id)
) STRICT, WITHOUT ROWID;

-- The row id is the article's. Text is folded before it gets here.
CREATE VIRTUAL TABLE words USING fts5 (
    text, content = '', contentless_delete = 1, detail = none, tokenize = 'ascii'
);
INSERT INTO words (words, rank) VALUES ('hashsize', 16777216), ('automerge', 8);

CREATE TABLE checks (
    id      INTEGER PRIMARY KEY,
    feed_id INTEGER NOT NULL,
    at      INTEGER NOT NULL,
    status  INTEGER,
    new     INTEGER NOT NULL,
    bytes   INTEGER NOT NULL,
    millis  INTEGER NOT NULL,
    failure TEXT
) STRICT;
CREATE INDEX checks_by_feed ON checks (feed_id, at);

-- Failures since the last answer from any host, to take back if the computer proves to be offline.
CREATE TABLE suspects (
    check_id       INTEGER PRIMARY KEY,
    feed_id        INTEGER NOT NULL,
    at             INTEGER NOT NULL,
    -- Null where the feed was failing already, which says nothing about the network.
    host           TEXT,
    polling_before TEXT NOT NULL
) STRICT;

CREATE TABLE farms (
    id             INTEGER PRIMARY KEY AUTOINCREMENT,
    url            TEXT NOT NULL,
    address_key    TEXT NOT NULL UNIQUE,
    name           TEXT NOT NULL,
    followed       INTEGER NOT NULL DEFAULT 0,
    review         INTEGER NOT NULL DEFAULT 0,
    db_transfer    INTEGER NOT NULL DEFAULT 0,
    media_transfer INTEGER NOT NULL DEFAULT 0,
    polling        TEXT NOT NULL DEFAULT '{}',
    etag           BLOB,
    last_modified  BLOB
) STRICT;

CREATE TABLE farm_entries (
    farm_id     INTEGER NOT NULL,
    position    INTEGER NOT NULL,
    address_key TEXT NOT NULL,
    listed_feed TEXT NOT NULL,
    PRIMARY KEY (farm_id, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE rules (id INTEGER PRIMARY KEY AUTOINCREMENT, rule TEXT NOT NULL) STRICT;

CREATE TABLE searches (id INTEGER PRIMARY KEY AUTOINCREMENT, text TEXT NOT NULL UNIQUE) STRICT;
