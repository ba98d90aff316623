-- What polling remembers about failures and warnings.

-- Pages, icons and pictures that have failed, or whose validators are worth keeping.
CREATE TABLE resources (
    -- The SHA-1 of its address, or for an icon of that and its site's, in hexadecimal.
    key           TEXT PRIMARY KEY,
    asked_at      INTEGER NOT NULL,
    -- In a row. `failure` is the latest.
    failures      INTEGER NOT NULL,
    failure       TEXT,
    etag          BLOB,
    last_modified BLOB,
    -- For a site's page: the icon that it names.
    icon_url      TEXT
) STRICT, WITHOUT ROWID;

-- Requests are counted afresh, so the figure that they are compared with starts afresh too.
DELETE FROM profile WHERE key = 'hourly';
