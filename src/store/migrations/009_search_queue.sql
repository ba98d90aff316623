-- The search index moves out of the database. It is fed from a queue, which triggers fill so that
-- no query can forget to.

DROP TABLE words;

-- Each entry says that an article's words may have changed. The queue is never empty, so sequence
-- numbers only rise, and an index can tell by an entry's random stamp whether it belongs to this
-- database.
CREATE TABLE index_queue (
    sequence   INTEGER PRIMARY KEY,
    article_id INTEGER NOT NULL,
    stamp      INTEGER NOT NULL DEFAULT (random())
) STRICT;
INSERT INTO index_queue (article_id) VALUES (0);

CREATE TRIGGER index_new_body AFTER INSERT ON bodies BEGIN
    INSERT INTO index_queue (article_id) VALUES (new.article_id);
END;
CREATE TRIGGER index_edited_body AFTER UPDATE OF author, html, full_html ON bodies
WHEN new.author IS NOT old.author OR new.html != old.html OR new.full_html IS NOT old.full_html BEGIN
    INSERT INTO index_queue (article_id) VALUES (new.article_id);
END;
CREATE TRIGGER index_edited_title AFTER UPDATE OF title ON articles WHEN new.title != old.title BEGIN
    INSERT INTO index_queue (article_id) VALUES (new.id);
END;
-- The latest version's title is searched even when that version is not shown.
CREATE TRIGGER index_new_version AFTER INSERT ON versions BEGIN
    INSERT INTO index_queue (article_id) VALUES (new.article_id);
END;
CREATE TRIGGER index_deleted_article AFTER DELETE ON articles BEGIN
    INSERT INTO index_queue (article_id) VALUES (old.id);
END;
