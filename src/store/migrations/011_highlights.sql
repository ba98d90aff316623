-- Highlights and their notes.

CREATE TABLE highlights (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    article_id   INTEGER NOT NULL,
    -- These three columns are a `TextQuote`, by which the passage is found again.
    words_before TEXT NOT NULL,
    words        TEXT NOT NULL,
    words_after  TEXT NOT NULL,
    -- The passage started at this `TextPoint` when it was highlighted.
    start_block  INTEGER NOT NULL,
    start_byte   INTEGER NOT NULL,
    note         TEXT
) STRICT;
CREATE INDEX highlights_by_article ON highlights (article_id);

-- A highlight does for its article what a star does in `keep_starred`.
CREATE TRIGGER keep_highlighted AFTER INSERT ON highlights BEGIN
    UPDATE versions SET pinned = 1 WHERE article_id = new.article_id AND number IN (
        SELECT version FROM bodies WHERE article_id = new.article_id
        UNION SELECT version FROM readings WHERE article_id = new.article_id
        UNION SELECT max(number) FROM versions WHERE article_id = new.article_id AND is_full_text);
    DELETE FROM wanted_pictures WHERE article_id = new.article_id;
    INSERT INTO wanted_pictures (article_id) VALUES (new.article_id);
    UPDATE articles SET hidden = hidden & 2 WHERE id = new.article_id AND hidden & 1 AND hidden_by IS NOT NULL;
END;

CREATE TRIGGER index_new_highlight AFTER INSERT ON highlights BEGIN
    INSERT INTO index_queue (article_id) VALUES (new.article_id);
END;
CREATE TRIGGER index_edited_note AFTER UPDATE OF note ON highlights BEGIN
    INSERT INTO index_queue (article_id) VALUES (new.article_id);
END;
CREATE TRIGGER index_deleted_highlight AFTER DELETE ON highlights BEGIN
    INSERT INTO index_queue (article_id) VALUES (old.article_id);
END;
