-- An article opens where it was left. The place is JSON, and a later turn is a more recent one.
CREATE TABLE reading_places (
    turn       INTEGER PRIMARY KEY,
    article_id INTEGER NOT NULL UNIQUE,
    place      TEXT NOT NULL
) STRICT;

CREATE TRIGGER drop_reading_place AFTER DELETE ON articles BEGIN
    DELETE FROM reading_places WHERE article_id = old.id;
END;
