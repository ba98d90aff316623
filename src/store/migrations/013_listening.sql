-- An episode plays on from where it was left. `number` is the file's place among its article's, which
-- finds it again after its address has changed.
CREATE TABLE listenings (
    article_id      INTEGER NOT NULL,
    url             TEXT NOT NULL,
    number          INTEGER NOT NULL,
    position_millis INTEGER NOT NULL,
    frame           TEXT,
    length_millis   INTEGER,
    played          INTEGER NOT NULL,
    -- What a list shows. It is 0 once the episode is played, and null if its length is unknown.
    minutes_left    INTEGER AS (
        CASE WHEN played THEN 0 ELSE max(1, (length_millis - position_millis + 59999) / 60000) END),
    PRIMARY KEY (article_id, url)
) STRICT, WITHOUT ROWID;

-- The files that episodes were saved to. A file is played only while its size and time are these.
CREATE TABLE saved_episodes (
    article_id     INTEGER NOT NULL,
    url            TEXT NOT NULL,
    path           TEXT NOT NULL,
    bytes          INTEGER NOT NULL,
    modified_nanos INTEGER NOT NULL,
    PRIMARY KEY (article_id, url)
) STRICT, WITHOUT ROWID;

CREATE TRIGGER drop_listenings AFTER DELETE ON articles BEGIN
    DELETE FROM listenings WHERE article_id = old.id;
    DELETE FROM saved_episodes WHERE article_id = old.id;
END;
