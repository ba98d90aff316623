-- Why a page that was fetched ahead did not become its article's full text. The fault is JSON.
CREATE TABLE full_text_faults (
    article_id INTEGER PRIMARY KEY,
    fault      TEXT NOT NULL
) STRICT;

CREATE TRIGGER drop_full_text_fault AFTER DELETE ON articles BEGIN
    DELETE FROM full_text_faults WHERE article_id = old.id;
END;
