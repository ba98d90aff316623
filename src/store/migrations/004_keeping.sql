-- Versions of articles, and the pictures of starred and tagged ones.

-- An article that was never edited has no rows here: its body is its version 1.
CREATE TABLE versions (
    article_id INTEGER NOT NULL,
    number     INTEGER NOT NULL,
    seen       INTEGER NOT NULL,
    -- A pinned version was shown when the article was starred or tagged, or was chosen for reading, so it is never dropped.
    pinned     INTEGER NOT NULL,
    title      TEXT NOT NULL,
    author     TEXT,
    base       TEXT,
    enclosures TEXT NOT NULL,
    details    TEXT NOT NULL,
    html       BLOB NOT NULL,
    -- The text came from the article's page. Such rows begin when a full text is first replaced.
    is_full_text INTEGER NOT NULL,
    UNIQUE (article_id, number)
) STRICT;
-- The version that the body is a copy of.
ALTER TABLE bodies ADD COLUMN version INTEGER NOT NULL DEFAULT 1;
-- The version that was opened, which stays on the screen when an edit arrives.
ALTER TABLE readings ADD COLUMN version INTEGER;

CREATE TABLE pictures (
    article_id INTEGER NOT NULL,
    url        TEXT NOT NULL,
    bytes      BLOB NOT NULL,
    UNIQUE (article_id, url)
) STRICT;

-- The starred and tagged articles that may still lack a picture.
CREATE TABLE wanted_pictures (
    article_id    INTEGER PRIMARY KEY,
    cache_checked INTEGER NOT NULL DEFAULT 0,
    failures      INTEGER NOT NULL DEFAULT 0,
    retry_at      INTEGER NOT NULL DEFAULT 0
) STRICT;
INSERT INTO wanted_pictures (article_id)
SELECT id FROM articles WHERE starred OR id IN (SELECT article_id FROM taggings);

-- When it was last opened, marked or tagged. The time of earlier reading is unknown, so it counts from now.
ALTER TABLE articles ADD COLUMN last_used INTEGER NOT NULL DEFAULT 0;
UPDATE articles SET last_used = unixepoch() WHERE read;
-- What marked it read: 'arrival', 'rule' or 'expiry'. It is null where the user did.
ALTER TABLE articles ADD COLUMN read_by TEXT;

-- A star outranks a hiding rule.
UPDATE articles SET hidden = hidden & 2 WHERE starred AND hidden & 1 AND hidden_by IS NOT NULL;

-- Starred lists hidden articles too.
DROP INDEX starred_by_date;
CREATE INDEX starred_by_date ON articles (date) WHERE starred = 1;

-- These are triggers so that they apply to every star and tag, whether a person, a rule or a sync gave it.
CREATE TRIGGER keep_new_starred AFTER INSERT ON articles WHEN new.starred BEGIN
    INSERT INTO wanted_pictures (article_id) VALUES (new.id);
END;
CREATE TRIGGER keep_starred AFTER UPDATE OF starred ON articles WHEN new.starred AND NOT old.starred BEGIN
    UPDATE versions SET pinned = 1 WHERE article_id = new.id AND number IN (
        SELECT version FROM bodies WHERE article_id = new.id
        UNION SELECT version FROM readings WHERE article_id = new.id
        UNION SELECT max(number) FROM versions WHERE article_id = new.id AND is_full_text);
    DELETE FROM wanted_pictures WHERE article_id = new.id;
    INSERT INTO wanted_pictures (article_id) VALUES (new.id);
    UPDATE articles SET hidden = hidden & 2 WHERE id = new.id AND hidden_by IS NOT NULL;
END;
CREATE TRIGGER keep_tagged AFTER INSERT ON taggings BEGIN
    UPDATE versions SET pinned = 1 WHERE article_id = new.article_id AND number IN (
        SELECT version FROM bodies WHERE article_id = new.article_id
        UNION SELECT version FROM readings WHERE article_id = new.article_id
        UNION SELECT max(number) FROM versions WHERE article_id = new.article_id AND is_full_text);
    DELETE FROM wanted_pictures WHERE article_id = new.article_id;
    INSERT INTO wanted_pictures (article_id) VALUES (new.article_id);
END;
CREATE TRIGGER drop_versions_and_pictures AFTER DELETE ON articles BEGIN
    DELETE FROM versions WHERE article_id = old.id;
    DELETE FROM pictures WHERE article_id = old.id;
    DELETE FROM wanted_pictures WHERE article_id = old.id;
END;

-- Articles more than three days apart are no twins.
UPDATE articles SET twin = NULL WHERE twin IS NOT NULL AND NOT EXISTS (
    SELECT 1 FROM articles other INDEXED BY twins
    WHERE other.twin = articles.twin AND other.id != articles.id AND abs(other.date - articles.date) <= 259200);
CREATE INDEX twins_by_feed ON articles (twin, feed_id) WHERE twin IS NOT NULL;

-- Earlier formats stored every default as if the user had chosen it.
UPDATE profile SET value = (
    SELECT json_group_object(setting.key, profile.value -> setting.fullkey) FROM json_each(profile.value) setting
    WHERE profile.value -> setting.fullkey IS NOT '{
        "pace": "balanced", "paused": false, "language": null, "theme": "system", "fold": true,
        "hide-read": false, "oldest-first": false, "remote-images": true, "offline-images": false,
        "image-cache-mb": 200, "keep-days": 365, "proxy": null, "share-file": null, "serve": false,
        "listen": "127.0.0.1:8373", "public-url": null, "when-away": "wait", "background": false,
        "compact-sidebar": false, "hide-read-feeds": false, "read-on-scroll": false, "skip-folds": false,
        "serif": false, "line-width": "medium", "send-command": null
    }' -> setting.fullkey
) WHERE key = 'settings';
