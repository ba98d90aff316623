-- A page with no feed can be followed, as far as its site's robots.txt allows.
CREATE TABLE robots_files (
    origin TEXT PRIMARY KEY,
    text TEXT,
    fetched_at INTEGER,
    failed_at INTEGER
) STRICT;
