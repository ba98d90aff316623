-- Its password is where those of feeds are, and never here.
CREATE TABLE accounts (
    id    INTEGER PRIMARY KEY AUTOINCREMENT,
    name  TEXT NOT NULL,
    url   TEXT NOT NULL,
    user  TEXT NOT NULL,
    api   TEXT NOT NULL,
    state TEXT NOT NULL DEFAULT '{}'
) STRICT;

ALTER TABLE feeds ADD COLUMN remote TEXT;

-- What a server has, and the marks that it has yet to hear of.
CREATE TABLE items (
    account_id  INTEGER NOT NULL,
    id          TEXT NOT NULL,
    server_feed TEXT NOT NULL,
    arrived     INTEGER,
    -- Changes when the item is edited.
    digest      INTEGER NOT NULL,
    article_id  INTEGER,
    -- Its feed's articles do not come from this account.
    ignored     INTEGER NOT NULL,
    -- As the server last had them.
    read        INTEGER NOT NULL,
    starred     INTEGER NOT NULL,
    unsent_read INTEGER,
    unsent_star INTEGER,
    refusals    INTEGER NOT NULL DEFAULT 0,
    retry_after INTEGER NOT NULL DEFAULT 0,
    -- Until then, its absence from the server's lists is not looked into again.
    doubt_after INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (account_id, id)
) STRICT, WITHOUT ROWID;
CREATE INDEX items_by_article ON items (article_id) WHERE article_id IS NOT NULL;
CREATE INDEX items_by_feed ON items (account_id, server_feed, ignored);
CREATE INDEX outbox ON items (account_id) WHERE unsent_read IS NOT NULL OR unsent_star IS NOT NULL;

-- So a mark and its place in the outbox commit together, whatever made it.
CREATE TRIGGER queue_read AFTER UPDATE OF read ON articles WHEN new.read != old.read BEGIN
    UPDATE items SET unsent_read = new.read, refusals = 0, retry_after = 0 WHERE article_id = new.id;
END;
CREATE TRIGGER queue_star AFTER UPDATE OF starred ON articles WHEN new.starred != old.starred BEGIN
    UPDATE items SET unsent_star = new.starred, refusals = 0, retry_after = 0 WHERE article_id = new.id;
END;
CREATE TRIGGER release_item AFTER DELETE ON articles BEGIN
    UPDATE items SET article_id = NULL WHERE article_id = old.id;
END;
